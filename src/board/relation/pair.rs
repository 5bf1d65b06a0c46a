//! A relation between two cells.

use crate::board::{Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    pub cells: [usize; 2],
    /// For each digit of the first cell, the bits of those that the second may then hold.
    pub partners: Vec<u32>,
}

impl Pair {
    pub fn new(cells: [usize; 2], size: usize, allows: impl Fn(u32, u32) -> bool) -> Pair {
        let partners_of = |a: u32| DigitSet::such_that(size, |b| allows(a, b)).bits();
        let partners = (1..=size as u32).map(partners_of).collect();
        Pair { cells, partners }
    }

    /// The same relation, seen from the second cell.
    pub fn reversed(&self) -> Pair {
        let [first, second] = self.cells;
        Pair::new([second, first], self.partners.len(), |b, a| {
            self.partners[a as usize - 1] >> (b - 1) & 1 == 1
        })
    }

    pub fn admits(&self, sets: &[DigitSet]) -> bool {
        let [first, second] = self.cells.map(|cell| sets[cell]);
        let has_partner = |digit: Digit| self.partners[digit.index()] & second.bits() != 0;
        first.iter().any(has_partner)
    }
}
