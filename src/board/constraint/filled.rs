//! A full grid, as the plain statement of a rule reads it.

use crate::board::regions::Regions;
use crate::board::{Cell, DigitSet};

#[derive(Clone, Copy)]
pub struct Filled<'a> {
    pub regions: &'a Regions,
    pub values: &'a [u8],
}

impl Filled<'_> {
    pub fn size(self) -> u32 {
        self.regions.size as u32
    }

    pub fn at(self, index: usize) -> u32 {
        self.values[index].into()
    }

    pub fn digit(self, cell: Cell) -> u32 {
        self.at(self.regions.index(cell))
    }

    pub fn digits(self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    pub fn sum(self, cells: &[Cell]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    pub fn all_differ(self, indices: &[usize]) -> bool {
        let bits = indices.iter().map(|&index| 1 << (self.at(index) - 1));
        DigitSet::of_bits(bits.fold(0, |all, bit| all | bit)).len() == indices.len()
    }
}
