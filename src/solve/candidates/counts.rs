//! How many solutions have each true candidate.
//!
//! Few solutions are listed and tallied. Where the rules are only houses, many can be counted
//! without being listed. So the total comes first, and tells which of three ways is the quickest:
//!
//! | Way | Takes | Suits |
//! | --- | --- | --- |
//! | A listing, with twins in order | A step for each solution | Variants |
//! | [`Marginals`] | A few counts | Classic grids |
//! | [`Equations`] | A count for each of some candidates | Symmetric grids, and other sizes |
//!
//! Counts up to a small limit need none of that, and take at most a short search for each candidate.

use std::collections::VecDeque;

use super::answer::{Counts, TrueCandidates};
use super::equations::Equations;
use super::tally::Tally;
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::base::parallel;
use crate::base::work::Engine;
use crate::board::{Candidate, CandidateGrid, DigitSet, Puzzle, Rules};
use crate::classic::bands::Marginals;
use crate::cover;
use crate::solve::listing::{Solutions, reduced, suits_masks};
use crate::solve::{batch, counting, twins};

/// Listing this many solutions takes about as long as finding out whether to.
const FEW: u64 = 30_000;

/// Under a limit, a listing of this many times as much costs less than a count of each candidate.
const LIMITS_LISTED: u64 = 64;

/// The work of listing and tallying a solution: of classic clues, and of anything else.
const WORK_A_CLASSIC_SOLUTION: f64 = 10.0;
const WORK_A_SOLUTION: f64 = 100.0;

/// With one more clue, a count takes about this share of the work.
const SHARE_OF_TOTAL: f64 = 0.4;

/// What a count does before it meters any work.
const WORK_OF_PLANNING: f64 = 2e5;

/// The plans of bands reckon in time.
const NANOSECONDS_A_UNIT: f64 = 10.0;

/// Parts of a listing differ greatly in size, so each thread gets many to even them out.
const PARTS_A_THREAD: usize = 32;

/// `found`, the true candidates of `puzzle`, with their counts. The limits of `core` are shared.
pub fn add_to(
    found: TrueCandidates,
    core: &cover::Solver,
    puzzle: &Puzzle,
    limit: Option<u64>,
) -> TrueCandidates {
    let grid = found.confirmed();
    let counts = match found.stopped() {
        None if grid.iter().next().is_some() => Counter { core, puzzle, grid }.run(limit),
        stopped => Tally::new(grid.rules().size()).counts(grid, DigitSet::EMPTY, stopped),
    };
    found.with_counts(counts, limit)
}

struct Counter<'a> {
    core: &'a cover::Solver,
    puzzle: &'a Puzzle,
    /// Its true candidates.
    grid: &'a CandidateGrid,
}

