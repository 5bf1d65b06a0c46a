//! The ways to ask for covers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::bitset::Bitsets;
use super::counter::Counter;
use super::listing::{self, Lister};
use super::memo::Memo;
use super::problem::Problem;
use super::search::Search;
use super::tasks::{Task, Tasks};
use super::tree::Tree;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Limits, Stopped, Watch};
use crate::base::parallel::{self, MAX_THREADS, Worker};
use crate::base::sampling;
use crate::base::work::{Engine, Shard};

/// A shard, and a listing, is cut into this many tasks. Their bounds and order may not depend on
/// the number of threads, so there are enough for a large machine.
const TASKS_A_SHARD: u64 = 512;

/// A whole count is cut into this many tasks for each thread. Their sizes differ widely, and it
/// takes some dozens for the threads to finish together.
const TASKS_A_THREAD: u64 = 32;

/// The default cap on the memo, in bytes.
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

    /// Caps the memo of a count at this many bytes, over all threads. The default is 512 MiB, and 0
    /// is no memo.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver {
            memory: bytes,
            ..self
        }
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
            search: Some(Search::new(problem, self.engine)),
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
        let mut watch = self.limits.start();
        let Some(root) = Tree::new(problem) else {
            return Count::ZERO;
        };
        let tasks = match Tasks::new(root, TASKS_A_SHARD * self.shard.of(), &mut watch) {
            Ok(tasks) => tasks,
            Err(why) => return Count::new(0u64, Some(why)),
        };
        let new_lister = || Lister {
            tasks: tasks.clone(),
            bitsets: self.bitsets(problem),
        };
        // One at a time, 64 bits last for centuries.
        let mut found = 0u64;
        let mut show = |cover: &[usize]| {
            found += 1;
            visitor(cover).is_continue()
        };
        let listed = listing::list(new_lister, self.shard, self.threads, &watch, &mut show);
        Count::new(found, listed.err())
    }

    /// The number of covers.
    pub fn count(&self, problem: &Problem) -> Count {
        self.count_within(problem, None)
    }

    /// The number of covers, stopping at `limit`.
    pub fn count_up_to(&self, problem: &Problem, limit: u64) -> Count {
        self.count_within(problem, Some(limit))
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
        match Tree::new(problem) {
            Some(root) => sampling::estimate(&root, work, seed, self.threads, &self.limits.start()),
            None => Ok(Estimate::sample(None)),
        }
    }

    pub(crate) fn count_within(&self, problem: &Problem, limit: Option<u64>) -> Count {
        if limit == Some(0) {
            return Count::new(0u64, Some(Stopped::Enough));
        }
        let mut watch = self.limits.start();
        let Some(root) = Tree::new(problem) else {
            return Count::ZERO;
        };
        let wanted = match (self.shard.of(), self.threads as u64) {
            (1, 1) => 1,
            (1, threads) => TASKS_A_THREAD * threads,
            (shards, _) => TASKS_A_SHARD * shards,
        };
        let tasks = match Tasks::new(root, wanted, &mut watch) {
            Ok(tasks) => tasks,
            Err(why) => return Count::new(0u64, Some(why)),
        };
        let parts = parallel::share(self.threads, self.shard.tasks(), |worker| {
            let mut counter = Counter::new(self.memo(problem), self.bitsets(problem));
            let watch = watch.clone().until(worker.stop_flag());
            let stopped = count_tasks(worker, tasks.clone(), &mut counter, limit, watch).err();
            if stopped.is_some() {
                worker.stop_flag().cancel();
            }
            Count::new(counter.into_total(), stopped)
        });
        Count::of_parts(parts, limit)
    }

    /// The bitset engine for one thread, if it may be used and can take the problem.
    fn bitsets<'a>(&self, problem: &'a Problem) -> Option<Bitsets<'a>> {
        let suits = self.engine == Engine::Auto && !problem.has_bounds();
        suits.then(|| Bitsets::new(problem, self.backend))
    }

    /// One thread's share of the memo, if there may be one.
    fn memo(&self, problem: &Problem) -> Option<Memo> {
        let is_wanted = self.engine == Engine::Auto && self.memory > 0;
        is_wanted.then(|| Memo::new(problem, self.memory / self.threads))
    }
}

/// Counts the tasks that fall to one worker.
fn count_tasks(
    worker: &mut Worker<u64, Vec<()>>,
    mut tasks: Tasks,
    counter: &mut Counter,
    limit: Option<u64>,
    mut watch: Watch,
) -> Result<(), Stopped> {
    while let Some(task) = worker.next_job() {
        match tasks.seek(task, &mut watch)? {
            Task::Alive => counter.count(&mut tasks.tree, limit, &mut watch)?,
            Task::DeadEnd => {}
            Task::PastTheEnd => break,
        }
    }
    Ok(())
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
