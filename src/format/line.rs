//! A whole puzzle on one line, perhaps among ids, ratings and its solution.

use super::glyphs::{self, classic_line, mostly_cells};
use super::record::{Parsed, bare};
use super::{hodoku, link, sukaku};
use crate::board::Grid;

/// A field shorter than this is an id or a row, rather than a puzzle that has lost cells.
const SHORTEST_ATTEMPT: usize = 28;

#[inline]
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            ',' | ';' | ':' | '|' | '#' | '"' | '\'' | '[' | ']' | '(' | ')' | '=' | '/'
        )
}

/// The common case: the line begins with the puzzle.
#[inline]
pub fn leading(line: &[u8]) -> Option<Grid> {
    let (cells, rest) = line.split_first_chunk()?;
    match rest.first() {
        None => classic_line(cells),
        // A full grid may be the solution, with its puzzle still to come.
        Some(&next) if next.is_ascii() && is_separator(next.into()) => {
            let is_solution = |rest: &[u8]| !rest.contains(&b'.') && !rest.contains(&b'0');
            classic_line(cells)
                .filter(|grid| has_blanks(grid) && (rest.len() < 72 || is_solution(rest)))
        }
        Some(_) => None,
    }
}

#[inline]
fn has_blanks(grid: &Grid) -> bool {
    grid.values().contains(&0)
}

/// The puzzle on this line or what is wrong with it; `None` if nothing here looks like a whole
/// puzzle.
pub fn parse(line: &str) -> Option<Parsed> {
    if let Some(parsed) = hodoku::read(line).or_else(|| link::read(line)) {
        return Some(parsed);
    }
    let line = line.find("[[").map_or(line, |start| &line[start..]);
    let fields = || line.split(is_separator).filter(|field| !field.is_empty());
    let long_fields = || fields().filter(|field| field.len() >= SHORTEST_ATTEMPT);
    // A rule of dashes between records is no empty puzzle that has lost cells.
    let is_rule = |field: &str| field.bytes().all(|byte| matches!(byte, b'-' | b'*' | b'_'));
    let grids = || long_fields().filter_map(|field| one_field(field).ok());
    if let Some(grid) = grids().find(|found| has_blanks(found.puzzle().clues())) {
        let is_another = |field: &&str| {
            field.len().abs_diff(81) < 10
                && mostly_cells(field.chars(), 0)
                && field.contains(['.', '0'])
        };
        let is_alone = long_fields().filter(is_another).count() <= 1;
        return Some(if is_alone {
            Ok(grid)
        } else {
            Err("several puzzles on one line; give each a line, or choose with --column".into())
        });
    }
    let full = grids().next();
    // Beside a full grid even a short remnant counts, lest the solution be taken for the puzzle.
    let shortest = if full.is_some() { 17 } else { SHORTEST_ATTEMPT };
    let is_broken = |field: &&str| {
        let is_attempt = mostly_cells(field.chars(), shortest) && !is_rule(field)
            || is_spreadsheet_number(field);
        is_attempt && one_field(field).is_err()
    };
    let broken = fields()
        .find(is_broken)
        .map(one_field)
        .or_else(|| garbled(line).filter(|_| full.is_some()));
    broken.or(full.map(Ok)).or_else(|| {
        joined_rows(line)
            .or_else(|| spaced(fields()))
            .map(|grid| grid.map(bare))
    })
}

/// What is wrong with a long stretch of digits and hardly any letters, such as a puzzle with blanks
/// of its own.
pub fn garbled(line: &str) -> Option<Parsed> {
    let is_attempt = |part: &&str| {
        let count = |is: fn(&char) -> bool| part.chars().filter(is).count();
        count(|_| true) >= 50
            && count(char::is_ascii_digit) >= 12
            && count(char::is_ascii_alphabetic) <= 4
    };
    let has_grid = |part: &&str| {
        part.split(is_separator)
            .any(|field| one_field(field).is_ok())
    };
    line.split([',', ';', '\t'])
        .filter(is_attempt)
        .find(|part| !has_grid(part))
        .map(one_field)
}

