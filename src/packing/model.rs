//! A packing puzzle as an exact-cover problem.
//!
//! Each cell is an item, since just one piece must cover it. Each piece is an item too, since it
//! must be used so many times. Each placement is an option. Here a monomino M and a domino D are to
//! fill a row of three cells:
//!
//! ```text
//!              cells      pieces
//!              0  1  2    M  D
//!     M . .    1  .  .    1  .     <-+
//!     . M .    .  1  .    1  .       | one of the two covers
//!     . . M    .  .  1    1  .       |
//!     D D .    1  1  .    .  1       |
//!     . D D    .  1  1    .  1     <-+
//! ```
//!
//! Several copies of a piece share one item, which has bounds. With an item for each copy, every
//! packing would be found once for each order of the copies.

use super::piece::Copies;
use super::puzzle::{Placed, Puzzle};
use super::solution::Placement;
use crate::cover::{Model, ProblemError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Cell(usize),
    Piece(usize),
}

impl Puzzle {
    /// The exact-cover problem whose covers are the packings. A cell's item is named as `r1c2`, or
    /// as `r1c2 in layer 3`, and a piece's as `piece L`. A piece whose number of copies follows from
    /// the cells may have no item.
    ///
    /// ```
    /// let puzzle: pavane::packing::Puzzle = "board 1x3 \n piece M 1x1 \n piece D 1x2".parse()?;
    /// let model = puzzle.model();
    /// assert_eq!(model.items()[..3], ["r1c1", "r1c2", "r1c3"]);
    /// assert_eq!(model.options().len(), 5);
    /// # Ok::<(), pavane::format::ReadError>(())
    /// ```
    pub fn model(&self) -> Model<String, Placement<'_>> {
        let name = |&item: &Item| match item {
            Item::Piece(piece) => format!("piece {}", self.pieces[piece].name),
            Item::Cell(cell) => {
                let [layer, row, col] = self.board.cells()[cell].map(|at| at + 1);
                match self.board.extent() {
                    [1, ..] => format!("r{row}c{col}"),
                    _ => format!("r{row}c{col} in layer {layer}"),
                }
            }
        };
        let (puzzle, model) = (self, whole(self));
        let placements = model.options().iter();
        Model::of_parts(
            model.problem().clone(),
            model.items().iter().map(name).collect(),
            placements
                .map(|&placed| Placement { puzzle, placed })
                .collect(),
        )
    }
}

/// The model of all of a puzzle's packings.
pub fn whole(puzzle: &Puzzle) -> Model<Item, &Placed> {
    build(puzzle.board.size(), &puzzle.quotas, &puzzle.placements)
}

/// The model of filling so many `cells` with `placements`. A piece with no quota may be used any
/// number of times.
pub fn build<'a>(
    cells: usize,
    quotas: &[Option<Copies>],
    placements: impl IntoIterator<Item = &'a Placed>,
) -> Model<Item, &'a Placed> {
    try_build(cells, quotas, placements)
        .expect("a placement has each cell once, and the reader has limited their number")
}

fn try_build<'a>(
    cells: usize,
    quotas: &[Option<Copies>],
    placements: impl IntoIterator<Item = &'a Placed>,
) -> Result<Model<Item, &'a Placed>, ProblemError> {
    let mut primary: Vec<Item> = (0..cells).map(Item::Cell).collect();
    let mut secondary = Vec::new();
    let mut bounds = Vec::new();
    for (piece, quota) in quotas.iter().enumerate() {
        match *quota {
            None | Some(Copies { most: 0, .. }) => {}
            // "At most once" is what a secondary item means.
            Some(Copies { least: 0, most: 1 }) => secondary.push(Item::Piece(piece)),
            Some(Copies { least, most }) => {
                primary.push(Item::Piece(piece));
                bounds.push((Item::Piece(piece), least..=most));
            }
        }
    }

    let mut model = Model::new(primary, secondary)?;
    for (item, bounds) in bounds {
        model.set_bounds(item, bounds)?;
    }
    for placed in placements {
        let cells = placed.cells.iter().copied().map(Item::Cell);
        match quotas[placed.piece] {
            None => model.add_option(placed, cells)?,
            Some(Copies { most: 0, .. }) => {}
            Some(_) => model.add_option(placed, cells.chain([Item::Piece(placed.piece)]))?,
        }
    }
    Ok(model)
}
