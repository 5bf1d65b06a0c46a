//! Puzzles on paper: SVG and PDF, for any size and rules.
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

mod booklet;
mod canvas;
mod constraints;
mod drawing;
mod figure;
mod outline;
mod packings;
mod path;
mod pdf;
mod plate;
mod sketch;
mod slot;
mod svg;
mod typeface;
mod words;

pub use booklet::{Booklet, Paper};
pub use figure::Figure;
pub use packings::packings_svg;
