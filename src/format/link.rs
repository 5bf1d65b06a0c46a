//! Links to SudokuWiki (`bd=`) and Sudoku Exchange (`s=`). Nothing is fetched: the puzzle is in the
//! link.

use super::candidates::{self, Square};
use super::glyphs;
use super::record::{Parsed, bare};
use crate::board::{Digit, DigitSet, Grid};

/// `None` unless the line has such a link.
pub fn read(line: &str) -> Option<Parsed> {
    let (key, after) = ["?bd=", "&bd=", "?s=", "&s="]
        .iter()
        .find_map(|key| Some((key, line.split_once(key)?.1)))?;
    let board = after
        .split(|c: char| c.is_whitespace() || "&#\"'),;>".contains(c))
        .next()?;
    if key.ends_with("s=") && board.len() < 28 {
        return None;
    }
    if after.contains(key) {
        return Some(Err("several links on one line; give each a line".into()));
    }
    Some(match (board.strip_prefix("S9B"), board.len()) {
        (Some(pairs), _) => packed(pairs, 36, |number| match number {
            0..=9 => Some(Square::from_value(number as u8)),
            10..=18 => Digit::new(number as u8 - 9).map(Square::Entry),
            _ => DigitSet::from_bits(number - 18, 9).map(Square::Marks),
        }),
        // A lone candidate that is not given is how this form writes an entry.
        (None, 162) => packed(board, 32, |number| {
            let digits = DigitSet::from_bits(number / 2, 9)?;
            match (digits.single(), number % 2 == 1) {
                (Some(digit), true) => Some(Square::Digit(digit)),
                (Some(digit), false) => Some(Square::Entry(digit)),
                (None, true) => None,
                (None, false) => Some(if digits.is_empty() {
                    Square::Blank
                } else {
                    Square::Marks(digits)
                }),
            }
        }),
        (None, _) => glyphs::cells(board.chars())
            .map(|values| bare(Grid::nine(values)))
            .map_err(|cause| format!("in the link: {cause}")),
    })
}

/// Two characters for each cell, which make a number in base `radix`.
fn packed(text: &str, radix: u32, square: impl Fn(u32) -> Option<Square>) -> Parsed {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() != 162 {
        return Err(format!(
            "the link's board has {} characters, expected 162",
            characters.len()
        ));
    }
    let cell = |(index, pair): (usize, &[char])| {
        let number = pair
            .iter()
            .try_fold(0, |number, c| Some(number * radix + c.to_digit(radix)?));
        number.and_then(&square).ok_or_else(|| {
            format!(
                "cell {} of the link is {:?}, which means nothing",
                index + 1,
                String::from_iter(pair)
            )
        })
    };
    Ok(candidates::position(
        &characters
            .chunks(2)
            .enumerate()
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?,
        true,
    ))
}
