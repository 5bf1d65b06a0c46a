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
const DESCENTS_A_UNIT: usize = 8;

#[derive(Clone)]
pub struct Restarter {
    walker: Walker,
    restarts: u64,
    /// Known after the first descent.
    unit: Option<usize>,
    /// Until the next restart.
    work_left: usize,
}

impl Restarter {
    pub fn new(walker: Walker) -> Restarter {
        Restarter {
            walker,
            restarts: 1,
            unit: None,
            work_left: 0,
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
            let before = turn.spent();
            let walk = |turn: &mut Turn| self.walker.run(problem, covers.as_deref_mut(), turn);
            let outcome = turn.at_most(self.work_left, walk)?;
            self.work_left = self.work_left.saturating_sub(turn.spent() - before);
            let descent = turn.spent() - before;
            let unit = *(self.unit).get_or_insert(RESTART_UNIT.max(DESCENTS_A_UNIT * descent));
            if outcome != Outcome::TurnOver || turn.is_over() {
                return Ok(outcome);
            }
            self.walker.restart();
            self.restarts += 1;
            self.work_left = unit.saturating_mul(luby(self.restarts) as usize);
        }
    }
}
