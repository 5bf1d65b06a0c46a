//! The last resort: trying a cell's candidates by search.

use super::board::Board;
use super::cells::Cells;
use super::sink::{Effect, Reason, cell, reason};
use crate::base::limits::Stopped;
use crate::board::{DigitSet, Grid, Puzzle};
use crate::solve::Solver;

/// Remembers the candidates that are known to be in some solution.
pub struct Trials {
    viable: Vec<DigitSet>,
    /// The one solution is known, so the search that proved it has refuted all else.
    is_complete: bool,
}

impl Trials {
    pub fn new(solution: &Grid, is_unique: bool) -> Trials {
        let mut trials = Trials {
            viable: vec![DigitSet::EMPTY; solution.values().len()],
            is_complete: is_unique,
        };
        trials.learn(solution);
        trials
    }

    fn learn(&mut self, solution: &Grid) {
        for (cell, viable) in self.viable.iter_mut().enumerate() {
            *viable |= solution.at(cell).map_or(DigitSet::EMPTY, DigitSet::from);
        }
    }

    /// What the trial of a cell with fewest candidates proves, among those where it proves
    /// anything.
    pub fn next<const W: usize>(
        &mut self,
        board: &Board<W>,
        solver: &Solver,
    ) -> Result<Option<(Effect, Reason)>, Stopped> {
        let puzzle = Puzzle::from_candidates(&board.candidates());
        let mut open: Vec<usize> = board.open.iter().collect();
        open.sort_by_key(|&at| board.digits[at].len());
        for at in open {
            for digit in board.digits[at]
                .iter()
                .filter(|_| !self.is_complete)
                .collect::<DigitSet>()
            {
                let guess = board.candidate((at, digit));
                if let (false, Ok(trial)) = (
                    self.viable[at].contains(digit),
                    puzzle.with_clue(guess.cell, Some(digit)),
                ) {
                    solver
                        .solve(&trial)?
                        .inspect(|solution| self.learn(solution));
                }
            }
            let failed = board.digits[at] - self.viable[at];
            let effect = match self.viable[at].single() {
                Some(digit) => Effect::placing((at, digit)),
                None if failed.is_empty() => continue,
                None => board.spots(Cells::of(at), failed).into(),
            };
            let sentence = if failed.is_empty() {
                "{0} has one candidate to try"
            } else {
                "Trying {1} in {0} leads to no solution"
            };
            return Ok(Some((
                effect,
                reason!(
                    board.spots(Cells::of(at), board.digits[at]),
                    sentence,
                    cell(at),
                    failed
                ),
            )));
        }
        Ok(None)
    }
}
