//! Making puzzles to order, and taking spare clues out of others.
//!
//! ```
//! use pavane::generate::{Generator, Symmetry};
//! use pavane::logic::{Level, Tutor};
//!
//! let generator = Generator::new(2024).level(Level::Hard).symmetry(Symmetry::Rotational);
//! for made in generator.puzzles(0..3) {
//!     assert_eq!(Tutor::new().rate(made?.puzzle())?.level(), Level::Hard);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// One attempt at a puzzle:
//
//     filling -> reduction, or lane_reduction for 9x9 -> criteria
//
// `generator` makes attempts until one matches, and `minimizer` runs only the middle stage.
// Beyond ordinary 9x9, `filling` turns to `variant_filling`, and that to `scaffold` and `stirring`.

mod criteria;
mod error;
mod filling;
mod generator;
mod lane_reduction;
mod minimizer;
mod reduction;
mod scaffold;
mod stirring;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant_filling;

pub use error::GenerateError;
pub use generator::{Generated, Generator};
pub use minimizer::{MinimizeError, Minimizer};
pub use symmetry::Symmetry;
