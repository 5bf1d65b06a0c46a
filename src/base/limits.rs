//! Stopping a search, and watching one.
//!
//! The caller states [`Limits`]. Each search turns them into a [`Watch`], tells it of the work that
//! it does, and a few thousand times a second lets it look at the limits. Only a timeout reads a
//! clock.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::signals::{Cancel, Progress, Statistics};

/// Bare WebAssembly has no clock, and `Instant::now` panics there.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The engines weigh their steps so that a unit of work takes roughly this long.
const UNIT_OF_WORK: Duration = Duration::from_nanos(10);

/// A look costs a few units of work, so it is lost in this many, which take about 0.2 ms.
const WORK_BETWEEN_LOOKS: u32 = 1 << 14;

/// When a search should give up, and where it reports. The default is never, and nowhere.
///
/// ```
/// use std::time::Duration;
/// use pavane::{Cancel, Limits};
///
/// let cancel = Cancel::new();
/// let limits = Limits::new().timeout(Duration::from_secs(5)).cancel(cancel.clone());
/// cancel.cancel(); // from any thread
/// ```
///
/// [`Limits::work`] and [`Limits::poll`] need neither a clock nor a second thread:
///
/// ```
/// use pavane::{Limits, Puzzle, Rules, Solver, Stopped};
///
/// let empty = Puzzle::blank(Rules::builder(16).build()?);
/// let count = Solver::new().limits(Limits::new().work(1_000_000)).count(&empty);
/// assert_eq!(count.stopped(), Some(Stopped::OutOfWork));
/// # Ok::<(), pavane::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    work: Option<u64>,
    /// What the timeout and the work become once they run, so that several searches share them.
    deadline: Option<Instant>,
    budget: Option<Arc<Budget>>,
    cancel: Option<Cancel>,
    poll: Option<Poll>,
    progress: Option<Progress>,
    statistics: Option<Statistics>,
}

/// An allowance of work that is being spent.
#[derive(Debug)]
struct Budget {
    allowed: u64,
    spent: AtomicU64,
    /// What to say once it is gone.
    reason: Stopped,
}

impl Budget {
    fn new(allowed: u64, reason: Stopped) -> Arc<Budget> {
        Arc::new(Budget {
            allowed,
            spent: AtomicU64::new(0),
            reason,
        })
    }

    fn left(&self) -> u64 {
        self.allowed.saturating_sub(self.spent.load(Relaxed))
    }
}

/// The callback of [`Limits::poll`]. It is only ever called, so a panic leaves nothing of ours half
/// changed.
#[derive(Clone)]
struct Poll(Arc<AssertUnwindSafe<Box<Callback>>>);

type Callback = dyn Fn() -> ControlFlow<()> + Send + Sync;

impl fmt::Debug for Poll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Poll")
    }
}

impl Limits {
    /// No limits.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Gives each search this long. In a batch, that is each puzzle.
    ///
    /// On `wasm32-unknown-unknown`, which has no clock, the time is reckoned from the work done.
    /// For true time there, ask the host's clock in [`Limits::poll`].
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Limits {
        self.timeout = Some(timeout);
        self
    }

    /// Gives each search about this many units of work, over all its threads, and then stops it
    /// with [`Stopped::OutOfWork`]. In a batch, that is each puzzle.
    ///
    /// A unit takes some tens of nanoseconds; [`Statistics::work`] tells what a search took. On one
    /// thread, a search stops at the same point on every run of one version. Setting a search up is
    /// not counted.
    #[must_use]
    pub fn work(mut self, units: u64) -> Limits {
        self.work = Some(units);
        self
    }

