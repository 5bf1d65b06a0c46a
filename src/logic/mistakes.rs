//! Finding the cells in which a player has gone wrong.
//!
//! Each cell's entry or notes are added to the puzzle in turn, and are a mistake if that leaves no
//! solution. Where there are several solutions, work that heads for any one of them is sound.

use super::lesson::Mistake;
use crate::base::limits::Stopped;
use crate::board::{Position, Puzzle};
use crate::solve::{Solver, Verdict};

/// `verdict` is that of the position's puzzle. If that has no solution, the player is not to blame.
pub fn find(
    position: &Position,
    verdict: &Verdict,
    solver: &Solver,
) -> Result<Vec<Mistake>, Stopped> {
    let mut mistakes = Vec::new();
    let Some(solution) = verdict.solution().filter(|_| position.has_work()) else {
        return Ok(mistakes);
    };
    let has_other_solutions = matches!(verdict, Verdict::Multiple(..));
    let played = position.candidates();
    // The puzzle with the sound work so far, and a solution of that.
    let mut accepted = position.puzzle().candidates();
    let mut witness = solution.clone();

    for cell in played.rules().cells() {
        let digits = played.get(cell);
        let mut tried = accepted.clone();
        let _ = tried.set(cell, digits);
        if witness
            .get(cell)
            .is_some_and(|digit| digits.contains(digit))
        {
            accepted = tried;
        } else if has_other_solutions
            && let Some(other) = solver.solve(&Puzzle::from_candidates(&tried))?
        {
            accepted = tried;
            witness = other;
        } else {
            let entry = position.entry(cell);
            mistakes.push(Mistake { cell, entry });
        }
    }
    Ok(mistakes)
}
