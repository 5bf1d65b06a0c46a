//! A puzzle as nine lines, with or without a frame.

use super::candidates::{self, Square};
use super::glyphs::{self, mostly_cells};
use super::{ReadError, Symbols};
use crate::base::words;
use crate::board::Grid;

/// The cells of a row, or what is wrong with them.
pub type Cells = Result<[Square; 9], String>;

/// What a line is to a grid.
pub enum Line {
    /// Nine cells, or a try at them.
    Row {
        cells: Cells,
        has_dashes: bool,
    },
    /// Nine dashes: an empty row where blanks are dashes, and a frame elsewhere.
    Dashes,
    Frame,
    /// A title, a label, or anything else.
    Prose,
}

/// Characters that stand between cells.
fn is_wall(symbol: char) -> bool {
    symbol.is_whitespace() || "|!+:,;[]\"'│┃║".contains(symbol)
}

pub fn classify(line: &str) -> Line {
    if let Some(cells) = candidates::row(line) {
        return Line::Row {
            cells,
            has_dashes: false,
        };
    }
    // Python prints `array([[0, 0, ...`, and may end with `]], dtype=int8)`.
    let line = line.find("[[").map_or(line, |start| &line[start..]);
    let line = line.split_once("]]").map_or(line, |(row, _)| row);
    let symbols = || line.chars().filter(|&symbol| !is_wall(symbol));
    let is_stroke = |symbol: char| matches!(symbol, '-' | '=' | '–' | '—' | '~' | '─'..='╿');
    let is_frame =
        |symbol: char| is_stroke(symbol) || matches!(symbol, '*' | '_' | '.' | '`' | '#');
    let cells = glyphs::cells::<9>(symbols()).map(|values| values.map(Square::from_value));
    if symbols().all(is_frame) {
        let has = |wanted: char| symbols().any(|symbol| symbol == wanted);
        if cells.is_ok() && symbols().all(|symbol| symbol == '-') {
            return Line::Dashes;
        } else if symbols().any(is_stroke) || cells.is_err() && !has('.') {
            return Line::Frame;
        }
    }
    if cells.is_ok() || mostly_cells(symbols(), 7) && !is_date(line) {
        Line::Row {
            cells,
            has_dashes: line.contains('-'),
        }
    } else {
        Line::Prose
    }
}

fn is_date(line: &str) -> bool {
    let parts = line
        .trim()
        .split(['-', '.', '/'])
        .map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
    matches!(
        parts.take(4).collect::<Vec<_>>()[..],
        [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]
    )
}

struct Row {
    cells: Cells,
    line: u64,
    after_gap: bool,
}

/// Gathers rows into grids.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// Whether an empty line has come since the last row.
    gap: bool,
    /// The line of the last grid's last row.
    last_line: Option<u64>,
    blanks_are_dashes: bool,
    /// Lines of nine dashes, until a row shows what they were.
    dashes: Vec<u64>,
}

/// The 81 squares of a grid, and its first and last line.
pub struct Picture {
    pub squares: Vec<Square>,
    pub line: u64,
    pub last_line: u64,
}

impl Picture {
    pub fn has_marks(&self) -> bool {
        self.squares
            .iter()
            .any(|square| matches!(square, Square::Marks(_)))
    }
}

pub type Gathered = Result<Picture, ReadError>;

impl Rows {
    pub fn has_whole_row(&self) -> bool {
        self.rows.iter().any(|row| row.cells.is_ok())
    }

    /// A list of puzzles has begun, so a lone line of digits before it was their number.
    pub fn drop_count_header(&mut self) {
        if self.rows.len() == 1 {
            self.rows.clear();
        }
    }

    pub fn row(
        &mut self,
        cells: Cells,
        has_dashes: bool,
        line: u64,
        emit: &mut impl FnMut(Gathered),
    ) {
        let dashes = std::mem::take(&mut self.dashes);
        if has_dashes && cells.is_ok() {
            self.blanks_are_dashes = true;
            dashes
                .into_iter()
                .for_each(|line| self.push(Ok([Square::Blank; 9]), line, emit));
        }
        self.push(cells, line, emit);
    }

    pub fn dashes(&mut self, line: u64, emit: &mut impl FnMut(Gathered)) {
        if self.blanks_are_dashes && !self.rows.is_empty() {
            self.push(Ok([Square::Blank; 9]), line, emit);
        } else if self.dashes.len() < 8 {
            self.dashes.push(line);
        }
    }

    pub fn empty_line(&mut self, emit: &mut impl FnMut(Gathered)) {
        self.gap = true;
        if self.rows.len() == 9 {
            self.finish(emit);
        }
    }

    /// Ends the grid in hand, whole or not.
    pub fn finish(&mut self, emit: &mut impl FnMut(Gathered)) {
        self.dashes.clear();
        if !self.rows.is_empty() {
            self.emit_first(self.rows.len(), emit);
            self.blanks_are_dashes = false;
        }
    }

    fn push(&mut self, cells: Cells, line: u64, emit: &mut impl FnMut(Gathered)) {
        // A row straight after a doubtful ninth: the odd gap did end a grid, and that grid is
        // short.
        if let (9, Some(gap)) = (self.rows.len(), self.odd_gap()) {
            self.emit_first(gap, emit);
        }
        self.rows.push(Row {
            cells,
            line,
            after_gap: std::mem::take(&mut self.gap),
        });
        if self.rows.len() == 9 && self.odd_gap().is_none() {
            self.finish(emit);
        }
    }

    fn emit_first(&mut self, count: usize, emit: &mut impl FnMut(Gathered)) {
        let follows_closely = self
            .last_line
            .replace(self.rows[count - 1].line)
            .is_some_and(|last| last + 1 == self.rows[0].line);
        let grid = assemble(
            self.rows
                .drain(..count)
                .map(|row| (row.cells, row.line))
                .collect(),
        );
        let doubt = "; a row may be missing or doubled further up, and then the grids read above are wrong too";
        emit(grid.map_err(
            |error| match error.line().filter(|_| follows_closely && count < 9) {
                Some(line) => ReadError::record(line, format!("{}{doubt}", error.cause())),
                None => error,
            },
        ));
    }

    /// The last row that follows an empty line, unless those lines part all rows or all bands.
    fn odd_gap(&self) -> Option<usize> {
        let gaps: Vec<usize> = (1..self.rows.len())
            .filter(|&row| self.rows[row].after_gap)
            .collect();
        gaps.last()
            .copied()
            .filter(|_| gaps != [3, 6] && gaps.len() != 8)
    }
}

/// Makes a grid of one or more rows, each with its line.
pub fn assemble(rows: Vec<(Cells, u64)>) -> Gathered {
    let (first_line, last_line, count) = (rows[0].1, rows[rows.len() - 1].1, rows.len());
    let mut squares = Vec::with_capacity(81);
    for (i, (cells, line)) in rows.into_iter().enumerate() {
        squares.extend(cells.map_err(|cause| match count {
            1 => ReadError::record(line, format!("{cause} for a row, or 81 cells for a puzzle")),
            _ => ReadError::record(line, format!("row {}: {cause}", i + 1)),
        })?);
    }
    match count {
        9 => Ok(Picture {
            squares,
            line: first_line,
            last_line,
        }),
        _ => Err(ReadError::record(
            first_line,
            format!("the grid has {}, expected 9", words::count(count, "row")),
        )),
    }
}

pub fn write(grid: &Grid, symbols: Symbols) -> String {
    grid.values()
        .chunks(grid.size())
        .map(|row| symbols.join(row) + "\n")
        .collect()
}
