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

mod carving;
mod classic;
mod generator;
mod minimizer;
mod symmetry;
mod wishes;

pub use generator::{GenerateError, Generated, Generator};
pub use minimizer::{MinimizeError, Minimizer};
pub use symmetry::Symmetry;
