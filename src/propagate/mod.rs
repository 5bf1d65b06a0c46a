//! Constraint propagation on a candidate grid: the front end of every search on the dancing-links
//! core.
//!
//! - *Eliminate*: a solved cell's digit leaves its peers.
//! - *Only choice*: a digit with one place left in a house solves that cell.
//!
//! Neither ever removes a digit that a solution needs. Each stops at the first conflict.
//!
//! ```
//! use pavane::Puzzle;
//! use pavane::propagate::{self, Strategy};
//!
//! let puzzle: Puzzle = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let mut grid = puzzle.candidates();
//! let report = propagate::eliminate(&mut grid);
//! assert_eq!(report.changes()[0].to_string(), "r1c1 is not 1, which r1c4 holds");
//!
//! let report = propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate, Strategy::OnlyChoice]);
//! assert!(report.conflict().is_none());
//! assert_eq!(grid.solved().filled().count(), 29);
//! # Ok::<(), pavane::format::ReadError>(())
//! ```

mod matching;
mod propagator;
mod report;
mod strategies;

pub(crate) use matching::{can_be_matched, reduce_and_match};
pub use report::{Change, Conflict, Report};
pub use strategies::{Strategy, eliminate, only_choice, to_fixed_point};
