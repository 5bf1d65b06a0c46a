//! The rules that setters add to a grid: lines, dots, marks, outside clues, and your own.
//!
//! ```
//! use pavane::constraint::{Constraint, Dot, Line};
//! use pavane::{Cell, Puzzle, Rules};
//!
//! let [a, b, c, d]: [Cell; 4] = ["r1c1", "r1c2", "r1c3", "r2c3"].map(|name| name.parse().unwrap());
//! let rules = Rules::builder(4)
//!     .constraint(Constraint::Line(Line::Thermometer, vec![a, b, c]))
//!     .constraint(Constraint::Dot(Dot::Ratio(2), [c, d]))
//!     .build()?;
//! assert_eq!(rules.to_string(), "4x4, 1 thermometer, 1 ratio dot");
//! assert_eq!(pavane::count(&Puzzle::blank(rules)).exact(), Some(12));
//! # Ok::<(), pavane::BoardError>(())
//! ```
//!
//! For a rule of your own, see [`RulesBuilder::pair`](crate::RulesBuilder::pair),
//! [`sum`](crate::RulesBuilder::sum) and [`automaton`](crate::RulesBuilder::automaton).

// Each family of rules has a file, with two statements of each rule. `holds` is the plain one, on a
// full grid. `lower` is the one that engines run on, and the tests hold it to the first.
mod arrow;
mod cage;
mod custom;
mod definition;
mod dot;
mod filled;
mod kind;
mod line;
mod mark;
mod named;
mod naming;
mod outside;
mod quadruple;

pub use arrow::Arrow;
pub use cage::Cage;
pub use custom::Custom;
pub use definition::Constraint;
pub(super) use definition::check_inside;
pub use dot::Dot;
pub(crate) use filled::Filled;
pub(crate) use kind::Kind;
pub use line::Line;
pub use mark::Mark;
pub use outside::{Direction, Outside, Side};
