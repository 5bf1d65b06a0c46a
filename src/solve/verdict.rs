//! The answer to the question whether a puzzle is a proper one.

use serde::{Deserialize, Serialize};

use crate::board::Grid;

/// Whether a puzzle is a proper one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It has no solution.
    Unsolvable,
    /// It has this solution and no other.
    Unique(Grid),
    /// It has these two solutions, and perhaps more.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// The solution, or the first of the two.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Verdict::Unsolvable => None,
            Verdict::Unique(grid) | Verdict::Multiple(grid, _) => Some(grid),
        }
    }
}
