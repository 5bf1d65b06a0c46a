//! Brute force in slow motion, for `set debug on`: propagation and guesses, each step printed as it
//! happens.

use pavane::propagate::{self, Strategy};
use pavane::{Cancel, Candidate, CandidateGrid, Grid, Puzzle};

use super::session::say;
use crate::exit::Failure;

/// The first solution, or `None` if there is none or the search was cancelled.
pub fn search(start: CandidateGrid, cancel: &Cancel) -> Result<Option<Grid>, Failure> {
    let mut grid = start;
    let mut guesses: Vec<(Candidate, CandidateGrid)> = Vec::new();
    while !cancel.is_cancelled() {
        let indent = "  ".repeat(guesses.len() + 1);
        let report =
            propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate, Strategy::OnlyChoice]);
        say(report
            .changes()
            .iter()
            .map(|change| format!("{indent}{change}\n"))
            .collect::<String>())?;

        let open = grid
            .rules()
            .cells()
            .filter(|&cell| grid.get(cell).len() > 1)
            .min_by_key(|&cell| grid.get(cell).len());
        let next = open.and_then(|cell| {
            Some(Candidate {
                cell,
                digit: grid.get(cell).first()?,
            })
        });
        let (cell, digits) = match (report.conflict(), next) {
            (None, Some(guess)) => {
                say(format_args!(
                    "{indent}Guess {guess}, of {}",
                    grid.get(guess.cell)
                ))?;
                guesses.push((guess, grid.clone()));
                (guess.cell, guess.digit.into())
            }
            (None, None) if Puzzle::from_candidates(&grid).clashes().is_empty() => {
                return Ok(Some(grid.solved()));
            }
            (conflict, _) => {
                say(format_args!(
                    "{indent}Conflict: {}",
                    conflict.map_or("a rule is broken".into(), ToString::to_string)
                ))?;
                let Some((guess, before)) = guesses.pop() else {
                    break;
                };
                say(format_args!(
                    "{indent}Backtrack: {} is not {}",
                    guess.cell, guess.digit
                ))?;
                grid = before;
                (guess.cell, grid.get(guess.cell) - guess.digit)
            }
        };
        grid.set(cell, digits).map_err(|error| error.to_string())?;
    }
    Ok(None)
}
