//! The search for a variant: masks and propagators, which a [`rival`](super::rival) joins if they
//! take long. The first to finish ends it.
//!
//! The race goes in rounds of fixed work, so its course does not depend on the threads.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;

use super::rival::{Rival, Share};
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel;
use crate::base::random::Random;
use crate::board::{CandidateGrid, Grid, Rules};
use crate::search::{Forest, Tree, Turn};

/// The work of a tree's turn, in the units of a [`Watch`]: about a millisecond.
const TURN: usize = 100_000;

/// Past this many solutions, the trees go on alone and never restart. Then none comes twice, and so
/// none need be remembered.
const FEW_SOLUTIONS: usize = 64;

#[derive(Clone)]
pub struct Race<const W: usize> {
    rules: Rules,
    threads: usize,
    forest: Forest<W>,
    random: Option<Random>,
    /// The rival's. Its wait grows for as long as its matrix is too large.
    share: Share,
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
            random: random.cloned(),
            share: Share::under(grid.rules().layout()),
            rival: None,
            early: HashSet::new(),
            waiting: VecDeque::new(),
            end: None,
            found: 0,
        }
    }

    /// Runs a round, unless [`Race::next`] needs none. Returns whether it now needs none.
    pub fn catch_up(&mut self, watch: &mut Watch) -> bool {
        let is_ready = |race: &Self| !race.waiting.is_empty() || race.end.is_some();
        if !is_ready(self) {
            self.round(watch);
        }
        is_ready(self)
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
        if has_few && self.rival.is_none() && self.forest.turns() >= self.share.wait {
            self.call_rival();
        }
        let (threads, mut found) = (self.threads, Vec::new());
        let ran = run_all(self.runners(has_few), threads, &mut found, watch);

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

    fn call_rival(&mut self) {
        let left = CandidateGrid::from_sets(self.rules.clone(), self.forest.candidates());
        let work = self.forest.turns().saturating_mul(TURN);
        self.rival = Rival::new(&left, work, self.random.as_mut());
        self.share.wait = self.forest.turns().saturating_mul(2);
    }

    /// Who runs in this round, and for how long.
    fn runners(&mut self, with_rival: bool) -> Vec<(Runner<'_, W>, Turn)> {
        let fraction_done = self.forest.fraction_done();
        let turn = |work: usize| Turn {
            work,
            // As many again, so that little is found that nobody asks for.
            solutions: self.found.max(1),
            fraction_done,
        };
        let trees = self.forest.trees();
        let mut runners = Vec::new();
        if with_rival && let Some(rival) = &mut self.rival {
            runners.push((
                Runner::Rival(rival, trees.len()),
                turn(TURN / self.share.one_in),
            ));
        }
        // Solutions lie in clusters, so the trees that are in one get half of the round.
        let in_clusters = trees.iter().filter(|tree| tree.has_just_found()).count();
        let longer = trees.len() / in_clusters.max(1);
        for tree in trees {
            let turns = if tree.has_just_found() { longer } else { 1 };
            runners.push((Runner::Tree(tree), turn(turns * TURN)));
        }
        runners
    }
}

enum Runner<'a, const W: usize> {
    Tree(&'a mut Tree<W>),
    /// With the number of trees, for each of which it takes a turn.
    Rival(&'a mut Rival, usize),
}

impl<const W: usize> Runner<'_, W> {
    fn run(self, turn: Turn, found: &mut Vec<Grid>, watch: &mut Watch) -> Result<(), Stopped> {
        match self {
            Runner::Tree(tree) => tree.take_turn(turn, found, watch),
            Runner::Rival(rival, times) => rival.take_turns(times, turn, found, watch),
        }
    }
}

/// Gives each runner its turn, and adds their solutions to `found` in order.
fn run_all<const W: usize>(
    runners: Vec<(Runner<W>, Turn)>,
    threads: usize,
    found: &mut Vec<Grid>,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    if threads == 1 || runners.len() == 1 {
        return (runners.into_iter()).try_for_each(|(runner, turn)| runner.run(turn, found, watch));
    }
    let fraction_done = runners.first().map_or(1.0, |(_, turn)| turn.fraction_done);
    let mut ran = Ok(());
    let run_one = |(runner, turn): (Runner<W>, Turn)| {
        let mut solutions = Vec::new();
        let ran = runner.run(turn, &mut solutions, &mut watch.clone());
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
    ran.and_then(|()| watch.look(fraction_done))
}
