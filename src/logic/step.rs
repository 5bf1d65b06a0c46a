//! One deduction, put into words.

use std::fmt;

use super::technique::Technique;
use crate::base::words;
use crate::board::{Candidate, CandidateGrid, DigitSet};

/// One use of a technique. It prints as the technique's name, the reason and the effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) pattern: Vec<Candidate>,
    pub(crate) place: String,
    pub(crate) reason: String,
}

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places. That each then leaves its peers is not listed among the
    /// eliminations.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The candidates that make the pattern, for marking on a grid.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// Where to look, giving nothing else away: `box 1`, `the 4s`.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Why the step holds, in a sentence or two.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Makes the step's changes to `grid`, and takes each placed digit from its peers.
    pub fn apply(&self, grid: &mut CandidateGrid) {
        // On a grid of another size, cells that it lacks are passed over.
        for gone in &self.eliminations {
            let _ = grid.set(gone.cell, grid.get(gone.cell) - gone.digit);
        }
        for placed in &self.placements {
            grid.place(*placed);
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut effects = Vec::new();
        for placed in &self.placements {
            effects.push(format!("{} is {}", placed.cell, placed.digit));
        }
        let digits: DigitSet = self.eliminations.iter().map(|gone| gone.digit).collect();
        for digit in digits {
            let of_digit = self.eliminations.iter().filter(|gone| gone.digit == digit);
            let cells = words::and(of_digit.map(|gone| gone.cell));
            effects.push(format!("{digit} goes from {cells}"));
        }
        let title = self.technique.title();
        write!(f, "{title}: {}. So {}.", self.reason, effects.join("; "))
    }
}