/// A CSV field or a JSON string, which should hold one puzzle and nothing else.
pub fn lone(text: &str) -> Parsed {
    // Spreadsheets are told to keep digits as text by `'123` or `="123"`.
    let trimmed = text
        .trim()
        .trim_start_matches(['\'', '=', '"'])
        .trim_end_matches('"');
    let is_plain = !trimmed.contains(is_separator) || is_spreadsheet_number(trimmed);
    let parsed = if is_plain { None } else { parse(text) }.unwrap_or_else(|| one_field(trimmed));
    let has_lost_zeros = (50..81).contains(&trimmed.len())
        && !trimmed.starts_with('0')
        && trimmed.bytes().all(|byte| byte.is_ascii_digit());
    parsed.map_err(|cause| {
        if has_lost_zeros {
            cause + "; a spreadsheet may have dropped leading zeros"
        } else {
            cause
        }
    })
}

/// A field that should be 81 cells, or a Sukaku, and nothing else.
pub fn one_field(field: &str) -> Parsed {
    if let Some(grid) = field.as_bytes().try_into().ok().and_then(classic_line) {
        return Ok(bare(grid));
    }
    if field.len().abs_diff(sukaku::LENGTH) < 40 {
        return sukaku::read(field);
    }
    if is_spreadsheet_number(field) {
        return Err(format!(
            "a spreadsheet has turned the puzzle into the number {field}; store the column as text"
        ));
    }
    glyphs::cells(field.chars()).map(Grid::nine).map(bare)
}

/// Such as `1.0029E+77`.
pub fn is_spreadsheet_number(field: &str) -> bool {
    let is_huge = |exponent: &str| {
        exponent
            .parse::<u8>()
            .is_ok_and(|exponent| (40..=80).contains(&exponent))
    };
    let is_decimal = |text: &str| {
        text.len() <= 20
            && text
                .bytes()
                .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
    };
    field.split_once('+').is_some_and(|(head, exponent)| {
        is_huge(exponent) && head.strip_suffix(['e', 'E']).is_some_and(is_decimal)
    })
}

/// Nine rows joined by `|`, with a space for a blank.
fn joined_rows(line: &str) -> Option<Result<Grid, String>> {
    let line = line
        .strip_prefix('|')
        .map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest));
    let rows: Vec<&str> = line.splitn(10, '|').collect();
    let cells = |row: &str| row.replace(' ', ".");
    // Nine cells with a bar between each two are one row of a grid.
    let is_whole = rows.iter().filter(|row| row.chars().count() == 9).count() >= 5;
    if rows.len() != 9
        || !is_whole
        || !mostly_cells(cells(&rows.concat()).chars(), SHORTEST_ATTEMPT)
    {
        return None;
    }
    let mut values = [0; 81];
    for (i, row) in rows.iter().enumerate() {
        match glyphs::cells::<9>(cells(row).chars()) {
            Ok(row) => values[9 * i..][..9].copy_from_slice(&row),
            Err(cause) => {
                return Some(Err(format!(
                    "row {}: {cause} (a space is a blank, also at the ends)",
                    i + 1
                )));
            }
        }
    }
    Some(Ok(Grid::nine(values)))
}

/// Cells set apart singly, in threes or in rows. Groups of one length leave no room for an id to
/// pass as cells.
fn spaced<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> Option<Result<Grid, String>> {
    let length = fields.clone().next()?.chars().count();
    let symbols = fields.clone().flat_map(str::chars);
    let is_regular =
        matches!(length, 1 | 3 | 9) && fields.clone().all(|field| field.chars().count() == length);
    let has_digit = symbols
        .clone()
        .any(|symbol| symbol.is_ascii_digit() || symbol == '.');
    (is_regular && has_digit && mostly_cells(symbols.clone(), SHORTEST_ATTEMPT))
        .then(|| glyphs::cells(symbols).map(Grid::nine))
}
