//! The symmetries of a puzzle: the motions that take each of its packings to another.
//!
//! Such a motion takes the board onto itself, and the set of pieces too. Most pieces stay what they
//! are, but a reflection swaps the two screws of the Soma cube, and is no symmetry at all if only
//! one of them is there.

use std::collections::{BTreeMap, BTreeSet};

use super::motion::Motion;
use super::piece::{Copies, Piece};
use super::puzzle::{Placed, Puzzle};
use super::shape::Shape;

/// What each cell and each piece becomes.
pub struct Symmetry {
    pub cells: Vec<usize>,
    pub pieces: Vec<usize>,
}

impl Symmetry {
    pub fn apply(&self, placed: &Placed) -> Placed {
        let mut cells: Vec<usize> = placed.cells.iter().map(|&cell| self.cells[cell]).collect();
        cells.sort_unstable();
        Placed {
            piece: self.pieces[placed.piece],
            cells,
        }
    }

    /// Writes a packing's image down, so that images can be compared: for each cell, its piece and
    /// that piece's first cell.
    fn spell_image(&self, packing: &[&Placed], spelling: &mut [(usize, usize)]) {
        for placed in packing {
            let cells = placed.cells.iter().map(|&cell| self.cells[cell]);
            let first = cells.clone().min().unwrap_or(0);
            cells.for_each(|cell| spelling[cell] = (self.pieces[placed.piece], first));
        }
    }
}

/// All symmetries of a puzzle, the identity first.
pub struct Group(Vec<Symmetry>);

impl Group {
    pub fn of(puzzle: &Puzzle) -> Group {
        let board = &puzzle.board;
        let mut symmetries: Vec<Symmetry> = Vec::new();
        for motion in Motion::all() {
            let images = board.images(motion).into_iter();
            let cells: Option<Vec<usize>> = images.map(|image| board.number(image)).collect();
            // On a flat board, several motions move the cells alike.
            if let Some(cells) = cells
                && symmetries.iter().all(|known| known.cells != cells)
                && let Some(pieces) = exchange(&puzzle.pieces, motion)
            {
                symmetries.push(Symmetry { cells, pieces });
            }
        }
        Group(symmetries)
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        &self.0
    }

    /// One symmetry of each conjugacy class but the identity's, with the size of its class.
    /// Conjugates, such as a square's two diagonal reflections, fix equally many packings.
    pub fn classes(&self) -> Vec<(&Symmetry, usize)> {
        let are_conjugate = |a: &Symmetry, b: &Symmetry| {
            self.0.iter().any(|by| {
                (0..by.cells.len()).all(|cell| by.cells[a.cells[cell]] == b.cells[by.cells[cell]])
            })
        };
        let mut classes: Vec<(&Symmetry, usize)> = Vec::new();
        for symmetry in &self.0[1..] {
            let mut known = classes.iter_mut();
            match known.find(|(first, _)| are_conjugate(first, symmetry)) {
                Some((_, size)) => *size += 1,
                None => classes.push((symmetry, 1)),
            }
        }
        classes
    }

    /// Whether no image of `packing` comes before it. That holds for just one in each orbit.
    pub fn is_canonical(&self, packing: &[&Placed]) -> bool {
        let mut own = vec![(0, 0); self.0[0].cells.len()];
        let mut image = own.clone();
        self.0[0].spell_image(packing, &mut own);
        self.0[1..].iter().all(|symmetry| {
            symmetry.spell_image(packing, &mut image);
            own <= image
        })
    }
}

/// The piece that each becomes under `motion`, if they all become pieces with as many copies.
///
/// Pieces that differ only in name are paired in their order, so that doing two symmetries in turn
/// gives a third.
fn exchange(pieces: &[Piece], motion: Motion) -> Option<Vec<usize>> {
    let mut alike: BTreeMap<(Copies, &BTreeSet<Shape>), Vec<usize>> = BTreeMap::new();
    for (number, piece) in pieces.iter().enumerate() {
        let kind = (piece.copies, &piece.orientations);
        alike.entry(kind).or_default().push(number);
    }
    let mut images = vec![0; pieces.len()];
    for (&(copies, orientations), numbers) in &alike {
        let moved = orientations.iter().map(|shape| shape.moved(motion));
        let moved: BTreeSet<Shape> = moved.collect();
        let partners = alike.get(&(copies, &moved))?;
        if partners.len() != numbers.len() {
            return None;
        }
        for (&number, &partner) in numbers.iter().zip(partners) {
            images[number] = partner;
        }
    }
    Some(images)
}
