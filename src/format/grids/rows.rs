//! The reader of rows, for every size: it decides where each grid begins and ends.
//!
//! Its caller says what each line is, and has its own type `C` for the cells of a row. Two kinds of
//! line need what is around them:
//!
//! - An *ambiguous* line, such as `---------`, is an empty row if the grid's blank is that
//!   character, and a frame otherwise. It waits until a row shows the blank.
//! - An empty line, or *gap*, may part the rows or bands of a grid, or end a grid that is short.
//!
//! The 9x9 size is the more forgiving:
//!
//! | | 9x9 | Other sizes |
//! | --- | --- | --- |
//! | A gap out of step | Ends the grid only if too many rows follow | Ends the grid |
//! | The blank | Is learnt anew for each grid | Holds for the rest of the input |
//! | Ambiguous lines before a row | Eight at most | A whole grid at most |
//! | Errors | Add what else may be wrong | Name the row |

use crate::base::words;
use crate::format::ReadError;
use crate::format::symbols::Token;

pub struct Row<C> {
    /// Exactly as many cells as the size, or what is wrong with them.
    pub cells: Result<C, String>,
    pub line: u64,
}

/// All the rows of one grid, and its first and last line.
pub struct RowGrid<C> {
    pub rows: Vec<C>,
    pub line: u64,
    pub last_line: u64,
}

pub type GridResult<C> = Result<RowGrid<C>, ReadError>;

/// Gathers rows, and gives each grid to `emit` as soon as its end is certain.
pub struct RowReader<C> {
    size: usize,
    rows: Vec<Row<C>>,
    /// The number of rows above each gap in the grid in hand, rising.
    gaps: Vec<usize>,
    /// The line of the last grid's last row.
    last_line: Option<u64>,
    blank: Option<Token>,
    /// Each with the character that it repeats. There are none once `blank` is known.
    ambiguous: Vec<(Row<C>, Token)>,
}

impl<C> RowReader<C> {
    pub fn new(size: usize) -> RowReader<C> {
        RowReader {
            size,
            rows: Vec::new(),
            gaps: Vec::new(),
            last_line: None,
            blank: None,
            ambiguous: Vec::new(),
        }
    }

    fn is_nine(&self) -> bool {
        self.size == 9
    }

    pub fn has_whole_row(&self) -> bool {
        self.rows.iter().any(|row| row.cells.is_ok())
    }

    /// Forgets the row in hand, if it is the only one.
    pub fn drop_lone_row(&mut self) {
        if self.rows.len() == 1 {
            self.rows.clear();
            self.gaps.clear();
        }
    }

    /// Takes a line that is a row, with a blank that it has.
    pub fn row(&mut self, row: Row<C>, blank: Option<Token>, emit: &mut impl FnMut(GridResult<C>)) {
        self.blank = blank.or(self.blank);
        for (earlier, symbol) in std::mem::take(&mut self.ambiguous) {
            if Some(symbol) == blank {
                self.push(earlier, emit);
            }
        }
        self.push(row, emit);
    }

    /// Takes a line that is a row if `symbol` is the blank. Says whether that is known to be so.
    pub fn ambiguous_line(
        &mut self,
        row: Row<C>,
        symbol: Token,
        emit: &mut impl FnMut(GridResult<C>),
    ) -> bool {
        if self.blank == Some(symbol) {
            self.push(row, emit);
            return true;
        }
        let most = if self.is_nine() { 8 } else { self.size };
        if self.blank.is_none() && self.ambiguous.len() < most {
            self.ambiguous.push((row, symbol));
        }
        false
    }

    /// Takes an empty line.
    pub fn gap(&mut self, emit: &mut impl FnMut(GridResult<C>)) {
        let count = self.rows.len();
        if count == 0 || self.gaps.last() == Some(&count) {
            return;
        }
        // The first gap shows how many rows a band has.
        let band = self.gaps.first().copied().unwrap_or(count);
        let is_in_step = count.is_multiple_of(band) && self.size.is_multiple_of(band);
        if count == self.size || !is_in_step && !self.is_nine() {
            self.finish(emit);
        } else {
            self.gaps.push(count);
        }
    }

    /// Ends the grid in hand, whole or not.
    pub fn finish(&mut self, emit: &mut impl FnMut(GridResult<C>)) {
        if self.is_nine() {
            self.ambiguous.clear();
            self.blank.take_if(|_| !self.rows.is_empty());
        }
        if !self.rows.is_empty() {
            self.emit_first(self.rows.len(), emit);
        }
    }

    fn push(&mut self, row: Row<C>, emit: &mut impl FnMut(GridResult<C>)) {
        // One row too many: the odd gap did end a grid, and that grid is short.
        if self.rows.len() == self.size
            && let Some(gap) = self.odd_gap()
        {
            self.emit_first(gap, emit);
        }
        self.rows.push(row);
        if self.rows.len() == self.size && self.odd_gap().is_none() {
            self.finish(emit);
        }
    }

    /// The last gap in nine rows, unless the gaps part all rows or all bands.
    fn odd_gap(&self) -> Option<usize> {
        let is_regular = !self.is_nine() || self.gaps == [3, 6] || self.gaps.len() == 8;
        self.gaps.last().copied().filter(|_| !is_regular)
    }

    /// Ends a grid after `count` rows, where no gap comes later.
    fn emit_first(&mut self, count: usize, emit: &mut impl FnMut(GridResult<C>)) {
        let rows: Vec<Row<C>> = self.rows.drain(..count).collect();
        self.gaps.clear();
        let follows_closely = self.last_line.is_some_and(|last| last + 1 == rows[0].line);
        self.last_line = Some(rows[count - 1].line);
        let mut grid = assemble(rows, self.size);
        // With nothing between grids, a missing row shows only at the last of them.
        if self.is_nine() && follows_closely && count < self.size {
            grid = grid.map_err(doubt_earlier_grids);
        }
        emit(grid);
    }
}

fn doubt_earlier_grids(error: ReadError) -> ReadError {
    let cause = format!(
        "{}; a row may be missing or doubled further up, \
         and then the grids read above are wrong too",
        error.cause()
    );
    ReadError::new(error.kind(), error.line(), cause)
}

/// Makes a grid of side `size` of one or more rows.
pub fn assemble<C>(rows: Vec<Row<C>>, size: usize) -> GridResult<C> {
    let count = rows.len();
    let mut grid = RowGrid {
        rows: Vec::with_capacity(count),
        line: rows[0].line,
        last_line: rows[count - 1].line,
    };
    for (row, number) in rows.into_iter().zip(1..) {
        match row.cells {
            Ok(cells) => grid.rows.push(cells),
            Err(cause) if count == 1 && size == 9 => {
                let cause = format!("{cause} for a row, or 81 cells for a puzzle");
                return Err(ReadError::record(row.line, cause));
            }
            Err(cause) => {
                return Err(ReadError::record(
                    row.line,
                    format!("row {number}: {cause}"),
                ));
            }
        }
    }
    if count != size {
        let cause = format!(
            "the grid has {}, expected {size}",
            words::count(count, "row")
        );
        return Err(ReadError::record(grid.line, cause));
    }
    Ok(grid)
}
