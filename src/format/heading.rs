//! Telling whether text is a table, and which of its columns hold the puzzles and the solutions.

use std::borrow::Cow;

use super::csv::{self, Csv, cell_of_any_size, is_attempt};
use super::document::Settings;
use super::rows::{self, Line};
use super::table::Fields;
use super::{Format, ReadError, ReadErrorKind, Table, glyphs, spreadsheet};
use crate::base::words;

/// Names that can only mean the puzzle, and those that mean it if nothing else does.
pub const PUZZLE_NAMES: [&str; 6] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
];
pub const LIKELY_NAMES: [&str; 6] = ["grid", "board", "sudoku", "clues", "problem", "mission"];
pub const SOLUTION_NAMES: [&str; 4] = ["solution", "solutions", "answer", "answers"];
/// A wider line is no heading.
const MAX_COLUMNS: usize = 16_384;

pub fn is_named(name: &[u8], names: &[&str]) -> bool {
    names
        .iter()
        .any(|known| name.trim_ascii().eq_ignore_ascii_case(known.as_bytes()))
}

type Row<'a> = Vec<Cow<'a, [u8]>>;

fn split(line: &[u8], delimiter: u8) -> Row<'_> {
    Fields::new(line, delimiter).take(MAX_COLUMNS).collect()
}

/// The delimiter that gives most fields.
fn delimiter_of(line: &[u8]) -> u8 {
    b"|\t;,"
        .iter()
        .copied()
        .max_by_key(|&delimiter| split(line, delimiter).len())
        .unwrap_or(b',')
}

fn those(row: &Row, is: impl Fn(&[u8]) -> bool) -> Vec<usize> {
    (0..row.len()).filter(|&index| is(&row[index])).collect()
}

/// Whether a field is a grid with blanks, or else whether it is a full one.
fn is_grid(field: &[u8], with_blanks: bool) -> bool {
    cell_of_any_size(field)
        .is_ok_and(|found| found.puzzle().clues().values().contains(&0) == with_blanks)
}

/// The last line with anything on it. Only the line after can tell a heading from a title.
#[derive(Clone, Default)]
pub struct Heading(Vec<u8>);

impl Heading {
    /// The table that `line` is the first row of, if it is one.
    pub fn see(
        &mut self,
        line: &[u8],
        number: u64,
        settings: &Settings,
    ) -> Result<Option<Csv>, ReadError> {
        let text = String::from_utf8_lossy(line);
        if csv::is_empty(line)
            || glyphs::is_comment(line) && split(line, delimiter_of(line)).len() == 1
        {
            return Ok(None);
        }
        let heading = std::mem::replace(&mut self.0, line.to_vec());
        if spreadsheet::row(&text).is_some()
            || !matches!(
                rows::classify(&text),
                Line::Prose | Line::Row { cells: Err(_), .. }
            )
        {
            return Ok(None);
        }
        let delimiter = delimiter_of(&heading);
        let names = split(&heading, delimiter);
        match puzzle_columns(&names, &split(line, delimiter), settings)[..] {
            [] => Ok(without_heading(line, settings)),
            [column] => {
                let solution = those(&names, |name| is_named(name, &SOLUTION_NAMES))
                    .into_iter()
                    .find(|&other| other != column);
                let mut names: Vec<Vec<u8>> = names.into_iter().map(Cow::into_owned).collect();
                while names.len() > column + 1 && names.pop_if(|name| name.is_empty()).is_some() {}
                Ok(Some(Csv::new(
                    Table {
                        delimiter,
                        names,
                        heading: Some(heading),
                    },
                    column,
                    solution,
                    settings,
                )))
            }
            ref columns => {
                let name = |&i: &usize| {
                    format!(
                        "{} ({:?})",
                        i + 1,
                        String::from_utf8_lossy(names.get(i).map_or(&[], |name| name))
                    )
                };
                let columns = words::and(columns.iter().take(5).map(name));
                let cause =
                    format!("columns {columns} may each hold the puzzles; choose with --column");
                Err(ReadError::new(
                    ReadErrorKind::Ambiguous,
                    Some(number),
                    cause,
                ))
            }
        }
    }
}

fn numbered(settings: &Settings) -> Option<usize> {
    settings
        .column
        .as_ref()?
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
}

/// The columns that may hold the puzzles, if `names` heads `row`. A first row that is bad must not
/// hide the table.
fn puzzle_columns(names: &Row, row: &Row, settings: &Settings) -> Vec<usize> {
    let named = |wanted: &[&str]| those(names, |name| is_named(name, wanted));
    let attempts = those(row, is_attempt);
    let lines_up = names.len().abs_diff(row.len()) <= 1
        && !glyphs::is_comment(&names[0])
        && !attempts.is_empty();
    let is_title = those(names, |name| !name.is_empty()).len() <= 1;
    if let Some(name) = &settings.column {
        let by_name = named(&[name.trim()]);
        return if by_name.is_empty() {
            numbered(settings)
                .filter(|_| lines_up && !is_title)
                .into_iter()
                .collect()
        } else {
            by_name
        };
    }
    let sure = named(&PUZZLE_NAMES);
    if is_title {
        // "Puzzle" may stand above anything. It heads a column only if a lone field follows.
        let is_lone = |&column: &usize| {
            attempts == [column]
                && (cell_of_any_size(&row[column]).is_ok()
                    || !row[column].iter().any(|byte| b" \t;:|#".contains(byte)))
        };
        return sure
            .into_iter()
            .filter(|column| is_lone(column) && row.len() <= names.len())
            .collect();
    }
    let holding = if lines_up {
        those(row, |field| is_grid(field, true))
    } else {
        Vec::new()
    };
    let is_mere_number = |&column: &usize| {
        row.get(column)
            .is_some_and(|field| (1..10).contains(&field.len()))
    };
    if !sure.is_empty() && (holding.is_empty() || !sure.iter().all(is_mere_number)) {
        return sure;
    }
    if !holding.is_empty() || !lines_up {
        return holding;
    }
    let solutions = named(&SOLUTION_NAMES);
    let broken = attempts
        .into_iter()
        .filter(|column| !solutions.contains(column) && !is_grid(&row[*column], false));
    broken.chain(named(&LIKELY_NAMES)).take(1).collect()
}

/// A table with no heading, where the user has asked for columns in some way.
fn without_heading(line: &[u8], settings: &Settings) -> Option<Csv> {
    let delimiter = delimiter_of(line);
    let row = split(line, delimiter);
    let is_wanted = settings.format == Some(Format::Csv) || settings.keep_text && row.len() > 1;
    let column = match (
        &settings.column,
        &those(&row, |field| is_grid(field, true))[..],
    ) {
        (Some(_), _) => numbered(settings)
            .filter(|&column| row.get(column).is_some_and(|field| is_attempt(field)))?,
        (None, &[column]) if is_wanted => column,
        _ => return None,
    };
    let solution = those(&row, |field| is_grid(field, false))
        .into_iter()
        .find(|&other| other != column);
    let names = (1..=row.len())
        .map(|number| format!("column{number}").into_bytes())
        .collect();
    Some(Csv::new(
        Table {
            delimiter,
            names,
            heading: None,
        },
        column,
        solution,
        settings,
    ))
}
