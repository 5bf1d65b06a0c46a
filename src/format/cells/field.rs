//! A field that should be a whole 9x9 puzzle and nothing else.

use std::ops::RangeInclusive;

use super::{glyphs, sukaku};
use crate::board::Grid;
use crate::format::record::{Parsed, clues_only};

/// A field this close to a Sukaku's length is one, though perhaps a damaged one.
const SUKAKU_SLACK: usize = 40;
/// The powers of ten that 81 digits make, once up to half of them are lost as leading zeros.
const PUZZLE_EXPONENTS: RangeInclusive<u8> = 40..=80;
/// A spreadsheet keeps at most 17 digits of a number.
const LONGEST_MANTISSA: usize = 20;

/// Reads 81 cells, or a Sukaku.
pub fn read(field: &str) -> Parsed {
    if let Some(grid) = glyphs::classic_field(field.as_bytes()) {
        return Ok(clues_only(grid));
    }
    if field.len().abs_diff(sukaku::LENGTH) < SUKAKU_SLACK {
        return sukaku::read(field);
    }
    if is_spreadsheet_number(field) {
        return Err(format!(
            "a spreadsheet has turned the puzzle into the number {field}; store the column as text"
        ));
    }
    let values = glyphs::cells(field.chars())?;
    Ok(clues_only(Grid::nine(values)))
}

/// Whether this is what a spreadsheet makes of 81 digits, such as `1.0029E+77`.
pub fn is_spreadsheet_number(field: &str) -> bool {
    let Some((head, exponent)) = field.split_once('+') else {
        return false;
    };
    let Some(mantissa) = head.strip_suffix(['e', 'E']) else {
        return false;
    };
    exponent
        .parse()
        .is_ok_and(|exponent| PUZZLE_EXPONENTS.contains(&exponent))
        && mantissa.len() <= LONGEST_MANTISSA
        && mantissa
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
}
