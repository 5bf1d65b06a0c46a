//! What the generator gives.

use crate::board::{Grid, Puzzle};

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Grid,
    pub(super) is_minimal: bool,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether it is proved that no clue can go together with its images. That is not tried for
    /// a pattern. It fails where a clue stays for the sake of a number of clues or a level; and on
    /// large grids or under many rules, where one stays if proving it spare would take long.
    pub fn is_minimal(&self) -> bool {
        self.is_minimal
    }
}
