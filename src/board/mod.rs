//! What a Sudoku is made of. Nothing here solves, and nothing reads a file format.

mod builder;
mod candidates;
mod caption;
mod cell;
mod clash;
pub mod constraint;
mod digit;
mod error;
mod grid;
mod house;
mod layout;
mod position;
mod puzzle;
mod regions;
pub(crate) mod relation;
mod rule;
mod rules;
mod size;
mod spelling;

pub use builder::RulesBuilder;
pub use candidates::CandidateGrid;
pub(crate) use caption::{Annex, Caption};
pub use cell::{Candidate, Cell};
pub use clash::Clash;
pub use constraint::{Cage, Constraint};
pub use digit::{Digit, DigitSet, Digits};
pub use error::BoardError;
pub(crate) use error::locate;
pub use grid::Grid;
pub use house::House;
pub(crate) use layout::Layout;
pub use position::Position;
pub use puzzle::Puzzle;
pub use rule::Rule;
pub use rules::Rules;
pub(crate) use size::{MAX_SIZE, MIN_SIZE};
