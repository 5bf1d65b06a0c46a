//! Filling a board with polyominoes or polycubes.
//!
//! A [`Puzzle`] is a board and some pieces, drawn as text. A [`Packer`] finds its packings, and
//! counts them with and without the board's symmetries.
//!
//! ```
//! use pavane::packing::{Packer, Puzzle};
//!
//! let puzzle: Puzzle = "board 4x4 \n piece domino 1x2 any".parse()?;
//! let counts = Packer::new().count(&puzzle);
//! assert_eq!(counts.all().exact(), Some(36));
//! assert_eq!(counts.distinct().exact(), Some(9));
//!
//! let packing = Packer::new().solve(&puzzle)?.expect("there are 36");
//! assert_eq!(packing.placements().count(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The module searches with only what [`cover`](crate::cover) makes public, so its source serves as
//! an example of modelling.

// From the bottom up:
//
//   motion, shape, piece   geometry
//   area                   what follows from the numbers of cells alone
//   puzzle                 a board, its pieces, and all their placements
//   drawing, sets          shapes as they are given
//   statement, text        reading a puzzle
//   model                  the exact-cover problem; start reading here
//   symmetry               the motions that take packings to packings
//   quotient               the packings that one symmetry leaves as they are
//   count                  all packings, and the distinct ones by Burnside's lemma
//   solution, packer       an answer, and the public way to ask
mod area;
mod count;
mod drawing;
mod model;
mod motion;
mod packer;
mod piece;
mod puzzle;
mod quotient;
mod sets;
mod shape;
mod solution;
mod statement;
mod symmetry;
mod text;

pub use count::Counts;
pub use packer::Packer;
pub use puzzle::Puzzle;
pub use solution::{Packing, Placement};
