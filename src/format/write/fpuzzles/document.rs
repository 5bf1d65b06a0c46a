//! The document as a whole, and its grid.

use super::{caption, constraints, fields, pictures};
use crate::base::json_value::{Object, Value, to_json};
use crate::board::{DigitSet, Grid, Position, Puzzle, Rules};
use crate::format::programs::fpuzzles::{NO_MARKS, NO_NOTES, drawings};

/// For other programs: with pictures of the rules that they do not know, and with `solution` unless
/// the puzzle came with one.
pub fn pictured_document(position: &Position, solution: Option<&Grid>) -> Object {
    let puzzle = position.puzzle();
    let mut document = document(position);
    pictures::add_missing(&mut document, puzzle.rules());
    let has_own = puzzle
        .caption()
        .annex()
        .is_some_and(|annex| annex.solution.is_some());
    if let Some(solution) = solution.filter(|_| !has_own) {
        document.remove("solution");
        let values = solution
            .values()
            .iter()
            .map(|&value| usize::from(value).into());
        document.push("solution", values.collect());
    }
    // In the order in which they are kept, so that converting again gives the same text.
    for (key, _) in drawings::LISTS {
        if let Some(list) = document.remove(key) {
            document.push(key, list);
        }
    }
    document
}

pub fn document(position: &Position) -> Object {
    assemble(position.puzzle(), cells(position))
}

/// The same, but notes with no digit read back as such.
pub fn lossless_document(position: &Position) -> Object {
    let rules = position.puzzle().rules();
    let mut cells = cells(position);
    for (cell, fields) in rules.cells().zip(&mut cells) {
        if position.notes(cell) == Some(DigitSet::EMPTY) {
            fields.push(NO_NOTES, Value::Bool(true));
        }
    }
    assemble(position.puzzle(), cells)
}

/// The payload has `+` and `/` as they are, as in the links that f-puzzles makes.
pub fn link(document: &Object) -> String {
    let payload = lz_str::compress_to_base64(to_json(document).as_str());
    format!("https://www.f-puzzles.com/?load={payload}")
}

/// The fields of each cell, in reading order.
fn cells(position: &Position) -> Vec<Object> {
    let puzzle = position.puzzle();
    let (rules, given) = (puzzle.rules(), puzzle.candidates());
    let ordinary = Rules::ordinary(rules.size());
    let has_own_regions = rules
        .cells()
        .any(|cell| rules.region_index(cell) != ordinary.region_index(cell));
    let mut cells = Vec::new();
    for cell in rules.cells() {
        let (clue, marks) = (puzzle.clues().get(cell), given.get(cell));
        let mut fields = Object::default();
        if let Some(digit) = clue.or(position.entry(cell)) {
            fields.push("value", fields::digit(digit));
        }
        if clue.is_some() {
            fields.push("given", Value::Bool(true));
        } else if marks != rules.digits() {
            fields.push(
                "givenPencilMarks",
                marks.iter().map(fields::digit).collect(),
            );
        }
        if marks.is_empty() {
            fields.push(NO_MARKS, Value::Bool(true));
        }
        if let Some(notes) = position.notes(cell) {
            fields.push(
                "centerPencilMarks",
                notes.iter().map(fields::digit).collect(),
            );
        }
        if has_own_regions {
            fields.push(
                "region",
                rules.region_index(cell).map_or(Value::Null, Value::from),
            );
        }
        cells.push(fields);
    }
    cells
}

fn assemble(puzzle: &Puzzle, mut cells: Vec<Object>) -> Object {
    let (rules, size) = (puzzle.rules(), puzzle.rules().size());
    let (kept, looks) = caption::kept(puzzle);
    for (fields, looks) in cells.iter_mut().zip(looks) {
        if let Value::Object(looks) = looks {
            fields.merge(looks);
        }
    }
    let mut cells = cells.into_iter().map(Value::Object);
    let next_row = |_| cells.by_ref().take(size).collect::<Value>();
    let mut document = Object::default();
    document.push("size", size.into());
    caption::add_words(&mut document, puzzle);
    document.push("grid", (0..size).map(next_row).collect());
    constraints::add_all(&mut document, rules);
    document.merge(kept);
    document
}
