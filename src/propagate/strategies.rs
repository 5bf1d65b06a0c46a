//! The ways to ask for propagation: a pass of one strategy, or several to a fixed point.

use super::propagator::{Log, Propagator};
use super::report::{Conflict, Report};
use crate::board::CandidateGrid;

/// A rule of propagation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// See [`eliminate`].
    Eliminate,
    /// See [`only_choice`].
    OnlyChoice,
}

/// One pass: the digit of each cell that is solved now leaves its peers.
pub fn eliminate(grid: &mut CandidateGrid) -> Report {
    Report::of(|log| Propagator::new(grid, log).eliminate_once())
}

/// One pass over the houses: each digit with one place left in a house solves that cell.
pub fn only_choice(grid: &mut CandidateGrid) -> Report {
    Report::of(|log| Propagator::new(grid, log).only_choice(false).map(drop))
}

/// Applies `strategies` until none of them changes anything.
pub fn to_fixed_point(grid: &mut CandidateGrid, strategies: &[Strategy]) -> Report {
    Report::of(|log| exhaust(grid, log, strategies))
}

/// Both strategies to a fixed point, with no report. Returns false at a conflict.
pub(crate) fn reduce(grid: &mut CandidateGrid) -> bool {
    exhaust(grid, &mut (), &[Strategy::Eliminate, Strategy::OnlyChoice]).is_ok()
}

fn exhaust(
    grid: &mut CandidateGrid,
    log: &mut impl Log,
    strategies: &[Strategy],
) -> Result<(), Conflict> {
    let mut propagator = Propagator::new(grid, log);
    let eliminating = strategies.contains(&Strategy::Eliminate);
    if eliminating {
        propagator.eliminate_all()?;
    }
    if strategies.contains(&Strategy::OnlyChoice) {
        while propagator.only_choice(eliminating)? {}
    }
    Ok(())
}
