//! Solving like a person: named techniques that explain themselves, hints, and ratings.
//!
//! ```
//! use pavane::Position;
//! use pavane::logic::{Outcome, Tutor};
//!
//! let position: Position = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let lesson = Tutor::new().explain(&position)?;
//! assert_eq!(lesson.outcome(), Outcome::Solved);
//! assert_eq!(lesson.steps()[0].to_string(), "Hidden single: In box 1, 9 fits only in r2c1. So r2c1 is 9.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No step ever removes a digit that some solution needs, also where there are several.

mod board;
mod cells;
mod finders;
mod lesson;
mod rating;
mod sink;
mod stage;
mod step;
mod technique;
mod trial;
mod tutor;

pub use lesson::{Lesson, Mistake, Outcome};
pub(crate) use rating::of_unique as rate_unique;
pub use rating::{Level, Rating, Unrated};
pub use stage::Stage;
pub use step::Step;
pub use technique::{Technique, UnknownTechnique};
pub use tutor::Tutor;
