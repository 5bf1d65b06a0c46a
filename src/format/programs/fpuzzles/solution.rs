//! The solution that a document states. It is only ever checked, and never taken as the answer.

use super::entry;
use crate::base::json_value::Value;
use crate::base::words;
use crate::board::Grid;
use crate::format::cells::glyphs;

/// What setters write in a cell that a player's answer is not held to.
const OPEN: [&str; 6] = ["", ".", "?", "_", "0", "null"];

/// The grid, or why it is none. `None` if a cell is left open, since it then claims no solution.
pub fn read(stated: &Value, size: usize) -> Option<Result<Grid, String>> {
    let symbols = symbols(stated);
    let is_open = |symbol: &String| OPEN.contains(&symbol.as_str());
    if symbols.is_empty() || symbols.iter().any(is_open) {
        return None;
    }
    Some(grid(&symbols, size))
}

/// One for each cell, from a list, a list of rows, or a line of text.
fn symbols(stated: &Value) -> Vec<String> {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    match stated {
        Value::Array(items) => {
            let cells = items
                .iter()
                .flat_map(|item| item.as_array().unwrap_or(std::slice::from_ref(item)));
            cells.map(entry::text).collect()
        }
        Value::String(text) => {
            let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
            // No digit is spelled with more than two characters, so longer words are rows.
            if words.iter().all(|word| word.len() <= 2) {
                words.into_iter().map(String::from).collect()
            } else {
                words.concat().chars().map(String::from).collect()
            }
        }
        other => vec![entry::text(other)],
    }
}

fn grid(symbols: &[String], size: usize) -> Result<Grid, String> {
    let value = |symbol: &String| {
        let radix = if symbol.len() == 1 { 36 } else { 10 };
        let value = u8::from_str_radix(symbol, radix).ok();
        let fault = || {
            format!(
                "{:?} is not a digit from 1 to {size}",
                glyphs::start_of(symbol)
            )
        };
        value
            .filter(|&value| (1..=size).contains(&value.into()))
            .ok_or_else(fault)
    };
    if symbols.len() != size * size {
        let found = words::count(symbols.len(), "cell");
        return Err(format!("it has {found}, expected {}", size * size));
    }
    let values: Vec<u8> = symbols.iter().map(value).collect::<Result<_, _>>()?;
    Grid::from_values(&values).map_err(|error| error.to_string())
}