impl Counter<'_> {
    fn run(&self, limit: Option<u64>) -> Counts {
        match limit {
            Some(limit) if limit <= FEW || suits_masks(self.core, self.grid) => self.up_to(limit),
            _ => self.in_full(),
        }
    }

    /// A short listing brings many candidates to `limit`, and each of the others gets a count.
    fn up_to(&self, limit: u64) -> Counts {
        let mut tally = Tally::up_to(self.size(), limit.max(1).saturating_mul(LIMITS_LISTED));
        let stopped = self.list(self.grid, self.core, &mut tally);
        let mut counts = tally.counts(self.grid, DigitSet::EMPTY, stopped);
        if stopped != Some(Stopped::Enough) {
            return counts;
        }
        let short = counts.each.iter_mut();
        let short = Vec::from_iter(short.filter(|(_, count)| count.at_least() < limit.into()));
        let candidates = Vec::from_iter(short.iter().map(|(candidate, _)| *candidate));
        let counted = self.count_with_each(&candidates, Some(limit));
        for ((_, count), own) in short.into_iter().zip(counted) {
            *count = Count::new(own.at_least().max(count.at_least()), own.stopped());
        }
        counts
    }

    fn in_full(&self) -> Counts {
        let as_it_is = || (self.grid.clone(), DigitSet::EMPTY);
        let (ordered, twins) = twins::in_order(self.grid).unwrap_or_else(as_it_is);
        // The masks count by listing, and share a listing among threads by themselves.
        let (mut tally, threads) = match suits_masks(self.core, self.grid) {
            true => (Tally::new(self.size()), self.core.threads),
            false => (Tally::up_to(self.size(), FEW), 1),
        };
        let mut stopped = self.list(&ordered, &self.core.clone().threads(threads), &mut tally);
        if stopped == Some(Stopped::Enough) {
            match self.without_listing(twins::orders(twins)) {
                Ok(Some(counts)) => return counts,
                Ok(None) => (tally, stopped) = self.list_in_parts(ordered),
                Err(why) => stopped = Some(why),
            }
        }
        tally.counts(self.grid, twins, stopped)
    }

    fn size(&self) -> usize {
        self.grid.rules().size()
    }

    /// A puzzle with the solutions of `grid`, which is the true candidates with some placed. Classic
    /// clues imply their marks, and have faster engines without them.
    fn puzzle_of(&self, grid: &CandidateGrid) -> Puzzle {
        match self.puzzle.classic_clues() {
            Some(_) => Puzzle::new(grid.solved()),
            None => Puzzle::from_candidates(grid),
        }
    }

    fn list(
        &self,
        grid: &CandidateGrid,
        core: &cover::Solver,
        into: &mut Tally,
    ) -> Option<Stopped> {
        Solutions::listed(&self.puzzle_of(grid), core).feed(into)
    }

    fn list_in_parts(&self, grid: CandidateGrid) -> (Tally, Option<Stopped>) {
        let threads = self.core.threads;
        let parts = split(grid, 1 + PARTS_A_THREAD * (threads - 1));
        let core = &self.core.clone().threads(1);
        let tallies = parallel::share(threads, parts.into_iter(), |worker| {
            let (mut tally, mut stopped) = (Tally::new(self.size()), None);
            while stopped.is_none()
                && let Some(part) = worker.next_job()
            {
                stopped = self.list(&part, core, &mut tally);
            }
            (tally, stopped)
        });
        let (mut whole, mut stopped) = (Tally::new(self.size()), None);
        for (tally, why) in tallies {
            whole.merge(&tally);
            stopped = stopped.or(why);
        }
        (whole, stopped)
    }

    /// `None` if a listing would be quicker, in which each solution stands for so many `orders`.
    fn without_listing(&self, orders: u128) -> Result<Option<Counts>, Stopped> {
        let puzzle = self.puzzle_of(self.grid);
        let metered = self.core.clone().limits(self.core.limits.metered());
        let before = metered.limits.spent();
        let total = counting::count(&metered, &puzzle, None, &Ledger::NONE);
        let work = (metered.limits.spent() - before) as f64;
        if let Some(why) = total.stopped() {
            return Err(why);
        }

        let work_a_solution = match puzzle.classic_clues() {
            Some(_) => WORK_A_CLASSIC_SOLUTION,
            None => WORK_A_SOLUTION,
        };
        let by_listing = work_a_solution * (total.at_least() / orders) as f64;
        let equations = Equations::new(&puzzle, self.grid);
        let searched = equations.to_search();
        let by_equations = searched.len() as f64 * (SHARE_OF_TOTAL * work + WORK_OF_PLANNING);
        let suits_bands = self.core.engine == Engine::Auto && self.grid.rules().is_classic();
        let marginals = suits_bands.then(|| Marginals::new(self.grid)).flatten();
        let is_quickest =
            |plan: &Marginals| plan.cost() / NANOSECONDS_A_UNIT < by_listing.min(by_equations);
        let each = match marginals.filter(is_quickest) {
            Some(plan) => self.by_marginals(plan),
            None if by_listing < by_equations => return Ok(None),
            None => equations.solve(&total, self.count_with_each(&searched, None)),
        };
        Ok(Some(Counts { total, each }))
    }

    fn by_marginals(&self, plan: Marginals) -> Vec<(Candidate, Count)> {
        let core = self.core;
        let (counts, stopped) = plan.count(core.backend, core.threads, &core.limits.start());
        let every = CandidateGrid::new(Rules::classic());
        let mut each = Vec::new();
        for (candidate, count) in every.iter().zip(counts) {
            if self.grid.get(candidate.cell).contains(candidate.digit) {
                each.push((candidate, Count::new(count.max(1), stopped)));
            }
        }
        each
    }

    fn count_with_each(&self, candidates: &[Candidate], limit: Option<u64>) -> Vec<Count> {
        let puzzle = self.puzzle_of(self.grid);
        let place = |&Candidate { cell, digit }| puzzle.with_clue(cell, Some(digit));
        let placed: Vec<Puzzle> = candidates.iter().flat_map(place).collect();
        let (placed, threads) = (Vec::from_iter(&placed), self.core.threads);
        let core = self.core.clone().memory(self.core.memory / threads);
        let missing = vec![None; placed.len()];
        batch::complete(missing, &placed, &core, threads, |core, puzzle| {
            counting::count(core, puzzle, limit, &Ledger::NONE)
        })
    }
}

/// About `wanted` grids that have the solutions of `grid` between them, each once.
fn split(grid: CandidateGrid, wanted: usize) -> VecDeque<CandidateGrid> {
    let (mut parts, mut solved) = (VecDeque::from([grid]), Vec::new());
    while parts.len() + solved.len() < wanted
        && let Some(part) = parts.pop_front()
    {
        let open = (0..part.sets().len()).filter(|&cell| !part.sets()[cell].at_most_one());
        let Some(cell) = open.min_by_key(|&cell| part.sets()[cell].len()) else {
            solved.push(part);
            continue;
        };
        for digit in part.sets()[cell] {
            let mut placed = part.clone();
            placed.parts_mut().1[cell] = digit.into();
            parts.extend(reduced(&Puzzle::from_candidates(&placed)));
        }
    }
    parts.extend(solved);
    parts
}
