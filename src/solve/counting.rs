//! Picking a way to count: one by one while solutions are few, and then by bands, on the
//! exact-cover core or over masks.

use super::listing::{self, reduced, suits_masks};
use super::question::{Answer, HowMany};
use super::single::ask;
use super::twins;
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::digest::{Digest, Digester};
use crate::base::estimate::Estimate;
use crate::base::limits::Stopped;
use crate::base::work::{Engine, Shard};
use crate::board::{CandidateGrid, Puzzle};
use crate::classic::bands::Plan;
use crate::cover;
use crate::encode::Encoding;
use crate::search::{Census, LARGE, SMALL, is_small};

/// Listing this many solutions takes about as long as planning a count by bands.
const FEW: u64 = 10_000;

/// A limit up to this is reached by listing alone, since a plan would save little.
const MAX_LISTED: u64 = 10 * FEW;

/// A kill loses all of a listing, so with a checkpoint it gets this much work: a second or two.
const UNSAVED_WORK: u64 = 100_000_000;

/// What a solution costs on the core, in nanoseconds.
const SOLUTION_COST: f64 = 500.0;

/// A count by bands that takes this many nanoseconds is worth a second opinion.
const LONG_COUNT: f64 = 1e8;

/// The work of the estimate behind that second opinion: a small part of a long count.
const OPINION_WORK: usize = 500_000;

pub fn estimate(core: &cover::Solver, puzzle: &Puzzle, seed: u64) -> Result<Estimate, Stopped> {
    let Some(grid) = reduced(puzzle) else {
        return Ok(Estimate::sample(None));
    };
    let (threads, watch) = (core.threads, &core.limits.start());
    if !suits_masks(core, &grid) {
        core.estimate(Encoding::of_unsolved(&grid)?.problem(), seed)
    } else if is_small(grid.rules().size()) {
        Census::<SMALL>::new(&grid).estimate(seed, threads, watch)
    } else {
        Census::<LARGE>::new(&grid).estimate(seed, threads, watch)
    }
}

/// Whether a count is a listing to its end.
pub fn is_listed(core: &cover::Solver, limit: Option<u64>) -> bool {
    core.shard == Shard::WHOLE && limit.is_some_and(|limit| limit <= MAX_LISTED)
}

/// A digest of the rules and the candidates, without the caption. Saved files hold it, so it may
/// never change.
pub fn fingerprint(puzzle: &Puzzle) -> Digest {
    let mut digester = Digester::default();
    digester.text("sudoku");
    digester.text(&Puzzle::from_candidates(&puzzle.candidates()).to_text());
    digester.finish()
}

pub fn count(core: &cover::Solver, puzzle: &Puzzle, limit: Option<u64>, ledger: &Ledger) -> Count {
    if is_listed(core, limit) {
        return ask(core, puzzle, HowMany::up_to(limit));
    }
    let core = &core.clone().limits(core.limits.shared());
    let is_whole = core.shard == Shard::WHOLE;
    let listed = list_few(core, puzzle, ledger);
    let count = match listed.stopped() {
        Some(Stopped::Enough) => match reduced(puzzle) {
            Some(grid) => count_many(core, &grid, limit, ledger),
            None => Count::ZERO,
        },
        _ if is_whole => return listed,
        // So few are not worth sharing out: the first shard has them all.
        None if core.shard.is_first() => listed.clone(),
        stopped => Count::new(0u64, stopped),
    };
    // A count that was stopped early may not have caught up with the listing.
    if is_whole && count.at_least() < listed.at_least() {
        return Count::new(listed.at_least(), count.stopped());
    }
    Count::of_parts([count], limit)
}

