//! Taking out spare clues, under any rules.
//!
//! A clue is spare if no solution has another digit in its cell. One that is needed stays needed as
//! others go, so one pass leaves none spare.

use crate::base::limits::{Limits, Stopped};
use crate::board::{Candidate, Puzzle};
use crate::solve::any_solution;

/// A puzzle with exactly one solution, and the orbits to try taking out of it, in order.
pub struct Block<'a> {
    pub puzzle: Puzzle,
    pub order: Vec<&'a [usize]>,
}

impl Block<'_> {
    /// Carves on the core. A clue that cannot be judged within `work` stays; returns whether all
    /// could be.
    pub fn carve(&mut self, work: usize, limits: &Limits) -> Result<bool, Stopped> {
        let (size, mut is_minimal) = (self.puzzle.rules().size(), true);
        'orbits: for orbit in &self.order {
            limits.check()?;
            let mut carved = self.puzzle.clone();
            for clue in orbit
                .iter()
                .filter_map(|&cell| Some(Candidate::at(cell, self.puzzle.clues().at(cell)?, size)))
            {
                carved = carved.with_clue(clue.cell, None).unwrap_or(carved);
                match has_other_digit(&carved, clue, work, limits) {
                    Ok(false) => continue,
                    Ok(true) => {}
                    Err(Stopped::Enough) => is_minimal = false,
                    Err(why) => return Err(why),
                }
                continue 'orbits;
            }
            self.puzzle = carved;
        }
        Ok(is_minimal)
    }
}

/// Whether some solution differs from `placed` in its cell.
fn has_other_digit(
    puzzle: &Puzzle,
    placed: Candidate,
    work: usize,
    limits: &Limits,
) -> Result<bool, Stopped> {
    let mut grid = puzzle.candidates();
    let _ = grid.set(placed.cell, grid.get(placed.cell) - placed.digit);
    Ok(any_solution(
        &Puzzle::from_candidates(&grid),
        None,
        &mut limits.start().within(work as u64),
    )?
    .is_some())
}
