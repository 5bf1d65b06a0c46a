//! A grid as nine rows of nine fields, where an empty field is a blank.

use super::ReadError;
use super::candidates::Square;
use super::glyphs;
use super::rows::{Cells, Gathered, assemble};
use super::table::Fields;

/// A block that begins with empty rows is held until its end shows what they were, but no longer
/// than this.
const MAX_HELD: usize = 900;

/// The row on this line, if it has nine fields that are cells, bar one or two. Further empty fields
/// make no difference.
pub fn row(line: &str) -> Option<Cells> {
    let bare = line
        .trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    let by = |text: &str, delimiter| {
        cells(
            Fields::new(text.as_bytes(), delimiter)
                .map(|field| String::from_utf8_lossy(&field).into_owned()),
        )
    };
    let delimited = [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
        by(line, delimiter).filter(|row| row.is_ok() || !line.contains(['[', ']']))
    });
    // NumPy writes floats with nothing but spaces between them.
    let words = line
        .split(|c: char| c.is_whitespace() || c == '[' || c == ']')
        .filter(|word| !word.is_empty());
    let are_floats = words
        .clone()
        .all(|word| word.len() > 1 && word.contains('.'));
    let floats = || cells(words.filter(|_| are_floats).map(String::from));
    // Between bars, a space is a blank.
    let barred = bare
        .map(|bare| bare.replace('|', ""))
        .filter(|cells| cells.len() == 9 && cells.contains(' '));
    let barred = || cells(barred?.chars().map(String::from));
    delimited
        .or_else(barred)
        .or_else(|| by(bare.filter(|bare| !bare.contains('-'))?, b'|'))
        .or_else(floats)
}

fn cells(fields: impl Iterator<Item = String>) -> Option<Cells> {
    let fields: Vec<String> = fields.take(27).collect();
    let (row, spare) = fields.split_first_chunk::<9>()?;
    if spare.len() == 18
        || spare.iter().any(|field| !field.trim().is_empty())
        || row.iter().any(|field| field.len() > 27)
    {
        return None;
    }
    let squares = row.each_ref().map(|field| square(field));
    let Some(bad) = squares.iter().position(Option::is_none) else {
        return Some(Ok(squares.map(|s| s.unwrap_or(Square::Blank))));
    };
    // Words with nothing but empty fields beside them are a title.
    let has_digit = squares
        .iter()
        .flatten()
        .any(|&square| square != Square::Blank);
    let cause = format!(
        "cell {} is {:?}, expected a digit or a blank",
        bad + 1,
        row[bad]
    );
    (has_digit && squares.iter().flatten().count() >= 7).then_some(Err(cause))
}

fn square(field: &str) -> Option<Square> {
    let field = field.trim();
    let value = match field.chars().count() {
        0 => 0,
        1 => glyphs::value(field.chars().next()?)?,
        _ if matches!(field, "None" | "null") => 0,
        _ if !field.contains(['.', '-', 'e', 'E']) => return None,
        _ => field
            .parse::<f64>()
            .ok()
            .filter(|n| n.fract() == 0.0 && (-1.0..=9.0).contains(n))? as u8,
    };
    Some(Square::from_value(value))
}

pub fn is_empty(row: &Cells) -> bool {
    *row == Ok([Square::Blank; 9])
}

/// Gathers rows into grids. An empty row may be part of a grid, or only stand between grids and
/// titles.
#[derive(Default)]
pub struct Block(Vec<(Cells, u64)>);

impl Block {
    pub fn is_idle(&self) -> bool {
        self.0.iter().all(|(row, _)| is_empty(row))
    }

    pub fn push(&mut self, row: Cells, line: u64, emit: &mut impl FnMut(Gathered)) {
        // pandas heads its columns 0 to 8.
        if self.0.is_empty()
            && row == Ok(std::array::from_fn(|index| Square::from_value(index as u8)))
        {
            return;
        }
        let is_parting = is_empty(&row);
        self.0.push((row, line));
        let first = self
            .0
            .iter()
            .position(|(row, _)| !is_empty(row))
            .unwrap_or(self.0.len());
        let full_rows = self.0[first..]
            .iter()
            .take_while(|(row, _)| !is_empty(row))
            .count();
        // Nine rows that begin the block, or nine with clues between empty ones.
        if first == 0 && self.0.len() == 9
            || is_parting && full_rows == 9 && self.0.len() == first + 10
        {
            emit(assemble(self.0.drain(first..first + 9).collect()));
            self.0.clear();
        } else if self.0.len() == MAX_HELD {
            self.finish(emit);
        }
    }

    /// A line with nothing at all, which ends the block unless it falls within the first grid.
    pub fn gap(&mut self, emit: &mut impl FnMut(Gathered)) {
        if self.0.len() >= 9 {
            self.finish(emit);
        }
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(Gathered)) {
        let rows = std::mem::take(&mut self.0);
        let has_clues = |(row, _): &(Cells, u64)| !is_empty(row);
        let (Some(first), Some(last)) = (
            rows.iter().position(has_clues),
            rows.iter().rposition(has_clues),
        ) else {
            return if rows.len() == 9 {
                emit(assemble(rows))
            };
        };
        // The ways to take whole grids that hold every clue.
        let length = (last + 1 - first).next_multiple_of(9);
        let starts: Vec<usize> = (0..=first)
            .filter(|start| (last + 1..=rows.len()).contains(&(start + length)))
            .collect();
        match starts[..] {
            [start] if length == 9 || length == rows.len() => rows[start..][..length]
                .chunks(9)
                .for_each(|grid| emit(assemble(grid.to_vec()))),
            [] if rows.len() < 9 => emit(assemble(rows)),
            _ => emit(Err(ReadError::record(
                rows[first].1,
                "it is unclear which empty rows belong to the grid; delete those that do not",
            ))),
        }
    }
}
