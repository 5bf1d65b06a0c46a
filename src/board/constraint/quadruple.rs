//! Quadruples: digits that must stand in the cells around a corner.

use super::filled::Filled;
use crate::board::relation::{Lowering, Table};
use crate::board::{Cell, Digit, DigitSet};

pub(super) const MAX_CELLS: usize = 4;

pub(super) fn holds(cells: &[Cell], digits: &[Digit], grid: Filled) -> bool {
    let held = grid.digits(cells);
    digits.iter().all(|&digit| {
        let listed = digits.iter().filter(|&&other| other == digit).count();
        let is_it = |&&other: &&u32| other == u32::from(digit.get());
        held.iter().filter(is_it).count() >= listed
    })
}

pub(super) fn lower(cells: &[Cell], digits: &[Digit], out: &mut Lowering) -> Result<(), String> {
    let cells = out.regions.indices(cells);
    let set: DigitSet = digits.iter().copied().collect();
    if set.len() == cells.len() {
        out.distinct(cells.clone());
        return out.table(Table::of_sets(cells, [set]));
    }
    // The state is the digits that are still to be seen.
    let step = |missing: &Vec<Digit>, _, digit: u32| {
        let mut missing = missing.clone();
        let is_it = |other: &Digit| u32::from(other.get()) == digit;
        if let Some(place) = missing.iter().position(is_it) {
            missing.remove(place);
        }
        Some(missing)
    };
    out.automaton(cells, digits.to_vec(), step, Vec::is_empty)
}