/// Lists the solutions if they are few. [`Stopped::Enough`] leaves the count to its tasks.
fn list_few(core: &cover::Solver, puzzle: &Puzzle, ledger: &Ledger) -> Count {
    let mut few = HowMany::up_to(Some(FEW));
    if ledger.is_begun() {
        return few.finish(Some(Stopped::Enough));
    }
    // Shards must agree on whether there are few, so each lists for as long as that takes.
    if !ledger.is_kept() || core.shard != Shard::WHOLE {
        return ask(core, puzzle, few);
    }
    // Further threads would each have the allowance anew.
    let watch = &mut core.limits.start().within(UNSAVED_WORK);
    let stopped = listing::feed(puzzle, &core.clone().threads(1), &mut few, watch);
    few.finish(stopped)
}

fn count_many(
    core: &cover::Solver,
    grid: &CandidateGrid,
    limit: Option<u64>,
    ledger: &Ledger,
) -> Count {
    if core.engine == Engine::Auto {
        if grid.rules().is_classic() {
            let plan = Plan::new(grid);
            // The method is part of the cut, and shards may have different limits.
            let wanted = limit.filter(|_| ledger.fixed_cut(core.shard).is_none());
            match beats_search(&plan, core, grid, wanted) {
                Ok(true) => {
                    let watch = core.limits.start();
                    return plan.count(
                        core.backend,
                        core.threads,
                        core.shard,
                        limit,
                        ledger,
                        &watch,
                    );
                }
                Ok(false) => {}
                Err(why) => return Count::new(0u64, Some(why)),
            }
        }
        if let Some((ordered, twins)) = twins::in_order(grid) {
            let orders = twins::orders(twins);
            let limit = limit.map(|limit| u128::from(limit).div_ceil(orders) as u64);
            let ordered = reduced(&Puzzle::from_candidates(&ordered));
            return ordered.map_or(Count::ZERO, |grid| {
                search(core, &grid, limit, ledger).times(orders)
            });
        }
    }
    search(core, grid, limit, ledger)
}

/// Counts by searching a grid that was reduced.
fn search(
    core: &cover::Solver,
    grid: &CandidateGrid,
    limit: Option<u64>,
    ledger: &Ledger,
) -> Count {
    if !suits_masks(core, grid) {
        return match Encoding::of_unsolved(grid) {
            Ok(matrix) => core.count_within(matrix.problem(), limit, ledger),
            Err(too_large) => Count::new(0u64, Some(too_large.into())),
        };
    }
    let (backend, threads, watch) = (core.backend, core.threads, &core.limits.start());
    let shard = core.shard;
    match is_small(grid.rules().size()) {
        true => Census::<SMALL>::new(grid).count(backend, threads, shard, limit, ledger, watch),
        false => Census::<LARGE>::new(grid).count(backend, threads, shard, limit, ledger, watch),
    }
}

/// Pencil marks can leave few solutions and yet very many partitions.
fn beats_search(
    plan: &Plan,
    core: &cover::Solver,
    grid: &CandidateGrid,
    limit: Option<u64>,
) -> Result<bool, Stopped> {
    if plan.cost() < LONG_COUNT {
        return Ok(true);
    }
    let solutions = second_opinion(core, grid)?;
    let wanted = limit.map_or(f64::INFINITY, |limit| limit as f64);
    Ok(plan.cost() < SOLUTION_COST * solutions.min(wanted))
}

/// About how many solutions there are.
fn second_opinion(core: &cover::Solver, grid: &CandidateGrid) -> Result<f64, Stopped> {
    let matrix = Encoding::of_unsolved(grid)?;
    Ok((core.estimate_within(matrix.problem(), OPINION_WORK, 0)?).value())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It picks the method, and so the tasks. If it changes, so must the number of the cut.
    #[test]
    fn the_second_opinion_is_that_of_this_cut() {
        let puzzle: Puzzle = format!("{:.<81}", "12..........3..........4....5")
            .parse()
            .unwrap();
        for threads in [1, 3] {
            let core = cover::Solver::new().threads(threads);
            let solutions = second_opinion(&core, &reduced(&puzzle).unwrap()).unwrap();
            assert_eq!(format!("{solutions:.6e}"), "1.038489e17");
        }
    }
}
