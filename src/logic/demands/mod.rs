//! What the constraints ask of their cells, in the form that the finders of `rules` reason on.
//!
//! All of it works on relations and knows no kind of constraint. Candidates come as `sets`, one for
//! each cell of the grid, in which a placed digit is its cell's only one.

mod bounds;
mod demand;
mod filler;
mod narrowing;

pub use demand::{Demand, Demands, Partners};
pub use filler::{Filler, Filling};
pub use narrowing::{may_hold_row, with_partners};
