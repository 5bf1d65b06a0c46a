//! Conflict-driven clause learning (CDCL), for problems on which Algorithm X proves the same dead
//! end again and again.
//!
//! This is a SAT solver with a variable for each option. "At least one option of each primary item"
//! is a clause. "No two options that clash on an item" would be a quadratic number of clauses, so
//! it is never written out: propagation reads it from the matrix, colours included. Bounds are not
//! taken.
//!
//! ```text
//!     .--> propagate --- no conflict ---> decide: choose the most active option (VSIDS) --.
//!     |        '-------- conflict ------> learn the first-UIP clause, and backjump -------|
//!     '-----------------------------------------------------------------------------------'
//! ```
//!
//! | File | Has |
//! | --- | --- |
//! | [`literal`] | That an option is chosen, or is not |
//! | [`clauses`] | The clause arena, watch lists, and deletion by LBD |
//! | [`trail`] | The assignment, with the level and reason of each literal |
//! | [`vsids`] | The order of decisions |
//! | [`analysis`] | From a conflict to its first-UIP clause |
//! | [`learner`] | The loop above, unit propagation with two watched literals, Luby restarts, and assumptions |

mod analysis;
mod clauses;
mod learner;
mod literal;
#[cfg(test)]
mod tests;
mod trail;
mod vsids;

pub use learner::Learner;
