//! An explanation as a page, with each step drawn.
//!
//! ```text
//!     page -> scene -> picture -+-> marks, arrows      what a step adds
//!                               \-> drawing            the grid, as on paper
//! ```
//!
//! A `scene` says what is to be shown, and knows no lengths or colours.

mod arrows;
pub(super) mod legend;
mod marks;
mod page;
pub(super) mod picture;
pub(super) mod scene;
mod section;

#[cfg(test)]
mod tests;

pub use page::Walkthrough;
