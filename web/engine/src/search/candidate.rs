//! A candidate as the command line's JSON has it.

use serde::Serialize;
use tsify::Tsify;

/// A digit in a cell. All three count from 1.
#[derive(Serialize, Tsify)]
pub struct Candidate {
    row: usize,
    col: usize,
    digit: u8,
}

impl From<&pavane::Candidate> for Candidate {
    fn from(candidate: &pavane::Candidate) -> Candidate {
        Candidate {
            row: candidate.cell.row(),
            col: candidate.cell.col(),
            digit: candidate.digit.get(),
        }
    }
}

pub fn candidates(all: &[pavane::Candidate]) -> Vec<Candidate> {
    all.iter().map(Candidate::from).collect()
}
