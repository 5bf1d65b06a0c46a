//! The clues of an unsolvable puzzle whose removal makes it solvable.

use std::ops::ControlFlow;

use super::inquiry::{Inquiry, clues_in_doubt, suits_inquiry};
use super::solver::Solver;
use crate::base::limits::{Limits, Stopped};
use crate::base::parallel;
use crate::board::{Candidate, Puzzle};

pub fn suspects(solver: &Solver, puzzle: &Puzzle) -> Result<Vec<Candidate>, Stopped> {
    let clues: Vec<Candidate> = puzzle.clues().filled().collect();
    if suits_inquiry(solver.core.engine, puzzle.rules()) {
        return by_inquiries(solver, puzzle, &clues);
    }
    let without = |clue: &Candidate| puzzle.with_clue(clue.cell, None);
    let loosened: Vec<Puzzle> = clues.iter().flat_map(without).collect();
    let mut suspects = Vec::new();
    for (clue, solution) in clues.into_iter().zip(solver.solve_batch(&loosened)) {
        if solution?.is_some() {
            suspects.push(clue);
        }
    }
    Ok(suspects)
}

/// Shares the clues among inquiries, and those among the threads.
fn by_inquiries(
    solver: &Solver,
    puzzle: &Puzzle,
    clues: &[Candidate],
) -> Result<Vec<Candidate>, Stopped> {
    let groups = clues.chunks(clues_in_doubt(clues.len()));
    let inquire = |doubted| among(doubted, puzzle, &solver.core.limits);
    let (mut suspects, mut ran) = (Vec::new(), Ok(()));
    parallel::map(solver.core.threads, groups, inquire, |found| match found {
        Ok(found) => {
            suspects.extend(found);
            ControlFlow::Continue(())
        }
        Err(why) => {
            ran = Err(why);
            ControlFlow::Break(())
        }
    });
    ran.map(|()| suspects)
}

fn among(
    doubted: &[Candidate],
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Vec<Candidate>, Stopped> {
    let digits = puzzle.rules().digits();
    let mut loose = puzzle.candidates();
    for clue in doubted {
        let _ = loose.set(clue.cell, digits);
    }
    let mut inquiry = Inquiry::new(loose);
    let mut suspects = Vec::new();
    for &clue in doubted {
        limits.check()?;
        // With the clue there is no solution, so any without it has another digit there.
        let mut denied = puzzle.candidates();
        let _ = denied.set(clue.cell, digits - clue.digit);
        if inquiry.solve(&denied, &mut limits.start())?.is_some() {
            suspects.push(clue);
        }
    }
    Ok(suspects)
}
