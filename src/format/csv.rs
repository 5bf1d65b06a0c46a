//! Datasets: a table with a column of puzzles, and perhaps one of solutions.

use std::borrow::Cow;

use super::document::Settings;
use super::record::{Outbox, Parsed, bare, located};
use super::rows::{self, Line};
use super::table::Fields;
use super::{Format, MAX_RECORD, ReadError, ReadErrorKind, Record, Table, line, spreadsheet, symbols};
use crate::board::Grid;
use crate::words;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// Names that can only mean the puzzle. A column of any other name is known by its content.
pub const PUZZLE_NAMES: [&str; 6] = ["puzzle", "puzzles", "quiz", "quizzes", "question", "questions"];
pub const SOLUTION_NAMES: [&str; 4] = ["solution", "solutions", "answer", "answers"];
/// A wider line is no heading.
const MAX_COLUMNS: usize = 16_384;

pub fn is_named(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|known| name.trim_ascii().eq_ignore_ascii_case(known.as_bytes()))
}

/// The last line with anything on it. Only the line after can tell a heading from a title.
#[derive(Default)]
pub struct Heading(Vec<u8>);

impl Heading {
    /// The table that `row` is the first row of, if it is one.
    pub fn see(&mut self, row: &[u8], number: u64, settings: &Settings) -> Result<Option<Csv>, ReadError> {
        if is_empty(row) {
            return Ok(None);
        }
        let heading = std::mem::replace(&mut self.0, row.to_vec());
        let text = String::from_utf8_lossy(row);
        if spreadsheet::row(&text).is_some()
            || !matches!(rows::classify(&text), Line::Prose | Line::Row { cells: Err(_), .. })
        {
            return Ok(None);
        }
        let split = |text, delimiter| Fields::new(text, delimiter).take(MAX_COLUMNS).collect::<Vec<_>>();
        let widest =
            |text| DELIMITERS.into_iter().rev().max_by_key(|&delimiter| split(text, delimiter).len()).unwrap_or(b',');
        let delimiter = widest(&heading);
        let (names, fields) = (split(&heading, delimiter), split(row, delimiter));
        let named = |wanted: &[&str]| (0..names.len()).filter(|&i| is_named(&names[i], wanted)).collect::<Vec<_>>();
        let holds_puzzle =
            |field: &Cow<[u8]>| cell(field).is_ok_and(|found| found.puzzle().clues().values().contains(&0));
        let is_heading = names.len() > 1 && names.len().abs_diff(fields.len()) <= 1 && !heading.starts_with(b"#");
        let has_puzzles =
            |fields: &[Cow<[u8]>]| (0..fields.len()).filter(|&i| holds_puzzle(&fields[i])).collect::<Vec<_>>();

        let numbered = settings.column.as_ref().and_then(|name| name.parse::<usize>().ok()?.checked_sub(1));
        let columns = match (&settings.column, numbered) {
            (Some(name), _) if !named(&[name.trim()]).is_empty() => named(&[name.trim()]),
            (Some(_), Some(index)) if is_heading && fields.get(index).is_some_and(|field| cell(field).is_ok()) => {
                vec![index]
            }
            (Some(_), _) => Vec::new(),
            // A title that merely says "Puzzle" may stand above anything.
            (None, _)
                if names.len() == 1
                    && line::parse(&text).is_some_and(|parsed| parsed.is_ok())
                    && cell(row).is_err() =>
            {
                Vec::new()
            }
            (None, _) if !named(&PUZZLE_NAMES).is_empty() && !is_heading_itself(row) => named(&PUZZLE_NAMES),
            (None, _) if is_heading => has_puzzles(&fields),
            (None, _) => Vec::new(),
        };
        let table = |delimiter, names| Table { delimiter, names };
        match columns[..] {
            [column] => {
                let solution = named(&SOLUTION_NAMES).into_iter().find(|&solution| solution != column);
                let mut names: Vec<Vec<u8>> = names.into_iter().map(Cow::into_owned).collect();
                while names.len() > column + 1 && names.pop_if(|name| name.is_empty()).is_some() {}
                Ok(Some(Csv::new(table(delimiter, names), column, solution, settings)))
            }
            [] if numbered.is_some() || settings.format == Some(Format::Csv) && settings.column.is_none() => {
                let delimiter = widest(row);
                let fields = split(row, delimiter);
                let column = numbered.or(has_puzzles(&fields).first().copied());
                let column = column.filter(|&column| fields.get(column).is_some_and(|field| cell(field).is_ok()));
                let names = (1..=fields.len()).map(|n| format!("column{n}").into_bytes()).collect();
                Ok(column.map(|column| Csv::new(table(delimiter, names), column, None, settings)))
            }
            [] => Ok(None),
            _ => {
                let name = |&i: &usize| {
                    format!("{} ({:?})", i + 1, String::from_utf8_lossy(names.get(i).map_or(&[], |name| name)))
                };
                let cause = format!(
                    "columns {} may each hold the puzzles; choose with --column",
                    words::and(columns.iter().take(5).map(name))
                );
                Err(ReadError::new(ReadErrorKind::Ambiguous, Some(number), cause))
            }
        }
    }
}

