//! A position as an f-puzzles document, or as a link to one.

use crate::board::{Cage, Cell, Digit, DigitSet, Position, Rules};
use crate::format::json_value::{Object, Value, to_json};
use crate::format::programs::fpuzzles::{FLAGS, NO_MARKS, NO_NOTES};

pub fn document(position: &Position) -> Object {
    assemble(position.puzzle().rules(), cells(position))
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
    assemble(rules, cells)
}

pub fn link(position: &Position) -> String {
    let payload = lz_str::compress_to_base64(to_json(&document(position)).as_str());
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
            fields.push("value", number(digit));
        }
        if clue.is_some() {
            fields.push("given", Value::Bool(true));
        } else if marks != rules.digits() {
            fields.push("givenPencilMarks", marks.iter().map(number).collect());
        }
        if marks.is_empty() {
            fields.push(NO_MARKS, Value::Bool(true));
        }
        if let Some(notes) = position.notes(cell) {
            fields.push("centerPencilMarks", notes.iter().map(number).collect());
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

fn assemble(rules: &Rules, cells: Vec<Object>) -> Object {
    let size = rules.size();
    let mut cells = cells.into_iter().map(Value::Object);
    let next_row = |_| cells.by_ref().take(size).collect::<Value>();
    let mut document = Object::default();
    document.push("size", size.into());
    document.push("grid", (0..size).map(next_row).collect());
    for (flag, rule) in FLAGS {
        if rules.has(rule) {
            document.push(flag, Value::Bool(true));
        }
    }
    if !rules.extra_regions().is_empty() {
        let regions = rules.extra_regions().iter().map(|cells| group(cells));
        document.push("extraregion", regions.map(Value::Object).collect());
    }
    if !rules.cages().is_empty() {
        document.push("killercage", rules.cages().iter().map(cage).collect());
    }
    document
}

fn number(digit: Digit) -> Value {
    usize::from(digit.get()).into()
}

fn group(cells: &[Cell]) -> Object {
    let name = |cell: &Cell| Value::String(format!("R{}C{}", cell.row(), cell.col()));
    let mut fields = Object::default();
    fields.push("cells", cells.iter().map(name).collect());
    fields
}

fn cage(cage: &Cage) -> Value {
    let mut fields = group(cage.cells());
    if let Some(sum) = cage.sum() {
        fields.push("value", Value::String(sum.to_string()));
    }
    Value::Object(fields)
}
