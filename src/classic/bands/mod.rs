//! Counting the solutions of a classic 9x9 grid without listing them.
//!
//! Bands meet only through which three digits each column of a box holds: its *partition*. In a
//! stack, two boxes' partitions fix the third. So the count is a sum, over a triple of partitions
//! for each stack, of the product of the three bands' numbers of ways to arrange their rows.
//!
//! ```text
//!             stack 0  stack 1  stack 2
//!    band 0     a0       a1       a2      ways0(a0, a1, a2)
//!    band 1     b0       b1       b2    x ways1(b0, b1, b2)
//!    band 2     c0       c1       c2    x ways2(c0, c1, c2)
//! ```
//!
//! [`pieces`] does that sum in capped memory. Where two bands hold no clue, [`one_band`] does it by
//! classes. [`marginals`] also tells how many of the solutions have each candidate.

mod completions;
mod fillings;
mod free;
mod group;
mod marginals;
mod one_band;
mod partition;
mod pieces;
mod plan;
mod product;
mod subtotal;

pub use marginals::Marginals;
pub use plan::Plan;
