//! A document's `grid`: the regions, the clues and a player's work.

use super::caption::LOOKS_OF_CELL;
use super::entry::{refuse_unknown, whole};
use crate::base::json_value::{Object, Value};
use crate::board::{CandidateGrid, Caption, Cell, Digit, DigitSet, Position, Puzzle, Rules};
use crate::format::record::Parsed;

const KNOWN_IN_CELL: [&str; 8] = [
    "value",
    "given",
    "givenPencilMarks",
    NO_MARKS,
    "centerPencilMarks",
    NO_NOTES,
    "candidates",
    "region",
];

/// To f-puzzles an empty list is the same as none. These fields of ours say that a cell's given
/// marks, or its notes, do allow no digit.
pub const NO_MARKS: &str = "impossible";
pub const NO_NOTES: &str = "emptyNotes";

/// The fields of each cell in reading order, if the rows make a square of this side.
pub fn cells(rows: &[Value], size: usize) -> Option<Vec<&Object>> {
    let mut cells = Vec::new();
    for row in rows {
        for cell in row.as_array().filter(|row| row.len() == size)? {
            cells.push(cell.as_object()?);
        }
    }
    (rows.len() == size).then_some(cells)
}

pub fn regions(cells: &[&Object], ordinary: &Rules) -> Result<Vec<Option<usize>>, String> {
    let mut labels = Vec::new();
    for (cell, fields) in ordinary.cells().zip(cells) {
        labels.push(match fields.get("region") {
            // On a grid of prime size, the default regions are the rows.
            None => ordinary.region_index(cell).or(Some(cell.row() - 1)),
            Some(Value::Null) => None,
            Some(label) => match whole(label) {
                Some(label) => Some(label as usize),
                None => return Err(format!("the `region` of {cell} is not a number")),
            },
        });
    }
    Ok(labels)
}

/// What one cell holds.
struct Contents {
    /// The clue, or the given marks, or all digits.
    given: DigitSet,
    entry: Option<Digit>,
    notes: Option<DigitSet>,
}

pub fn position(rules: Rules, cells: &[&Object], caption: Caption) -> Parsed {
    let mut all = Vec::new();
    for (cell, fields) in rules.cells().zip(cells) {
        all.push(contents(cell, fields, &rules)?);
    }
    let given = CandidateGrid::from_sets(rules, all.iter().map(|cell| cell.given).collect());
    let mut position = Position::from(Puzzle::from_candidates(&given).captioned(caption));
    for (cell, contents) in given.rules().cells().zip(all) {
        // Only a clue's cell refuses, and work on it means nothing.
        let _ = match (contents.entry, contents.notes) {
            (Some(digit), _) => position.enter(cell, digit),
            (None, Some(digits)) => position.note(cell, digits),
            (None, None) => Ok(()),
        };
    }
    Ok(position)
}

fn contents(cell: Cell, fields: &Object, rules: &Rules) -> Result<Contents, String> {
    let list = |name: &str, empty_flag: &str| -> Result<Option<DigitSet>, String> {
        let digits = digits(cell, fields, name, rules)?;
        Ok(digits.filter(|digits| !digits.is_empty() || fields.get(empty_flag).is_some()))
    };
    let value = digits(cell, fields, "value", rules)?;
    let marks = list("givenPencilMarks", NO_MARKS)?.unwrap_or(rules.digits());
    refuse_unknown(fields, cell, |name| {
        KNOWN_IN_CELL.contains(&name) || LOOKS_OF_CELL.contains(&name)
    })?;
    let (clue, entry) = match fields.get_non_null("given") {
        Some(Value::Bool(true)) => (value, None),
        None | Some(Value::Bool(false)) => (None, value),
        Some(_) => return Err(format!("the `given` of {cell} is neither true nor false")),
    };
    Ok(Contents {
        given: clue.map_or(marks, |clue| clue & marks),
        entry: entry.and_then(DigitSet::single),
        notes: list("centerPencilMarks", NO_NOTES)?,
    })
}

/// The digit or the list of digits in a cell's field. A `value` is never a list.
fn digits(
    cell: Cell,
    fields: &Object,
    name: &str,
    rules: &Rules,
) -> Result<Option<DigitSet>, String> {
    let digit = |value: &Value| {
        Digit::new(whole(value)?.try_into().ok()?).filter(|&digit| rules.digits().contains(digit))
    };
    let digits: Option<DigitSet> = match fields.get_non_null(name) {
        None => return Ok(None),
        Some(Value::Array(list)) if name != "value" => list.iter().map(digit).collect(),
        Some(value) if whole(value) == Some(0) => return Ok(None),
        Some(value) => digit(value).map(DigitSet::from),
    };
    match digits {
        Some(digits) => Ok(Some(digits)),
        None => Err(format!(
            "the `{name}` of {cell} must be from 1 to {}",
            rules.size()
        )),
    }
}
