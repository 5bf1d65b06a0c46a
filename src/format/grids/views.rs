//! Stacked grids that show one puzzle: its clues, then the player's entries, then their notes.
//! These are the files of SadMan and SudoCue (`.sdk`) and of Simple Sudoku (`.ss`).

use super::rows::{GridResult, RowGrid};
use crate::board::Position;
use crate::format::cells::square::{self, MarksAre, Square};
use crate::format::record::Records;
use crate::format::{ReadError, Record};

/// The clues, the entries and the notes.
const MAX_VIEWS: usize = 3;

type View = RowGrid<[Square; 9]>;

impl View {
    fn squares(&self) -> &[Square] {
        self.rows.as_flattened()
    }

    fn has_marks(&self) -> bool {
        self.squares()
            .iter()
            .any(|square| matches!(square, Square::Marks(_)))
    }

    fn keeps_clues_of(&self, first: &View) -> bool {
        let mut pairs = first.squares().iter().zip(self.squares());
        pairs.all(|(clue, own)| *clue == Square::Blank || clue == own)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    None,
    Puzzle,
    State,
    /// Colours and the like, whose rows are no puzzle.
    Other,
}

/// Passes grids on at once, unless something says that more views may follow.
pub struct Views {
    /// The file's name or the user says so.
    stacked: bool,
    /// Simple Sudoku's frame was seen. Its clipboard ends with a pencil-mark grid.
    clipboard: bool,
    section: Section,
    held: Vec<View>,
}

impl Views {
    pub fn new(stacked: bool) -> Views {
        Views {
            stacked,
            clipboard: false,
            section: Section::None,
            held: Vec::new(),
        }
    }

    /// `puzzle`, for the line `[Puzzle]`.
    pub fn section_name(line: &str) -> Option<String> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?;
        // `[XXXXXXXXX]` is a row of blanks.
        (name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic() && c != 'X'))
            .then(|| name.to_lowercase())
    }

    pub fn section(&mut self, name: &str, out: &mut Records) {
        self.section = match name {
            "puzzle" => {
                self.flush(out);
                Section::Puzzle
            }
            "state" => Section::State,
            _ if self.section == Section::None => Section::None,
            _ => Section::Other,
        };
    }

    pub fn is_skipping(&self) -> bool {
        self.section == Section::Other
    }

    pub fn frame(&mut self, line: &str) {
        self.clipboard |= line.trim_start().starts_with("*-");
    }

    /// Where a reader of rows puts its grids.
    pub fn sink(&mut self, out: &mut Records) -> impl FnMut(GridResult<[Square; 9]>) {
        |grid| match grid {
            Ok(view) => self.take(view, out),
            Err(error) => {
                self.flush(out);
                out.push(Err(error));
            }
        }
    }

    fn take(&mut self, view: View, out: &mut Records) {
        let is_later_view = self
            .held
            .first()
            .is_some_and(|first| view.keeps_clues_of(first))
            && (self.held.len() == 1 || view.has_marks());
        if self.section == Section::State && !is_later_view {
            self.flush(out);
            return out.push(Err(ReadError::record(
                view.line,
                "the [State] grid does not keep the clues of a [Puzzle] above it",
            )));
        }
        if !is_later_view || self.section == Section::Puzzle {
            self.flush(out);
        }
        let is_last = view.has_marks() || self.section == Section::State;
        self.held.push(view);
        if is_last || !(self.stacked || self.clipboard || self.section == Section::Puzzle) {
            self.flush(out);
        }
    }

    pub fn flush(&mut self, out: &mut Records) {
        let held = std::mem::take(&mut self.held);
        let are_one = self.stacked
            || self.section == Section::State
            || held.last().is_some_and(View::has_marks);
        for views in held.chunks(if are_one { MAX_VIEWS } else { 1 }) {
            let record = Record::new(merge(&views[0], &views[1..]), views[0].line);
            out.push(Ok(record.ending_at(views[views.len() - 1].last_line)));
        }
    }
}

fn merge(first: &View, later: &[View]) -> Position {
    // Beside a player's entries, pencil marks are the player's too.
    let has_entries = first
        .squares()
        .iter()
        .any(|square| matches!(square, Square::Entry(_)));
    let marks_are = if has_entries {
        MarksAre::Notes
    } else {
        MarksAre::Given
    };
    let mut position = square::position(first.squares(), marks_are);
    let rules = position.puzzle().rules().clone();
    for view in later {
        for (cell, &square) in rules.cells().zip(view.squares()) {
            // Only a clue's cell refuses, and the view repeats that clue.
            let _ = match square {
                _ if position.entry(cell).is_some() => Ok(()),
                Square::Digit(digit) if view.has_marks() => position.note(cell, digit.into()),
                Square::Digit(digit) | Square::Entry(digit) => position.enter(cell, digit),
                Square::Marks(digits) if digits != rules.digits() => position.note(cell, digits),
                _ => Ok(()),
            };
        }
    }
    position
}
