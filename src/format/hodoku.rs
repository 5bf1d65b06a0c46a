//! HoDoKu's library format: `:code:digits:grid:deleted:...`. In the grid, `+5` was placed by the
//! player. The deleted candidates are triples of digit, row and column.

use super::candidates::{self, Square};
use super::glyphs;
use super::record::Parsed;
use crate::board::{Cell, Digit, Position};

/// `None` unless the line is in this format.
pub fn read(line: &str) -> Option<Parsed> {
    let fields: Vec<&str> = line.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let [code, _, grid, deleted, _] = fields[..] else {
        return None;
    };
    code.starts_with(|c: char| c.is_ascii_digit())
        .then(|| position(grid, deleted))
}

fn position(grid: &str, deleted: &str) -> Parsed {
    let values = glyphs::cells::<81>(grid.chars().filter(|&c| c != '+'))?;
    let before = std::iter::once(' ').chain(grid.chars());
    let placed = before
        .zip(grid.chars())
        .filter(|&(_, c)| c != '+')
        .map(|(before, _)| before == '+');
    let square = |(value, placed)| match Square::from_value(value) {
        Square::Digit(digit) if placed => Square::Entry(digit),
        square => square,
    };
    let mut position = candidates::position(
        &values
            .into_iter()
            .zip(placed)
            .map(square)
            .collect::<Vec<_>>(),
        true,
    );
    let filled = position.filled();
    let remaining = candidates::remaining(&filled);
    for triple in deleted.split_whitespace() {
        let (digit, cell) = match *triple.as_bytes() {
            [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] => (
                Digit::from_index((digit - b'1').into()),
                Cell::at((9 * (row - b'1') + (col - b'1')).into(), 9),
            ),
            _ => {
                return Err(format!(
                    "a deleted candidate is {:?}, expected digit, row and column",
                    glyphs::start_of(triple)
                ));
            }
        };
        if filled.get(cell).is_none() {
            let notes = position.notes(cell).unwrap_or(remaining.get(cell));
            position
                .note(cell, notes - digit)
                .map_err(|error| error.to_string())?;
        }
    }
    Ok(position)
}

/// Given pencil marks are written as deleted candidates too, which is the nearest that the format
/// has.
pub fn write(position: &Position) -> String {
    let filled = position.filled();
    let (remaining, kept) = (candidates::remaining(&filled), position.candidates());
    let (mut grid, mut deleted) = (String::new(), Vec::new());
    for cell in position.puzzle().rules().cells() {
        grid.extend(position.entry(cell).map(|_| '+'));
        grid.push(filled.get(cell).map_or('.', Digit::symbol));
        if filled.get(cell).is_none() {
            let gone = remaining.get(cell) - kept.get(cell);
            deleted.extend(
                gone.iter()
                    .map(|digit| format!("{digit}{}{}", cell.row(), cell.col())),
            );
        }
    }
    format!(":0000:x:{grid}:{}::\n", deleted.join(" "))
}
