//! The CDCL loop, and unit propagation.

use super::analysis::Analyzer;
use super::clauses::{Clauses, REQUIRED, Watcher};
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use super::vsids::Vsids;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::luby::luby;
use crate::cover::turn::{Outcome, Turn};

/// The conflicts between restarts are this many times Luby's sequence. The first decision after a
/// restart drops a great many rivals, so restarts are dear, and kept rare.
const RESTART_UNIT: u64 = 256;

/// Learned clauses slow propagation down, so half of them are deleted after this many conflicts.
const DELETION_INTERVAL: u64 = 2000;

/// The interval grows by this many times the root of all conflicts, so a long search keeps more.
const DELETION_GROWTH: u64 = 10;

/// Looking at this many rivals is about a unit of work, as most have been dropped already.
const RIVALS_A_UNIT: usize = 4;

#[derive(Clone)]
pub struct Learner {
    /// Each item's options, with the colours that they give it.
    options_of: Vec<Vec<(u32, Option<u32>)>>,
    pub(super) clauses: Clauses,
    trail: Trail,
    vsids: Vsids,
    analyzer: Analyzer,
    pub(super) conflicts: u64,
    restarts: u64,
    /// The numbers of conflicts at which these are due.
    next_restart: u64,
    next_deletion: u64,
    /// They hold from level 1 up, so a conflict there refutes them.
    assumptions: Vec<Literal>,
    is_exhausted: bool,
    /// Done, and not yet passed on to a [`Turn`].
    work: usize,
}

impl Learner {
    /// `problem` has no bounds.
    pub fn new(problem: &Problem) -> Learner {
        let options = problem.option_count();
        let mut options_of = vec![Vec::new(); problem.item_count()];
        for option in 0..options {
            for (item, color) in problem.uses(option) {
                options_of[item].push((option as u32, color));
            }
        }
        let mut learner = Learner {
            options_of,
            clauses: Clauses::new(options),
            trail: Trail::new(options),
            vsids: Vsids::new(options),
            analyzer: Analyzer::new(options),
            conflicts: 0,
            restarts: 0,
            next_restart: 0,
            next_deletion: DELETION_INTERVAL,
            assumptions: Vec::new(),
            is_exhausted: false,
            work: 0,
        };
        learner.state(problem);
        learner
    }

    /// Adds the clauses of the problem, and forgets the options that they rule out at once.
    fn state(&mut self, problem: &Problem) {
        for option in 0..problem.option_count() {
            if !problem.can_choose(option) {
                self.require(vec![!Literal::chosen(option as u32)]);
            }
        }
        // The forced moves first, which shortens the other clauses.
        for is_forced in [true, false] {
            for item in 0..problem.primary_count() {
                let options = self.options_of[item].iter();
                if (options.len() == 1) == is_forced {
                    self.require(
                        options
                            .map(|&(option, _)| Literal::chosen(option))
                            .collect(),
                    );
                }
            }
            self.is_exhausted |= self.propagate(problem).is_err();
        }
        for options in &mut self.options_of {
            options.retain(|&(option, _)| !self.trail.is_false(Literal::chosen(option)));
        }
    }

    /// Rules out a cover with a blocking clause, and so looks for others.
    pub fn exclude(&mut self, cover: &[usize]) {
        self.backjump(0);
        let dropped = |&option: &usize| !Literal::chosen(option as u32);
        self.require(cover.iter().map(dropped).collect());
    }

    /// From now on looks only for covers with these options `chosen` and `dropped`, in place of any
    /// that were assumed before. What was learnt stays, since no clause rests on an assumption.
    pub fn assume(&mut self, chosen: &[usize], dropped: &[usize]) {
        self.restarts = 0;
        self.restart();
        let literal = |&option: &usize| Literal::chosen(option as u32);
        self.assumptions = chosen.iter().map(literal).collect();
        (self.assumptions).extend(dropped.iter().map(|option| !literal(option)));
    }

    /// Has `option` tried sooner, as if it had just had a part in a conflict.
    pub fn prefer(&mut self, option: usize) {
        self.vsids.bump(option);
    }

    /// After [`Outcome::Cover`], its options in rising order.
    pub fn cover(&self) -> Vec<usize> {
        let chosen = self
            .trail
            .literals()
            .iter()
            .filter(|literal| literal.is_chosen());
        let mut cover: Vec<usize> = chosen.map(|literal| literal.option()).collect();
        cover.sort_unstable();
        cover
    }

    /// Under assumptions, [`Outcome::Exhausted`] speaks only of the covers that agree with them.
    pub fn run(&mut self, problem: &Problem, turn: &mut Turn) -> Result<Outcome, Stopped> {
        while !self.is_exhausted {
            turn.spend(std::mem::take(&mut self.work))?;
            if turn.is_over() {
                return Ok(Outcome::TurnOver);
            }
            match self.propagate(problem) {
                Err(_) if self.trail.level() == 0 => self.is_exhausted = true,
                Err(_) if self.trail.level() == 1 && !self.assumptions.is_empty() => {
                    self.backjump(0);
                    break;
                }
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= self.next_restart => self.restart(),
                Ok(()) if self.trail.level() == 0 && !self.assumptions.is_empty() => {
                    if !self.trail.decide_all(&self.assumptions) {
                        self.backjump(0);
                        break;
                    }
                }
                Ok(()) => {
                    let Some(literal) = self.next_decision() else {
                        return Ok(Outcome::Cover);
                    };
                    self.trail.decide(literal);
                    turn.count_nodes(1);
                }
            }
        }
        Ok(Outcome::Exhausted)
    }

