//! Stacked grids that show one puzzle: its clues, then the player's entries, then their notes.
//! These are the files of SadMan and SudoCue (`.sdk`) and of Simple Sudoku (`.ss`).

use super::candidates::{self, Square};
use super::record::{Outbox, Record};
use super::rows::{self, Gathered, Picture};
use super::{ReadError, Symbols};
use crate::board::{Cell, Grid, Position};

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
    held: Vec<Picture>,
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
        (name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic() && c != 'X'))
            .then(|| name.to_lowercase())
    }

    pub fn section(&mut self, name: &str, out: &mut Outbox) {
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

    pub fn sink(&mut self, out: &mut Outbox) -> impl FnMut(Gathered) {
        |gathered| match gathered {
            Ok(picture) => self.take(picture, out),
            Err(error) => {
                self.flush(out);
                out.push(Err(error));
            }
        }
    }

    fn take(&mut self, picture: Picture, out: &mut Outbox) {
        let keeps_clues = |first: &Picture| {
            first
                .squares
                .iter()
                .zip(&picture.squares)
                .all(|(a, b)| *a == Square::Blank || a == b)
        };
        let is_view = self.held.first().is_some_and(keeps_clues)
            && (self.held.len() == 1 || picture.has_marks());
        if self.section == Section::State && !is_view {
            self.flush(out);
            return out.push(Err(ReadError::record(
                picture.line,
                "the [State] grid does not keep the clues of a [Puzzle] above it",
            )));
        }
        if !is_view || self.section == Section::Puzzle {
            self.flush(out);
        }
        let is_last = picture.has_marks() || self.section == Section::State;
        self.held.push(picture);
        if is_last || !(self.stacked || self.clipboard || self.section == Section::Puzzle) {
            self.flush(out);
        }
    }

    pub fn flush(&mut self, out: &mut Outbox) {
        let held = std::mem::take(&mut self.held);
        let are_one = self.stacked
            || self.section == Section::State
            || held.last().is_some_and(Picture::has_marks);
        for views in held.chunks(if are_one { 3 } else { 1 }) {
            out.push(Ok(Record::new(
                merge(&views[0], &views[1..]),
                views[0].line,
            )
            .ending_at(views[views.len() - 1].last_line)));
        }
    }
}

fn merge(first: &Picture, later: &[Picture]) -> Position {
    // Beside a player's entries, pencil marks are the player's too.
    let has_entries = first
        .squares
        .iter()
        .any(|square| matches!(square, Square::Entry(_)));
    let mut position = candidates::position(&first.squares, has_entries);
    let rules = position.puzzle().rules().clone();
    for view in later {
        for (cell, &square) in rules.cells().zip(&view.squares) {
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

pub fn write_sdk(position: &Position) -> String {
    let rows = |grid: &Grid| rows::write(grid, Symbols::FromOne);
    let (clues, filled) = (position.puzzle().clues(), position.filled());
    match filled == *clues {
        true => rows(clues),
        false => format!("[Puzzle]\n{}[State]\n{}", rows(clues), rows(&filled)),
    }
}

pub fn write_ss(position: &Position) -> String {
    let boxed = |grid: &Grid| {
        let line = grid.to_string();
        let row = |row: usize| {
            format!(
                "|{}|{}|{}|\n",
                &line[9 * row..][..3],
                &line[9 * row + 3..][..3],
                &line[9 * row + 6..][..3]
            )
        };
        let bands: Vec<String> = (0..3)
            .map(|band| (3 * band..3 * band + 3).map(row).collect())
            .collect();
        format!(
            "*-----------*\n{}*-----------*\n\n",
            bands.join("|---+---+---|\n")
        )
    };
    let (puzzle, filled) = (position.puzzle(), position.filled());
    let mut text = boxed(puzzle.clues());
    if filled != *puzzle.clues() {
        text += &boxed(&filled);
    }
    if puzzle
        .rules()
        .cells()
        .any(|cell| position.notes(cell).is_some())
    {
        let shown = |cell: Cell| {
            filled
                .get(cell)
                .map(Into::into)
                .or(position.notes(cell))
                .unwrap_or(puzzle.rules().digits())
        };
        text += &candidates::framed(shown, [["*", "-", "*"], ["|", "+", "|"], ["*", "-", "*"]]);
        text += "\n";
    }
    text
}
