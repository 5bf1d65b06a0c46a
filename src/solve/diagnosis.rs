//! Why a puzzle is not a proper one, and what would mend it.

use super::inquiry::suits_inquiry;
use super::solver::Solver;
use super::suspects::suspects;
use super::thinning::{Allowance, Thinning};
use super::verdict::Verdict;

use crate::base::limits::Stopped;
use crate::base::work::Shard;
use crate::board::{Candidate, Clash, Grid, Puzzle};

/// When choosing the clue that leaves fewest solutions, counting stops here: the choice matters
/// only once few are left.
const LOOKAHEAD: u64 = 24;

/// A verdict with its reasons, from [`Solver::diagnose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    verdict: Verdict,
    clashes: Vec<Clash>,
    suspects: Vec<Candidate>,
    fixes: Vec<Candidate>,
}

impl Diagnosis {
    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The clues that break a rule outright.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// For an unsolvable puzzle, each clue whose removal makes it solvable. One mistyped clue is
    /// always among them.
    pub fn suspects(&self) -> &[Candidate] {
        &self.suspects
    }

    /// For a puzzle with several solutions, a few clues that together make the first one unique.
    /// None is spare.
    pub fn fixes(&self) -> &[Candidate] {
        &self.fixes
    }
}

impl Solver {
    /// Checks `puzzle`, and looks for the mistyped or missing clue if it is not unique.
    ///
    /// # Errors
    /// If a limit stopped the search. The timeout is for the whole diagnosis.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis, Stopped> {
        let solver = self
            .clone()
            .limits(self.core.limits.shared())
            .shard(Shard::WHOLE);
        let mut diagnosis = Diagnosis {
            verdict: solver.check(puzzle)?,
            clashes: Vec::new(),
            suspects: Vec::new(),
            fixes: Vec::new(),
        };
        match &diagnosis.verdict {
            Verdict::Unsolvable => {
                diagnosis.clashes = puzzle.clashes();
                diagnosis.suspects = suspects(&solver, puzzle)?;
            }
            Verdict::Unique(_) => {}
            Verdict::Multiple(solution, _) if suits_inquiry(solver.core.engine, puzzle.rules()) => {
                diagnosis.fixes = fixes_by_thinning(&solver, puzzle, solution)?;
            }
            Verdict::Multiple(solution, _) => diagnosis.fixes = fixes(&solver, puzzle, solution)?,
        }
        Ok(diagnosis)
    }
}

/// How many solutions each puzzle has, up to `limit`.
fn counts(solver: &Solver, puzzles: &[Puzzle], limit: u64) -> Result<Vec<u128>, Stopped> {
    let mut counts = Vec::new();
    for count in solver.count_batch(puzzles, Some(limit)) {
        match count.stopped() {
            None | Some(Stopped::Enough) => counts.push(count.at_least()),
            Some(why) => return Err(why),
        }
    }
    Ok(counts)
}

/// Starts from all of `solution`, and drops the spare clues from the last cell up. The rows that are
/// still full then keep each search small, which no other order was seen to do as well.
fn fixes_by_thinning(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Grid,
) -> Result<Vec<Candidate>, Stopped> {
    let is_blank = |&cell: &usize| puzzle.clues().at(cell).is_none();
    let blanks: Vec<usize> = (0..solution.values().len()).filter(is_blank).collect();
    let order: Vec<&[usize]> = blanks.chunks(1).rev().collect();
    let mut thinning = Thinning::new(puzzle.candidates(), solution.clone(), &solver.core.limits);
    thinning.run(&order, Allowance::UNLIMITED)?;
    let is_new = |clue: &Candidate| puzzle.clues().get(clue.cell).is_none();
    Ok(thinning.clues().filled().filter(is_new).collect())
}

/// Adds clues from `solution` greedily until it is the only one, and then drops the spare ones.
fn fixes(solver: &Solver, puzzle: &Puzzle, solution: &Grid) -> Result<Vec<Candidate>, Stopped> {
    let mut fixes = Vec::new();
    loop {
        let fixed = with_clues(puzzle, &fixes);
        let Verdict::Multiple(first, second) = solver.check(&fixed)? else {
            break;
        };
        let other = if first == *solution { second } else { first };
        fixes.extend(best_clue(solver, &fixed, solution, &other)?);
    }
    for index in (0..fixes.len()).rev() {
        let fix = fixes.remove(index);
        if let Verdict::Multiple(..) = solver.check(&with_clues(puzzle, &fixes))? {
            fixes.insert(index, fix);
        }
    }
    fixes.sort();
    Ok(fixes)
}

/// Of the clues that keep `solution` and rule out `other`, the one that leaves fewest solutions.
fn best_clue(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    other: &Grid,
) -> Result<Option<Candidate>, Stopped> {
    let mut choices = solution
        .filled()
        .filter(|clue| other.get(clue.cell) != Some(clue.digit));
    // Comparing them is cheap only in the lanes.
    if puzzle.classic_clues().is_none() {
        return Ok(choices.next());
    }
    let choices: Vec<Candidate> = choices.collect();
    let tightened: Vec<Puzzle> = choices
        .iter()
        .map(|&clue| with_clues(puzzle, &[clue]))
        .collect();
    let counted = choices
        .into_iter()
        .zip(counts(solver, &tightened, LOOKAHEAD)?);
    Ok(counted
        .min_by_key(|&(_, count)| count)
        .map(|(clue, _)| clue))
}

/// The clues come from a solution, so they fit the grid.
fn with_clues(puzzle: &Puzzle, clues: &[Candidate]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for clue in clues {
        puzzle = puzzle
            .with_clue(clue.cell, Some(clue.digit))
            .unwrap_or(puzzle);
    }
    puzzle
}
