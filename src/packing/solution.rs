//! One way to fill the board.

use std::fmt;

use super::puzzle::{Placed, Puzzle};

/// A solution of a [`Puzzle`].
#[derive(Clone)]
pub struct Packing<'a> {
    puzzle: &'a Puzzle,
    placed: Vec<&'a Placed>,
}

/// One copy of a piece, where it lies.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) placed: &'a Placed,
}

impl<'a> Packing<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, mut placed: Vec<&'a Placed>) -> Packing<'a> {
        placed.sort_unstable();
        Packing { puzzle, placed }
    }

    /// The pieces in the puzzle's order, and the copies of each in reading order.
    pub fn placements(&self) -> impl Iterator<Item = Placement<'a>> {
        let puzzle = self.puzzle;
        (self.placed.iter()).map(move |&placed| Placement { puzzle, placed })
    }

    /// The numbers of layers, rows and columns in the smallest box round the board.
    pub fn extent(&self) -> [usize; 3] {
        self.puzzle.board.extent().map(|length| length as usize)
    }

    /// What covers each cell of that box, by layer, row and column; `None` where the board has no
    /// cell.
    pub fn layers(&self) -> Vec<Vec<Vec<Option<Placement<'a>>>>> {
        self.puzzle.layers(self.placements())
    }
}

impl Puzzle {
    /// [`Packing::layers`] for any placements. What lies outside the box is left out.
    pub(crate) fn layers<'a>(
        &self,
        placements: impl Iterator<Item = Placement<'a>>,
    ) -> Vec<Vec<Vec<Option<Placement<'a>>>>> {
        let [layers, rows, cols] = self.board.extent().map(|length| length as usize);
        let mut all = vec![vec![vec![None; cols]; rows]; layers];
        for placement in placements {
            let is_inside = |at: &[usize; 3]| at[0] < layers && at[1] < rows && at[2] < cols;
            for [layer, row, col] in placement.cells().filter(is_inside) {
                all[layer][row][col] = Some(placement);
            }
        }
        all
    }

    /// The board's cells, as [`Placement::cells`] gives a placement's.
    pub(crate) fn cells(&self) -> impl Iterator<Item = [usize; 3]> {
        (self.board.cells().iter()).map(|cell| cell.map(|at| at as usize))
    }
}

impl<'a> Placement<'a> {
    /// The name of its piece.
    pub fn name(self) -> &'a str {
        &self.puzzle.pieces[self.placed.piece].name
    }

    /// Where its piece stands among those of the puzzle, from 0.
    pub fn piece(self) -> usize {
        self.placed.piece
    }

    /// Its cells in reading order, each as a layer, a row and a column, from 0.
    pub fn cells(self) -> impl Iterator<Item = [usize; 3]> + use<'a> {
        let board = self.puzzle.board.cells();
        (self.placed.cells.iter()).map(|&cell| board[cell].map(|at| at as usize))
    }
}

/// Placements are equal if they are the same one of the same [`Puzzle`] value.
impl PartialEq for Placement<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.placed, other.placed)
    }
}

impl Eq for Placement<'_> {}

impl fmt::Debug for Packing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.placements()).finish()
    }
}

impl fmt::Debug for Placement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.name(), Vec::from_iter(self.cells()))
    }
}
