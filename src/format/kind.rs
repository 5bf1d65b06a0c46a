//! The formats by name, and writing each.

use std::path::Path;

use super::{Symbols, candidates, fpuzzles, hodoku, json, opensudoku, rows, sukaku, views};
use crate::board::Position;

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
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        match name
            .strip_suffix(".gz")
            .unwrap_or(&name)
            .rsplit_once('.')?
            .1
        {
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

    /// What a file of this format has before its first record, and after its last.
    pub fn surround(self) -> (&'static str, &'static str) {
        match self {
            Format::Csv => ("puzzle\n", ""),
            Format::OpenSudoku => opensudoku::SURROUND,
            _ => ("", ""),
        }
    }

    /// One record, with its line end. See [`Format::omits`] for what may not read back.
    pub fn write(self, position: &Position) -> String {
        self.write_in(position, Symbols::default())
    }

    /// The same in another notation, where the format has a choice. A format that is only for 9x9
    /// gives way to `Grid`.
    pub fn write_in(self, position: &Position, symbols: Symbols) -> String {
        let puzzle = position.puzzle();
        let is_nine = puzzle.rules().size() == 9;
        let symbols = if is_nine { Symbols::FromOne } else { symbols };
        match self {
            Format::Json => json::write(position, symbols),
            Format::Fpuzzles => format!("{}\n", fpuzzles::document(position)),
            Format::FpuzzlesLink => fpuzzles::write_link(position),
            Format::Csv if puzzle.has_marks() && is_nine => {
                sukaku::write(&puzzle.candidates()) + "\n"
            }
            Format::Csv if symbols == Symbols::Commas => {
                Symbols::Numbers.line(puzzle.clues()) + "\n"
            }
            Format::Line | Format::Csv => symbols.line(puzzle.clues()) + "\n",
            _ if !is_nine => rows::write(puzzle.clues(), symbols) + "\n",
            Format::Grid => rows::write(puzzle.clues(), symbols) + "\n",
            Format::Candidates => candidates::write(&candidates::to_show(position)) + "\n",
            Format::Sukaku => sukaku::write(&candidates::to_show(position)) + "\n",
            Format::Sdk => views::write_sdk(position),
            Format::Ss => views::write_ss(position),
            Format::Hodoku => hodoku::write(position),
            Format::OpenSudoku => opensudoku::write(position),
        }
    }

    /// What `position` has that this format cannot hold as such, in words; `None` if nothing.
    pub fn omits(self, position: &Position) -> Option<&'static str> {
        use Format::*;
        let has_notes = || {
            position
                .puzzle()
                .rules()
                .cells()
                .any(|cell| position.notes(cell).is_some())
        };
        let (rules, has_marks) = (position.puzzle().rules(), position.puzzle().has_marks());
        match self {
            Json | Fpuzzles | FpuzzlesLink => None,
            _ if !self.holds_size(rules.size()) => Some("a grid that is not 9x9"),
            _ if !rules.is_ordinary() => Some("the puzzle's rules"),
            Csv if has_marks && rules.size() != 9 => Some("given pencil marks"),
            Line | Grid | Sdk | Ss | Hodoku | OpenSudoku if has_marks => Some("given pencil marks"),
            Line | Grid | Csv if position.has_work() => Some("a player's entries and notes"),
            Candidates | Sukaku if position.has_work() => {
                Some("a player's entries and notes apart from what is given")
            }
            Sdk if has_notes() => Some("a player's notes"),
            _ => None,
        }
    }
}

crate::base::names::named!(Format, "format");
