//! Places on the grid.

use std::fmt;

use super::{Digit, MAX_SIZE};

/// A place on the grid. Cells sort in reading order and print as `r2c3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell in row `row` and column `col`, if both are from 1 to 25.
    pub const fn new(row: usize, col: usize) -> Option<Cell> {
        let fits = row >= 1 && row <= MAX_SIZE && col >= 1 && col <= MAX_SIZE;
        if fits {
            Some(Cell {
                row: row as u8 - 1,
                col: col as u8 - 1,
            })
        } else {
            None
        }
    }

    /// The row, from 1.
    pub const fn row(self) -> usize {
        self.row as usize + 1
    }

    /// The column, from 1.
    pub const fn col(self) -> usize {
        self.col as usize + 1
    }

    /// The cell at `index` in the reading order of a grid of side `size`.
    #[inline]
    pub(crate) const fn at(index: usize, size: usize) -> Cell {
        Cell {
            row: (index / size) as u8,
            col: (index % size) as u8,
        }
    }

    /// The inverse of [`Cell::at`].
    #[inline]
    pub(crate) const fn index_in(self, size: usize) -> Option<usize> {
        let (row, col) = (self.row as usize, self.col as usize);
        if row < size && col < size {
            Some(row * size + col)
        } else {
            None
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.width() {
            Some(_) => f.pad(&format!("r{}c{}", self.row(), self.col())),
            None => write!(f, "r{}c{}", self.row(), self.col()),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: a clue, a placement or a pencil mark. It prints as `r2c3=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in the cell at `index` of a grid of side `size`.
    #[inline]
    pub(crate) const fn at(index: usize, digit: Digit, size: usize) -> Candidate {
        Candidate {
            cell: Cell::at(index, size),
            digit,
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}
