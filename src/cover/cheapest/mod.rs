//! The cheapest covers, by branch and bound with a Lagrangian relaxation.
//!
//! Put a *price* on each item, and pay an option for the items that it has. What is left of its cost
//! is its *net cost*. Every cover is paid the same, so the cheapest stays the cheapest; and none
//! costs less than the prices together, plus every net cost that is below 0. That is the *bound*.
//!
//! ```text
//!     option    cost    net cost at A = 3, B = 4, C = 2        bound: 3 + 4 + 2 = 9
//!     A B         7         0
//!     C           2         0
//!     A C         8         3       no cover with this one costs less than 9 + 3
//!     B           4         0
//! ```
//!
//! Any prices give a true bound, and subgradient steps find good ones: the best are as good as
//! linear programming. A node whose bound passes the *limit* is a dead end, and an option whose net
//! cost would take it past is dropped.
//!
//! | File | Has |
//! | --- | --- |
//! | [`rows`] | What is priced: items, and agreement on colours |
//! | [`relaxation`] | The bound at a node, and its slope |
//! | [`ascent`] | The steps that raise it |
//! | [`priced`] | Any engine's tree, cut down by the bound |
//! | [`taxed`] | The same, with the prices of the root throughout |
//! | [`bidder`] | The walk of either tree, under a limit that falls or rises |
//! | [`ranking`] | The cheapest covers so far, and the answer |

mod ascent;
mod bidder;
mod priced;
mod ranking;
mod relaxation;
mod rows;
mod taxed;

pub use bidder::{Bidder, Bidding};
pub use ranking::{Cheapest, CostedCover, Ranking};
