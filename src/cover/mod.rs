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
//   links                   dancing links; start reading here
//   tree                    a place in the search tree of Algorithm X
//   bitset, memo, learning  the engines that help it: SIMD, remembered counts, and CDCL
//   payoff                  whether the memo is worth its cost
//   search                  walks the tree from one cover to the next
//   tasks                   walks its top, to share it among threads and shards
//   listing, counter        walk a task, to list its covers or to count them
//   sampling                walks random paths, to estimate
//   solver                  the public way to ask, which picks among these
mod bitset;
mod counter;
mod fingerprint;
mod learning;
mod links;
mod listing;
mod memo;
mod model;
mod payoff;
mod problem;
mod sampling;
mod search;
mod solver;
mod tasks;
mod text;
mod tree;

pub(crate) use learning::{Learner, Outcome};
pub use model::Model;
pub use problem::{Problem, ProblemError};
pub(crate) use search::Search;
pub use solver::{Solutions, Solver};
pub use text::DlxText;
pub(crate) use text::MAX_WRITTEN_COLORS;
