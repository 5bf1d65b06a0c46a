//! What can go wrong in putting a board together.

use super::{Cell, DigitSet, MAX_SIZE, MIN_SIZE};

/// A cell, digit, grid or rule that does not fit where it was to go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The cell lies outside the grid.
    #[error("{cell} is outside the {size}x{size} grid")]
    CellOutside {
        /// The cell asked for.
        cell: Cell,
        /// The side of the grid.
        size: usize,
    },
    /// The digit is larger than the grid's side.
    #[error("{digit} is not a digit of a {size}x{size} grid")]
    DigitTooLarge {
        /// The number given.
        digit: u8,
        /// The side of the grid.
        size: usize,
    },
    /// The cell holds a clue, which a player cannot change.
    #[error("{0} is a clue, and cannot be changed")]
    Clue(Cell),
    /// There are too many or too few cells.
    #[error("{found} cells, expected {expected}")]
    CellCount {
        /// How many were given.
        found: usize,
        /// How many the grid has.
        expected: usize,
    },
    /// No grid has this side.
    #[error("a {0}x{0} grid is not supported: the size must be from {MIN_SIZE} to {MAX_SIZE}")]
    Size(usize),
    /// The rules make no sense, for this reason.
    #[error("{0}")]
    Rules(String),
    /// The text spells no cell, digit, candidate or grid, for this reason.
    #[error("{0}")]
    Parse(String),
}

/// Where `cell` is stored in a grid of side `size`, provided that the cell and all of `digits` fit
/// that grid.
pub(crate) fn locate(cell: Cell, digits: DigitSet, size: usize) -> Result<usize, BoardError> {
    let Some(index) = cell.index_in(size) else {
        return Err(BoardError::CellOutside { cell, size });
    };
    match (digits - DigitSet::up_to(size)).first() {
        Some(digit) => Err(BoardError::DigitTooLarge {
            digit: digit.get(),
            size,
        }),
        None => Ok(index),
    }
}
