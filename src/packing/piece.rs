//! A piece, and how many of it there are.

use std::collections::BTreeSet;

use super::shape::Shape;

/// How many copies of a piece a packing uses. Copies are not told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Copies {
    pub least: u32,
    pub most: u32,
}

impl Copies {
    pub const ONE: Copies = Copies::exactly(1);

    pub const fn exactly(copies: u32) -> Copies {
        Copies::between(copies, copies)
    }

    pub const fn between(least: u32, most: u32) -> Copies {
        Copies { least, most }
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    /// Its number of cells.
    pub size: usize,
    pub orientations: BTreeSet<Shape>,
    pub copies: Copies,
}

impl Piece {
    /// The cells that its fewest copies cover.
    pub fn least_area(&self) -> u64 {
        u64::from(self.copies.least) * self.size as u64
    }

    pub fn most_area(&self) -> u64 {
        u64::from(self.copies.most) * self.size as u64
    }
}
