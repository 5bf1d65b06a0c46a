//! What one line is to a 9x9 grid: a row, a part of its frame, or neither.

use crate::format::cells::square::{Square, SquareRow};
use crate::format::cells::{glyphs, marks};

/// A row that has lost more than two cells is taken for a label.
const SHORTEST_ATTEMPT: usize = 7;

pub enum LineKind {
    /// Nine cells, or a try at them.
    Row(SquareRow),
    /// Nine dashes: an empty row where blanks are dashes, and a frame elsewhere.
    Dashes,
    Frame,
    /// A title, a label, or anything else.
    Prose,
}

impl LineKind {
    pub fn is_whole_row(&self) -> bool {
        matches!(self, LineKind::Row(Ok(_)))
    }

    /// Whether the line has no sure place in a grid, and so may be a puzzle or a table's row.
    pub fn may_be_record(&self) -> bool {
        matches!(self, LineKind::Row(Err(_)) | LineKind::Prose)
    }
}

pub fn classify(line: &str) -> LineKind {
    if let Some(cells) = marks::row(line) {
        return LineKind::Row(cells);
    }
    let line = without_python(line);
    let symbols = || line.chars().filter(|&symbol| !is_wall(symbol));
    let cells = glyphs::cells::<9>(symbols()).map(|values| values.map(Square::from_value));
    if symbols().all(is_frame) {
        if cells.is_ok() && symbols().all(|symbol| symbol == '-') {
            return LineKind::Dashes;
        }
        // Dots alone are blanks, even if there are not nine.
        if symbols().any(is_stroke) || cells.is_err() && !line.contains('.') {
            return LineKind::Frame;
        }
    }
    if cells.is_ok() || glyphs::mostly_cells(symbols(), SHORTEST_ATTEMPT) && !is_date(line) {
        LineKind::Row(cells)
    } else {
        LineKind::Prose
    }
}

/// Whether a whole row has a dash for a blank.
pub fn has_dash(line: &str) -> bool {
    line.contains('-') && without_python(line).contains('-')
}

/// Python prints `array([[0, 0, ...`, and may end with `]], dtype=int8)`.
fn without_python(line: &str) -> &str {
    let line = line.find("[[").map_or(line, |start| &line[start..]);
    line.split_once("]]").map_or(line, |(row, _)| row)
}

/// Characters that stand between cells.
fn is_wall(symbol: char) -> bool {
    symbol.is_whitespace() || "|!+:,;[]\"'│┃║".contains(symbol)
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '-' | '=' | '–' | '—' | '~' | '─'..='╿')
}

fn is_frame(symbol: char) -> bool {
    is_stroke(symbol) || matches!(symbol, '*' | '_' | '.' | '`' | '#')
}

/// Such as `2024-01-31` or `31.1.2024`, whose characters would all pass for cells.
fn is_date(line: &str) -> bool {
    let digits = |part: &str| part.parse::<u16>().map_or(0, |_| part.len());
    let lengths: Vec<usize> = line
        .trim()
        .split(['-', '.', '/'])
        .map(digits)
        .take(4)
        .collect();
    matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}
