//! What the first lines of a text say about the size of its grids.

use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::Symbols;
use crate::format::cells::tokens::Tokens;
use crate::format::grids::other_size::is_decoration;
use crate::format::grids::{line, row, spreadsheet};
use crate::format::settings::Settings;

/// This many rows of one length show the size. Two could be a title and its date.
const ENOUGH_ROWS: usize = 3;
/// The largest grid has ended by this line, even with a rule and an empty line at each row.
const MAX_LINES: usize = 4 * MAX_SIZE;
/// A grid begins with no more lines of frame and empty rows than this.
const MAX_LINES_BEFORE_A_ROW: usize = 4;
/// Rows up to this long, with digits up to this large, are measured, so that a grid that is too
/// large is refused as such. The digits end at `Z`.
const LONGEST_ROW: usize = 63;
const LARGEST_DIGIT: usize = 35;
/// A first row that differs from the usual length by more than this is a title, not a damaged row.
const MAX_DAMAGE: usize = 2;

pub type NumberedLine = (Vec<u8>, u64);

#[derive(Clone, Copy)]
pub enum Evidence {
    TooLittle,
    /// The first line is to be read as 9x9, which may take it for a title.
    Nine,
    Other(usize),
}

struct Row {
    tokens: Tokens,
    /// Whether it may also be a row of a 9x9 in a wider sheet.
    suits_nine: bool,
}

/// If the input has ended, there is no more to wait for.
pub fn evidence(lines: &[NumberedLine], settings: &Settings, mut has_ended: bool) -> Evidence {
    let chosen = settings.symbols;
    let mut rows: Vec<Row> = Vec::new();
    has_ended |= lines.len() > MAX_LINES;
    for (bytes, _) in lines {
        let text = String::from_utf8_lossy(bytes);
        if matches!(line::parse(&text), Some(Ok(_))) {
            return Evidence::Nine;
        }
        let tokens = Tokens::new(&text);
        let is_like_first = match (&tokens, rows.first()) {
            (Some(tokens), Some(first)) => tokens.len() == first.tokens.len(),
            _ => false,
        };
        // Dashes as long as the first row may be an empty row.
        if is_decoration(&text) && !is_like_first {
            has_ended |= text.is_empty() && is_padded_block(&rows);
            continue;
        }
        if let Some((box_rows, box_cols)) = settings.boxes {
            return confirm(box_rows.saturating_mul(box_cols), &text, chosen);
        }
        let suits_nine = spreadsheet::row(&text).is_some();
        if rows.is_empty() && is_row_of_nine(&text, tokens.as_ref(), suits_nine) {
            return Evidence::Nine;
        }
        let row = tokens.filter(|tokens| may_be_row(tokens, chosen));
        match (side_as_puzzle(&text, row.as_ref(), chosen), row) {
            (Some(side), _) if rows.is_empty() => return Evidence::Other(side),
            (side, Some(tokens)) if side.is_none() || is_like_first => {
                rows.push(Row { tokens, suits_nine })
            }
            _ => {
                has_ended = true;
                break;
            }
        }
    }
    if !rows.is_empty() {
        size_of_rows(&rows, chosen, has_ended)
    } else if has_ended || lines.len() > MAX_LINES_BEFORE_A_ROW {
        Evidence::Nine
    } else {
        Evidence::TooLittle
    }
}

/// Rows that all end in empty fields, whose size only their number can tell.
fn is_padded_block(rows: &[Row]) -> bool {
    rows.len() >= MIN_SIZE && rows.iter().all(|row| row.tokens.padding > 0)
}

/// The shape of the boxes has told the size. The line need only be a try at a row or a puzzle of
/// it.
fn confirm(size: usize, text: &str, chosen: Option<Symbols>) -> Evidence {
    let is_attempt = |tokens: &Tokens| {
        // One cell may be missing or spare, and one more in every sixteen.
        let is_near =
            |length: usize| tokens.len().abs_diff(length) <= 1 + tokens.padding + length / 16;
        (is_near(size) || is_near(size.saturating_mul(size))) && tokens.are_cells(size, chosen)
    };
    if size != 9 && Tokens::find_puzzle(text, is_attempt).is_some() {
        Evidence::Other(size)
    } else {
        Evidence::Nine
    }
}

