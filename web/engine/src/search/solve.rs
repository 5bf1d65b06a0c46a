//! The questions that a search answers.

use pavane::{Givens, Puzzle, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::candidate::{self, Candidate};
use super::limits::{Limits, solver, stopped};
use crate::values::{Result, numbers, texts};

/// Whether a puzzle has no solution, one, or several.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Unsolvable,
    Unique,
    Multiple,
}

impl Status {
    fn of(verdict: &Verdict) -> Status {
        match verdict {
            Verdict::Unsolvable => Status::Unsolvable,
            Verdict::Unique(_) => Status::Unique,
            Verdict::Multiple(..) => Status::Multiple,
        }
    }
}

/// A number of solutions.
#[derive(Serialize, Tsify)]
pub struct Count {
    /// In decimal, since it may be of any size.
    count: String,
    /// Otherwise time ran out, and there are at least so many.
    exact: bool,
}

/// An estimate of a number of solutions.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    /// As `1.484e8`, since it may be of any size.
    estimate: String,
    /// The standard error, as a share of the estimate.
    relative_error: f64,
}

/// Some of a puzzle's clues, pencil marks and rules.
#[derive(Serialize, Tsify)]
pub struct Parts {
    clues: Vec<Candidate>,
    /// The cells whose given pencil marks are meant, as `r1c2`.
    marks: Vec<String>,
    rules: Vec<NamedRule>,
    /// All cells that these stand on.
    cells: Vec<String>,
}

/// One of a puzzle's constraints.
#[derive(Serialize, Tsify)]
pub struct NamedRule {
    /// As `the cage of 16 at r1c1`. Two may have the same name.
    name: String,
    /// Its place among the puzzle's constraints, from 0.
    index: usize,
}

impl Parts {
    fn new(
        puzzle: &Puzzle,
        clues: &[pavane::Candidate],
        marks: &[pavane::Cell],
        rules: &[pavane::Constraint],
    ) -> Parts {
        let mut cells = Vec::from_iter(clues.iter().map(|clue| clue.cell));
        cells.extend(marks);
        let size = puzzle.rules().size();
        cells.extend(rules.iter().flat_map(|rule| rule.cells(size)));
        cells.sort_unstable();
        cells.dedup();
        Parts {
            clues: candidate::candidates(clues),
            marks: texts(marks),
            rules: (puzzle.rules().constraints().iter().enumerate())
                .filter(|(_, rule)| rules.contains(rule))
                .map(|(index, rule)| NamedRule {
                    name: rule.to_string(),
                    index,
                })
                .collect(),
            cells: texts(cells),
        }
    }

    fn of(puzzle: &Puzzle, givens: &Givens) -> Parts {
        Parts::new(puzzle, givens.clues(), givens.marks(), givens.rules())
    }
}

