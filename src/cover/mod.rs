//! Exact cover: choose options so that every primary item is in exactly one, and every secondary item in at most one.
//!
//! This module knows nothing of Sudoku.
//!
//! ```
//! use pavane::cover::{Problem, Solver};
//!
//! let mut problem = Problem::new(3, 0)?;
//! for option in [&[0, 1][..], &[2], &[1, 2], &[0]] {
//!     problem.add_option(option)?;
//! }
//! let mut covers: Vec<Vec<usize>> = Solver::new().solutions(&problem).collect::<Result<_, _>>()?;
//! covers.sort();
//! assert_eq!(covers, [[0, 1], [2, 3]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod links;
mod problem;
mod search;
mod solver;

pub use problem::{Problem, ProblemError};
pub(crate) use search::Search;
pub use solver::{Solutions, Solver};
