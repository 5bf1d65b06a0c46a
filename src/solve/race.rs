//! The search for a variant: masks and propagators, raced against clause learning.
//!
//! The masks are the faster on nearly every published 9x9, and by far on sums. The learner can win
//! by orders of magnitude on large grids, and now and then where the rules relate only pairs of
//! cells. There it joins a search that has gone on for a while, and the first to finish ends it.
//!
//! The race goes in rounds of fixed work, so its course does not depend on the threads.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;

use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel;
use crate::base::random::Random;
use crate::board::relation::Relation;
use crate::board::{CandidateGrid, Grid, Layout, Rules};
use crate::cover::{Learner, Outcome};
use crate::encode::Encoding;
use crate::search::{Forest, Tree, Turn, is_small};

/// The work of a tree's turn, in the units of a [`Watch`]: about a millisecond.
const TURN: usize = 100_000;

/// The learner joins after this many turns, so that an easy puzzle never pays for its matrix.
const LEARNER_WAITS: usize = 16;

/// Its work for each turn of a tree. On a small grid it is only there for the odd trap.
const LEARNER_TURN_IF_SMALL: usize = TURN / 8;
const LEARNER_TURN_IF_LARGE: usize = TURN / 2;

/// Past this many solutions, the trees go on alone and never restart: solutions are evidently not
/// hard to come by.
const FEW_SOLUTIONS: usize = 64;

/// The learner's work for each turn of a tree; `None` if it stands no chance.
fn learner_turn(layout: &Layout) -> Option<usize> {
    let has_only_pairs = layout.parts.iter().all(|part| match part.relation {
        Relation::Within(..) | Relation::Distinct(_) | Relation::Pair(_) => true,
        Relation::Sum(_) | Relation::Table(_) | Relation::Automaton(_) => false,
    });
    match is_small(layout.size) {
        true => has_only_pairs.then_some(LEARNER_TURN_IF_SMALL),
        false => Some(LEARNER_TURN_IF_LARGE),
    }
}

#[derive(Clone)]
pub struct Race<const W: usize> {
    rules: Rules,
    threads: usize,
    forest: Forest<W>,
    /// `None` if the learner is not to join.
    learner_turn: Option<usize>,
    random: Option<Random>,
    /// Made for its first turn.
    rival: Option<Rival>,
    /// The first solutions. They may come again, after a restart or from the other engine.
    early: HashSet<Grid>,
    /// Those that were found and not yet asked for, and then how the race ended.
    waiting: VecDeque<Grid>,
    end: Option<Result<(), Stopped>>,
    found: usize,
}

impl<const W: usize> Race<W> {
    /// With `random`, guesses are tried in a random order.
    pub fn new(
        grid: &CandidateGrid,
        backend: Backend,
        threads: usize,
        mut random: Option<&mut Random>,
    ) -> Race<W> {
        Race {
            rules: grid.rules().clone(),
            threads,
            forest: Forest::new(grid, backend, random.as_deref_mut()),
            learner_turn: learner_turn(grid.rules().layout()),
            random: random.cloned(),
            rival: None,
            early: HashSet::new(),
            waiting: VecDeque::new(),
            end: None,
            found: 0,
        }
    }

    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<Grid>, Stopped> {
        loop {
            if let Some(solution) = self.waiting.pop_front() {
                return Ok(Some(solution));
            } else if let Some(end) = self.end {
                return end.map(|()| None);
            }
            self.round(watch);
        }
    }

