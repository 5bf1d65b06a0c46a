//! Puzzles on paper: SVG and PDF, for any size and rules. For a screen, a [`Diagram`] draws one
//! position, and a [`Walkthrough`] the steps of a solution.
//!
//! ```
//! use pavane::Puzzle;
//! use pavane::render::{Booklet, Figure, Paper};
//!
//! let puzzle: Puzzle = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let solution = pavane::solve(&puzzle);
//! let figure = Figure::new(puzzle.into()).caption("easy").solution(solution);
//! let pdf = Booklet::new().title("Sunday").paper(Paper::Letter).pdf(&[figure]);
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), pavane::format::ReadError>(())
//! ```

// The way through:
//
//     Booklet -> press -+-> sheet                            margins, title and number
//                       +-> legibility, arrangement          how many figures, and where
//                       \-> slot, footnote, appendix         where their words go
//                                  \-> plate -> canvas -> svg, pdf

mod appendix;
mod arrangement;
mod booklet;
mod canvas;
mod constraints;
mod diagram;
mod drawing;
mod error;
mod figure;
mod footnote;
mod label;
mod legibility;
mod length;
mod outline;
mod packings;
mod paper;
mod path;
mod pdf;
mod plate;
mod press;
mod sheet;
mod sketch;
mod slot;
mod svg;
mod theme;
mod title;
mod typeface;
mod walkthrough;
mod words;

pub use booklet::Booklet;
pub use diagram::Diagram;
pub use error::PageError;
pub use figure::Figure;
pub use length::Length;
pub use packings::{packings_svg, placements_svg};
pub use paper::{PageSize, Paper};
pub use sheet::PageNumbers;
pub use theme::Theme;
pub use walkthrough::Walkthrough;
