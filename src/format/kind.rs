//! The formats by name.

use std::path::Path;

use crate::base::input::extension;
use crate::base::names::named;

/// A format that can be both read and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A puzzle on each line.
    Line,
    /// A row on each line.
    Grid,
    /// A framed grid of each cell's candidates.
    Candidates,
    /// A line of 729 characters, with a slot for each candidate.
    Sukaku,
    /// SadMan and SudoCue: rows, perhaps under `[Puzzle]` and `[State]`.
    Sdk,
    /// Simple Sudoku: framed grids of the clues, the entries and the notes.
    Ss,
    /// HoDoKu's library format.
    Hodoku,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// A table with a column of puzzles.
    Csv,
    /// An object on each line.
    Json,
    /// f-puzzles' JSON, which holds any size and rules.
    Fpuzzles,
    /// The same, packed into a link.
    FpuzzlesLink,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = {
        use Format::*;
        &[
            Line,
            Grid,
            Candidates,
            Sukaku,
            Sdk,
            Ss,
            Hodoku,
            OpenSudoku,
            Csv,
            Json,
            Fpuzzles,
            FpuzzlesLink,
        ]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Format::Line => "line",
            Format::Grid => "grid",
            Format::Candidates => "candidates",
            Format::Sukaku => "sukaku",
            Format::Sdk => "sdk",
            Format::Ss => "ss",
            Format::Hodoku => "hodoku",
            Format::OpenSudoku => "opensudoku",
            Format::Csv => "csv",
            Format::Json => "json",
            Format::Fpuzzles => "fpuzzles",
            Format::FpuzzlesLink => "fpuzzles-link",
        }
    }

    /// The format to read a file in, if its name says something that its content cannot: in a `.ss`
    /// or `.sdk` file, stacked grids are views of one puzzle.
    pub fn implied_by(path: &Path) -> Option<Format> {
        match extension(path)?.as_str() {
            "ss" => Some(Format::Ss),
            "sdk" => Some(Format::Sdk),
            _ => None,
        }
    }

    /// Whether the format is for grids of this side.
    pub fn holds_size(self, size: usize) -> bool {
        use Format::*;
        size == 9 || !matches!(self, Candidates | Sukaku | Sdk | Ss | Hodoku | OpenSudoku)
    }
}

named!(Format, "format");
