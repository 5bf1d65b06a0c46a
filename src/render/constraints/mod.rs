//! The look of each constraint, as f-puzzles and SudokuPad have taught it to setters.
//!
//! `artist` has an arm for each kind. It hands the parts that could get in each other's way to
//! `strands`, `badges`, `shades` and `rim`, which lay them out once they have them all. `key` gives
//! each kind a sample, and spells out what a picture cannot make plain, such as a line through cells
//! that lie apart.

mod artist;
mod badges;
mod clones;
mod key;
mod lines;
mod rim;
mod shades;
mod strands;

pub use artist::Artwork;
pub use key::{Sample, key};
