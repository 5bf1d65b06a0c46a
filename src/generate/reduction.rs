//! Reducing a puzzle, under any rules: taking out spare clues until it is minimal.
//!
//! A clue is spare if, without it, no solution has another digit in its cell. One that is needed
//! stays needed as others go, so one pass leaves none spare.

use super::symmetry::Orbit;
use crate::base::limits::{Limits, Stopped};
use crate::board::{Candidate, Puzzle};
use crate::solve::any_solution;

/// A puzzle with exactly one solution, and the orbits to try taking out of it, in order.
pub struct Reduction<'a> {
    pub puzzle: Puzzle,
    pub order: Vec<&'a Orbit>,
}

/// What a search says of a clue, or of an orbit of them.
#[derive(PartialEq)]
enum Need {
    Spare,
    Needed,
    /// The search was given up.
    Unknown,
}

impl<'a> Reduction<'a> {
    /// Tries the orbits in the order given.
    pub fn new(puzzle: Puzzle, orbits: &'a [Vec<usize>]) -> Reduction<'a> {
        let order = orbits.iter().map(Vec::as_slice).collect();
        Reduction { puzzle, order }
    }

    /// Reduces the puzzle by exact cover. A clue that cannot be judged within `work_per_clue`
    /// stays. Returns whether all could be, so that the puzzle is known to be minimal.
    pub fn run(&mut self, work_per_clue: u64, limits: &Limits) -> Result<bool, Stopped> {
        let mut is_minimal = true;
        // Most of these searches end at once, and a search does not count its own setting up. That
        // takes about a unit of work for each candidate.
        let setup_work = self.puzzle.rules().size().pow(3);
        let mut setup_watch = limits.start();
        for orbit in &self.order {
            setup_watch.is_due(setup_work);
            setup_watch.report();
            limits.check()?;
            let mut reduced = self.puzzle.clone();
            match take_out(&mut reduced, orbit, work_per_clue, limits)? {
                Need::Spare => self.puzzle = reduced,
                Need::Needed => {}
                Need::Unknown => is_minimal = false,
            }
        }
        Ok(is_minimal)
    }
}

/// Takes an orbit's clues out of `puzzle` one by one, and stops at the first that is not spare.
fn take_out(
    puzzle: &mut Puzzle,
    orbit: &Orbit,
    work_per_clue: u64,
    limits: &Limits,
) -> Result<Need, Stopped> {
    for &cell in orbit {
        let Some(digit) = puzzle.clues().at(cell) else {
            continue;
        };
        let clue = Candidate::at(cell, digit, puzzle.rules().size());
        if let Ok(without) = puzzle.with_clue(clue.cell, None) {
            *puzzle = without;
        }
        let need = need_for(clue, puzzle, work_per_clue, limits)?;
        if need != Need::Spare {
            return Ok(need);
        }
    }
    Ok(Need::Spare)
}

/// Looks for a solution of `puzzle` that differs from the clue that was taken out of it.
fn need_for(clue: Candidate, puzzle: &Puzzle, work: u64, limits: &Limits) -> Result<Need, Stopped> {
    let mut grid = puzzle.candidates();
    let _ = grid.set(clue.cell, grid.get(clue.cell) - clue.digit);
    let mut watch = limits.start().within(work);
    match any_solution(&Puzzle::from_candidates(&grid), None, &mut watch) {
        Ok(None) => Ok(Need::Spare),
        Ok(Some(_)) => Ok(Need::Needed),
        // Only our own bound stops with `Enough`. The caller's limits end the whole reduction.
        Err(Stopped::Enough) => Ok(Need::Unknown),
        Err(why) => Err(why),
    }
}
