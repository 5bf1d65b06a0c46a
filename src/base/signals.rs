//! The handles that a caller shares with running searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A flag that stops searches from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Raises the flag. Searches notice within about a millisecond.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Lowers the flag, for the next search.
    pub fn reset(&self) {
        self.0.store(false, Relaxed);
    }

    /// Whether the flag is raised.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// How far a search is, for another thread or a [poll](crate::Limits::poll) to read. Clones share
/// it.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// No progress yet.
    pub fn new() -> Progress {
        Progress::default()
    }

    /// The share of the work that is done, from 0 to 1: an estimate from the position in the search
    /// tree.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }

    pub(super) fn set(&self, fraction: f64) {
        self.0.store(fraction.to_bits(), Relaxed);
    }
}

/// How much searching was done, summed over all searches and threads that were given it. Clones
/// share it.
///
/// The figures depend on the engine and the version, and not on the machine's speed. They are
/// complete when a call returns, and nearly so while it runs.
///
/// ```
/// use pavane::{Engine, Limits, Puzzle, Solver, Statistics};
///
/// let hard: Puzzle =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let statistics = Statistics::new();
/// let limits = Limits::new().statistics(statistics.clone());
/// Solver::new().engine(Engine::Dlx).limits(limits).check(&hard)?;
/// assert!(statistics.nodes() > 50);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Statistics(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    nodes: AtomicU64,
    work: AtomicU64,
}

impl Statistics {
    /// Nothing done yet.
    pub fn new() -> Statistics {
        Statistics::default()
    }

    /// The nodes of search trees that were visited below their roots: one for each guess that was
    /// tried. It is 0 where forced moves were enough. Human techniques and counting by bands walk
    /// no tree, and add only work.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// The work that was done, in the units of [`Limits::work`](crate::Limits::work).
    pub fn work(&self) -> u64 {
        self.0.work.load(Relaxed)
    }

    pub(super) fn add(&self, nodes: u64, work: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
        self.0.work.fetch_add(work, Relaxed);
    }
}
