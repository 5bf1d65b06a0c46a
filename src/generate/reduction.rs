//! Reducing a puzzle, under any rules: taking out spare clues until it is minimal.

use super::symmetry::Orbit;
use crate::base::limits::{Limits, Stopped};
use crate::base::random::Random;
use crate::board::{Puzzle, Rules};
use crate::search::is_small;
use crate::solve::{Allowance, Thinning};

/// Up to 11x11, the first pass decides nearly every clue, and so keeps to the order of the lanes.
const SMALL_ALLOWANCE: Allowance = Allowance {
    first: 1 << 21,
    most: u64::MAX,
    total: 1 << 27,
};

/// Beyond that, taking the easiest clues first leaves fewer in the end. The total is over a second.
const LARGE_ALLOWANCE: Allowance = Allowance {
    first: 1 << 14,
    most: u64::MAX,
    total: 1 << 26,
};

/// Under sums, tables and automata a search is dear to set up, so there is one pass. This is the
/// work for each clue, times the square of the number of cells: a larger grid has more clues and
/// harder proofs, so each gets less.
const SINGLE_PASS_WORK: u64 = 1 << 37;

/// What the generator may spend on reducing one grid.
pub fn allowance_under(rules: &Rules) -> Allowance {
    if !rules.layout().has_only_pairs() {
        Allowance::for_each(SINGLE_PASS_WORK / (rules.size() as u64).pow(4))
    } else if is_small(rules.size()) {
        SMALL_ALLOWANCE
    } else {
        LARGE_ALLOWANCE
    }
}

/// A puzzle with exactly one solution, and the orbits to try taking out of it, in order.
pub struct Reduction<'a> {
    pub puzzle: Puzzle,
    pub order: Vec<&'a Orbit>,
}

impl<'a> Reduction<'a> {
    /// Tries the orbits in the order given.
    pub fn new(puzzle: Puzzle, orbits: &'a [Vec<usize>]) -> Reduction<'a> {
        let order = orbits.iter().map(Vec::as_slice).collect();
        Reduction { puzzle, order }
    }

    /// Tries them in a random order.
    pub fn shuffled(
        puzzle: Puzzle,
        orbits: &'a [Vec<usize>],
        random: &mut Random,
    ) -> Reduction<'a> {
        let mut reduction = Reduction::new(puzzle, orbits);
        random.shuffle(&mut reduction.order);
        reduction
    }

    /// Reduces the puzzle. A clue that cannot be judged within `allowance` stays. Returns whether
    /// all could be, so that the puzzle is known to be minimal.
    pub fn run(&mut self, allowance: Allowance, limits: &Limits) -> Result<bool, Stopped> {
        let given = self.puzzle.clues().clone();
        let mut bare = self.puzzle.candidates();
        for clue in given.filled() {
            let _ = bare.set(clue.cell, self.puzzle.rules().digits());
        }
        let mut thinning = Thinning::new(bare, given.clone(), limits);
        let is_minimal = thinning.run(&self.order, allowance)?;
        for clue in given.filled() {
            if thinning.clues().get(clue.cell).is_none()
                && let Ok(without) = self.puzzle.with_clue(clue.cell, None)
            {
                self.puzzle = without;
            }
        }
        Ok(is_minimal)
    }
}
