//! Whether each house can give every cell a digit of its own.
//!
//! Three digits with only two cells between them make a puzzle impossible, yet no single shows it,
//! and a search that branches elsewhere first proves it again under each of millions of guesses.

use super::strategies::reduce;
use crate::board::{CandidateGrid, DigitSet, MAX_SIZE};

/// Runs the strategies, and then the matching. Returns false if either shows that there is no
/// solution.
pub(crate) fn reduce_and_match(grid: &mut CandidateGrid) -> bool {
    reduce(grid) && every_house_can_be_filled(grid)
}

fn every_house_can_be_filled(grid: &CandidateGrid) -> bool {
    let mut houses = grid.rules().layout().houses.iter();
    houses.all(|(_, cells)| can_be_matched(cells.iter().map(|&cell| grid.sets()[cell])))
}

/// Whether each of these cells, given by their candidates, can have a digit of its own.
pub(crate) fn can_be_matched(mut cells: impl Iterator<Item = DigitSet>) -> bool {
    let mut matching = Matching {
        holder: [DigitSet::EMPTY; MAX_SIZE],
        taken: DigitSet::EMPTY,
    };
    cells.all(|cell| matching.place(cell, &mut DigitSet::default()))
}

/// A bipartite matching of cells to digits.
struct Matching {
    /// The cell that has each taken digit.
    holder: [DigitSet; MAX_SIZE],
    taken: DigitSet,
}

impl Matching {
    /// Finds `cell` a digit, moving others along an augmenting path that avoids the digits in
    /// `tried`.
    fn place(&mut self, cell: DigitSet, tried: &mut DigitSet) -> bool {
        let digit = (cell - self.taken).first().or_else(|| {
            let untried = cell - *tried;
            *tried |= untried;
            untried
                .iter()
                .find(|digit| self.place(self.holder[digit.index()], tried))
        });
        if let Some(digit) = digit {
            self.holder[digit.index()] = cell;
            self.taken |= digit;
        }
        digit.is_some()
    }
}
