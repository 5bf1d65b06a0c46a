//! One thread's engines for probes. They are kept from one probe to the next, with all that they
//! have learnt.

use super::passes::Probe;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;
use crate::board::{CandidateGrid, DigitSet, Grid, Puzzle};
use crate::cover;
use crate::search::{LARGE, SMALL, Scout, is_small};
use crate::solve::inquiry::{Inquiry, suits_learner};
use crate::solve::question::{Answer, First};
use crate::solve::single;

/// Later passes are worth a search of their own, with its restarts and its clause learning.
const SCOUTED_PASSES: usize = 3;

pub enum Prober {
    SmallMasks(Box<Scout<SMALL>>),
    LargeMasks(Box<Scout<LARGE>>),
    Learner(Box<Inquiry>),
    /// Dancing links keeps nothing.
    Afresh,
}

impl Prober {
    /// For probes within `grid`.
    pub fn new(core: &cover::Solver, grid: &CandidateGrid) -> Prober {
        let rules = grid.rules();
        if core.engine != Engine::Auto {
            Prober::Afresh
        } else if suits_learner(rules) {
            Prober::Learner(Box::new(Inquiry::new(grid.clone())))
        } else if is_small(rules.size()) {
            Prober::SmallMasks(Box::new(Scout::new(rules, core.backend)))
        } else {
            Prober::LargeMasks(Box::new(Scout::new(rules, core.backend)))
        }
    }

    /// The candidates that may be true, going by propagation alone; `None` if none can be.
    pub fn narrow(&self, grid: &CandidateGrid) -> Option<Vec<DigitSet>> {
        match self {
            Prober::SmallMasks(scout) => scout.narrow(grid),
            Prober::LargeMasks(scout) => scout.narrow(grid),
            Prober::Learner(_) | Prober::Afresh => Some(grid.sets().into()),
        }
    }

    /// A solution of `grid` with the candidate of `probe`, and with many of those that are `unknown`
    /// if that comes easily. `core` has one thread.
    pub fn solve(
        &mut self,
        core: &cover::Solver,
        probe: Probe,
        mut grid: CandidateGrid,
        unknown: &[DigitSet],
        watch: &mut Watch,
    ) -> Result<Option<Grid>, Stopped> {
        grid.parts_mut().1[probe.cell] = probe.digit.into();
        // Steering halves the probes of a loose grid, but makes a hard one harder.
        let preferred = if probe.pass == 0 { unknown } else { &[] };
        let is_short = probe.pass < SCOUTED_PASSES;
        match self {
            Prober::Learner(inquiry) => inquiry.solve_toward(&grid, preferred, watch),
            Prober::SmallMasks(scout) if is_short => scout.solve_toward(&grid, preferred, watch),
            Prober::LargeMasks(scout) if is_short => scout.solve_toward(&grid, preferred, watch),
            _ => {
                let puzzle = Puzzle::from_candidates(&grid);
                let (first, stopped) = single::feed_under(core, &puzzle, First::default(), watch);
                first.finish(stopped)
            }
        }
    }
}
