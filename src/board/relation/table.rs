//! The sets of digits that some cells may hold between them.
//!
//! A row of the table is one set, and says where its digits may stand. In a cage they may stand
//! anywhere. In a sandwich of 5 on a 5x5 grid, these are two of the rows:
//!
//! ```text
//!     15   23   23   15   4
//!     4    15   23   23   15
//! ```
//!
//! Invariants: another relation keeps the cells different; a row has as many digits as there are
//! cells; and no filling fits two rows.

use super::sum::Sum;
use crate::board::{Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub cells: Vec<usize>,
    /// Row after row, the bits of each cell's digits.
    entries: Vec<u32>,
}

impl Table {
    /// A table without rows, of one cell or more.
    pub fn new(cells: Vec<usize>) -> Table {
        let entries = Vec::new();
        Table { cells, entries }
    }

    /// The cells hold one of `sets`, in any order.
    pub fn of_sets(cells: Vec<usize>, sets: impl IntoIterator<Item = DigitSet>) -> Table {
        let mut table = Table::new(cells);
        for set in sets {
            table.add_row(|_| set);
        }
        table
    }

    /// `digits_at` takes a place in the list of cells.
    pub fn add_row(&mut self, digits_at: impl Fn(usize) -> DigitSet) {
        let row = (0..self.cells.len()).map(|place| digits_at(place).bits());
        self.entries.extend(row);
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, u32> {
        self.entries.chunks_exact(self.cells.len())
    }

    /// Each row's set of digits.
    pub fn sets(&self) -> impl Iterator<Item = DigitSet> + '_ {
        let union = |row: &[u32]| row.iter().fold(0, |union, digits| union | digits);
        self.rows().map(move |row| DigitSet::of_bits(union(row)))
    }

    /// Whether every row lets its digits stand anywhere.
    pub fn is_unordered(&self) -> bool {
        self.rows()
            .all(|row| row.iter().all(|&digits| digits == row[0]))
    }

    /// What the digits add up to, if that is the same in every row.
    pub fn total(&self) -> Option<u32> {
        let mut totals = self.sets().map(DigitSet::sum);
        let first = totals.next()?;
        totals.all(|total| total == first).then_some(first)
    }

    /// The same total, as a relation of its own.
    pub fn as_sum(&self) -> Option<Sum> {
        let terms = self.cells.iter().map(|&cell| (cell, 1));
        Some(Sum::new(terms, self.total()?.into()))
    }

    /// Whether `row` leaves each cell a candidate.
    pub fn fits(&self, row: &[u32], sets: &[DigitSet]) -> bool {
        let mut cells = self.cells.iter().zip(row);
        cells.all(|(&cell, digits)| sets[cell].bits() & digits != 0)
    }
}

/// The sets of `count` of the digits in `pool` that add up to `sum`; `None` if there are more than
/// `limit`.
pub fn combinations(pool: DigitSet, count: usize, sum: u32, limit: usize) -> Option<Vec<DigitSet>> {
    let mut lister = Lister {
        digits: pool.iter().collect(),
        totals: vec![0],
        found: Vec::new(),
        limit,
    };
    for (place, digit) in pool.iter().enumerate() {
        let total = lister.totals[place] + u32::from(digit.get());
        lister.totals.push(total);
    }
    lister.extend(DigitSet::EMPTY, count, sum, pool.len());
    (lister.found.len() <= limit).then_some(lister.found)
}

struct Lister {
    digits: Vec<Digit>,
    /// The sums of the first so many digits.
    totals: Vec<u32>,
    found: Vec<DigitSet>,
    limit: usize,
}

impl Lister {
    /// Adds `count` more digits to `chosen`, from the first `top`, that add up to `sum`.
    fn extend(&mut self, chosen: DigitSet, count: usize, sum: u32, top: usize) {
        if count > top || self.found.len() > self.limit {
            return;
        }
        let most = self.totals[top] - self.totals[top - count];
        if !(self.totals[count]..=most).contains(&sum) {
            return;
        }
        if count == 0 {
            return self.found.push(chosen);
        }
        for place in 0..top {
            let digit = self.digits[place];
            if let Some(rest) = sum.checked_sub(digit.get().into()) {
                self.extend(chosen | digit, count - 1, rest, place);
            }
        }
    }
}
