//! `FromStr` and serde for the small values. Whatever is read goes through a checked constructor.
//!
//! Rules, puzzles and positions need a file format, so theirs are in [`crate::format`].

use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BoardError, Candidate, Cell, Digit, DigitSet, Grid, MAX_SIZE, Rule};
use crate::base::names::serde_as_text;

/// Enough of a text to recognise it by in an error.
const MAX_QUOTED: usize = 40;

fn misspelled(text: &str, noun: &str, expected: &str) -> BoardError {
    let start: String = text.chars().take(MAX_QUOTED).collect();
    BoardError::Parse(format!("{start:?} is not {noun}; expected {expected}"))
}

/// A number in plain digits. `str::parse` would also take a sign.
fn number<T: FromStr>(text: &str) -> Option<T> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// Parses a [symbol](Digit::symbol) in either case, or a number from 1 to 25.
impl FromStr for Digit {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Digit, BoardError> {
        let digit = match text.trim().parse::<char>() {
            Ok(symbol) => Digit::from_symbol(symbol),
            Err(_) => number(text.trim()).and_then(Digit::new),
        };
        digit.ok_or_else(|| misspelled(text, "a digit", "1 to 25, or A to P"))
    }
}

/// Parses `r2c3`, in either case.
impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Cell, BoardError> {
        let cell = || {
            let numbers = text.trim().strip_prefix(['r', 'R'])?;
            let (row, col) = numbers.split_once(['c', 'C'])?;
            Cell::new(number(row)?, number(col)?)
        };
        cell().ok_or_else(|| misspelled(text, "a cell", "r1c1 to r25c25"))
    }
}

/// Parses `r2c3=7`.
impl FromStr for Candidate {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Candidate, BoardError> {
        let Some((cell, digit)) = text.split_once('=') else {
            return Err(misspelled(text, "a candidate", "the form r2c3=7"));
        };
        Ok(Candidate {
            cell: cell.parse()?,
            digit: digit.parse()?,
        })
    }
}

/// Parses the line that a grid prints as. A blank may also be `0`, and letters may be small. For
/// any other notation or layout, parse a [`Puzzle`](super::Puzzle) and take its clues.
impl FromStr for Grid {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Grid, BoardError> {
        let mut values = Vec::new();
        for (symbol, place) in text.trim().chars().zip(1..) {
            match Digit::from_symbol(symbol) {
                Some(digit) => values.push(digit.get()),
                None if matches!(symbol, '.' | '0') => values.push(0),
                None => return Err(not_a_cell(symbol, place)),
            }
        }
        Grid::from_values(&values)
    }
}

fn not_a_cell(symbol: char, place: usize) -> BoardError {
    BoardError::Parse(format!(
        "cell {place} is {symbol:?}, expected a digit or a blank"
    ))
}

serde_as_text!(Cell);
serde_as_text!(Grid);
serde_as_text!(Rule);

/// A number.
impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Digit, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Digit::new(value).ok_or_else(|| {
            D::Error::custom(format!("{value} is not a digit; expected 1 to {MAX_SIZE}"))
        })
    }
}

/// A list of numbers, in rising order.
impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats need the length first, which the iterator does not tell.
        self.iter().collect::<Vec<Digit>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DigitSet, D::Error> {
        Vec::<Digit>::deserialize(deserializer).map(DigitSet::from_iter)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Candidate")]
struct CandidateFields {
    row: usize,
    col: usize,
    digit: Digit,
}

/// `{"row": 2, "col": 3, "digit": 7}`, as in reports.
impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = CandidateFields {
            row: self.cell.row(),
            col: self.cell.col(),
            digit: self.digit,
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Candidate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Candidate, D::Error> {
        let CandidateFields { row, col, digit } = CandidateFields::deserialize(deserializer)?;
        match Cell::new(row, col) {
            Some(cell) => Ok(Candidate { cell, digit }),
            None => Err(D::Error::custom(format!("no grid has a cell r{row}c{col}"))),
        }
    }
}
