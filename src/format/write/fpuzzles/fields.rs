//! The values that a document's fields hold.

use crate::base::json_value::{Object, Value};
use crate::board::{Cell, Digit};
use crate::format::programs::fpuzzles::entry::{Place, place_of};

pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let mut object = Object::default();
    for (name, value) in fields {
        object.push(name, value);
    }
    Value::Object(object)
}

pub fn place((row, col): Place) -> Value {
    Value::String(format!("R{row}C{col}"))
}

pub fn cell(cell: Cell) -> Value {
    place(place_of(cell))
}

pub fn cells(cells: &[Cell]) -> Value {
    cells.iter().copied().map(cell).collect()
}

pub fn lines(lines: &[impl AsRef<[Cell]>]) -> Value {
    lines.iter().map(|line| cells(line.as_ref())).collect()
}

pub fn digit(digit: Digit) -> Value {
    usize::from(digit.get()).into()
}

/// A clue's `value` is what the setter typed, and so is always text.
pub fn text(value: impl ToString) -> Value {
    Value::String(value.to_string())
}
