//! Reading a whole document.

use super::entry::refuse_unknown;
use super::{constraints, grid};
use crate::board::Rules;
use crate::board::constraint::Kind;
use crate::format::json_value::{Object, Value};
use crate::format::record::Parsed;

/// The fields that are no rules.
const KNOWN: [&str; 16] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
    "metadata",
    "line",
    "circle",
    "rectangle",
    "text",
    "cage",
];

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

pub fn read(document: &Object) -> Parsed {
    let is_rule = |name: &str| !name.is_empty() && Kind::ALL.iter().any(|kind| kind.key() == name);
    refuse_unknown(document, "the puzzle", |name| {
        KNOWN.contains(&name) || is_rule(name)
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
    let cells = grid::cells(rows, size)
        .ok_or_else(|| format!("`grid` is not {size} rows of {size} cells"))?;
    let builder = ordinary
        .to_builder()
        .regions(grid::regions(&cells, &ordinary)?);
    let rules = constraints::add_all(builder, document, size)?
        .build()
        .map_err(|error| error.to_string())?;
    grid::position(rules, &cells)
}
