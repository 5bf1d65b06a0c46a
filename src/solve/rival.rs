//! Clause learning on the matrix, as the rival of the masks in a [`race`](super::race).
//!
//! The masks are the faster on nearly every published 9x9, and by far on sums. The learner can win
//! by orders of magnitude on large grids, now and then where the rules only compare pairs of cells,
//! and on the odd trap, such as a jigsaw that nothing fills. Its share follows those chances.

use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::board::{CandidateGrid, Grid, Layout};
use crate::cover::{self, Learner, Outcome};
use crate::encode::Encoding;
use crate::search::{Turn, is_small};

/// Making an entry of the matrix costs about ten units of work, and cannot be stopped. So there may
/// be one for this much work of the trees, which keeps it a small part of the search.
const WORK_AN_ENTRY: usize = 32;

/// The learner's part in a race.
#[derive(Clone, Copy)]
pub struct Share {
    /// It joins after this many turns of the trees, so that an easy puzzle never pays for a matrix.
    pub wait: usize,
    /// It then does one unit of work for this many of theirs.
    pub one_in: usize,
}

impl Share {
    pub fn under(layout: &Layout) -> Share {
        let (wait, one_in) = match (is_small(layout.size), layout.has_only_pairs()) {
            (false, _) => (16, 2),
            (true, true) => (16, 8),
            (true, false) => (128, 32),
        };
        Share { wait, one_in }
    }
}

#[derive(Clone)]
pub struct Rival {
    encoding: Encoding,
    learner: Learner,
    pub is_done: bool,
}

impl Rival {
    /// `None` if the matrix is too large for a search that has done only this `work`.
    pub fn new(grid: &CandidateGrid, work: usize, random: Option<&mut Random>) -> Option<Rival> {
        let mut encoding = Encoding::if_within(grid, work / WORK_AN_ENTRY)?;
        if let Some(random) = random {
            encoding = encoding.shuffled(random);
        }
        Some(Rival {
            learner: Learner::new(encoding.problem()),
            encoding,
            is_done: false,
        })
    }

    pub fn exclude(&mut self, solution: &Grid) {
        if let Some(options) = self.encoding.options_of(solution) {
            self.learner.exclude(&options);
        }
    }

    /// Takes `turn` so many `times`, and adds the solutions to `found`. Each ends one of them.
    pub fn take_turns(
        &mut self,
        times: usize,
        turn: Turn,
        found: &mut Vec<Grid>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let (problem, enough) = (self.encoding.problem(), found.len() + turn.solutions);
        for _ in 0..times {
            let own_turn = &mut cover::Turn::new(watch, turn.work, turn.fraction_done);
            match self.learner.run(problem, own_turn)? {
                Outcome::Cover => {
                    let cover = self.learner.cover();
                    found.push(self.encoding.decode(&cover));
                    self.learner.exclude(&cover);
                }
                Outcome::Exhausted => self.is_done = true,
                Outcome::TurnOver | Outcome::GaveUp => {}
            }
            if self.is_done || found.len() == enough {
                break;
            }
        }
        Ok(())
    }
}
