//! Killer cages.

use super::{Cell, Digit, DigitSet};

/// Cells in which no digit repeats, perhaps with their sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(super) cells: Vec<Cell>,
    pub(super) sum: Option<u32>,
}

impl Cage {
    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the digits add up to.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// The sets of digits up to `size` that fill the cage with its sum; none if it has no sum.
    pub(crate) fn combinations(&self, size: usize) -> Vec<DigitSet> {
        fn extend(chosen: DigitSet, count: u32, sum: u32, top: u32, found: &mut Vec<DigitSet>) {
            let least = count * (count + 1) / 2;
            if count > top || !(least..=least + count * (top - count)).contains(&sum) {
                return;
            }
            if count == 0 {
                return found.push(chosen);
            }
            for digit in 1..=top.min(sum) {
                extend(
                    chosen | Digit::from_index(digit as usize - 1),
                    count - 1,
                    sum - digit,
                    digit - 1,
                    found,
                );
            }
        }
        let mut found = Vec::new();
        if let Some(sum) = self.sum {
            let count = self.cells.len() as u32;
            extend(DigitSet::EMPTY, count, sum, size as u32, &mut found);
        }
        found
    }
}
