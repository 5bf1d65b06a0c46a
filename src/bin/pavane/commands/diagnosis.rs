//! Showing people what is wrong with a puzzle.

use std::fmt::Display;

use pavane::format::{Record, Symbols};
use pavane::{Candidate, Cell, Clash, Diagnosis, Grid, Puzzle, Verdict};

use crate::run::{Answers, Topic};
use crate::terminal::{BAD, DOUBTFUL, GOOD, Ink};
use crate::{draw, legend};

/// Two larger grids side by side would not fit 80 columns.
const MAX_SIZE_BESIDE: usize = 9;

fn describe(clashes: &[Clash]) -> String {
    let texts: Vec<String> = clashes.iter().map(Clash::to_string).collect();
    texts.join("; ")
}

/// Names the clashing clues of an unsolvable puzzle on standard error, if it has any.
pub fn tell_clashes(answers: &mut Answers, record: &Record) {
    let clashes = record.puzzle().clashes();
    if clashes.is_empty() {
        return;
    }
    answers.message(Topic::Clash, record, || match record.symbols() {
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

/// Says on standard error what is wrong with a record's stated solution, if anything is.
#[inline]
pub fn tell_wrong_solution(answers: &mut Answers, record: &Record) {
    match record.stated_solution() {
        Some(Ok(grid)) => {
            if let Err(fault) = pavane::verify(record.puzzle(), grid) {
                tell_fault(answers, record, fault);
            }
        }
        Some(Err(fault)) => tell_fault(answers, record, fault),
        None => {}
    }
}

pub fn tell_fault(answers: &mut Answers, record: &Record, fault: impl Display) {
    answers.message(Topic::WrongSolution, record, || {
        format!("the stated solution is wrong: {fault}")
    });
}

/// The puzzle with its faults marked, and the verdict.
pub fn picture(puzzle: &Puzzle, diagnosis: &Diagnosis, ink: Ink) -> String {
    match diagnosis.verdict() {
        Verdict::Unsolvable => unsolvable(puzzle, diagnosis.suspects(), ink),
        Verdict::Unique(_) => {
            let grid = draw::grid(puzzle, puzzle.clues(), &[], ink);
            format!(
                "{grid}{}: exactly one solution\n",
                ink.paint(GOOD, "unique")
            )
        }
        Verdict::Multiple(first, second) => multiple(puzzle, first, second, ink),
    }
}

/// An unsolvable puzzle with its clashing clues and `suspects` marked, and the reason.
pub fn unsolvable(puzzle: &Puzzle, suspects: &[Candidate], ink: Ink) -> String {
    let clashes = puzzle.clashes();
    let mut marked: Vec<Cell> = suspects.iter().map(|clue| clue.cell).collect();
    marked.extend(clashes.iter().flat_map(Clash::cells));
    let reason = if clashes.is_empty() {
        "no clues clash, but they cannot all hold".into()
    } else {
        describe(&clashes)
    };
    let grid = draw::grid(puzzle, puzzle.clues(), &marked, ink);
    format!("{grid}{}: {reason}\n", ink.paint(BAD, "unsolvable"))
}

fn multiple(puzzle: &Puzzle, first: &Grid, second: &Grid, ink: Ink) -> String {
    let differs = |&cell: &Cell| first.get(cell) != second.get(cell);
    let differing: Vec<Cell> = puzzle.rules().cells().filter(differs).collect();
    let [left, right] = [first, second].map(|grid| draw::grid_alone(puzzle, grid, &differing, ink));
    let both = if puzzle.rules().size() <= MAX_SIZE_BESIDE {
        beside(&left, &right)
    } else {
        left + &right
    };
    format!(
        "{both}{}{}: these two solutions differ in the {} marked cells\n",
        legend::full(puzzle),
        ink.paint(DOUBTFUL, "multiple"),
        differing.len()
    )
}

/// Two pictures of one shape, side by side.
fn beside(left: &str, right: &str) -> String {
    let rows = left.lines().zip(right.lines());
    rows.map(|(left, right)| format!("{left}  {right}\n"))
        .collect()
}
