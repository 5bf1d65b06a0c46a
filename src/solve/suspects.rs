//! The rules and pencil marks of an unsolvable puzzle whose removal makes it solvable.
//!
//! A wrong sum may show at once, while the puzzle without it is as hard as ever. So the work is
//! bounded: each removal gets a little, and one that is left undecided queues again for more.

use std::collections::VecDeque;

use super::attempt::{attempt, setup_work};
use super::batch;
use super::givens::Given;
use crate::base::limits::Stopped;
use crate::board::{Constraint, Puzzle};
use crate::cover;

/// Some milliseconds, which is enough for most.
const FIRST_WORK: u64 = 1 << 19;

/// Each try has this many times the work of the one before, so little is done twice.
const GROWTH: u64 = 4;

pub struct Suspects<'a> {
    puzzle: &'a Puzzle,
    found: Vec<Given>,
    /// Each with the work for its next try.
    undecided: VecDeque<(Given, u64)>,
}

impl<'a> Suspects<'a> {
    /// Only a part of the `contradiction` can be a suspect, or else it would still be there. The
    /// exception is a dot, whose number may be what a negative rule forbids.
    pub fn new(puzzle: &'a Puzzle, contradiction: &[Given]) -> Suspects<'a> {
        let rules = puzzle.rules();
        let is_in_doubt = |given: &Given| match *given {
            Given::Cell(cell) if puzzle.clues().at(cell).is_some() => false,
            _ if contradiction.contains(given) => true,
            Given::Cell(_) => false,
            Given::Rule(index) => {
                matches!(rules.constraints()[index], Constraint::Dot(..)) && rules.has_context()
            }
        };
        let in_doubt = Given::all(puzzle).into_iter().filter(is_in_doubt);
        Suspects {
            puzzle,
            found: Vec::new(),
            undecided: in_doubt.map(|given| (given, FIRST_WORK)).collect(),
        }
    }

    pub fn found(&self) -> &[Given] {
        &self.found
    }

    pub fn undecided(&self) -> impl Iterator<Item = Given> {
        self.undecided.iter().map(|&(given, _)| given)
    }

    /// Decides what it can with this much work in all. What it has holds even after an error.
    pub fn run(&mut self, core: &cover::Solver, mut work_left: u64) -> Result<(), Stopped> {
        let (puzzle, setup) = (self.puzzle, setup_work(self.puzzle.rules()));
        loop {
            let round = self.affordable(work_left, setup);
            if round.is_empty() {
                return Ok(());
            }
            let (attempts, ran) = batch::each(core, &round, |core, &(given, work)| {
                core.limits.charge(setup as usize);
                let without = given.taken_from(puzzle);
                without
                    .map(|without| attempt(core, &without, work))
                    .transpose()
            });
            self.undecided.drain(..attempts.len());
            for ((given, work), tried) in round.into_iter().zip(attempts) {
                let Some(tried) = tried else { continue };
                work_left = work_left.saturating_sub(setup + tried.spent);
                match tried.is_solvable {
                    Some(true) => self.found.push(given),
                    Some(false) => {}
                    None => (self.undecided).push_back((given, work.saturating_mul(GROWTH))),
                }
            }
            ran?;
        }
    }

    /// The tries at the head of the queue, as many as could all fail within `work_left`.
    fn affordable(&self, mut work_left: u64, setup: u64) -> Vec<(Given, u64)> {
        let mut round = Vec::new();
        for &(given, work) in &self.undecided {
            let Some(rest) = work_left.checked_sub(work.saturating_add(setup)) else {
                break;
            };
            work_left = rest;
            round.push((given, work));
        }
        round
    }
}
