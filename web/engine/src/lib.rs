//! The library for JavaScript. It turns values into calls and answers into plain objects, and has
//! no Sudoku logic of its own.
//!
//! It is built twice. The `desk` reads, edits, draws and keeps a game; the `search` answers all
//! that can take long, and prints. A puzzle crosses as text, so a caller holds nothing that ending
//! a worker would lose. The TypeScript types are derived from the Rust ones, with their comments.

#[cfg(feature = "desk")]
mod desk;
mod game;
mod read;
#[cfg(feature = "search")]
mod search;
mod values;
