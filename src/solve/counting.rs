//! Picking a way to count: one by one while solutions are few, and then by bands or on the
//! exact-cover core.

use super::Solver;
use super::listing::reduced;
use super::question::Tally;
use crate::base::count::Count;
use crate::base::estimate::Estimate;
use crate::base::limits::Stopped;
use crate::base::work::{Engine, Shard};
use crate::board::{CandidateGrid, DigitSet, Puzzle};
use crate::classic::bands::Plan;
use crate::encode::Encoding;

/// Listing this many solutions takes about as long as planning a count by bands.
const FEW: u64 = 10_000;
/// In nanoseconds: a solution on the core, and a count by bands that is worth a second opinion.
const SOLUTION_COST: f64 = 500.0;
const LONG_COUNT: f64 = 1e8;

impl Solver {
    /// An estimate of the number of solutions, from about a second of random probes. A seed gives
    /// the same one again.
    ///
    /// # Errors
    /// If a limit stopped it.
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Result<Estimate, Stopped> {
        reduced(puzzle).map_or(Ok(Estimate::sample(None)), |grid| {
            self.core
                .estimate(Encoding::of_unsolved(&grid).problem(), seed)
        })
    }

    pub(super) fn count_within(&self, puzzle: &Puzzle, limit: Option<u64>) -> Count {
        let (solver, is_whole) = (
            self.clone().limits(self.core.limits.shared()),
            self.core.shard == Shard::WHOLE,
        );
        let most = limit
            .filter(|&limit| is_whole && limit <= 10 * FEW)
            .unwrap_or(FEW);
        let listed = solver.ask(puzzle, Tally::up_to(Some(most)));
        let count = match listed.stopped() {
            Some(Stopped::Enough) if limit != Some(most) || !is_whole => {
                reduced(puzzle).map_or(Count::ZERO, |grid| solver.count_many(&grid, limit))
            }
            _ if is_whole => return listed,
            // So few are not worth sharing out.
            stopped => Count::new(
                if self.core.shard.is_first() && stopped.is_none() {
                    listed.at_least()
                } else {
                    0
                },
                stopped,
            ),
        };
        let is_behind = is_whole && count.at_least() < listed.at_least();
        Count::of_parts(
            [if is_behind {
                Count::new(listed.at_least(), count.stopped())
            } else {
                count
            }],
            limit,
        )
    }

    fn count_many(&self, grid: &CandidateGrid, limit: Option<u64>) -> Count {
        let (core, matrix) = (&self.core, Encoding::of_unsolved(grid));
        // Pencil marks can leave few solutions and yet very many partitions.
        let beats_search = |plan: &Plan| {
            let solutions = || {
                core.estimate_within(matrix.problem(), 500_000, 0)
                    .map_or(f64::INFINITY, |estimate| estimate.value())
            };
            plan.cost() < LONG_COUNT
                || plan.cost()
                    < SOLUTION_COST
                        * solutions().min(limit.map_or(f64::INFINITY, |limit| limit as f64))
        };
        let is_auto = core.engine == Engine::Auto;
        match (is_auto && grid.rules().is_classic())
            .then(|| Plan::new(grid))
            .filter(beats_search)
        {
            Some(plan) => plan.count(
                core.backend,
                core.threads,
                core.shard,
                limit,
                &core.limits.start(),
            ),
            None => match is_auto.then(|| with_twins_in_order(grid)).flatten() {
                Some((grid, orders)) => {
                    let limit = limit.map(|limit| u128::from(limit).div_ceil(orders) as u64);
                    core.count_within(Encoding::new(&grid).problem(), limit)
                        .times(orders)
                }
                None => core.count_within(matrix.problem(), limit),
            },
        }
    }
}

/// Digits that have the same places can be swapped in any solution. If some have just as many
/// places in a house: the grid with them in order there, and the number of their orders.
fn with_twins_in_order(grid: &CandidateGrid) -> Option<(CandidateGrid, u128)> {
    let (layout, sets) = (grid.rules().layout(), grid.sets());
    let twins_of = |digit| {
        grid.rules()
            .digits()
            .iter()
            .filter(|&other| {
                sets.iter()
                    .all(|set| set.contains(digit) == set.contains(other))
            })
            .collect()
    };
    let twins: DigitSet = grid
        .rules()
        .digits()
        .iter()
        .map(twins_of)
        .max_by_key(|twins: &DigitSet| twins.len())?;
    let places = |cells: &[usize]| {
        cells
            .iter()
            .copied()
            .filter(|&cell| !(sets[cell] & twins).is_empty())
            .collect::<Vec<_>>()
    };
    let places = layout
        .houses
        .iter()
        .map(|(_, cells)| places(cells))
        .find(|places| places.len() == twins.len())?;
    let mut ordered = grid.clone();
    places
        .into_iter()
        .zip(twins)
        .for_each(|(cell, digit)| ordered.parts_mut().1[cell] = digit.into());
    (layout.treats_digits_alike() && twins.len() > 1)
        .then(|| (ordered, (1..=twins.len() as u128).product()))
}
