//! A 9x9 grid as a block of a sheet, where an empty field is a blank.
//!
//! A sheet has no empty lines or frames to mark its grids. Its question is which empty rows belong
//! to a grid, and which only stand between grids and titles.

use super::rows::{GridResult, Row, assemble};
use crate::base::input::Fields;
use crate::format::ReadError;
use crate::format::cells::glyphs;
use crate::format::cells::square::{Square, SquareRow};

/// A block that begins with empty rows is held until its end shows what they were, but for no more
/// rows than a hundred grids have.
const MAX_HELD: usize = 900;
/// A sheet as wide as three grids is not one grid with empty fields beside it.
const TOO_MANY_FIELDS: usize = 27;
/// NumPy's longest float, `1.000000000000000000e+00`, fits with room to spare.
const LONGEST_FIELD: usize = 27;
/// With more fields than this that are no cells, the line is no row at all.
const MAX_BAD_FIELDS: usize = 2;

/// The row on this line, if it has nine fields that are cells, bar one or two. Further empty fields
/// make no difference.
pub fn row(line: &str) -> Option<SquareRow> {
    for delimiter in [b',', b';', b'\t'] {
        // The brackets of a list would spoil its first and last field.
        if let Some(row) = delimited(line, delimiter)
            && (row.is_ok() || !line.contains(['[', ']']))
        {
            return Some(row);
        }
    }
    between_bars(line).or_else(|| floats(line))
}

fn delimited(line: &str, delimiter: u8) -> Option<SquareRow> {
    let fields = Fields::new(line.as_bytes(), delimiter);
    cells(fields.map(|field| String::from_utf8_lossy(&field).into_owned()))
}

/// A row in which a space between bars is a blank, or a row of a Markdown table.
fn between_bars(line: &str) -> Option<SquareRow> {
    let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    let symbols = inside.replace('|', "");
    if symbols.len() == 9
        && symbols.contains(' ')
        && let Some(row) = cells(symbols.chars().map(String::from))
    {
        return Some(row);
    }
    // Dashes make Markdown's rule.
    if inside.contains('-') {
        None
    } else {
        delimited(inside, b'|')
    }
}

/// NumPy writes floats with nothing but spaces between them.
fn floats(line: &str) -> Option<SquareRow> {
    let words = line
        .split(|c: char| c.is_whitespace() || c == '[' || c == ']')
        .filter(|word| !word.is_empty());
    if !words
        .clone()
        .all(|word| word.len() > 1 && word.contains('.'))
    {
        return None;
    }
    cells(words.map(String::from))
}

fn cells(fields: impl Iterator<Item = String>) -> Option<SquareRow> {
    let fields: Vec<String> = fields.take(TOO_MANY_FIELDS).collect();
    let (row, spare) = fields.split_first_chunk::<9>()?;
    if fields.len() == TOO_MANY_FIELDS
        || spare.iter().any(|field| !field.trim().is_empty())
        || row.iter().any(|field| field.len() > LONGEST_FIELD)
    {
        return None;
    }
    let squares = row.each_ref().map(|field| square(field));
    let Some(bad) = squares.iter().position(Option::is_none) else {
        return Some(Ok(squares.map(|square| square.unwrap_or(Square::Blank))));
    };
    // Words with nothing but empty fields beside them are a title.
    let has_digit = squares
        .iter()
        .flatten()
        .any(|&square| square != Square::Blank);
    let bad_fields = squares.iter().filter(|square| square.is_none()).count();
    let cause = format!(
        "cell {} is {:?}, expected a digit or a blank",
        bad + 1,
        row[bad]
    );
    (has_digit && bad_fields <= MAX_BAD_FIELDS).then_some(Err(cause))
}

fn square(field: &str) -> Option<Square> {
    let field = field.trim();
    let value = if matches!(field, "" | "None" | "null") {
        0
    } else if let Ok(symbol) = field.parse() {
        glyphs::value(symbol)?
    } else if field.contains(['.', '-', 'e', 'E']) {
        glyphs::value_of_float(field.parse().ok()?, 9)?
    } else {
        return None;
    };
    Some(Square::from_value(value))
}

pub fn is_empty(row: &SquareRow) -> bool {
    *row == Ok([Square::Blank; 9])
}

fn has_clues(row: &Row<[Square; 9]>) -> bool {
    !is_empty(&row.cells)
}

/// Holds a block of rows until it is plain which of them are grids.
#[derive(Default)]
pub struct Sheet {
    rows: Vec<Row<[Square; 9]>>,
}

impl Sheet {
    pub fn has_clues(&self) -> bool {
        self.rows.iter().any(has_clues)
    }

    pub fn row(
        &mut self,
        cells: SquareRow,
        line: u64,
        emit: &mut impl FnMut(GridResult<[Square; 9]>),
    ) {
        let pandas_heading = std::array::from_fn(|index| Square::from_value(index as u8));
        if self.rows.is_empty() && cells == Ok(pandas_heading) {
            return;
        }
        self.rows.push(Row { cells, line });
        if let Some(first) = self.certain_grid() {
            emit(assemble(self.rows.drain(first..first + 9).collect(), 9));
            self.rows.clear();
        } else if self.rows.len() == MAX_HELD {
            self.finish(emit);
        }
    }

    /// The start of nine rows that begin the block, or of nine with clues between empty ones.
    fn certain_grid(&self) -> Option<usize> {
        let first = self.rows.iter().position(has_clues)?;
        let from_first = &self.rows[first..];
        let with_clues = from_first.iter().take_while(|row| has_clues(row)).count();
        let is_certain =
            first == 0 && from_first.len() == 9 || with_clues == 9 && from_first.len() == 10;
        is_certain.then_some(first)
    }

    /// A line with nothing at all, which ends the block unless it falls within the first grid.
    pub fn gap(&mut self, emit: &mut impl FnMut(GridResult<[Square; 9]>)) {
        if self.rows.len() >= 9 {
            self.finish(emit);
        }
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(GridResult<[Square; 9]>)) {
        let mut rows = std::mem::take(&mut self.rows);
        let (Some(first), Some(last)) = (
            rows.iter().position(has_clues),
            rows.iter().rposition(has_clues),
        ) else {
            if rows.len() == 9 {
                emit(assemble(rows, 9));
            }
            return;
        };
        if rows.len() < 9 {
            return emit(assemble(rows, 9));
        }
        // The ways to take whole grids that hold every clue.
        let length = (last + 1 - first).next_multiple_of(9);
        let holds_all = |start: &usize| (last + 1..=rows.len()).contains(&(start + length));
        let starts: Vec<usize> = (0..=first).filter(holds_all).collect();
        match starts[..] {
            [start] if length == 9 || length == rows.len() => {
                for _ in 0..length / 9 {
                    emit(assemble(rows.drain(start..start + 9).collect(), 9));
                }
            }
            _ => emit(Err(ReadError::record(
                rows[first].line,
                "it is unclear which empty rows belong to the grid; delete those that do not",
            ))),
        }
    }
}