fn is_heading_itself(row: &[u8]) -> bool {
    DELIMITERS.into_iter().any(|delimiter| Fields::new(row, delimiter).any(|field| is_named(&field, &PUZZLE_NAMES)))
        && line::parse(&String::from_utf8_lossy(row)).is_none()
}

#[inline]
fn is_empty(row: &[u8]) -> bool {
    row.iter().all(|byte| b",;\t \"".contains(byte))
}

/// The puzzle in one field.
#[inline]
fn cell(field: &[u8]) -> Parsed {
    match field.try_into().ok().and_then(symbols::classic_line) {
        Some(grid) => Ok(bare(grid)),
        None => line::lone(&String::from_utf8_lossy(field)),
    }
}

#[inline]
fn solution_cell(field: &[u8]) -> Result<Grid, String> {
    let fast = field.try_into().ok().and_then(symbols::classic_line);
    fast.map_or_else(|| cell(field).map(|found| found.puzzle().clues().clone()), Ok)
}

pub struct Csv {
    table: Table,
    column: usize,
    solution: Option<usize>,
    keep_text: bool,
    /// A row whose quotes span lines, and its first line.
    open_row: Option<(Vec<u8>, u64)>,
}

impl Csv {
    fn new(table: Table, column: usize, solution: Option<usize>, settings: &Settings) -> Csv {
        Csv { table, column, solution, keep_text: settings.keep_text, open_row: None }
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
        if fields.is_open || !self.row(&row, first, out) {
            self.open_row = Some((row, first));
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Outbox) {
        if let Some((_, first)) = self.open_row.take() {
            out.push(Err(ReadError::record(first, "a quote is never closed, and takes in the rest of the file")));
        }
    }

    /// The fast path: no quotes, and 81 cells where they are expected, so that those fields need no search for their end.
    #[inline]
    fn tidy_row(&self, row: &[u8], number: u64, out: &mut Outbox) -> Option<()> {
        let (mut rest, mut grids) = (row, [None; 2]);
        for index in 0..=self.column.max(self.solution.unwrap_or(0)) {
            let length = if index == self.column || Some(index) == self.solution {
                grids[usize::from(index != self.column)] = rest.first_chunk::<81>();
                81
            } else {
                rest.iter().position(|&byte| byte == self.table.delimiter || byte == b'"')?
            };
            rest = match rest.get(length..)? {
                [] => &[],
                [next, rest @ ..] => (*next == self.table.delimiter).then_some(rest)?,
            };
        }
        let mut record = Record::new(bare(symbols::classic_line(grids[0]?).filter(|_| !rest.contains(&b'"'))?), number);
        if let Some(solution) = grids[1] {
            record.stated_solution = Some(Ok(symbols::classic_line(solution)?));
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
        let parsed = puzzle
            .as_ref()
            .map_or_else(|| Err(format!("the row has no column {}", self.column + 1)), |field| cell(field));
        let text = self.keep_text.then(|| row.into());
        match located(parsed, number) {
            Ok(mut record) => {
                record.stated_solution = solution.map(|field| solution_cell(&field));
                record.text = text;
                out.push(Ok(record));
            }
            // Comments, and the heading again where files were joined.
            Err(_)
                if row.starts_with(b"# ")
                    || row.starts_with(b"```")
                    || puzzle
                        .is_some_and(|field| self.table.names.get(self.column).is_some_and(|name| *name == *field)) => {
            }
            Err(error) => out.push(Err(error.with_text(text))),
        }
        true
    }
}