    /// Stops searches once `cancel` is raised.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Limits {
        self.cancel = Some(cancel);
        self
    }

    /// Calls `poll` from each thread that searches, a few thousand times a second or more. If it
    /// breaks, the search stops with [`Stopped::Cancelled`]. One call may run several searches, so
    /// it should then go on breaking until the call returns.
    ///
    /// This is the place to check for signals, ask a clock of your own, or show the [`Progress`].
    #[must_use]
    pub fn poll(mut self, poll: impl Fn() -> ControlFlow<()> + Send + Sync + 'static) -> Limits {
        self.poll = Some(Poll(Arc::new(AssertUnwindSafe(Box::new(poll)))));
        self
    }

    /// Has long searches keep `progress` up to date.
    #[must_use]
    pub fn progress(mut self, progress: Progress) -> Limits {
        self.progress = Some(progress);
        self
    }

    /// Has searches add what they do to `statistics`.
    #[must_use]
    pub fn statistics(mut self, statistics: Statistics) -> Limits {
        self.statistics = Some(statistics);
        self
    }

    /// Starts the timeout and the allowance of work now, for all searches that are given the
    /// result.
    pub(crate) fn shared(&self) -> Limits {
        let mut limits = self.clone();
        let mut allowance = limits.work.take().map(|units| (units, Stopped::OutOfWork));
        match limits.timeout.take() {
            Some(timeout) if HAS_CLOCK => limits.deadline = Instant::now().checked_add(timeout),
            Some(timeout) => {
                let units = timeout.div_duration_f64(UNIT_OF_WORK) as u64;
                if allowance.is_none_or(|(allowed, _)| units < allowed) {
                    allowance = Some((units, Stopped::TimedOut));
                }
            }
            None => {}
        }
        if let Some((allowed, reason)) = allowance {
            limits.budget = Some(Budget::new(allowed, reason));
        }
        limits
    }

    /// As [`Limits::shared`], and keeps count of the work for [`Limits::spent`].
    pub(crate) fn metered(&self) -> Limits {
        let mut limits = self.shared();
        let endless = || Budget::new(u64::MAX, Stopped::OutOfWork);
        limits.budget.get_or_insert_with(endless);
        limits
    }

    /// The work that the searches under metered limits have reported so far, on all threads.
    pub(crate) fn spent(&self) -> u64 {
        let budget = self.budget.as_deref();
        budget.map_or(0, |budget| budget.spent.load(Relaxed))
    }

    /// The same limits for a part of some work, whose progress is not that of the whole.
    pub(crate) fn unwatched(mut self) -> Limits {
        self.progress = None;
        self
    }

    /// Whether the caller wants the work of each search counted, which the batch kernel does not
    /// do.
    pub(crate) fn counts_work(&self) -> bool {
        self.work.is_some() || self.budget.is_some() || self.statistics.is_some()
    }

    /// Whether the caller has asked for a stop, or a limit that already runs has run out.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Stopped::Cancelled);
        }
        if let Some(Poll(poll)) = &self.poll
            && (poll.0)().is_break()
        {
            return Err(Stopped::Cancelled);
        }
        if let Some(budget) = &self.budget
            && budget.left() == 0
        {
            return Err(budget.reason);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Stopped::TimedOut),
            _ => Ok(()),
        }
    }

    /// Starts the limits for one search.
    #[inline]
    pub(crate) fn start(&self) -> Watch {
        Watch::new(self.shared())
    }

    /// Counts `work` that was done outside any search.
    pub(crate) fn charge(&self, work: usize) {
        let mut watch = self.start();
        watch.work_until_look -= work as isize;
        watch.report();
    }

    /// How much work may be done before the next look.
    #[inline]
    fn stretch(&self) -> isize {
        let left = self.budget.as_deref().map_or(u64::MAX, Budget::left);
        left.min(WORK_BETWEEN_LOOKS.into()) as isize
    }
}

