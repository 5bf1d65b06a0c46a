//! Links to SudokuWiki (`bd=`) and Sudoku Exchange (`s=`). Nothing is fetched: the puzzle is in the
//! link.

use crate::board::{Digit, DigitSet, Grid};
use crate::format::cells::glyphs;
use crate::format::cells::square::{self, MarksAre, Square};
use crate::format::record::{Parsed, clues_only};

/// Many sites have an `s=`. A value shorter than this is a search or an id, not a damaged puzzle.
const SHORTEST_BOARD: usize = 28;
/// Two characters for each cell.
const PACKED_LENGTH: usize = 2 * 81;

/// `None` unless the line has such a link.
pub fn read(line: &str) -> Option<Parsed> {
    let keys = ["?bd=", "&bd=", "?s=", "&s="];
    let (key, after) = keys
        .iter()
        .find_map(|key| Some((key, line.split_once(key)?.1)))?;
    let ends_value = |c: char| c.is_whitespace() || "&#\"'),;>".contains(c);
    let board = after.split(ends_value).next()?;
    if key.ends_with("s=") && board.len() < SHORTEST_BOARD {
        return None;
    }
    if after.contains(key) {
        return Some(Err("several links on one line; give each a line".into()));
    }
    Some(match board.strip_prefix("S9B") {
        Some(pairs) => unpack(pairs, 36, square_in_base_36),
        None if board.len() == PACKED_LENGTH => unpack(board, 32, square_in_base_32),
        None => match glyphs::cells(board.chars()) {
            Ok(values) => Ok(clues_only(Grid::nine(values))),
            Err(cause) => Err(format!("in the link: {cause}")),
        },
    })
}

/// A blank, nine clues, nine entries, and then the sets of candidates.
fn square_in_base_36(number: u32) -> Option<Square> {
    match number {
        0..=9 => Some(Square::from_value(number as u8)),
        10..=18 => Digit::new(number as u8 - 9).map(Square::Entry),
        _ => DigitSet::from_bits(number - 18, 9).map(Square::Marks),
    }
}

/// The lowest bit marks a clue, and the others are candidates. A lone one is an entry.
fn square_in_base_32(number: u32) -> Option<Square> {
    let digits = DigitSet::from_bits(number >> 1, 9)?;
    match digits.single() {
        digit if number & 1 == 1 => digit.map(Square::Digit),
        Some(digit) => Some(Square::Entry(digit)),
        None => Some(Square::from_notes(digits)),
    }
}

/// Each pair of characters is a number in base `radix`.
fn unpack(text: &str, radix: u32, square: fn(u32) -> Option<Square>) -> Parsed {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() != PACKED_LENGTH {
        let found = characters.len();
        return Err(format!(
            "the link's board has {found} characters, expected {PACKED_LENGTH}"
        ));
    }
    let decode =
        |pair: &[char]| square(pair[0].to_digit(radix)? * radix + pair[1].to_digit(radix)?);
    let mut squares = Vec::new();
    for (pair, place) in characters.chunks(2).zip(1..) {
        let Some(square) = decode(pair) else {
            let pair = String::from_iter(pair);
            return Err(format!(
                "cell {place} of the link is {pair:?}, which means nothing"
            ));
        };
        squares.push(square);
    }
    Ok(square::position(&squares, MarksAre::Notes))
}
