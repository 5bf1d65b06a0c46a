//! f-puzzles' JSON and links: the form in which variant rules travel between programs.

use std::fmt::Display;

use super::lz;
use crate::board::{
    CandidateGrid, Cell, Digit, DigitSet, Position, Puzzle, Rule, Rules, RulesBuilder,
};
use crate::format::cells::glyphs;
use crate::format::json_value::{Object, Value};
use crate::format::record::Parsed;

/// The rules that are a field with the value `true`.
pub const FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];
/// The other fields that are read, and those that are no rules.
const KNOWN: [&str; 12] = [
    "size",
    "grid",
    "killercage",
    "extraregion",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
];
const KNOWN_IN_CELL: [&str; 12] = [
    "value",
    "given",
    "givenPencilMarks",
    NO_MARKS,
    "centerPencilMarks",
    NO_NOTES,
    "cornerPencilMarks",
    "candidates",
    "region",
    "c",
    "cArray",
    "highlight",
];
const KNOWN_IN_GROUP: [&str; 5] = ["cells", "value", "outlineC", "fontC", "baseC"];

/// To f-puzzles an empty list is the same as none. These fields of ours say that a cell's given
/// marks, or its notes, do allow no digit.
pub const NO_MARKS: &str = "impossible";
pub const NO_NOTES: &str = "emptyNotes";

/// How `{"` begins once it is packed, and so every link's payload.
const PAYLOAD_START: &str = "N4Ig";
/// An error names enough rules to act on, and stays one line.
const MAX_RULES_NAMED: usize = 8;

/// The document that `object` is, or that it has in the field `fpuzzles`.
pub fn document_in(object: &Object) -> Option<&Object> {
    let document = match object.get("fpuzzles") {
        Some(inner) => inner.as_object()?,
        None => object,
    };
    let first_row = document.get("grid")?.as_array()?.first()?;
    let first_cell = first_row.as_array()?.first()?;
    matches!(first_cell, Value::Object(_)).then_some(document)
}

/// A quick test, for bytes that are not yet text.
pub fn may_have_link(line: &[u8]) -> bool {
    memchr::memmem::find(line, PAYLOAD_START.as_bytes()).is_some()
}

/// `None` unless the line has such a link, or is its payload. Nothing is fetched.
pub fn read_link(line: &str) -> Option<Parsed> {
    let payload = payload(line)?
        .replace("%2B", "+")
        .replace("%2b", "+")
        .replace("%2F", "/")
        .replace("%2f", "/");
    Some(match unpack(&payload) {
        Ok(document) => read(&document),
        Err(cause) => Err(format!("the f-puzzles link cannot be read: {cause}")),
    })
}

fn payload(line: &str) -> Option<&str> {
    for mark in ["load=N4Ig", "fpuzzlesN4Ig", "fpuzN4Ig"] {
        if let Some(start) = line.find(mark) {
            return Some(&line[start + mark.len() - PAYLOAD_START.len()..]);
        }
    }
    let line = line.trim_start();
    line.starts_with(PAYLOAD_START).then_some(line)
}

fn unpack(payload: &str) -> Result<Object, String> {
    serde_json::from_str(&lz::unpack(payload)?).map_err(|_| "it holds no JSON object".into())
}

pub fn read(document: &Object) -> Parsed {
    refuse_unknown(document, "the puzzle", |name| {
        KNOWN.contains(&name) || FLAGS.iter().any(|(flag, _)| *flag == name)
    })?;
    let Some(Value::Array(rows)) = document.get("grid") else {
        return Err("the document has no `grid`".into());
    };
    let size = match document.get("size") {
        Some(size) => size.as_u64().ok_or("`size` is not a number")?,
        None => rows.len() as u64,
    };
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    let ordinary = Rules::builder(size)
        .build()
        .map_err(|error| error.to_string())?;
    let cells =
        cells(rows, size).ok_or_else(|| format!("`grid` is not {size} rows of {size} cells"))?;
    let builder = ordinary.to_builder().regions(regions(&cells, &ordinary)?);
    let rules = add_rules(builder, document)?
        .build()
        .map_err(|error| error.to_string())?;
    position(rules, &cells)
}

/// Ignoring a field that is in use might solve a different puzzle.
fn refuse_unknown(
    object: &Object,
    owner: impl Display,
    is_known: impl Fn(&str) -> bool,
) -> Result<(), String> {
    let is_unused = |value: &Value| {
        matches!(value, Value::Null | Value::Bool(false)) || matches!(value.as_array(), Some([]))
    };
    let unknown = object
        .iter()
        .filter(|(name, value)| !is_known(name) && !is_unused(value));
    let quoted = unknown.map(|(name, _)| format!("{:?}", glyphs::start_of(name)));
    let names: Vec<String> = quoted.take(MAX_RULES_NAMED).collect();
    if names.is_empty() {
        return Ok(());
    }
    Err(format!(
        "{owner} has a rule that is not supported: {}",
        names.join(", ")
    ))
}

