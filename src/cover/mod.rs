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

mod bitset;
mod counter;
mod learning;
mod links;
mod listing;
mod memo;
mod model;
mod problem;
mod sampling;
mod search;
mod solver;
mod tasks;
mod text;
mod tree;

pub use model::Model;
pub use problem::{Problem, ProblemError};
pub(crate) use search::Search;
pub use solver::{Solutions, Solver};
pub use text::DlxText;
