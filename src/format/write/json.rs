//! A position as a JSON object.

use serde::Serialize;

use super::{fpuzzles, grids};
use crate::base::json_value::Object;
use crate::board::{Digit, Position};
use crate::format::Symbols;

/// What `Format::Json` writes. The fields are in the order in which they appear.
#[derive(Serialize)]
pub struct JsonPosition {
    status: &'static str,
    puzzle: String,
    /// Only for other sizes and rules, where it holds what the fields below would; or for a caption.
    #[serde(skip_serializing_if = "Option::is_none")]
    fpuzzles: Option<Object>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Option<String>>>,
}

impl JsonPosition {
    /// Its status is `converted`.
    pub fn new(position: &Position, symbols: Symbols) -> JsonPosition {
        let puzzle = position.puzzle();
        let clues = puzzle.clues();
        let mut object = JsonPosition {
            status: "converted",
            puzzle: symbols.for_size(clues.size()).line(clues),
            fpuzzles: None,
            marks: None,
            entries: None,
            notes: None,
        };
        if !puzzle.rules().is_classic() {
            object.fpuzzles = Some(fpuzzles::pictured_document(position, None));
            return object;
        }
        if !puzzle.caption().is_empty() {
            object.fpuzzles = Some(fpuzzles::lossless_document(position));
        }
        if puzzle.has_marks() {
            object.marks = Some(grids::sukaku(&puzzle.candidates()));
        }
        if position.has_entries() {
            let entry = |cell| position.entry(cell).map_or('.', Digit::symbol);
            object.entries = Some(puzzle.rules().cells().map(entry).collect());
        }
        if position.has_notes() {
            let notes = |cell| position.notes(cell).map(|digits| digits.to_string());
            object.notes = Some(puzzle.rules().cells().map(notes).collect());
        }
        object
    }

    pub fn with_status(self, status: &'static str) -> JsonPosition {
        JsonPosition { status, ..self }
    }
}
