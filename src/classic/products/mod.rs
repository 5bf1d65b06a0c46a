//! Listing the solutions of a classic 9x9 grid, as products of bands.
//!
//! Bands meet only in their columns. So once it is settled which three digits each column of each
//! box holds, any way to fill the top band goes with any way to fill the middle one, and with any
//! way to fill the bottom one:
//!
//! ```text
//!     top       a1 a2 a3
//!     middle    b1               3 + 1 + 4 fillings stand for 3 * 1 * 4 solutions
//!     bottom    c1 c2 c3 c4
//! ```
//!
//! | Stage | File | Gives |
//! | --- | --- | --- |
//! | Search, guessing in stacks alone | [`tree`] | Its leaves: [`columns`] for the three bands |
//! | Fill the bands whose columns are new | [`fillings`] | Three lists for each leaf |
//! | Multiply out | [`listing`] | The solutions |
//!
//! The first two run in the [`lanes`](super::lanes), on several threads. A leaf of a 16-clue
//! grid stands for about six solutions, and one of the empty grid for millions.

mod columns;
mod fillings;
mod jobs;
mod listing;
mod tree;

pub use listing::Listing;
