//! Deciding what an input is, and passing it to the stage that reads it. In order:
//!
//! 1. [`document`]: JSON, XML or text, from the first characters.
//! 2. [`text`]: the size of a text's grids, from what [`size`] makes of its first lines.
//! 3. [`table_or_grids`]: whether a [`heading`] makes it a table.

pub mod document;
mod heading;
mod size;
mod table_or_grids;
mod text;
mod transcript;
