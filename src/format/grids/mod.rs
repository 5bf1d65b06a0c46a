//! Puzzles that are written as one line, or as rows.
//!
//! [`nine`] and [`other_size`] say what each line is, and both hand their rows to [`rows`]. They
//! differ in what a line may hold: 9x9 has pencil marks, sections and other programs' lines, while
//! the other sizes have several notations for their digits.
//!
//! ```text
//! line of text -+-> nine -------+-> line                        a whole puzzle
//!               |               +-> row ---------> rows -> views
//!               |               +-> spreadsheet ---------> views
//!               +-> other_size ---> tokens ------> rows
//! ```

pub mod field;
pub mod line;
pub mod nine;
pub mod other_size;
pub mod row;
mod rows;
pub mod spreadsheet;
mod views;