/// Why a search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stopped {
    /// The time of [`Limits::timeout`] ran out.
    #[error("the time limit was reached")]
    TimedOut,
    /// The [`Cancel`] flag was raised, or the callback of [`Limits::poll`] broke.
    #[error("the search was cancelled")]
    Cancelled,
    /// As many solutions were found as were asked for.
    #[error("the limit on solutions was reached")]
    Enough,
    /// The work of [`Limits::work`] was used up.
    #[error("the limit on work was reached")]
    OutOfWork,
    /// [`Engine::Dlx`](crate::Engine::Dlx) was asked for, and the rules make too large a matrix.
    /// [`Encoding::try_new`](crate::encode::Encoding::try_new) names the rule.
    #[error("the exact-cover matrix is too large")]
    TooLarge,
}

/// The limits of one running search, on one thread.
#[derive(Debug)]
pub(crate) struct Watch {
    limits: Limits,
    /// Raised once other threads have found enough.
    done: Option<Cancel>,
    looks_left: u64,
    work_until_look: isize,
    /// What `work_until_look` was at the last report, and the nodes visited since.
    reported_at: isize,
    nodes: u64,
}

impl Watch {
    #[inline]
    fn new(limits: Limits) -> Watch {
        let stretch = limits.stretch();
        Watch {
            limits,
            done: None,
            looks_left: u64::MAX,
            work_until_look: stretch,
            reported_at: stretch,
            nodes: 0,
        }
    }

    /// Stops with [`Stopped::Enough`] once `done` is raised.
    pub fn until(mut self, done: &Cancel) -> Watch {
        self.done = Some(done.clone());
        self
    }

    /// Stops with [`Stopped::Enough`] after about this much work, at the same point on any machine.
    /// This is for the library's own budgets: the caller's ends in [`Stopped::OutOfWork`].
    pub fn within(mut self, work: u64) -> Watch {
        self.looks_left = work / u64::from(WORK_BETWEEN_LOOKS);
        self
    }

    /// About what is left of the work that [`Watch::within`] allowed.
    pub fn work_left(&self) -> u64 {
        self.looks_left.saturating_mul(WORK_BETWEEN_LOOKS.into())
    }

    /// Notes nodes of a search tree, for the [`Statistics`].
    #[inline]
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Notes `work` done, and tells whether it is time to [`look`](Watch::look).
    #[inline]
    pub fn is_due(&mut self, work: usize) -> bool {
        self.work_until_look -= work as isize;
        self.work_until_look < 0
    }

    /// Notes `work` done, and looks if it is time to.
    #[inline]
    pub fn spend(&mut self, work: usize, fraction_done: f64) -> Result<(), Stopped> {
        if self.is_due(work) {
            self.look(fraction_done)?;
        }
        Ok(())
    }

    /// Reports progress and checks the limits.
    #[cold]
    pub fn look(&mut self, fraction_done: f64) -> Result<(), Stopped> {
        self.report();
        self.work_until_look = self.limits.stretch();
        self.reported_at = self.work_until_look;
        if let Some(progress) = &self.limits.progress {
            progress.set(fraction_done);
        }
        self.limits.check()?;
        self.looks_left = self.looks_left.saturating_sub(1);
        if self.looks_left == 0 || self.done.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Stopped::Enough);
        }
        Ok(())
    }

    /// Passes on what was done to the allowance and the statistics.
    #[inline]
    pub fn report(&mut self) {
        let work = self.reported_at.abs_diff(self.work_until_look) as u64;
        if let Some(budget) = &self.limits.budget {
            budget.spent.fetch_add(work, Relaxed);
        }
        if let Some(statistics) = &self.limits.statistics {
            statistics.add(self.nodes, work);
        }
        self.nodes = 0;
        self.reported_at = self.work_until_look;
    }
}

/// A clone is for another thread. It shares the limits, and has done no work of its own yet.
impl Clone for Watch {
    fn clone(&self) -> Watch {
        let mut watch = Watch::new(self.limits.clone());
        watch.done.clone_from(&self.done);
        watch.looks_left = self.looks_left;
        watch
    }
}

/// Most searches end before their first look.
impl Drop for Watch {
    #[inline]
    fn drop(&mut self) {
        self.report();
    }
}
