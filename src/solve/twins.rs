//! *Twins*: digits that have the same places, under rules that treat all digits alike. They can be
//! swapped in any solution.

use crate::board::{CandidateGrid, Digit, DigitSet};

/// For each digit in order, its twins, of which it is one.
pub fn by_digit(grid: &CandidateGrid) -> Vec<DigitSet> {
    let digits = grid.rules().digits().iter();
    match grid.rules().layout().treats_digits_alike() {
        true => digits.map(|digit| with_places_of(digit, grid)).collect(),
        false => digits.map(DigitSet::from).collect(),
    }
}

fn with_places_of(digit: Digit, grid: &CandidateGrid) -> DigitSet {
    let mut twins = grid.rules().digits();
    for &set in grid.sets() {
        if set.contains(digit) {
            twins &= set;
        } else {
            twins -= set;
        }
    }
    twins
}

/// Breaks the symmetry among the largest set of twins. If some house has just as many places for
/// them as there are twins, gives the grid with them in rising order there, and the twins.
pub fn in_order(grid: &CandidateGrid) -> Option<(CandidateGrid, DigitSet)> {
    let twins = by_digit(grid).into_iter().max_by_key(|twins| twins.len())?;
    if twins.len() < 2 {
        return None;
    }
    for (_, cells) in &grid.rules().layout().houses {
        let mut places = cells.clone();
        places.retain(|&cell| !(grid.sets()[cell] & twins).is_empty());
        if places.len() == twins.len() {
            let mut ordered = grid.clone();
            let (_, sets) = ordered.parts_mut();
            for (cell, digit) in places.into_iter().zip(twins) {
                sets[cell] = digit.into();
            }
            return Some((ordered, twins));
        }
    }
    None
}

/// How many solutions each one with `twins` in order stands for.
pub fn orders(twins: DigitSet) -> u128 {
    (1..=twins.len() as u128).product()
}
