//! A few clues that make a puzzle with several solutions unique.

use super::inquiry::suits_inquiry;
use super::solver::Solver;
use super::thinning::{Allowance, Thinning};
use super::verdict::Verdict;
use crate::base::limits::Stopped;
use crate::board::{Candidate, Grid, Puzzle};

/// When choosing the clue that leaves fewest solutions, counting stops here: the choice matters
/// only once few are left.
const LOOKAHEAD: u64 = 24;

/// Clues from `solution` that make it the only one. None is spare.
pub fn fixes(solver: &Solver, puzzle: &Puzzle, solution: &Grid) -> Result<Vec<Candidate>, Stopped> {
    match suits_inquiry(solver.core.engine, puzzle.rules()) {
        true => fixes_by_thinning(solver, puzzle, solution),
        false => fixes_greedily(solver, puzzle, solution),
    }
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
fn fixes_greedily(
    solver: &Solver,
    puzzle: &Puzzle,
    solution: &Grid,
) -> Result<Vec<Candidate>, Stopped> {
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
        .zip(solver.counts_up_to(&tightened, LOOKAHEAD)?);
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
