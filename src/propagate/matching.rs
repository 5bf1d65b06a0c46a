//! Whether each house can give every cell a digit of its own.
//!
//! Three digits with only two cells between them make a puzzle impossible, yet no single shows it, and a search that
//! branches elsewhere first proves it again under each of millions of guesses.

use crate::board::{CandidateGrid, DigitSet, MAX_SIZE};

pub(crate) fn every_house_can_be_filled(grid: &CandidateGrid) -> bool {
    grid.rules().layout().houses.iter().all(|(_, cells)| {
        let mut matching = Matching { sets: grid.sets(), holder: [0; MAX_SIZE], taken: DigitSet::EMPTY };
        cells.iter().all(|&cell| matching.place(cell, &mut DigitSet::default()))
    })
}

struct Matching<'a> {
    sets: &'a [DigitSet],
    /// The cell that has each taken digit.
    holder: [usize; MAX_SIZE],
    taken: DigitSet,
}

impl Matching<'_> {
    /// Finds `cell` a digit, moving others along an augmenting path that avoids the digits in `tried`.
    fn place(&mut self, cell: usize, tried: &mut DigitSet) -> bool {
        let digit = (self.sets[cell] - self.taken).first().or_else(|| {
            let untried = self.sets[cell] - *tried;
            *tried |= untried;
            untried.iter().find(|digit| self.place(self.holder[digit.index()], tried))
        });
        if let Some(digit) = digit {
            self.holder[digit.index()] = cell;
            self.taken |= digit;
        }
        digit.is_some()
    }
}
