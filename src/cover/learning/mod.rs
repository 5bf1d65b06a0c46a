//! Clause learning, for problems on which Algorithm X proves the same dead end again and again.
//!
//! It is a conflict-driven SAT solver with a variable for each option. "At least one option of each
//! primary item" is a clause; "at most one" is never written out, but follows the matrix. It takes
//! no bounds.

mod activity;
mod analysis;
mod clauses;

use super::Problem;
use crate::base::limits::{Stopped, Watch};
use activity::Activity;
use clauses::{Clauses, Literal, Watcher};

/// The conflicts between restarts are this many times Luby's sequence.
const RESTART_UNIT: u64 = 256;
/// Half of the learned clauses are forgotten after this many conflicts, and then at growing
/// intervals.
const FIRST_FORGETTING: u64 = 2000;

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Decision,
    /// This option was chosen, and is a rival.
    Rival(u32),
    Clause(u32),
}

pub enum Outcome {
    Cover,
    Exhausted,
    OutOfWork,
}

#[derive(Clone)]
pub struct Learner {
    /// Each item's options, with the colours that they give it.
    holders: Vec<Vec<(u32, Option<u32>)>>,
    clauses: Clauses,
    /// By literal: 1 if it holds, -1 if it does not, 0 if that is open.
    values: Vec<i8>,
    /// By option.
    levels: Vec<u32>,
    reasons: Vec<Reason>,
    activity: Activity,
    trail: Vec<Literal>,
    /// Where each level begins in the trail, and how much of the trail has been propagated.
    level_starts: Vec<usize>,
    propagated: usize,
    scratch: analysis::Scratch,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    next_forgetting: u64,
    is_exhausted: bool,
    work: usize,
}

fn luby(index: u64) -> u64 {
    match (index + 1).is_power_of_two() {
        true => index.div_ceil(2),
        false => luby(index + 1 - (1 << index.ilog2())),
    }
}

impl Learner {
    pub fn new(problem: &Problem) -> Learner {
        let (options, mut holders) = (
            problem.option_count(),
            vec![Vec::new(); problem.item_count()],
        );
        for option in 0..options {
            problem
                .uses(option)
                .for_each(|(item, color)| holders[item].push((option as u32, color)));
        }
        let mut learner = Learner {
            holders,
            clauses: Clauses::new(options),
            values: vec![0; 2 * options],
            levels: vec![0; options],
            reasons: vec![Reason::Decision; options],
            activity: Activity::new(options),
            trail: Vec::new(),
            level_starts: Vec::new(),
            propagated: 0,
            scratch: analysis::Scratch::new(options),
            conflicts: 0,
            restarts: 0,
            next_restart: 0,
            next_forgetting: FIRST_FORGETTING,
            is_exhausted: false,
            work: 0,
        };
        for option in (0..options).filter(|&option| {
            problem
                .option(option)
                .all(|item| item >= problem.primary_count())
        }) {
            learner.require(vec![!Literal::chosen(option as u32)]);
        }
        // The forced moves first, which shortens the other clauses.
        for is_forced in [true, false] {
            for item in 0..problem.primary_count() {
                if (learner.holders[item].len() == 1) == is_forced {
                    learner.require(
                        learner.holders[item]
                            .iter()
                            .map(|&(option, _)| Literal::chosen(option))
                            .collect(),
                    );
                }
            }
            learner.is_exhausted |= learner.propagate(problem).is_some();
        }
        learner.holders.iter_mut().for_each(|options| {
            options.retain(|&(option, _)| learner.values[Literal::chosen(option).index()] >= 0)
        });
        learner
    }

    /// Rules out a cover, and so looks for others.
    pub fn exclude(&mut self, cover: &[usize]) {
        self.retreat(0);
        self.require(
            cover
                .iter()
                .map(|&option| !Literal::chosen(option as u32))
                .collect(),
        );
    }

    /// After [`Outcome::Cover`], its options in rising order.
    pub fn cover(&self) -> Vec<usize> {
        (0..self.levels.len())
            .filter(|&option| self.value(Literal::chosen(option as u32)) > 0)
            .collect()
    }

    /// Searches for about `work`, in the units of a [`Watch`].
    pub fn run(
        &mut self,
        problem: &Problem,
        mut work: usize,
        done: f64,
        watch: &mut Watch,
    ) -> Result<Outcome, Stopped> {
        while !self.is_exhausted {
            let spent = std::mem::take(&mut self.work);
            if watch.is_due(spent) {
                watch.look(done)?;
            }
            let Some(left) = work.checked_sub(spent) else {
                return Ok(Outcome::OutOfWork);
            };
            work = left;
            match self.propagate(problem) {
                Some(_) if self.level_starts.is_empty() => self.is_exhausted = true,
                Some(conflict) => self.learn(conflict),
                None if self.conflicts >= self.next_restart => self.restart(),
                None => {
                    let Some(option) = self
                        .activity
                        .most_active(|option| self.values[Literal::chosen(option).index()] == 0)
                    else {
                        return Ok(Outcome::Cover);
                    };
                    self.level_starts.push(self.trail.len());
                    // Choosing an option settles far more than dropping it.
                    self.assign(Literal::chosen(option), Reason::Decision);
                }
            }
        }
        Ok(Outcome::Exhausted)
    }

