//! Answering a question by a race of methods.
//!
//! No method is best for all problems, and which one is cannot be read from the matrix. So several
//! take turns on the whole problem, and the first to finish answers. Those that can tell how far
//! they have got are given more the nearer they seem to their end, so a race costs little more than
//! its winner would alone. Turns are measured in work and never in time: a race goes the same way
//! on every machine.
//!
//! ```text
//!    lineup --> race on one thread --+--> one finishes: the answer
//!                                    '--> a walk leads and has far to go:
//!                                         its tree is cut into tasks, for threads and shards
//! ```
//!
//! | File | Has |
//! | --- | --- |
//! | [`method`] | The methods, behind one interface |
//! | [`means`], [`lineup`] | What a search may use, and so which methods enter |
//! | [`heats`] | Whose turn it is |
//! | [`known`] | The covers that several methods may find |
//! | [`division`] | The leader's tree as tasks |
//! | [`search`], [`listing`], [`counting`], [`costing`] | The questions: one cover after another, all, how many, the cheapest |

mod costing;
mod counting;
mod division;
mod heats;
mod known;
mod lineup;
mod listing;
mod means;
mod method;
mod search;
#[cfg(test)]
mod tests;

pub use costing::cheapest;
pub use counting::count;
pub use listing::list;
pub use means::Means;
pub use search::{Found, Search};
