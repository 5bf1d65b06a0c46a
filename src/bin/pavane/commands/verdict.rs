//! How `solve` and `check` put a verdict into words.

use pavane::format::{Record, Symbols};
use pavane::{Candidate, Cell, Clash, Puzzle, Verdict};

use crate::draw;
use crate::run::{Answers, Note};
use crate::terminal::{BAD, Ink};

pub fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(..) => "multiple",
    }
}

pub fn describe(clashes: &[Clash]) -> String {
    clashes
        .iter()
        .map(Clash::to_string)
        .collect::<Vec<_>>()
        .join("; ")
}

/// Names the clashing clues of an unsolvable puzzle on standard error, if it has any.
pub fn note_clashes(answers: &mut Answers, record: &Record) {
    let clashes = record.puzzle().clashes();
    if !clashes.is_empty() {
        answers.note(Note::Clash, record, || match record.symbols() {
            Symbols::FromZero | Symbols::Letters => {
                format!(
                    "{} (digits named as in {})",
                    describe(&clashes),
                    Symbols::FromOne
                )
            }
            _ => describe(&clashes),
        });
    }
}

/// An unsolvable puzzle with its clashing clues and `suspects` marked, and the reason.
pub fn picture_unsolvable(puzzle: &Puzzle, suspects: &[Candidate], ink: Ink) -> String {
    let clashes = puzzle.clashes();
    let marked: Vec<Cell> = clashes
        .iter()
        .flat_map(Clash::cells)
        .copied()
        .chain(suspects.iter().map(|clue| clue.cell))
        .collect();
    let reason = match clashes.is_empty() {
        true => "no clues clash, but they cannot all hold".into(),
        false => describe(&clashes),
    };
    format!(
        "{}{}: {reason}",
        draw::grid(puzzle, puzzle.clues(), &marked, ink),
        ink.paint(BAD, "unsolvable")
    )
}
