//! The ways to ask for covers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::cheapest::Cheapest;
use super::links::Dance;
use super::problem::Problem;
use super::race::{self, Means, Search};
use super::style::Style;
use super::walk::Tree;
use crate::base::checkpoint::{Checkpoint, CheckpointError, Ledger};
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Limits, Stopped, Watch};
use crate::base::parallel::MAX_THREADS;
use crate::base::sampling;
use crate::base::work::{Engine, Shard};

/// The default cap on the memos and the sweep, in bytes.
const DEFAULT_MEMORY: usize = 512 << 20;

/// The work of an estimate: about a second.
const ESTIMATE_WORK: usize = 30_000_000;

/// Finds, lists and counts the covers of a [`Problem`]. A cover is given as the numbers of its
/// options.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) engine: Engine,
    pub(crate) backend: Backend,
    pub(crate) threads: usize,
    pub(crate) shard: Shard,
    pub(crate) memory: usize,
    pub(crate) limits: Limits,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver {
            engine: Engine::default(),
            backend: Backend::default(),
            threads: 1,
            shard: Shard::WHOLE,
            memory: DEFAULT_MEMORY,
            limits: Limits::new(),
        }
    }
}

impl Solver {
    /// The fastest solver for one thread of this CPU, with no limits.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Sets which algorithms may be used.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Solver {
        Solver { engine, ..self }
    }

    /// Forces a set of SIMD instructions.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Solver {
        Solver { backend, ..self }
    }

    /// Sets when to give up.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Solver {
        Solver { limits, ..self }
    }

    /// Counts, visits and estimates on this many threads, from 1 to 1024. The answers stay the
    /// same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver {
            threads: threads.clamp(1, MAX_THREADS),
            ..self
        }
    }

    /// Counts and visits only this share of the covers.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Solver {
        Solver { shard, ..self }
    }

    /// Caps what a search remembers of subproblems at this many bytes, over all threads. The
    /// default is 512 MiB, and 0 is no memo.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver {
            memory: bytes,
            ..self
        }
    }

    /// The settings for the searches that make up one answer: they share the limits from now on,
    /// and each is of its whole problem.
    pub(crate) fn for_one_answer(&self) -> Solver {
        let limits = self.limits.shared();
        self.clone().limits(limits).shard(Shard::WHOLE)
    }

    /// One cover, in rising order, or `None` if there is none.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve(&self, problem: &Problem) -> Result<Option<Vec<usize>>, Stopped> {
        self.solutions(problem).next().transpose()
    }

    /// Every cover, each in rising order, found as it is asked for, whatever the shard. A timeout
    /// runs from this call.
    pub fn solutions(&self, problem: &Problem) -> Solutions {
        Solutions {
            search: Some(Search::new(problem, self.means())),
            problem: problem.clone(),
            watch: self.limits.start(),
        }
    }

    /// Shows each cover to `visitor`, on the calling thread, until it breaks. This is the fast way
    /// to list them.
    ///
    /// Nothing is allocated for a cover, and its options are in no particular order. The count says
    /// how many were shown.
    pub fn visit(
        &self,
        problem: &Problem,
        mut visitor: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Count {
        let visitor = &mut |cover: &[usize]| visitor(cover).is_continue();
        race::list(problem, self.means(), self.limits.start(), visitor)
    }

    /// The number of covers.
    pub fn count(&self, problem: &Problem) -> Count {
        self.count_within(problem, None, &Ledger::NONE)
    }

    /// The number of covers, stopping at `limit`.
    pub fn count_up_to(&self, problem: &Problem, limit: u64) -> Count {
        self.count_within(problem, Some(limit), &Ledger::NONE)
    }

    /// The checkpoint of a count of this problem and shard that has not begun.
    pub fn checkpoint(&self, problem: &Problem) -> Checkpoint {
        Checkpoint::new(problem.fingerprint(), self.shard, self.engine)
    }

    /// Counts what `checkpoint` has left, and keeps it up to date. The count includes what earlier
    /// runs found.
    ///
    /// # Errors
    /// If the checkpoint is of another problem, shard or engine. It is then as it was.
    pub fn resume(
        &self,
        problem: &Problem,
        checkpoint: &Checkpoint,
    ) -> Result<Count, CheckpointError> {
        checkpoint.resume(&self.checkpoint(problem), |ledger| {
            self.count_within(problem, None, ledger)
        })
    }

    /// The `count` cheapest covers by [`Problem::set_cost`], whatever the shard, on one thread. If a
    /// limit stops the search, the answer has the best so far.
    ///
    /// ```
    /// use pavane::cover::{Problem, Solver};
    ///
    /// let mut problem = Problem::new(2, 0)?;
    /// for (items, cost) in [(&[0, 1][..], 9), (&[0], 3), (&[1], 4)] {
    ///     let option = problem.add_option(items)?;
    ///     problem.set_cost(option, cost)?;
    /// }
    /// let cheapest = Solver::new().cheapest(&problem, 1);
    /// let best = &cheapest.covers()[0];
    /// assert_eq!((best.cost, &best.options[..], cheapest.stopped()), (7, &[1, 2][..], None));
    /// # Ok::<(), pavane::cover::ProblemError>(())
    /// ```
    pub fn cheapest(&self, problem: &Problem, count: usize) -> Cheapest {
        race::cheapest(problem, self.means(), count, self.limits.start())
    }

    /// An estimate of the number of all covers, from about a second of random probes. A seed gives
    /// the same one again.
    ///
    /// # Errors
    /// If a limit stopped it.
    pub fn estimate(&self, problem: &Problem, seed: u64) -> Result<Estimate, Stopped> {
        self.estimate_within(problem, ESTIMATE_WORK, seed)
    }

    pub(crate) fn estimate_within(
        &self,
        problem: &Problem,
        work: usize,
        seed: u64,
    ) -> Result<Estimate, Stopped> {
        match Dance::new(problem, Style::PLAIN).map(|root| Tree::new(Box::new(root))) {
            Some(root) => sampling::estimate(&root, work, seed, self.threads, &self.limits.start()),
            None => Ok(Estimate::sample(None)),
        }
    }

    pub(crate) fn count_within(
        &self,
        problem: &Problem,
        limit: Option<u64>,
        ledger: &Ledger,
    ) -> Count {
        if limit == Some(0) {
            return Count::new(0u64, Some(Stopped::Enough));
        }
        race::count(problem, self.means(), limit, ledger, self.limits.start())
    }

    fn means(&self) -> Means {
        Means {
            engine: self.engine,
            backend: self.backend,
            threads: self.threads,
            shard: self.shard,
            memory: self.memory,
        }
    }
}

/// The lazy iterator of [`Solver::solutions`]. If a limit stops the search, that is its last item.
#[derive(Clone)]
pub struct Solutions {
    search: Option<Search>,
    problem: Problem,
    watch: Watch,
}

impl Iterator for Solutions {
    type Item = Result<Vec<usize>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.search.as_mut()?.next(&self.problem, &mut self.watch);
        self.watch.report();
        if let Ok(Some(cover)) = next {
            let mut cover = cover.to_vec();
            cover.sort_unstable();
            return Some(Ok(cover));
        }
        let stopped = next.err();
        self.search = None;
        stopped.map(Err)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
