//! The entries of a document's lists, and the fields that they have.

use std::fmt::Display;

use crate::base::json_value::{Object, Value};
use crate::base::words;
use crate::board::{Cell, Digit};
use crate::format::cells::glyphs;

/// An error names enough rules to act on, and stays one line.
const MAX_RULES_NAMED: usize = 8;
/// The fields that any entry may have, since they only say how it looks.
const LOOKS: [&str; 3] = ["outlineC", "fontC", "baseC"];

/// A row and a column, which may be outside the grid.
pub type Place = (isize, isize);

/// Ignoring a field that is in use might solve a different puzzle.
pub fn refuse_unknown(
    object: &Object,
    owner: impl Display,
    is_known: impl Fn(&str) -> bool,
) -> Result<(), String> {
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

pub fn is_unused(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Bool(false))
        || matches!(value.as_array(), Some([]))
        || value.as_str() == Some("")
}

/// A list that is absent is empty.
pub fn list<'a>(object: &'a Object, name: &str) -> Result<&'a [Value], String> {
    match object.get_non_null(name) {
        Some(value) => value
            .as_array()
            .ok_or_else(|| format!("`{name}` is not a list")),
        None => Ok(&[]),
    }
}

/// One entry of a rule's list. Its errors follow the rule's key and the entry's number.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub fields: &'a Object,
    /// The side of the grid.
    pub size: usize,
}

impl<'a> Entry<'a> {
    /// Refuses any field in use but these.
    pub fn having(self, known: &[&str]) -> Result<Entry<'a>, String> {
        let is_known = |name: &str| known.contains(&name) || LOOKS.contains(&name);
        refuse_unknown(self.fields, "it", is_known).map(|()| self)
    }

    pub fn list(self, name: &str) -> Result<&'a [Value], String> {
        let list = self.fields.get(name).and_then(Value::as_array);
        list.ok_or_else(|| format!("it has no list of `{name}`"))
    }

    pub fn cells(self, name: &str) -> Result<Vec<Cell>, String> {
        self.list(name)?.iter().map(cell).collect()
    }

    pub fn cell(self) -> Result<Cell, String> {
        cell(self.fields.get_non_null("cell").ok_or("it has no `cell`")?)
    }

    /// The `cell` of a clue outside the grid.
    pub fn place(self) -> Result<Place, String> {
        let name = self.fields.get_non_null("cell").ok_or("it has no `cell`")?;
        place(name).ok_or_else(|| format!("{} names no row and column", quoted(name)))
    }

    /// Setters' tools leave lines of one cell behind, which are no lines.
    pub fn lines(self) -> Result<Vec<Vec<Cell>>, String> {
        let mut lines = Vec::new();
        for line in self.list("lines")? {
            let names = line.as_array().ok_or("a line is not a list of cells")?;
            lines.push(names.iter().map(cell).collect::<Result<Vec<_>, _>>()?);
        }
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }

    /// The `value` as text, unless it says nothing.
    pub fn value(self) -> Option<String> {
        let text = text(self.fields.get("value")?);
        (!says_nothing(&text)).then_some(text)
    }

    /// The same as a number. `what` it is, for the error: "a sum", say.
    pub fn number(self, what: &str) -> Result<Option<u32>, String> {
        let parse = |text: String| {
            let fault = |_| format!("the value {:?} is not {what}", glyphs::start_of(&text));
            text.parse().map_err(fault)
        };
        self.value().map(parse).transpose()
    }

    pub fn digit(self, value: &Value) -> Result<Digit, String> {
        let digit = text(value).parse().ok().and_then(Digit::new);
        (digit.filter(|digit| digit.index() < self.size))
            .ok_or_else(|| format!("{} is not a digit from 1 to {}", quoted(value), self.size))
    }
}

/// A string's own text, or else the JSON.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        // Some tools write 3 as 3.0.
        Value::Number(number) => number.to_string().trim_end_matches(".0").into(),
        other => other.to_string(),
    }
}

/// A number that may be written as a string.
pub fn whole(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| text(value).parse().ok())
}

pub fn quoted(value: &Value) -> String {
    format!("{:?}", glyphs::start_of(&text(value)))
}

pub fn place(name: &Value) -> Option<Place> {
    let (row, col) = name
        .as_str()?
        .strip_prefix(['R', 'r'])?
        .split_once(['C', 'c'])?;
    Some((
        row.parse::<u8>().ok()?.into(),
        col.parse::<u8>().ok()?.into(),
    ))
}

pub fn cell_at((row, col): Place) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, col.try_into().ok()?)
}

pub fn place_of(cell: Cell) -> Place {
    (cell.row() as isize, cell.col() as isize)
}

fn cell(name: &Value) -> Result<Cell, String> {
    (place(name).and_then(cell_at))
        .ok_or_else(|| format!("{} is no cell of the grid", quoted(name)))
}

pub fn two(cells: Vec<Cell>) -> Result<[Cell; 2], String> {
    let count = words::count(cells.len(), "cell");
    cells
        .try_into()
        .map_err(|_| format!("it has {count}, expected 2"))
}

/// Whether a value is left open.
pub fn says_nothing(text: &str) -> bool {
    matches!(text, "" | "?" | "null")
}
