//! A board, its pieces, and every way to lay one of them on it.

use super::area;
use super::piece::{Copies, Piece};
use super::shape::Shape;
use crate::base::words;

/// A board, and pieces that are to fill it with no gap and no overlap.
///
/// It is [read](Puzzle::read) or parsed from text:
///
/// ```
/// let puzzle: pavane::packing::Puzzle = "
///     board
///     XXXX
///     X.XX
///     XXXX
///
///     piece L 1..3
///     X.
///     XX
///
///     piece domino 1x2 any fixed
/// ".parse()?;
/// # Ok::<(), pavane::format::ReadError>(())
/// ```
///
/// | Line | Meaning |
/// | --- | --- |
/// | `board [SIZE]` | The board: `ROWSxCOLS`, `ROWSxCOLSxLAYERS`, or the drawing below |
/// | `piece NAME [SIZE] [COPIES] [FREEDOM]` | A piece, given in the same way |
/// | `pieces SET [NAME]... [COPIES] [FREEDOM]` | The `tetrominoes`, `pentominoes` or `soma` pieces, or some of them |
/// | A row of a drawing | `#` or `X` for a cell, `.` for none, and `\|` between layers |
///
/// `COPIES` is as `3`, `0..2`, `1..` or `any`, and 1 by default. `FREEDOM` is `fixed`, `one-sided`,
/// `free` (the default) or `mirrored`. A comment begins with `//`.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) board: Shape,
    /// Each has only the orientations that fit, and no more copies than there is room for.
    pub(super) pieces: Vec<Piece>,
    pub(super) placements: Vec<Placed>,
    /// For each piece, the copies that a model must hold it to, if any.
    pub(super) quotas: Vec<Option<Copies>>,
    obstacle: Option<String>,
}

/// A placement by number: a piece, and in rising order the cells of the board under it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placed {
    pub piece: usize,
    pub cells: Vec<usize>,
}

impl Puzzle {
    pub(super) fn new(board: Shape, mut pieces: Vec<Piece>) -> Puzzle {
        let mut placements = Vec::new();
        for (number, piece) in pieces.iter_mut().enumerate() {
            piece.orientations.retain(|shape| {
                let before = placements.len();
                if piece.copies.most > 0 {
                    placements.extend(shape.positions(&board).map(|cells| Placed {
                        piece: number,
                        cells,
                    }));
                }
                placements.len() > before
            });
            let room = match piece.orientations.len() {
                0 => 0,
                _ => (board.size() / piece.size) as u32,
            };
            piece.copies.most = room.clamp(piece.copies.least, piece.copies.most);
        }
        Puzzle {
            obstacle: find_obstacle(&pieces, board.size()),
            quotas: area::quotas(&pieces, board.size()),
            board,
            pieces,
            placements,
        }
    }

    /// Why there is no packing, if that is plain without a search: a piece fits nowhere, or the
    /// numbers of cells do not add up.
    pub fn obstacle(&self) -> Option<&str> {
        self.obstacle.as_deref()
    }
}

fn find_obstacle(pieces: &[Piece], area: usize) -> Option<String> {
    let is_left_over = |piece: &&Piece| piece.copies.least > 0 && piece.orientations.is_empty();
    if let Some(piece) = pieces.iter().find(is_left_over) {
        return Some(format!("piece {:?} fits nowhere on the board", piece.name));
    }
    if area::adds_up(pieces, area) {
        return None;
    }
    let board = format!("the board has {}", words::count(area, "cell"));
    let least: u64 = pieces.iter().map(Piece::least_area).sum();
    let most: u64 = pieces.iter().map(Piece::most_area).sum();
    Some(if least == most {
        format!("{board}, and the pieces that fit have {least}")
    } else {
        format!("{board}, and no choice of the pieces has just as many")
    })
}
