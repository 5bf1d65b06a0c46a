//! How `solve` and `check` put a verdict into words.

use pavane::format::Record;
use pavane::{Cell, Clash, Puzzle, Verdict};

use crate::draw;
use crate::run::{Note, Records, Sheet};
use crate::terminal::{BAD, Ink};

pub fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(..) => "multiple",
    }
}

fn describe(clashes: &[Clash]) -> String {
    clashes.iter().map(Clash::to_string).collect::<Vec<_>>().join("; ")
}

/// Names the clashing clues of an unsolvable puzzle on standard error, if it has any.
pub fn note_clashes(sheet: &mut Sheet, records: &Records, record: &Record) {
    let clashes = record.puzzle().clashes();
    if !clashes.is_empty() {
        sheet.note(Note::Clash, records, record, || describe(&clashes));
    }
}

/// An unsolvable puzzle with its clashing clues marked, and the reason.
pub fn picture_unsolvable(puzzle: &Puzzle, ink: Ink) -> String {
    let clashes = puzzle.clashes();
    let marked: Vec<Cell> = clashes.iter().flat_map(Clash::cells).copied().collect();
    let reason = match clashes.is_empty() {
        true => "no clues clash, but they cannot all hold".into(),
        false => describe(&clashes),
    };
    format!("{}{}: {reason}", draw::grid(puzzle, puzzle.clues(), &marked, ink), ink.paint(BAD, "unsolvable"))
}