/// Why a puzzle is not unique.
#[derive(Serialize, Tsify)]
pub struct Diagnosis {
    status: Status,
    /// Each set of clues that breaks a rule outright, in words.
    clashes: Vec<String>,
    /// Each part whose removal makes the puzzle solvable.
    suspects: Parts,
    /// The parts that may be suspects too, since their search was given up.
    undecided: Parts,
    /// A few parts that cannot all hold, if the puzzle is unsolvable.
    contradiction: Option<Parts>,
    /// A few clues that make it unique, if it has several solutions.
    fixes: Vec<Candidate>,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct DigitsByCell(Vec<Vec<u8>>);

impl DigitsByCell {
    fn of(puzzle: &Puzzle, digits: impl Fn(pavane::Cell) -> pavane::DigitSet) -> Result<Ts<Self>> {
        let cells = puzzle.rules().cells();
        Ok(DigitsByCell(cells.map(digits).map(numbers).collect()).into_ts()?)
    }
}

/// The place of the puzzle's [`Status`] among the three. A word would take as long to cross as a
/// check does.
#[wasm_bindgen]
pub fn status(puzzle: &str, limits: Option<Limits>) -> Result<u8> {
    let verdict = solver(limits)?.check(&puzzle.parse()?);
    Ok(Status::of(&verdict.map_err(stopped)?) as u8)
}

/// [`status`] for puzzles that are parted by NULs, since one long text crosses faster than many.
#[wasm_bindgen]
pub fn statuses(puzzles: &str, limits: Option<Limits>) -> Result<Vec<u8>> {
    let read = |(index, text): (usize, &str)| {
        let puzzle = text.parse::<Puzzle>();
        puzzle.map_err(|error| JsError::new(&format!("puzzles[{index}]: {error}")))
    };
    let puzzles = puzzles
        .split('\0')
        .enumerate()
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    let status = |count: &pavane::Count| match (count.at_least(), count.stopped()) {
        (2.., _) => Ok(Status::Multiple as u8),
        (_, Some(why)) => Err(stopped(why)),
        (1, None) => Ok(Status::Unique as u8),
        (0, None) => Ok(Status::Unsolvable as u8),
    };
    solver(limits)?
        .count_batch(&puzzles, Some(2))
        .iter()
        .map(status)
        .collect()
}

/// A solution as one line, if there is any. Use `check` to learn whether it is the only one.
#[wasm_bindgen]
pub fn solve(puzzle: &str, limits: Option<Limits>) -> Result<Option<String>> {
    let solution = solver(limits)?.solve(&puzzle.parse()?).map_err(stopped)?;
    Ok(solution.map(|grid| grid.to_string()))
}

/// The number of solutions or, if time runs out, how many there are at least.
#[wasm_bindgen]
pub fn count(puzzle: &str, limits: Option<Limits>) -> Result<Ts<Count>> {
    let found = solver(limits)?.count(&puzzle.parse()?);
    let (count, exact) = (found.decimal(), found.stopped().is_none());
    Ok(Count { count, exact }.into_ts()?)
}

/// The number of solutions, from some seconds of random probes.
#[wasm_bindgen]
pub fn estimate(puzzle: &str, limits: Option<Limits>) -> Result<Ts<Estimate>> {
    let found = solver(limits)?
        .estimate(&puzzle.parse()?, 0)
        .map_err(stopped)?;
    let (estimate, relative_error) = (found.scientific(), found.relative_error());
    Ok(Estimate {
        estimate,
        relative_error,
    }
    .into_ts()?)
}

/// For each cell in reading order, the digits that it holds in some solution.
#[wasm_bindgen]
pub fn candidates(puzzle: &str, limits: Option<Limits>) -> Result<Ts<DigitsByCell>> {
    let puzzle: Puzzle = puzzle.parse()?;
    let found = solver(limits)?.candidates(&puzzle);
    let grid = found.exact().map_err(stopped)?;
    DigitsByCell::of(&puzzle, |cell| grid.get(cell))
}

/// For each cell, the digits that it holds in just one solution, and that as a clue make that unique.
#[wasm_bindgen(js_name = decidingClues)]
pub fn deciding_clues(puzzle: &str, limits: Option<Limits>) -> Result<Ts<DigitsByCell>> {
    let puzzle: Puzzle = puzzle.parse()?;
    let found = solver(limits)?.count_candidates(&puzzle, Some(2));
    DigitsByCell::of(&puzzle, |cell| {
        let count = |digit| found.count(pavane::Candidate { cell, digit })?.exact();
        let digits = found.confirmed().get(cell).iter();
        digits.filter(|&digit| count(digit) == Some(1)).collect()
    })
}

/// The clue or rule that is wrong, or the clues that are missing.
#[wasm_bindgen]
pub fn diagnose(puzzle: &str, limits: Option<Limits>) -> Result<Ts<Diagnosis>> {
    let puzzle: Puzzle = puzzle.parse()?;
    let found = solver(limits)?.diagnose(&puzzle).map_err(stopped)?;
    let (clues, marks, rules) = (
        found.suspects(),
        found.suspect_marks(),
        found.suspect_rules(),
    );
    let diagnosis = Diagnosis {
        status: Status::of(found.verdict()),
        clashes: texts(found.clashes()),
        suspects: Parts::new(&puzzle, clues, marks, rules),
        undecided: Parts::of(&puzzle, found.undecided()),
        contradiction: found.contradiction().map(|parts| Parts::of(&puzzle, parts)),
        fixes: candidate::candidates(found.fixes()),
    };
    Ok(diagnosis.into_ts()?)
}