    #[inline]
    fn value(&self, literal: Literal) -> i8 {
        self.values[literal.index()]
    }

    /// Adds a clause for good, with no decision made.
    fn require(&mut self, mut clause: Vec<Literal>) {
        if clause.iter().any(|&literal| self.value(literal) > 0) {
            return;
        }
        clause.retain(|&literal| self.value(literal) == 0);
        match clause[..] {
            [] => self.is_exhausted = true,
            [literal] => self.assign(literal, Reason::Decision),
            _ => _ = self.clauses.add(&clause, 0),
        }
    }

    #[inline]
    fn assign(&mut self, literal: Literal, reason: Reason) {
        (
            self.values[literal.index()],
            self.values[(!literal).index()],
        ) = (1, -1);
        (
            self.levels[literal.option()],
            self.reasons[literal.option()],
        ) = (self.level_starts.len() as u32, reason);
        self.trail.push(literal);
    }

    fn retreat(&mut self, level: usize) {
        let Some(&start) = self.level_starts.get(level) else {
            return;
        };
        for literal in self.trail.drain(start..) {
            (
                self.values[literal.index()],
                self.values[(!literal).index()],
            ) = (0, 0);
            self.activity.reopen(literal.option() as u32);
        }
        self.level_starts.truncate(level);
        self.propagated = start;
    }

    fn restart(&mut self) {
        self.retreat(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_forgetting {
            self.next_forgetting = self.conflicts + FIRST_FORGETTING + 10 * self.conflicts.isqrt();
            // What holds with no decision needs no reason, so any clause may go.
            self.clauses.forget_half();
        }
    }

    /// Follows the trail to its end, or to a literal that cannot be had and the reason that demands
    /// it.
    fn propagate(&mut self, problem: &Problem) -> Option<(Literal, Reason)> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let conflict = literal
                .is_chosen()
                .then(|| self.drop_rivals(problem, literal.option()))
                .flatten();
            if let Some(conflict) = conflict.or_else(|| self.visit_watchers(!literal)) {
                return Some(conflict);
            }
        }
        None
    }

    #[inline]
    fn drop_rivals(&mut self, problem: &Problem, option: usize) -> Option<(Literal, Reason)> {
        let reason = Reason::Rival(option as u32);
        for (item, color) in problem.uses(option) {
            self.work += 1 + self.holders[item].len() / 4;
            for index in 0..self.holders[item].len() {
                let (rival, rival_color) = self.holders[item][index];
                let dropped = !Literal::chosen(rival);
                if self.value(dropped) > 0
                    || rival as usize == option
                    || color.is_some() && color == rival_color
                {
                    continue;
                } else if self.value(dropped) < 0 {
                    return Some((dropped, reason));
                }
                self.assign(dropped, reason);
            }
        }
        None
    }

    /// A clause watches its first two literals. When one fails it finds another, or else the other
    /// must hold.
    #[inline]
    fn visit_watchers(&mut self, failed: Literal) -> Option<(Literal, Reason)> {
        let mut watchers = std::mem::take(&mut self.clauses.watchers[failed.index()]);
        self.work += 1 + watchers.len();
        let mut conflict = None;
        watchers.retain_mut(|watcher| {
            if self.values[watcher.blocker.index()] > 0 || conflict.is_some() {
                return true;
            }
            let literals = self.clauses.literals_mut(watcher.clause);
            let other = literals[0].or_else(literals[1], failed);
            watcher.blocker = other;
            if self.values[other.index()] > 0 {
                return true;
            }
            (literals[0], literals[1]) = (other, failed);
            if let Some(open) =
                (2..literals.len()).find(|&index| self.values[literals[index].index()] >= 0)
            {
                literals.swap(1, open);
                let moved = literals[1].index();
                self.clauses.watchers[moved].push(Watcher {
                    clause: watcher.clause,
                    blocker: other,
                });
                return false;
            }
            match self.values[other.index()] {
                0 => self.assign(other, Reason::Clause(watcher.clause)),
                _ => conflict = Some((other, Reason::Clause(watcher.clause))),
            }
            true
        });
        self.clauses.watchers[failed.index()] = watchers;
        conflict
    }
}