    fn round(&mut self, watch: &mut Watch) {
        let has_few = self.found < FEW_SOLUTIONS;
        let is_learning = has_few && self.forest.turns() >= LEARNER_WAITS;
        let learner_turn = is_learning.then(|| self.call_rival()).flatten();
        let turn = Turn {
            work: TURN,
            // As many again, so that little is found that nobody asks for.
            solutions: self.found.max(1),
            fraction_done: self.forest.fraction_done(),
        };
        let trees = self.forest.trees();
        let rival = self.rival.as_mut().zip(learner_turn);
        let rival = rival.map(|(rival, work)| Runner::Rival(rival, trees.len() * work));
        let runners = rival.into_iter().chain(trees.iter_mut().map(Runner::Tree));
        let mut found = Vec::new();
        let ran = run_all(runners.collect(), turn, self.threads, &mut found, watch);

        for solution in found {
            if self.early.contains(&solution) {
                continue;
            }
            if has_few {
                self.early.insert(solution.clone());
                self.rival
                    .iter_mut()
                    .for_each(|rival| rival.exclude(&solution));
            }
            self.found += 1;
            self.waiting.push_back(solution);
        }
        self.forest.tend(self.found < FEW_SOLUTIONS);
        let has_rival_won = self.rival.as_ref().is_some_and(|rival| rival.is_done);
        if ran.is_err() || has_rival_won || self.forest.trees().is_empty() {
            self.end = Some(ran);
        }
    }

    /// Makes the learner if need be. Returns its work for each turn of a tree, if there is one.
    fn call_rival(&mut self) -> Option<usize> {
        if self.rival.is_none() {
            let work = self.learner_turn.take()?;
            let left = CandidateGrid::from_sets(self.rules.clone(), self.forest.candidates());
            self.rival = Some(Rival::new(&left, self.random.as_mut())?);
            self.learner_turn = Some(work);
        }
        self.learner_turn
    }
}

/// Clause learning on the matrix.
#[derive(Clone)]
struct Rival {
    encoding: Encoding,
    learner: Learner,
    is_done: bool,
}

impl Rival {
    /// `None` if the matrix is too large.
    fn new(grid: &CandidateGrid, random: Option<&mut Random>) -> Option<Rival> {
        let mut encoding = Encoding::try_new(grid).ok()?;
        if let Some(random) = random {
            encoding = encoding.shuffled(random);
        }
        Some(Rival {
            learner: Learner::new(encoding.problem()),
            encoding,
            is_done: false,
        })
    }

    fn exclude(&mut self, solution: &Grid) {
        if let Some(options) = self.encoding.options_of(solution) {
            self.learner.exclude(&options);
        }
    }

    fn take_turn(
        &mut self,
        turn: Turn,
        found: &mut Vec<Grid>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        match (self.learner).run(
            self.encoding.problem(),
            turn.work,
            turn.fraction_done,
            watch,
        )? {
            Outcome::Cover => {
                let cover = self.learner.cover();
                found.push(self.encoding.decode(&cover));
                self.learner.exclude(&cover);
            }
            Outcome::Exhausted => self.is_done = true,
            Outcome::TurnOver => {}
        }
        Ok(())
    }
}

enum Runner<'a, const W: usize> {
    Tree(&'a mut Tree<W>),
    /// With the work of its turn.
    Rival(&'a mut Rival, usize),
}

impl<const W: usize> Runner<'_, W> {
    fn take_turn(
        self,
        turn: Turn,
        found: &mut Vec<Grid>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        match self {
            Runner::Tree(tree) => tree.take_turn(turn, found, watch),
            Runner::Rival(rival, work) => rival.take_turn(Turn { work, ..turn }, found, watch),
        }
    }
}

/// Gives each runner its turn, and adds their solutions to `found` in order.
fn run_all<const W: usize>(
    runners: Vec<Runner<W>>,
    turn: Turn,
    threads: usize,
    found: &mut Vec<Grid>,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    if threads == 1 || runners.len() == 1 {
        return (runners.into_iter()).try_for_each(|runner| runner.take_turn(turn, found, watch));
    }
    let mut ran = Ok(());
    let run_one = |runner: Runner<W>| {
        let mut solutions = Vec::new();
        let ran = runner.take_turn(turn, &mut solutions, &mut watch.clone());
        (solutions, ran)
    };
    parallel::map(
        threads,
        runners.into_iter(),
        run_one,
        |(solutions, result)| {
            found.extend(solutions);
            ran = result;
            match ran {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        },
    );
    // Short turns end before their own first look.
    ran.and_then(|()| watch.look(turn.fraction_done))
}
