//! A whole 9x9 puzzle on one line, perhaps among ids, ratings and its solution.

use crate::board::Grid;
use crate::format::cells::field;
use crate::format::cells::glyphs::{self, mostly_cells};
use crate::format::programs::{hodoku, link};
use crate::format::record::{Parsed, clues_only};

/// A field shorter than this is an id or a band, rather than a puzzle that has lost cells.
const SHORTEST_ATTEMPT: usize = 28;
/// Beside a full grid, even the 17 clues of the sparsest puzzle count as what is left of one, lest
/// the solution be taken for the puzzle.
pub const SHORTEST_REMNANT: usize = 17;
/// A field that is at most a row short or long would be a puzzle too, beside the one found.
const SHORTEST_RIVAL: usize = 72;
const LONGEST_RIVAL: usize = 90;

/// A stretch this long, with this many digits and no more letters, is a puzzle and not a sentence.
const GARBLED_MIN_LENGTH: usize = 50;
const GARBLED_MIN_DIGITS: usize = 12;
const GARBLED_MAX_LETTERS: usize = 4;

#[inline]
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            ',' | ';' | ':' | '|' | '#' | '"' | '\'' | '[' | ']' | '(' | ')' | '=' | '/'
        )
}

/// The fast path: the line begins with the puzzle. It allocates nothing.
#[inline]
pub fn leading(line: &[u8]) -> Option<Grid> {
    let (cells, rest) = line.split_first_chunk()?;
    match rest.first() {
        None => glyphs::classic_line(cells),
        Some(&next) if next.is_ascii() && is_separator(next.into()) => {
            // A full grid may be the solution, with its puzzle still to come.
            glyphs::classic_line(cells).filter(|grid| grid.has_blanks() && !may_hold_rival(rest))
        }
        Some(_) => None,
    }
}

#[inline]
fn may_hold_rival(rest: &[u8]) -> bool {
    rest.len() >= SHORTEST_RIVAL && (rest.contains(&b'.') || rest.contains(&b'0'))
}

/// The puzzle on this line or what is wrong with it; `None` if nothing here looks like a whole
/// puzzle.
pub fn parse(line: &str) -> Option<Parsed> {
    if let Some(parsed) = hodoku::read(line).or_else(|| link::read(line)) {
        return Some(parsed);
    }
    // Python prints `array([[0, 0, ...`.
    let line = line.find("[[").map_or(line, |start| &line[start..]);
    if let Some(parsed) = in_one_field(line) {
        return Some(parsed);
    }
    let grid = joined_rows(line).or_else(|| spaced(line))?;
    Some(grid.map(clues_only))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The first field that is a grid with blanks, or else a broken one, or else a full one.
fn in_one_field(line: &str) -> Option<Parsed> {
    let mut full = None;
    for text in fields(line).filter(|text| text.len() >= SHORTEST_ATTEMPT) {
        let Ok(found) = field::read(text) else {
            continue;
        };
        if !found.puzzle().clues().has_blanks() {
            full.get_or_insert(found);
        } else if fields(line).filter(|text| is_rival(text)).count() > 1 {
            let cause = "several puzzles on one line; give each a line, or choose with --column";
            return Some(Err(cause.into()));
        } else {
            return Some(Ok(found));
        }
    }
    let shortest = if full.is_some() {
        SHORTEST_REMNANT
    } else {
        SHORTEST_ATTEMPT
    };
    if let Some(broken) = fields(line).find(|text| is_broken(text, shortest)) {
        return Some(field::read(broken));
    }
    let full = full?;
    Some(garbled(line).unwrap_or(Ok(full)))
}

fn is_rival(text: &str) -> bool {
    (SHORTEST_RIVAL..=LONGEST_RIVAL).contains(&text.len())
        && mostly_cells(text.chars(), 0)
        && text.contains(['.', '0'])
}

fn is_broken(text: &str, shortest: usize) -> bool {
    // A rule of dashes between records is no empty puzzle that has lost cells.
    let is_rule = text.bytes().all(|byte| matches!(byte, b'-' | b'*' | b'_'));
    let is_attempt =
        mostly_cells(text.chars(), shortest) && !is_rule || field::is_spreadsheet_number(text);
    is_attempt && field::read(text).is_err()
}

/// What is wrong with a long stretch of digits and hardly any letters, such as a puzzle with blanks
/// of its own.
pub fn garbled(line: &str) -> Option<Parsed> {
    let is_garbled = |part: &&str| {
        part.chars().count() >= GARBLED_MIN_LENGTH
            && part.bytes().filter(u8::is_ascii_digit).count() >= GARBLED_MIN_DIGITS
            && part.bytes().filter(u8::is_ascii_alphabetic).count() <= GARBLED_MAX_LETTERS
            && fields(part).all(|text| field::read(text).is_err())
    };
    line.split([',', ';', '\t'])
        .find(is_garbled)
        .map(field::read)
}

/// Nine rows joined by `|`, with a space for a blank.
fn joined_rows(line: &str) -> Option<Result<Grid, String>> {
    let line = match line.strip_prefix('|') {
        Some(rest) => rest.strip_suffix('|').unwrap_or(rest),
        None => line,
    };
    let rows: Vec<&str> = line.splitn(10, '|').collect();
    // Nine cells with a bar between each two are one row of a grid, so most parts must be whole.
    let whole_rows = rows.iter().filter(|row| row.chars().count() == 9).count();
    if rows.len() != 9 || 2 * whole_rows < rows.len() {
        return None;
    }
    let rows: Vec<String> = rows.iter().map(|row| row.replace(' ', ".")).collect();
    mostly_cells(rows.concat().chars(), SHORTEST_ATTEMPT).then(|| grid_of_rows(&rows))
}

fn grid_of_rows(rows: &[String]) -> Result<Grid, String> {
    let mut values = [0; 81];
    for (index, row) in rows.iter().enumerate() {
        let cells = glyphs::cells::<9>(row.chars()).map_err(|cause| {
            format!(
                "row {}: {cause} (a space is a blank, also at the ends)",
                index + 1
            )
        })?;
        values[9 * index..][..9].copy_from_slice(&cells);
    }
    Ok(Grid::nine(values))
}

/// Cells set apart singly, in threes or in rows. Groups of one length leave no room for an id to
/// pass as cells.
fn spaced(line: &str) -> Option<Result<Grid, String>> {
    let symbols = || fields(line).flat_map(str::chars);
    let length = fields(line).next()?.chars().count();
    let is_regular =
        matches!(length, 1 | 3 | 9) && fields(line).all(|group| group.chars().count() == length);
    let is_attempt = is_regular
        && symbols().any(|symbol| symbol.is_ascii_digit() || symbol == '.')
        && mostly_cells(symbols(), SHORTEST_ATTEMPT);
    is_attempt.then(|| glyphs::cells(symbols()).map(Grid::nine))
}
