//! The library's front door, and the one place that picks an engine.
//!
//! A [`Solver`] turns each call into a [`question`], which any engine can feed
//! solutions to. Then:
//!
//! | File | Sends | To |
//! | --- | --- | --- |
//! | [`batch`] | Many classic puzzles | The SIMD lanes, and what they leave to `single` |
//! | [`single`] | One classic puzzle | The SIMD kernel, and what that leaves to `listing` |
//! | [`listing`] | Any puzzle | Dancing links if its rules are all houses, and else `race`; the iterator's classic grids to products of bands |
//! | [`race`] | A variant | The search over masks, and its [`rival`], clause learning |
//! | [`counting`] | A puzzle with many solutions | Bands, the exact-cover counter, or the search over masks |
//!
//! [`diagnosis`] and [`mod@verify`] say what is wrong with a puzzle, and with a claimed solution.
//! [`suspects`] and [`thinning`] ask about one clue after another, through an [`inquiry`].

mod batch;
mod counting;
mod diagnosis;
mod inquiry;
mod listing;
mod question;
mod race;
mod rival;
mod single;
mod solver;
mod suspects;
mod thinning;
mod verdict;
mod verify;

pub use diagnosis::Diagnosis;
pub(crate) use inquiry::learn_any;
pub use listing::Solutions;
pub(crate) use listing::{any_solution, count_within};
pub use solver::{Solver, check, count, solutions, solve};
pub(crate) use thinning::{Allowance, Thinning};
pub use verdict::Verdict;
pub use verify::{WrongSolution, verify};
