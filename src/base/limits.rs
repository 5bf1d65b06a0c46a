//! Stopping a search, and watching one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// When a search should give up, and where it reports how far it is. The default is never, and
/// nowhere.
///
/// ```
/// use std::time::Duration;
/// use pavane::{Cancel, Limits};
///
/// let cancel = Cancel::new();
/// let limits = Limits::new().timeout(Duration::from_secs(5)).cancel(cancel.clone());
/// cancel.cancel(); // from any thread
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    /// Set in place of the timeout when several searches share it.
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    progress: Option<Progress>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Gives each search this long. In a batch, that is each puzzle.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Limits {
        Limits {
            timeout: Some(timeout),
            ..self
        }
    }

    /// Stops searches once `cancel` is raised.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Limits {
        Limits {
            cancel: Some(cancel),
            ..self
        }
    }

    /// Has long searches keep `progress` up to date.
    #[must_use]
    pub fn progress(self, progress: Progress) -> Limits {
        Limits {
            progress: Some(progress),
            ..self
        }
    }

    /// Starts the clock now, for all searches that are given the result.
    pub(crate) fn shared(&self) -> Limits {
        let deadline = self
            .timeout
            .and_then(|timeout| Instant::now().checked_add(timeout));
        Limits {
            timeout: None,
            deadline: deadline.or(self.deadline),
            ..self.clone()
        }
    }

    /// The same limits for a part of some work, whose progress is not that of the whole.
    pub(crate) fn unwatched(self) -> Limits {
        Limits {
            progress: None,
            ..self
        }
    }

    /// Whether the flag is raised, or a clock that was already started has run out.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Stopped::Cancelled)
        } else if self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            Err(Stopped::TimedOut)
        } else {
            Ok(())
        }
    }

    /// Starts the clock for one search.
    #[inline]
    pub(crate) fn start(&self) -> Watch {
        Watch {
            limits: self.shared(),
            done: None,
            looks_left: usize::MAX,
            work_until_look: Watch::WORK_BETWEEN_LOOKS,
        }
    }
}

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

    pub(crate) fn cancel_if(&self, condition: bool) {
        self.0.fetch_or(condition, Relaxed);
    }

    /// Lowers the flag, for the next search.
    pub fn reset(&self) {
        self.0.store(false, Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// How far a search is, for another thread to read. Clones share it.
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
}

/// Why a search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time of [`Limits::timeout`] ran out.
    #[error("the time limit was reached")]
    TimedOut,
    /// The [`Cancel`] flag was raised.
    #[error("the search was cancelled")]
    Cancelled,
    /// As many solutions were found as were asked for.
    #[error("the limit on solutions was reached")]
    Enough,
}

/// The limits of one running search.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    limits: Limits,
    /// Raised once other threads have found enough.
    done: Option<Cancel>,
    looks_left: usize,
    work_until_look: isize,
}

impl Watch {
    /// A unit of work is some ten nanoseconds, so the clock is read a few thousand times a second.
    const WORK_BETWEEN_LOOKS: isize = 1 << 14;

    pub fn until(self, done: &Cancel) -> Watch {
        Watch {
            done: Some(done.clone()),
            ..self
        }
    }

    /// Stops with [`Stopped::Enough`] after about this much work, at the same point on any machine.
    pub fn within(self, work: usize) -> Watch {
        Watch {
            looks_left: work / Watch::WORK_BETWEEN_LOOKS as usize,
            ..self
        }
    }

    /// Notes `work` done, and tells whether it is time to [`look`](Watch::look).
    #[inline]
    pub fn is_due(&mut self, work: usize) -> bool {
        self.work_until_look -= work as isize;
        self.work_until_look < 0
    }

    /// Reports progress and checks the limits.
    #[cold]
    pub fn look(&mut self, fraction_done: f64) -> Result<(), Stopped> {
        self.work_until_look = Watch::WORK_BETWEEN_LOOKS;
        if let Some(progress) = &self.limits.progress {
            progress.0.store(fraction_done.to_bits(), Relaxed);
        }
        self.looks_left = self.looks_left.saturating_sub(1);
        let is_done = self.looks_left == 0 || self.done.as_ref().is_some_and(Cancel::is_cancelled);
        if is_done {
            Err(Stopped::Enough)
        } else {
            self.limits.check()
        }
    }
}
