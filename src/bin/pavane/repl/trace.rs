//! Brute force in slow motion, for `set debug on`: propagation and guesses, each step printed as it
//! happens.

use pavane::propagate::{self, Strategy};
use pavane::{Cancel, Candidate, CandidateGrid, Cell, DigitSet, Grid, Puzzle};

use super::output::say;
use crate::exit::Failure;

/// The first solution, or `None` if there is none or the search was cancelled.
pub fn search(start: CandidateGrid, cancel: &Cancel) -> Result<Option<Grid>, Failure> {
    let mut grid = start;
    // The guesses in force, each with the grid before it.
    let mut guesses: Vec<(Candidate, CandidateGrid)> = Vec::new();
    while !cancel.is_cancelled() {
        let indent = "  ".repeat(guesses.len() + 1);
        let report =
            propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate, Strategy::OnlyChoice]);
        let changes = report
            .changes()
            .iter()
            .map(|change| format!("{indent}{change}\n"));
        say(changes.collect::<String>())?;

        let conflict = if let Some(conflict) = report.conflict() {
            conflict.to_string()
        } else if let Some(guess) = next_guess(&grid) {
            say(format!(
                "{indent}Guess {guess}, of {}",
                grid.get(guess.cell)
            ))?;
            guesses.push((guess, grid.clone()));
            narrow(&mut grid, guess.cell, guess.digit.into())?;
            continue;
        } else if Puzzle::from_candidates(&grid).clashes().is_empty() {
            return Ok(Some(grid.solved()));
        } else {
            "a rule is broken".into()
        };

        say(format!("{indent}Conflict: {conflict}"))?;
        let Some((Candidate { cell, digit }, before)) = guesses.pop() else {
            break;
        };
        say(format!("{indent}Backtrack: {cell} is not {digit}"))?;
        grid = before;
        let others = grid.get(cell) - digit;
        narrow(&mut grid, cell, others)?;
    }
    Ok(None)
}

/// The lowest digit of an open cell with the fewest.
fn next_guess(grid: &CandidateGrid) -> Option<Candidate> {
    let open = grid
        .rules()
        .cells()
        .filter(|&cell| grid.get(cell).len() > 1);
    let cell = open.min_by_key(|&cell| grid.get(cell).len())?;
    let digit = grid.get(cell).first()?;
    Some(Candidate { cell, digit })
}

fn narrow(grid: &mut CandidateGrid, cell: Cell, digits: DigitSet) -> Result<(), String> {
    grid.set(cell, digits).map_err(|error| error.to_string())
}
