//! What the first lines of a text say about the size of its grids.

use super::document::Settings;
use super::rows::{Line, classify};
use super::tokens::Tokens;
use super::{glyphs, line, spreadsheet};
use crate::board::{MAX_SIZE, MIN_SIZE};

/// This many rows of one length show the size.
const ENOUGH_ROWS: usize = 3;
const MOST_LINES: usize = 4 * MAX_SIZE;

pub enum Finding {
    Undecided,
    /// The first line is for the reader of 9x9, which may take it for a title.
    Nine,
    Other(usize),
}

/// An empty line, a comment, or a part of a frame.
pub fn is_decoration(text: &str) -> bool {
    let is_stroke =
        |c: char| c.is_whitespace() || matches!(c, '-' | '=' | '+' | '|' | '*' | '_' | '─'..='╿');
    let has_dots_for_corners = text.contains("--") && !text.contains(char::is_alphanumeric);
    glyphs::is_comment(text.trim().as_bytes())
        || text.chars().all(is_stroke)
        || has_dots_for_corners
}

struct Row {
    tokens: Tokens,
    /// Whether it may also be a row of a 9x9 in a wider sheet.
    suits_nine: bool,
}

/// If the input has ended, there is no more to wait for.
pub fn find_size(lines: &[(Vec<u8>, u64)], settings: &Settings, mut has_ended: bool) -> Finding {
    let (mut rows, chosen): (Vec<Row>, _) = (Vec::new(), settings.symbols);
    has_ended |= lines.len() > MOST_LINES;
    for text in lines
        .iter()
        .map(|(bytes, _)| String::from_utf8_lossy(bytes))
    {
        let is_whole_nine = matches!(line::parse(&text), Some(Ok(_)));
        let tokens = Tokens::new(&text);
        let may_be_empty_row = tokens
            .as_ref()
            .zip(rows.first())
            .is_some_and(|(own, first)| own.len() == first.tokens.len());
        if is_decoration(&text) && !is_whole_nine && !may_be_empty_row {
            has_ended |= text.is_empty()
                && rows.len() >= MIN_SIZE
                && rows.iter().all(|row| row.tokens.padding > 0);
            continue;
        }
        if let Some(size) = settings.boxes.map(|(rows, cols)| rows.saturating_mul(cols)) {
            let is_near = |tokens: &Tokens, length: usize| {
                tokens.len().abs_diff(length) <= 1 + tokens.padding + length / 16
            };
            let is_attempt = |tokens: &Tokens| {
                (is_near(tokens, size) || is_near(tokens, size.saturating_mul(size)))
                    && tokens.are_cells(size, chosen)
            };
            return if size != 9 && !is_whole_nine && Tokens::whole(&text, is_attempt).is_some() {
                Finding::Other(size)
            } else {
                Finding::Nine
            };
        }
        let suits_nine = spreadsheet::row(&text).is_some();
        // The candidates of nine cells may happen to be as many symbols as a small grid has cells.
        let is_row_of_nine = match &tokens {
            Some(tokens) if suits_nine || tokens.notation.is_some() => tokens.len() == 9,
            _ => suits_nine || matches!(classify(&text), Line::Row { cells: Ok(_), .. }),
        };
        if is_whole_nine || rows.is_empty() && is_row_of_nine {
            return Finding::Nine;
        }
        let row = tokens.filter(|row| {
            (MIN_SIZE - 1..64).contains(&row.len()) && row.misfits(MAX_SIZE + 10, chosen) == 0
        });
        // Sixteen cells may also be one row, but not if a digit repeats.
        let is_no_row = |whole: &Tokens| {
            whole.len() > MAX_SIZE
                || whole.has_repeat()
                || row.as_ref().is_none_or(|row| row.len() != whole.len())
        };
        let whole = Tokens::whole(&text, |whole| {
            whole.side(chosen).or(whole.damaged_side()).is_some()
        })
        .filter(is_no_row);
        match (whole, row) {
            (Some(whole), _) if rows.is_empty() => {
                return whole
                    .side(chosen)
                    .or(whole.damaged_side())
                    .map_or(Finding::Nine, Finding::Other);
            }
            (whole, Some(tokens)) if whole.is_none() || tokens.len() == rows[0].tokens.len() => {
                rows.push(Row { tokens, suits_nine })
            }
            _ => {
                has_ended = true;
                break;
            }
        }
    }
    match rows.is_empty() {
        // The start of a grid may be a frame or an empty row.
        true if has_ended || lines.len() > 4 => Finding::Nine,
        true => Finding::Undecided,
        false => size_of_rows(&rows, settings, has_ended),
    }
}

fn size_of_rows(rows: &[Row], settings: &Settings, has_ended: bool) -> Finding {
    let alike = |length: usize| rows.iter().filter(move |row| row.tokens.len() == length);
    let length = rows
        .iter()
        .rev()
        .map(|row| row.tokens.len())
        .max_by_key(|&length| alike(length).count())
        .unwrap_or(0);
    let (count, wait) = (alike(length).count(), |or: Finding| {
        if has_ended { or } else { Finding::Undecided }
    });
    let padding = alike(length)
        .map(|row| row.tokens.padding)
        .min()
        .unwrap_or(0);
    let sides: Option<Vec<usize>> = alike(length)
        .map(|row| row.tokens.side(settings.symbols))
        .collect();
    match sides.and_then(|sides| sides.first().copied()) {
        _ if length == 9 || length < MIN_SIZE || rows[0].tokens.len().abs_diff(length) > 2 => {
            Finding::Nine
        }
        Some(side) if count >= length || count < rows.len() => Finding::Other(side),
        Some(side) => wait(Finding::Other(side)),
        None if count < ENOUGH_ROWS => {
            if rows.len() > ENOUGH_ROWS {
                Finding::Nine
            } else {
                wait(Finding::Nine)
            }
        }
        None if length > 9 && alike(length).filter(|row| !row.suits_nine).count() < 2 => {
            if alike(length)
                .filter(|row| row.tokens.padding < length)
                .count()
                >= 9
            {
                Finding::Nine
            } else {
                wait(Finding::Nine)
            }
        }
        None if length < 9
            && alike(length).any(|row| row.tokens.misfits(length, settings.symbols) > 0) =>
        {
            Finding::Nine
        }
        // Only the number of rows tells a separator at the end of each from a column of blanks.
        None if padding > 0 && count < length => wait(Finding::Other(
            if count >= MIN_SIZE && count != 9 && length - count <= padding {
                count
            } else {
                length
            },
        )),
        None => Finding::Other(length),
    }
}
