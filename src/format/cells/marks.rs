//! A row of a pencil-mark grid: a group of candidates for each cell, where `u5` is a player's entry
//! and `()` has no candidate.

use std::ops::RangeInclusive;

use super::square::{Square, SquareRow};
use crate::base::words;
use crate::board::{Digit, DigitSet};

/// Up to three groups may be missing or spare, and the line is still reported as a damaged row.
const GROUPS_IN_ROW: RangeInclusive<usize> = 6..=12;
/// Nine digits, with the same room for damage.
const LONGEST_GROUP: usize = 12;

/// The digits of a group such as `478`, none of them twice.
pub fn group(word: &str) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for symbol in word.chars() {
        digits |= Digit::new(symbol.to_digit(10)? as u8)?;
    }
    (digits.len() == word.len()).then_some(digits)
}

fn square(word: &str) -> Option<Square> {
    if word == "()" {
        return Some(Square::Marks(DigitSet::EMPTY));
    }
    match word.strip_prefix(['u', 'U']) {
        Some(entry) => group(entry)?.single().map(Square::Entry),
        None => group(word).map(Square::from_set),
    }
}

/// The row of groups on this line, if it looks like one.
pub fn row(line: &str) -> Option<SquareRow> {
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || "|:│║".contains(c))
        .filter(|word| !word.is_empty())
        .take(GROUPS_IN_ROW.end() + 1)
        .collect();
    if !GROUPS_IN_ROW.contains(&words.len()) || words.iter().any(|word| word.len() > LONGEST_GROUP)
    {
        return None;
    }
    let squares: Vec<Square> = words.iter().filter_map(|word| square(word)).collect();
    let has_marks = squares
        .iter()
        .any(|square| matches!(square, Square::Marks(_) | Square::Entry(_)));
    // Nine groups of nine digits are the rows of a solution, unless they are all the same.
    let is_solution =
        words.iter().all(|word| word.len() == 9) && words.iter().any(|word| *word != words[0]);
    let bad_words = words.len() - squares.len();
    if !has_marks || is_solution || bad_words > 1 {
        return None;
    }
    if let Some(bad) = words.iter().position(|word| square(word).is_none()) {
        let (place, word) = (bad + 1, words[bad]);
        return Some(Err(format!(
            "cell {place} is {word:?}, expected a group of different digits"
        )));
    }
    let miscounted = |_| format!("{}, expected 9", words::count(words.len(), "group"));
    Some(squares.try_into().map_err(miscounted))
}
