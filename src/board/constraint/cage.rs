//! Killer cages.

use super::filled::Filled;
use crate::board::relation::{Lowering, Table, combinations};
use crate::board::{Cell, DigitSet, House};

/// Cells in which no digit repeats, perhaps with their sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    pub(in crate::board) cells: Vec<Cell>,
    pub(in crate::board) sum: Option<u32>,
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

    pub(super) fn holds(&self, grid: Filled) -> bool {
        grid.all_differ(&grid.regions.indices(&self.cells))
            && self.sum.is_none_or(|sum| sum == grid.sum(&self.cells))
    }

    pub(super) fn lower(&self, out: &mut Lowering) -> Result<(), String> {
        let cells = out.regions.indices(&self.cells);
        out.house(House::Cage(out.number), cells.clone());
        let Some(sum) = self.sum else { return Ok(()) };
        let sets = combinations(DigitSet::up_to(out.size), cells.len(), sum, usize::MAX);
        out.table(Table::of_sets(cells, sets.into_iter().flatten()))
    }

    /// Refuses a sum that its cells, no more than `size`, cannot make.
    pub(super) fn check_sum(&self, size: usize) -> Result<(), String> {
        let length = self.cells.len() as u32;
        let least = length * (length + 1) / 2;
        let most = least + length * (size as u32 - length);
        match self.sum {
            Some(sum) if !(least..=most).contains(&sum) => Err(format!(
                ", at {}, has the sum {sum}, but can only make {least} to {most}",
                self.cells[0]
            )),
            _ => Ok(()),
        }
    }
}
