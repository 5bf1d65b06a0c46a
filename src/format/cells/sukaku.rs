//! Sukaku: nine slots for each cell, in which each candidate stands in its own.

use super::glyphs;
use crate::board::{CandidateGrid, Digit, DigitSet, Puzzle, Rules};
use crate::format::record::Parsed;

pub const LENGTH: usize = 729;

pub fn read(text: &str) -> Parsed {
    let slots =
        glyphs::cells::<LENGTH>(text.chars()).map_err(|cause| cause.replace("cell", "slot"))?;
    let mut sets = vec![DigitSet::EMPTY; 81];
    for (slot, &value) in slots.iter().enumerate() {
        let Some(digit) = Digit::new(value) else {
            continue;
        };
        if digit.index() != slot % 9 {
            return Err(format!(
                "not a Sukaku, since character {} is a {digit} outside its slot; \
                 if these are nine puzzles, give each a line",
                slot + 1
            ));
        }
        sets[slot / 9] |= digit;
    }
    let given = CandidateGrid::from_sets(Rules::classic(), sets);
    Ok(Puzzle::from_candidates(&given).into())
}