    /// To choose the most active unassigned option, which settles far more than to drop it would.
    fn next_decision(&mut self) -> Option<Literal> {
        loop {
            let literal = Literal::chosen(self.vsids.pop()?);
            if self.trail.is_unassigned(literal) {
                return Some(literal);
            }
        }
    }

    /// Adds the first-UIP clause of a conflict, and backjumps to where it first applies.
    fn learn(&mut self, conflict: Conflict) {
        let learned = self
            .analyzer
            .analyze(conflict, &self.trail, &self.clauses, &mut self.vsids);
        self.backjump(learned.backjump_level);
        let reason = match learned.clause.len() {
            1 => Reason::Decision,
            _ => Reason::Clause(self.clauses.add(&learned.clause, learned.lbd)),
        };
        self.trail.assign(learned.clause[0], reason);
        self.vsids.decay();
        self.conflicts += 1;
        self.work += learned.work;
    }

    /// Adds a clause for good, at level 0.
    fn require(&mut self, mut clause: Vec<Literal>) {
        if clause.iter().any(|&literal| self.trail.is_true(literal)) {
            return;
        }
        clause.retain(|&literal| self.trail.is_unassigned(literal));
        match clause[..] {
            [] => self.is_exhausted = true,
            [literal] => self.trail.assign(literal, Reason::Decision),
            _ => _ = self.clauses.add(&clause, REQUIRED),
        }
    }

    fn backjump(&mut self, level: u32) {
        self.trail
            .backjump(level, |option| self.vsids.insert(option));
    }

    fn restart(&mut self) {
        self.backjump(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_deletion {
            let interval = DELETION_INTERVAL + DELETION_GROWTH * self.conflicts.isqrt();
            self.next_deletion = self.conflicts + interval;
            // What holds at level 0 needs no reason, so any clause may go.
            self.clauses.delete_half();
        }
    }

    /// Unit propagation: assigns all that the trail implies, or stops at the first conflict.
    fn propagate(&mut self, problem: &Problem) -> Result<(), Conflict> {
        while let Some(literal) = self.trail.next_to_propagate() {
            if literal.is_chosen() {
                self.drop_rivals(problem, literal.option())?;
            }
            self.visit_watchers(!literal)?;
        }
        Ok(())
    }

    /// Drops every option that clashes with a chosen one.
    #[inline]
    fn drop_rivals(&mut self, problem: &Problem, chosen: usize) -> Result<(), Conflict> {
        let reason = Reason::Rival(chosen as u32);
        for (item, color) in problem.uses(chosen) {
            self.work += 1 + self.options_of[item].len() / RIVALS_A_UNIT;
            for &(other, other_color) in &self.options_of[item] {
                let dropped = !Literal::chosen(other);
                if self.trail.is_true(dropped) {
                    continue;
                }
                let agrees = color.is_some() && color == other_color;
                if agrees || other as usize == chosen {
                    continue;
                }
                if self.trail.is_false(dropped) {
                    return Err(Conflict(dropped, reason));
                }
                self.trail.assign(dropped, reason);
            }
        }
        Ok(())
    }

    /// Two watched literals: a clause can imply nothing while two of its literals are not false, so
    /// it watches its first two. When one becomes false it finds another, or else the other watched
    /// literal must be true.
    #[inline]
    fn visit_watchers(&mut self, falsified: Literal) -> Result<(), Conflict> {
        let Learner { clauses, trail, .. } = self;
        let mut watchers = std::mem::take(&mut clauses.watchers[falsified.index()]);
        self.work += 1 + watchers.len();
        let mut outcome = Ok(());
        let (mut kept, mut visited) = (0, 0);
        while let Some(&(mut watcher)) = watchers.get(visited) {
            visited += 1;
            if !trail.is_true(watcher.blocker) {
                match revisit(&mut watcher, falsified, clauses, trail) {
                    Ok(Watched::Still) => {}
                    Ok(Watched::Elsewhere) => continue,
                    Err(conflict) => outcome = Err(conflict),
                }
            }
            watchers[kept] = watcher;
            kept += 1;
            if outcome.is_err() {
                break;
            }
        }
        if kept < visited {
            watchers.drain(kept..visited);
        }
        clauses.watchers[falsified.index()] = watchers;
        outcome
    }
}

/// Whether a clause goes on watching a literal that has become false.
enum Watched {
    Still,
    Elsewhere,
}

/// Moves a clause's watch off `falsified`, or else makes its other watched literal true.
#[inline(always)]
fn revisit(
    watcher: &mut Watcher,
    falsified: Literal,
    clauses: &mut Clauses,
    trail: &mut Trail,
) -> Result<Watched, Conflict> {
    let literals = clauses.literals_mut(watcher.clause);
    let other = falsified.other_of([literals[0], literals[1]]);
    watcher.blocker = other;
    if trail.is_true(other) {
        return Ok(Watched::Still);
    }
    (literals[0], literals[1]) = (other, falsified);
    if let Some(spare) = literals[2..]
        .iter()
        .position(|&literal| !trail.is_false(literal))
    {
        literals.swap(1, 2 + spare);
        let watched = literals[1];
        clauses.watch(watched, watcher.clause, other);
        return Ok(Watched::Elsewhere);
    }
    let reason = Reason::Clause(watcher.clause);
    if trail.is_false(other) {
        return Err(Conflict(other, reason));
    }
    trail.assign(other, reason);
    Ok(Watched::Still)
}
