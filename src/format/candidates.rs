//! Pencil-mark grids: a group of candidates for each cell, where `u5` is a player's entry and `()`
//! has no candidate.

use super::rows::Cells;
use crate::base::words;
use crate::board::{CandidateGrid, Cell, Digit, DigitSet, Grid, Position, Puzzle, Rules};

/// What a grid shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blank,
    /// A clue, or in a later view of a puzzle an entry.
    Digit(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl Square {
    pub fn from_value(value: u8) -> Square {
        Digit::new(value).map_or(Square::Blank, Square::Digit)
    }

    pub fn from_set(digits: DigitSet) -> Square {
        digits.single().map_or(Square::Marks(digits), Square::Digit)
    }
}

/// The digits of a group such as `478`, none of them twice.
pub fn group(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word
        .chars()
        .map(|c| Digit::new(c.to_digit(10)? as u8))
        .collect::<Option<_>>()?;
    (digits.len() == word.len()).then_some(digits)
}

/// The row of groups on this line, if it looks like one.
pub fn row(line: &str) -> Option<Cells> {
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || "|:│║".contains(c))
        .filter(|word| !word.is_empty())
        .take(13)
        .collect();
    let square = |word: &&str| match *word {
        "()" => Some(Square::Marks(DigitSet::EMPTY)),
        _ if word.starts_with(['u', 'U']) => group(&word[1..])?.single().map(Square::Entry),
        _ => group(word).map(Square::from_set),
    };
    let squares: Vec<Option<Square>> = words.iter().map(square).collect();
    let has_marks = squares
        .iter()
        .any(|square| matches!(square, Some(Square::Marks(_) | Square::Entry(_))));
    // Nine groups of nine digits are the rows of a solution, unless they are all the same.
    let is_solution =
        words.iter().all(|word| word.len() == 9) && words.iter().any(|word| *word != words[0]);
    let known = squares.iter().flatten().count();
    if !has_marks
        || is_solution
        || !(6..=12).contains(&words.len())
        || known + 1 < words.len()
        || words.iter().any(|word| word.len() > 12)
    {
        return None;
    }
    Some(match squares.iter().position(Option::is_none) {
        Some(bad) => Err(format!(
            "cell {} is {:?}, expected a group of different digits",
            bad + 1,
            words[bad]
        )),
        None => squares
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .try_into()
            .map_err(|_| format!("{}, expected 9", words::count(known, "group"))),
    })
}

/// The position that 81 squares show. Pencil marks are the player's if `marks_are_notes`, and given
/// otherwise.
pub fn position(squares: &[Square], marks_are_notes: bool) -> Position {
    let all = Rules::classic().digits();
    let given = |square: &Square| match *square {
        Square::Digit(digit) => digit.into(),
        Square::Marks(digits) if !marks_are_notes => digits,
        _ => all,
    };
    let grid = CandidateGrid::from_sets(Rules::classic(), squares.iter().map(given).collect());
    let mut position = Position::from(Puzzle::from_candidates(&grid));
    for (cell, square) in Rules::classic().cells().zip(squares) {
        // These cells have no clue, so nothing is refused.
        let _ = match *square {
            Square::Entry(digit) => position.enter(cell, digit),
            Square::Marks(digits) if marks_are_notes => position.note(cell, digits),
            _ => Ok(()),
        };
    }
    position
}

/// The candidates that are left once each filled cell's digit has left its peers.
pub fn remaining(filled: &Grid) -> CandidateGrid {
    let mut grid = Puzzle::new(filled.clone()).candidates();
    grid.clear_peers(filled);
    grid
}

/// Given pencil marks as they are; otherwise what a player would pencil in.
pub fn to_show(position: &Position) -> CandidateGrid {
    let mut grid = position.candidates();
    if !position.puzzle().has_marks() {
        grid.clear_peers(&position.filled());
    }
    grid
}

pub fn write(grid: &CandidateGrid) -> String {
    framed(
        |cell| grid.get(cell),
        [[".", ".", "."], [":", "+", ":"], ["'", "'", "'"]],
    )
}

/// Aligned groups, in a frame with these left, middle and right joints for its top, inner and
/// bottom rules.
pub fn framed(digits: impl Fn(Cell) -> DigitSet, joints: [[&str; 3]; 3]) -> String {
    let text = |index: usize| {
        Some(digits(Cell::at(index, 9)).to_string())
            .filter(|text| !text.is_empty())
            .unwrap_or("()".into())
    };
    let widths: Vec<usize> = (0..9)
        .map(|col| {
            (0..9)
                .map(|row| text(9 * row + col).len() + 2)
                .max()
                .unwrap_or(0)
        })
        .collect();
    let rule = |[left, middle, right]: [&str; 3]| {
        let bars: Vec<String> = widths
            .chunks(3)
            .map(|stack| "-".repeat(stack.iter().sum()))
            .collect();
        format!("{left}{}{right}\n", bars.join(middle))
    };
    let mut picture = String::new();
    for index in 0..81 {
        if index % 27 == 0 {
            picture += &rule(joints[usize::from(index > 0)]);
        }
        let (wall, end) = (
            if index % 3 == 0 { "|" } else { "" },
            if index % 9 == 8 { "|\n" } else { "" },
        );
        picture += &format!("{wall} {:1$}{end}", text(index), widths[index % 9] - 1);
    }
    picture + &rule(joints[2])
}
