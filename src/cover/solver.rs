//! The ways to ask for covers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::counter::Counter;
use super::tasks::Tasks;
use super::tree::Tree;
use super::{Problem, Search, listing, sampling};
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Cancel, Limits, Stopped, Watch};
use crate::base::work::{Dealer, Engine, Shard, on_threads};

/// The tasks of a shard and of a listing, which may not depend on the number of threads; and those
/// of a thread.
const TASKS_A_SHARD: u64 = 512;
const TASKS_A_THREAD: u64 = 32;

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
        let (engine, backend, shard, limits) = Default::default();
        Solver {
            engine,
            backend,
            threads: 1,
            shard,
            memory: 512 << 20,
            limits,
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
            threads: threads.clamp(1, 1024),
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
        // One at a time, 64 bits last for centuries.
        let (mut found, mut watch) = (0u64, self.limits.start());
        let Some(root) = Tree::new(problem) else {
            return Count::ZERO;
        };
        let listed =
            Tasks::new(root, TASKS_A_SHARD * self.shard.of(), &mut watch).and_then(|tasks| {
                listing::list(problem, self, &tasks, &watch, &mut |cover| {
                    found += 1;
                    visitor(cover).is_continue()
                })
            });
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
        self.estimate_within(problem, 30_000_000, seed)
    }

    pub(crate) fn estimate_within(
        &self,
        problem: &Problem,
        work: usize,
        seed: u64,
    ) -> Result<Estimate, Stopped> {
        let sample =
            |root| sampling::estimate(&root, work, seed, self.threads, &self.limits.start());
        Tree::new(problem).map_or(Ok(Estimate::sample(None)), sample)
    }

    pub(crate) fn count_within(&self, problem: &Problem, limit: Option<u64>) -> Count {
        let mut watch = self.limits.start();
        let wanted = match (self.shard.of(), self.threads as u64) {
            (1, 1) => 1,
            (1, threads) => TASKS_A_THREAD * threads,
            (shards, _) => TASKS_A_SHARD * shards,
        };
        let tasks = match Tree::new(problem)
            .filter(|_| limit != Some(0))
            .map(|root| Tasks::new(root, wanted, &mut watch))
        {
            Some(Ok(tasks)) => tasks,
            ended => {
                return Count::of_parts([Count::new(0u64, ended.and_then(Result::err))], limit);
            }
        };
        let (dealer, done) = (Dealer::new(self.shard), Cancel::new());
        let worker = || {
            let (mut tasks, mut counter, watch) = (
                tasks.clone(),
                Counter::new(problem, self),
                &mut watch.clone().until(&done),
            );
            let mut count_all = || {
                while let Some(is_alive) = tasks.seek(dealer.next(), watch)? {
                    if is_alive {
                        counter.count(&mut tasks.tree, limit, watch)?;
                    }
                }
                Ok(())
            };
            let stopped = count_all().err();
            done.cancel_if(stopped == Some(Stopped::Enough));
            Count::new(counter.into_total(), stopped)
        };
        Count::of_parts(on_threads(self.threads, worker), limit)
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
        let mut next = self
            .search
            .as_mut()?
            .next(&self.problem, &mut self.watch)
            .map(|cover| cover.map(<[_]>::to_vec))
            .transpose();
        match &mut next {
            Some(Ok(cover)) => cover.sort_unstable(),
            _ => self.search = None,
        }
        next
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
