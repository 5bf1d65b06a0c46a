//! The finders that use the rules of variants, beyond which cells see each other.
//!
//! They reason on [demands](crate::logic::demands), and choose their words by the shape of a
//! relation. So a new kind of constraint needs no change here.

// What they share, and their words.
mod offer;
mod partners;
mod stretches;
mod telling;
mod why;

// The finders.
pub mod chains;
pub mod check;
pub mod combinations;
pub mod effort;
mod indexers;
pub mod innies;
pub mod needs;
pub mod neighbours;
pub mod overlaps;
pub mod rounds;

pub use offer::technique_for;
