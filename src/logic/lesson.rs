//! What a tutor hands back.

use std::fmt;

use super::Step;
use crate::board::{CandidateGrid, Cell, Digit, Grid};

/// The steps from a position, and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) outcome: Outcome,
    pub(super) steps: Vec<Step>,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) start: CandidateGrid,
    pub(super) solution: Option<Grid>,
}

impl Lesson {
    /// Where the steps lead.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The player's entries and notes that leave no solution.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The candidates that the first step works on. [`Step::apply`] leads on from them.
    pub fn start(&self) -> &CandidateGrid {
        &self.start
    }

    /// A solution that agrees with the position, if there is any.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }
}

/// Where a lesson ends. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// There is a hint, and more to do after it.
    Hint,
    /// None of the allowed techniques applies.
    Stuck,
    /// Every candidate that is left belongs to some solution: to go on is to choose one.
    Multiple,
    /// The puzzle has a solution, but the player's work has ruled it out.
    Mistake,
    /// The puzzle has no solution.
    Unsolvable,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// A cell in which the player has gone wrong. It prints as a sentence that does not give the answer
/// away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) cell: Cell,
    pub(super) entry: Option<Digit>,
}

impl Mistake {
    /// The cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The wrong entry; `None` if it is the cell's notes that lack its digit.
    pub fn entry(&self) -> Option<Digit> {
        self.entry
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.entry {
            Some(digit) => write!(f, "{} is not {digit}", self.cell),
            None => write!(f, "the candidates left in {} lack its digit", self.cell),
        }
    }
}
