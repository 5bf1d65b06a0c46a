//! Exact cover: choose options so that every primary item is in exactly one, and every secondary
//! item in at most one.
//!
//! A primary item may instead have *bounds*, and options may share a secondary item if they all
//! give it the same *colour*. A [`Model`] has your own names for items and options; the [`Problem`]
//! under it has numbers. This module knows nothing of Sudoku.
//!
//! ```
//! use pavane::cover::{Model, Solver};
//!
//! let mut model = Model::new(["Mon", "Tue", "Wed"], [])?;
//! model.add_option("Ada", ["Mon", "Tue"])?;
//! model.add_option("Ben", ["Tue", "Wed"])?;
//! model.add_option("Cy", ["Wed"])?;
//! assert_eq!(model.solve(&Solver::new())?, Some(vec![&"Ada", &"Cy"]));
//! assert_eq!(Solver::new().count(model.problem()).exact(), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From the bottom up:
//
//   problem, model, text    what is asked: by number, by name, and as DLX text
//   read                    from DLX text, tables and JSON to that
//   position, style         the one interface of the engines that search a tree
//   links                   dancing links, the reference; start reading here
//   sets                    the same tree over bitsets, with more inference
//   walk                    lists, counts, restarts, samples and cuts the tree of either
//   lanes                   finishes small subtrees, a node in each SIMD lane
//   sweep, learning         methods without a tree: a frontier count, and CDCL
//   belief                  guides a tree to the likeliest options
//   cheapest                branch and bound, for costs
//   race                    picks the methods for a question, and has them take turns
//   solver                  the public way to ask
mod belief;
mod bounds;
mod cheapest;
mod covers;
mod fingerprint;
mod lanes;
mod learning;
mod links;
mod lists;
mod luby;
mod model;
mod palette;
mod position;
mod problem;
mod race;
mod read;
mod sets;
mod solver;
mod style;
mod sweep;
mod text;
mod turn;
mod walk;

pub use cheapest::{Cheapest, CostedCover};
pub(crate) use learning::Learner;
pub use links::{Event, Trace};
pub use model::Model;
pub use problem::{Problem, ProblemError};
pub(crate) use race::{Found, Search};
pub use read::Format;
pub use solver::{Solutions, Solver};
pub use text::DlxText;
pub(crate) use text::MAX_WRITTEN_COLORS;
pub(crate) use turn::{Outcome, Turn};
