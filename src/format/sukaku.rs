//! Sukaku: nine slots for each cell, in which each candidate stands in its own.

use super::glyphs;
use super::record::Parsed;
use crate::board::{CandidateGrid, Digit, DigitSet, Puzzle, Rules};

pub const LENGTH: usize = 729;

pub fn read(text: &str) -> Parsed {
    let slots =
        glyphs::cells::<LENGTH>(text.chars()).map_err(|cause| cause.replace("cell", "slot"))?;
    if let Some(slot) =
        (0..LENGTH).find(|&slot| slots[slot] != 0 && usize::from(slots[slot]) != slot % 9 + 1)
    {
        let (place, digit) = (slot + 1, slots[slot]);
        return Err(format!(
            "not a Sukaku, since character {place} is a {digit} outside its slot; if these are nine puzzles, give each a line"
        ));
    }
    let sets = slots.chunks(9).map(|cell| {
        cell.iter()
            .filter_map(|&value| Digit::new(value))
            .collect::<DigitSet>()
    });
    Ok(Puzzle::from_candidates(&CandidateGrid::from_sets(Rules::classic(), sets.collect())).into())
}

pub fn write(grid: &CandidateGrid) -> String {
    let slots = |set: DigitSet| {
        grid.rules().digits().iter().map(move |digit| {
            if set.contains(digit) {
                digit.symbol()
            } else {
                '.'
            }
        })
    };
    grid.sets().iter().copied().flat_map(slots).collect()
}
