//! A few givens of an unsolvable puzzle that have no solution by themselves.
//!
//! It starts from them all, and drops each that the rest can do without. They go in *blocks*, which
//! double after a success and halve after a failure, so a small set among hundreds is found in few
//! searches. A given that is needed stays needed as others go, and so the end is irreducible.
//!
//! That needs every drop to loosen the puzzle. So a rule keeps the meaning that it has in the whole:
//! a negative rule does not close over the gap that a dropped dot leaves.
//!
//! The first pass drops only what propagation can spare, which leads to sets that a person can
//! follow. Each later one has more work for the givens that are still undecided.

use super::attempt::{attempt, setup_work};
use super::givens::{Given, opened};
use crate::base::limits::Stopped;
use crate::base::work::Engine;
use crate::board::{Cell, Clash, Puzzle, Rules};
use crate::cover;

/// The least that a watch can allow.
const FIRST_WORK: u64 = 1 << 14;

/// A needed given fails in each pass until one can fill the grid, so the passes are few.
const GROWTH: u64 = 8;

/// Invariant: the givens in `needed` and `undecided` together have no solution.
pub struct Contradiction<'a> {
    core: cover::Solver,
    puzzle: &'a Puzzle,
    needed: Vec<Given>,
    /// The last is the first to go.
    undecided: Vec<Given>,
    work_left: u64,
    setup_work: u64,
    /// The rules of the latest search, and the indices of their constraints.
    latest: (Rules, Vec<usize>),
}

impl<'a> Contradiction<'a> {
    /// All of the unsolvable `puzzle`, which would have a solution without any of `suspects`.
    pub fn new(
        core: &cover::Solver,
        puzzle: &'a Puzzle,
        suspects: &[Given],
        clashes: &[Clash],
    ) -> Contradiction<'a> {
        let rules = puzzle.rules();
        let mut undecided = Given::all(puzzle);
        undecided.retain(|given| !suspects.contains(given));
        // A clash is the plainest contradiction there is, so its clues are the last to go.
        let clashing = clashes.iter().map(Clash::cells);
        let clashing = clashing.min_by_key(|cells| cells.len()).unwrap_or_default();
        undecided.sort_by_key(|&given| match given {
            Given::Cell(cell) if clashing.contains(&Cell::at(cell, rules.size())) => 0,
            Given::Rule(_) => 1,
            Given::Cell(_) => 2,
        });
        Contradiction {
            // Which set is found depends on the work that searches take, and so on their engine.
            core: core.clone().engine(Engine::Auto),
            puzzle,
            needed: suspects.into(),
            undecided,
            work_left: 0,
            setup_work: setup_work(rules),
            latest: (rules.clone(), (0..rules.constraints().len()).collect()),
        }
    }

    pub fn givens(&self) -> impl Iterator<Item = Given> {
        self.needed.iter().chain(&self.undecided).copied()
    }

    /// Whether each given is known to be needed.
    pub fn is_irreducible(&self) -> bool {
        self.undecided.is_empty()
    }

    /// The whole puzzle has a solution without any of `suspects`, and so a part of it does too.
    pub fn note_suspects(&mut self, suspects: &[Given]) {
        // Their removal was literal, which may have loosened a negative rule as well.
        if !self.puzzle.rules().has_context() {
            let is_suspect = |given: &mut Given| suspects.contains(given);
            self.needed
                .extend(self.undecided.extract_if(.., is_suspect));
        }
    }

    /// Drops what it can with this much work in all. What is left holds even after an error.
    pub fn shrink(&mut self, allowance: u64) -> Result<(), Stopped> {
        self.work_left = allowance;
        let mut work = FIRST_WORK;
        while !self.undecided.is_empty() && self.work_left > 0 {
            self.pass(work)?;
            work = work.saturating_mul(GROWTH);
        }
        Ok(())
    }

    fn pass(&mut self, work: u64) -> Result<(), Stopped> {
        // The givens from `end` on have had their try.
        let mut end = self.undecided.len();
        let mut length = end.div_ceil(2);
        while end > 0 && self.work_left > 0 {
            let start = end.saturating_sub(length);
            let block: Vec<Given> = self.undecided[start..end].into();
            match self.is_solvable_without(&block, work)? {
                Some(false) => {
                    self.undecided.drain(start..end);
                    (end, length) = (start, 2 * block.len());
                }
                _ if block.len() > 1 => length = block.len() / 2,
                is_solvable => {
                    if is_solvable.is_some() {
                        self.needed.push(self.undecided.remove(start));
                    }
                    (end, length) = (start, 1);
                }
            }
        }
        Ok(())
    }

    fn is_solvable_without(&mut self, block: &[Given], work: u64) -> Result<Option<bool>, Stopped> {
        let size = self.puzzle.rules().size();
        let (mut is_open, mut constraints) = (vec![true; size * size], Vec::new());
        for given in self.givens().filter(|given| !block.contains(given)) {
            match given {
                Given::Cell(cell) => is_open[cell] = false,
                Given::Rule(index) => constraints.push(index),
            }
        }
        constraints.sort_unstable();
        if constraints != self.latest.1 {
            self.latest = (self.puzzle.rules().only(&constraints), constraints);
        }
        let open_cells = (0..size * size).filter(|&cell| is_open[cell]);
        let given = Puzzle::from_candidates(&opened(&self.puzzle.candidates(), open_cells));
        let Ok(part) = given.with_rules(self.latest.0.clone()) else {
            return Ok(None);
        };

        self.core.limits.charge(self.setup_work as usize);
        let tried = attempt(&self.core, &part, work.min(self.work_left))?;
        self.work_left = (self.work_left).saturating_sub(self.setup_work + tried.spent);
        Ok(tried.is_solvable)
    }
}