/// The candidates of nine cells may happen to be as many symbols as a small grid has cells.
fn is_row_of_nine(text: &str, tokens: Option<&Tokens>, suits_nine: bool) -> bool {
    match tokens {
        Some(tokens) if suits_nine || tokens.notation.is_some() => tokens.len() == 9,
        _ => suits_nine || row::classify(text).is_whole_row(),
    }
}

/// A row of the smallest grid may have lost a cell.
fn may_be_row(tokens: &Tokens, chosen: Option<Symbols>) -> bool {
    (MIN_SIZE - 1..=LONGEST_ROW).contains(&tokens.len())
        && tokens.misfits(LARGEST_DIGIT, chosen) == 0
}

/// The side of the whole puzzle on this line, if it has one. `row` is the line as a row.
fn side_as_puzzle(text: &str, row: Option<&Tokens>, chosen: Option<Symbols>) -> Option<usize> {
    let whole = Tokens::find_puzzle(text, |whole| whole.likely_side(chosen).is_some())?;
    // Sixteen cells may also be one row, but not if a digit repeats.
    let is_row = whole.len() <= MAX_SIZE
        && !whole.has_repeat()
        && row.is_some_and(|row| row.len() == whole.len());
    if is_row {
        None
    } else {
        whole.likely_side(chosen)
    }
}

/// The length that most rows have, or the first such.
fn usual_length(rows: &[Row]) -> usize {
    let lengths = || rows.iter().map(|row| row.tokens.len());
    let frequency = |&length: &usize| lengths().filter(|&other| other == length).count();
    lengths().rev().max_by_key(frequency).unwrap_or(0)
}

fn size_of_rows(rows: &[Row], chosen: Option<Symbols>, has_ended: bool) -> Evidence {
    let at_the_end = |evidence| {
        if has_ended {
            evidence
        } else {
            Evidence::TooLittle
        }
    };
    let length = usual_length(rows);
    if length == 9 || length < MIN_SIZE || rows[0].tokens.len().abs_diff(length) > MAX_DAMAGE {
        return Evidence::Nine;
    }
    let usual: Vec<&Row> = rows
        .iter()
        .filter(|row| row.tokens.len() == length)
        .collect();
    let count = usual.len();

    // Each line may also be a whole small puzzle. One that cannot be would make them rows.
    if usual.iter().all(|row| row.tokens.side(chosen).is_some()) {
        let small = Evidence::Other(length.isqrt());
        let is_certain = count >= length || count < rows.len();
        return if is_certain { small } else { at_the_end(small) };
    }
    if count < ENOUGH_ROWS {
        let is_ragged = rows.len() > ENOUGH_ROWS;
        return if is_ragged {
            Evidence::Nine
        } else {
            at_the_end(Evidence::Nine)
        };
    }
    // A 9x9 in a wider sheet. One row with something in a further column may be a title.
    if length > 9 && usual.iter().filter(|row| !row.suits_nine).count() <= 1 {
        let with_clues = usual
            .iter()
            .filter(|row| row.tokens.padding < length)
            .count();
        return if with_clues >= 9 {
            Evidence::Nine
        } else {
            at_the_end(Evidence::Nine)
        };
    }
    // Digits too large for so short a row: a 9x9 that has lost cells.
    if length < 9
        && usual
            .iter()
            .any(|row| row.tokens.misfits(length, chosen) > 0)
    {
        return Evidence::Nine;
    }
    // Only the number of rows tells a separator at the end of each from a column of blanks.
    let padding = usual
        .iter()
        .map(|row| row.tokens.padding)
        .min()
        .unwrap_or(0);
    if padding > 0 && count < length {
        let is_square = count >= MIN_SIZE && count != 9 && length - count <= padding;
        return at_the_end(Evidence::Other(if is_square { count } else { length }));
    }
    Evidence::Other(length)
}
