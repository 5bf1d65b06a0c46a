//! Datasets: a table with a column of puzzles, and perhaps one of solutions.

use super::document::Settings;
use super::record::{Outbox, Parsed, bare, of_any_size};
use super::table::Fields;
use super::{MAX_RECORD, ReadError, Record, Symbols, Table, glyphs, line};
use crate::board::Grid;

#[inline]
pub fn is_empty(row: &[u8]) -> bool {
    row.iter().all(|byte| b",;\t \"".contains(byte))
}

/// Whether a field is a puzzle, or what is left of one.
pub fn is_attempt(field: &[u8]) -> bool {
    let text = String::from_utf8_lossy(field);
    glyphs::mostly_cells(text.trim().chars(), 17)
        || line::is_spreadsheet_number(text.trim())
        || line::garbled(&text).is_some()
        || cell_of_any_size(field).is_ok()
}

/// The puzzle in one field.
#[inline]
pub fn cell(field: &[u8]) -> Parsed {
    match field.try_into().ok().and_then(glyphs::classic_line) {
        Some(grid) => Ok(bare(grid)),
        None => line::lone(&String::from_utf8_lossy(field)),
    }
}

pub fn cell_of_any_size(field: &[u8]) -> Parsed {
    of_any_size(cell(field), field, None, 0)
        .map(Record::into_position)
        .map_err(|error| error.cause().into())
}

#[inline]
fn solution_cell(field: &[u8], symbols: Symbols) -> Result<Grid, String> {
    let fast = field.try_into().ok().and_then(glyphs::classic_line);
    let read = || {
        of_any_size(cell(field), field, Some(symbols), 0).map_err(|error| error.cause().to_string())
    };
    fast.map_or_else(|| read().map(|found| found.puzzle().clues().clone()), Ok)
}

pub struct Csv {
    table: Table,
    column: usize,
    solution: Option<usize>,
    keep_text: bool,
    symbols: Option<Symbols>,
    /// A row whose quotes span lines, and its first line.
    open_row: Option<(Vec<u8>, u64)>,
}

impl Csv {
    pub fn new(table: Table, column: usize, solution: Option<usize>, settings: &Settings) -> Csv {
        Csv {
            table,
            column,
            solution,
            keep_text: settings.keep_text,
            symbols: settings.symbols,
            open_row: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) -> Result<(), ReadError> {
        let Some((mut row, first)) = self.open_row.take() else {
            if !is_empty(bytes) && !self.row(bytes, number, out) {
                self.open_row = Some((bytes.to_vec(), number));
            }
            return Ok(());
        };
        row.push(b'\n');
        row.extend_from_slice(bytes);
        if row.len() > MAX_RECORD {
            return Err(ReadError::too_long("the quoted field", first));
        }
        // Asking the new line alone keeps a runaway quote from taking quadratic time.
        let resumed = [b"\"", bytes].concat();
        let mut fields = Fields::new(&resumed, self.table.delimiter);
        fields.by_ref().for_each(drop);
        if fields.has_stray_quote {
            out.push(Err(ReadError::record(
                first,
                format!("a stray quote takes in the rows up to line {number}"),
            )));
        } else if fields.is_open || !self.row(&row, first, out) {
            self.open_row = Some((row, first));
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Outbox) {
        if let Some((_, first)) = self.open_row.take() {
            out.push(Err(ReadError::record(
                first,
                "a quote is never closed, and takes in the rest of the file",
            )));
        }
    }

    /// The fast path: no quotes, and 81 cells where they are expected, so that those fields need no
    /// search for their end.
    #[inline]
    fn tidy_row(&self, row: &[u8], number: u64, out: &mut Outbox) -> Option<()> {
        let (mut rest, mut grids) = (row, [None; 2]);
        for index in 0..=self.column.max(self.solution.unwrap_or(0)) {
            let length = if index == self.column || Some(index) == self.solution {
                grids[usize::from(index != self.column)] = rest.first_chunk::<81>();
                81
            } else {
                rest.iter()
                    .position(|&byte| byte == self.table.delimiter || byte == b'"')?
            };
            rest = match rest.get(length..)? {
                [] => &[],
                [next, rest @ ..] => (*next == self.table.delimiter).then_some(rest)?,
            };
        }
        let mut record = Record::new(
            bare(glyphs::classic_line(grids[0]?).filter(|_| !rest.contains(&b'"'))?),
            number,
        );
        if let Some(solution) = grids[1] {
            record.stated_solution = Some(Ok(glyphs::classic_line(solution)?));
        }
        out.push(Ok(record));
        Some(())
    }

    /// Reads a row, unless it ends inside quotes.
    #[inline]
    fn row(&self, row: &[u8], number: u64, out: &mut Outbox) -> bool {
        if !self.keep_text && self.tidy_row(row, number, out).is_some() {
            return true;
        }
        let mut fields = Fields::new(row, self.table.delimiter);
        let (mut puzzle, mut solution) = (None, None);
        for (index, field) in fields.by_ref().enumerate() {
            if index == self.column {
                puzzle = Some(field);
            } else if Some(index) == self.solution && !field.is_empty() {
                solution = Some(field);
            }
        }
        if fields.is_open {
            return false;
        }
        let parsed = puzzle.as_ref().map_or_else(
            || Err(format!("the row has no column {}", self.column + 1)),
            |field| cell(field),
        );
        let text = self.keep_text.then(|| row.into());
        match of_any_size(
            parsed,
            puzzle.as_deref().unwrap_or_default(),
            self.symbols,
            number,
        ) {
            Ok(mut record) => {
                record.stated_solution =
                    solution.map(|field| solution_cell(&field, record.symbols));
                record.text = text;
                out.push(Ok(record));
            }
            // Comments, and the heading again where files were joined.
            Err(_) if glyphs::is_comment(row) && !puzzle.as_deref().is_some_and(is_attempt) => {}
            Err(_)
                if puzzle.is_some_and(|field| {
                    self.table
                        .names
                        .get(self.column)
                        .is_some_and(|name| *name == *field)
                }) => {}
            Err(error) => out.push(Err(error.with_text(text))),
        }
        true
    }
}
