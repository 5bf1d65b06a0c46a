//! A walk that begins again and again, so that it is never long under a bad first choice. Each
//! time its weights are wiser, and it tries options in another order.

use super::walker::Walker;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::luby::luby;
use crate::cover::turn::{Outcome, Turn};

/// The work between restarts is Luby's sequence times a unit. That is this much, or in a large
/// problem as much as so many descents from the root, which is what a restart costs.
const RESTART_UNIT: usize = 20_000;
const DESCENTS_A_UNIT: usize = 4;

#[derive(Clone)]
pub struct Restarter {
    walker: Walker,
    walks: u64,
    /// Known after the first descent.
    unit: Option<usize>,
    /// The work of the walk in hand.
    spent: usize,
}

impl Restarter {
    pub fn new(walker: Walker) -> Restarter {
        Restarter {
            walker,
            walks: 1,
            unit: None,
            spent: 0,
        }
    }

    /// It may find a cover several times. It is exhausted once one walk has passed them all.
    pub fn run(
        &mut self,
        problem: &Problem,
        mut covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<Outcome, Stopped> {
        loop {
            let allowed = self
                .unit
                .unwrap_or(0)
                .saturating_mul(luby(self.walks) as usize);
            let before = turn.spent();
            let walk = |turn: &mut Turn| self.walker.run(problem, covers.as_deref_mut(), turn);
            let outcome = turn.at_most(allowed.saturating_sub(self.spent), walk)?;
            self.spent = self.spent.saturating_add(turn.spent() - before);
            if outcome != Outcome::TurnOver || turn.is_over() {
                return Ok(outcome);
            } else if self.unit.is_none() {
                self.unit = Some(RESTART_UNIT.max(self.spent.saturating_mul(DESCENTS_A_UNIT)));
            } else {
                self.walker.restart();
                (self.walks, self.spent) = (self.walks + 1, 0);
            }
        }
    }
}
