//! The ways to ask about a puzzle.

use super::listing::Solutions;
use super::question::{Check, First, unless_cut_short};
use super::verdict::Verdict;
use super::{batch, counting, single};
use crate::base::checkpoint::{Checkpoint, CheckpointError, Ledger};
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Limits, Stopped};
use crate::base::work::{Engine, Shard};
use crate::board::{Grid, Puzzle};
use crate::cover;

/// A solution of `puzzle`, if it has any. Use [`check`] to learn whether it is the only one.
pub fn solve(puzzle: &Puzzle) -> Option<Grid> {
    let (First(solution), _) = single::feed(&cover::Solver::new(), puzzle, First::default());
    solution
}

/// Whether `puzzle` has no solution, one, or several.
pub fn check(puzzle: &Puzzle) -> Verdict {
    let (Check(verdict), _) = single::feed(&cover::Solver::new(), puzzle, Check::default());
    verdict
}

/// How many solutions `puzzle` has. Beyond classic 9x9 clues, that can take very long: see
/// [`Solver::limits`].
pub fn count(puzzle: &Puzzle) -> Count {
    Solver::new().count(puzzle)
}

/// Every solution of `puzzle`, found as it is asked for.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    Solver::new().solutions(puzzle).map_while(Result::ok)
}

/// Solves, checks and counts with a choice of engine and limits, one puzzle at a time or in
/// batches.
///
/// A batch answers in order, on as many [threads](Solver::threads) as are asked for. It is several
/// times faster than a loop of single calls, unless the limits ask for [work](Limits::work) or
/// [statistics](Limits::statistics), which are counted for one puzzle at a time.
///
/// ```
/// use pavane::{Puzzle, Solver};
///
/// let puzzles: Vec<Puzzle> = vec![
///     "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?,
///     ".".repeat(81).parse()?,
/// ];
/// let counts = Solver::new().count_batch(&puzzles, Some(1000));
/// assert_eq!(counts[0].exact(), Some(1));
/// assert_eq!(counts[1].to_string(), "1000+");
/// # Ok::<(), pavane::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    /// The settings are the same as those of the core, which is where most of them end up.
    pub(super) core: cover::Solver,
}

impl Solver {
    /// The fastest solver for this CPU, with no limits.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Sets which algorithms may be used.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Solver {
        Solver {
            core: self.core.engine(engine),
        }
    }

    /// Forces a set of SIMD instructions.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Solver {
        Solver {
            core: self.core.backend(backend),
        }
    }

    /// Sets when to give up on a puzzle.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Solver {
        Solver {
            core: self.core.limits(limits),
        }
    }

    /// Shares a batch, a long count or listing, an estimate or the search of a hard variant among
    /// this many threads, from 1 to 1024. The answers and their order stay the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver {
            core: self.core.threads(threads),
        }
    }

    /// Has the counting methods count only this share of the solutions.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Solver {
        Solver {
            core: self.core.shard(shard),
        }
    }

    /// Caps the memo of a count on the exact-cover core, as [`cover::Solver::memory`] does.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver {
            core: self.core.memory(bytes),
        }
    }

    /// A solution, if there is any.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Stopped> {
        single::ask(&self.core, puzzle, First::default())
    }

    /// Whether there is no solution, one, or several.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Stopped> {
        single::ask(&self.core, puzzle, Check::default())
    }

    /// The number of solutions. Where there are many, they are counted without being listed.
    pub fn count(&self, puzzle: &Puzzle) -> Count {
        counting::count(&self.core, puzzle, None, &Ledger::NONE)
    }

    /// The number of solutions, stopping at `limit`.
    pub fn count_up_to(&self, puzzle: &Puzzle, limit: u64) -> Count {
        counting::count(&self.core, puzzle, Some(limit), &Ledger::NONE)
    }

    /// A checkpoint of this solver's count of `puzzle`, with nothing counted yet.
    pub fn checkpoint(&self, puzzle: &Puzzle) -> Checkpoint {
        Checkpoint::new(
            counting::fingerprint(puzzle),
            self.core.shard,
            self.core.engine,
        )
    }

    /// [`Solver::count`], which goes on from `checkpoint` and keeps it up to date.
    ///
    /// # Errors
    /// If the checkpoint is of another puzzle, shard or engine, or was left unfinished by a version
    /// that cuts counts differently. It is then as it was.
    pub fn resume(
        &self,
        puzzle: &Puzzle,
        checkpoint: &Checkpoint,
    ) -> Result<Count, CheckpointError> {
        checkpoint.resume(&self.checkpoint(puzzle), |ledger| {
            counting::count(&self.core, puzzle, None, ledger)
        })
    }

    /// An estimate of the number of solutions, from about a second of random probes. A seed gives
    /// the same one again.
    ///
    /// # Errors
    /// If a limit stopped it.
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Result<Estimate, Stopped> {
        counting::estimate(&self.core, puzzle, seed)
    }

    /// Every solution, found as it is asked for, whatever the shard. A timeout runs from this call.
    ///
    /// The search runs ahead in steps that start small and grow to some milliseconds.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        Solutions::listed(puzzle, &self.core)
    }

    /// [`Solver::solve`] for each puzzle.
    pub fn solve_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Option<Grid>, Stopped>> {
        batch::solve(&self.core, &Vec::from_iter(puzzles))
    }

    /// [`Solver::check`] for each puzzle.
    pub fn check_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Verdict, Stopped>> {
        batch::check(&self.core, &Vec::from_iter(puzzles))
    }

    /// The number of solutions of each puzzle, stopping at `limit` if there is one.
    ///
    /// With a limit of 2 this is the fastest test of uniqueness, since no solution is written out.
    pub fn count_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: Option<u64>,
    ) -> Vec<Count> {
        batch::count(&self.core, &Vec::from_iter(puzzles), limit)
    }

    /// The same as plain numbers, for a caller that has no use for them if any is cut short.
    pub(crate) fn counts_up_to(&self, puzzles: &[Puzzle], limit: u64) -> Result<Vec<u64>, Stopped> {
        let number = |count: Count| unless_cut_short(count.at_least() as u64, count.stopped());
        self.count_batch(puzzles, Some(limit))
            .into_iter()
            .map(number)
            .collect()
    }
}
