//! Reading a whole document.

use super::entry::{refuse_unknown, whole};
use super::{caption, constraints, drawings, grid};
use crate::base::json_value::{Object, Value};
use crate::board::Rules;
use crate::board::constraint::Kind;
use crate::format::record::Parsed;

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
    refuse_unknown(document, "the puzzle", is_known)?;
    let Some(Value::Array(rows)) = document.get("grid") else {
        return Err("the document has no `grid`".into());
    };
    let size = match document.get("size") {
        Some(size) => whole(size).ok_or("`size` is not a number")?,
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
    let mut silent = Object::default();
    let rules = constraints::add_all(builder, document, size, &mut silent)?
        .build()
        .map_err(|error| error.to_string())?;
    let caption = caption::read(document, &cells, &rules, silent)?;
    grid::position(rules, &cells, caption)
}

fn is_known(name: &str) -> bool {
    let rules = Kind::ALL
        .iter()
        .map(|kind| kind.key())
        .filter(|key| !key.is_empty());
    let mut known = (["size", "grid"].into_iter().chain(rules))
        .chain(caption::WORDS.map(|(field, _)| field))
        .chain(caption::SETTINGS)
        .chain(drawings::LISTS.map(|(key, _)| key));
    known.any(|known| known == name)
}