/// The fields of each cell in reading order, if the rows make a square of this side.
fn cells(rows: &[Value], size: usize) -> Option<Vec<&Object>> {
    let mut cells = Vec::new();
    for row in rows {
        for cell in row.as_array().filter(|row| row.len() == size)? {
            cells.push(cell.as_object()?);
        }
    }
    (rows.len() == size).then_some(cells)
}

fn regions(cells: &[&Object], ordinary: &Rules) -> Result<Vec<Option<usize>>, String> {
    let is_overridden = cells
        .iter()
        .any(|fields| fields.get_non_null("region").is_some());
    let mut labels = Vec::new();
    for (cell, fields) in ordinary.cells().zip(cells) {
        labels.push(match fields.get("region") {
            // On a grid of prime size, the default regions are the rows.
            None => ordinary
                .region_index(cell)
                .or(is_overridden.then_some(cell.row() - 1)),
            Some(Value::Null) => None,
            Some(label) => match label.as_u64() {
                Some(label) => Some(label as usize),
                None => return Err(format!("the `region` of {cell} is not a number")),
            },
        });
    }
    Ok(labels)
}

fn add_rules(mut builder: RulesBuilder, document: &Object) -> Result<RulesBuilder, String> {
    for (flag, rule) in FLAGS {
        match document.get_non_null(flag) {
            Some(Value::Bool(true)) => builder = builder.rule(rule),
            None | Some(Value::Bool(false)) => {}
            Some(_) => return Err(format!("`{flag}` is neither true nor false")),
        }
    }
    for (region, number) in list(document, "extraregion")?.iter().zip(1..) {
        let cells = members(region).map_err(|cause| format!("extraregion {number}: {cause}"))?;
        builder = builder.extra_region(cells);
    }
    for (cage, number) in list(document, "killercage")?.iter().zip(1..) {
        let in_cage = |cause| format!("killercage {number}: {cause}");
        let sum = sum(cage).map_err(in_cage)?;
        builder = builder.cage(members(cage).map_err(in_cage)?, sum);
    }
    Ok(builder)
}

fn list<'a>(document: &'a Object, name: &str) -> Result<&'a [Value], String> {
    match document.get_non_null(name) {
        Some(value) => value
            .as_array()
            .ok_or_else(|| format!("`{name}` is not a list")),
        None => Ok(&[]),
    }
}

fn sum(cage: &Value) -> Result<Option<u32>, String> {
    let text = match cage.as_object().and_then(|fields| fields.get("value")) {
        None => return Ok(None),
        Some(Value::String(text)) => text.trim().to_string(),
        Some(other) => other.to_string(),
    };
    if matches!(&*text, "" | "null" | "0") {
        return Ok(None);
    }
    text.parse()
        .map(Some)
        .map_err(|_| format!("the value {:?} is not a sum", glyphs::start_of(&text)))
}

/// The cells of a cage or an extra region.
fn members(group: &Value) -> Result<Vec<Cell>, String> {
    const NO_CELLS: &str = "it has no list of `cells`";
    let fields = group.as_object().ok_or(NO_CELLS)?;
    refuse_unknown(fields, "it", |name| KNOWN_IN_GROUP.contains(&name))?;
    let mut cells = Vec::new();
    for name in fields
        .get("cells")
        .and_then(Value::as_array)
        .ok_or(NO_CELLS)?
    {
        let name = name.as_str().unwrap_or("?");
        let unknown = || format!("{:?} is no cell of the grid", glyphs::start_of(name));
        cells.push(cell_named(name).ok_or_else(unknown)?);
    }
    Ok(cells)
}

fn cell_named(name: &str) -> Option<Cell> {
    let (row, col) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Cell::new(row.parse().ok()?, col.parse().ok()?)
}

/// What one cell holds.
struct Contents {
    /// The clue, or the given marks, or all digits.
    given: DigitSet,
    entry: Option<Digit>,
    notes: Option<DigitSet>,
}

fn position(rules: Rules, cells: &[&Object]) -> Parsed {
    let mut all = Vec::new();
    for (cell, fields) in rules.cells().zip(cells) {
        all.push(contents(cell, fields, &rules)?);
    }
    let given = CandidateGrid::from_sets(rules, all.iter().map(|cell| cell.given).collect());
    let mut position = Position::from(Puzzle::from_candidates(&given));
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
    refuse_unknown(fields, cell, |name| KNOWN_IN_CELL.contains(&name))?;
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
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
        Digit::new(number.try_into().ok()?).filter(|&digit| rules.digits().contains(digit))
    };
    let digits: Option<DigitSet> = match fields.get_non_null(name) {
        None => return Ok(None),
        Some(Value::Array(list)) if name != "value" => list.iter().map(digit).collect(),
        Some(value) if value.as_u64() == Some(0) => return Ok(None),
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
