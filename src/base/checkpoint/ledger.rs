//! An engine's side of a checkpoint.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::tally::Tally;
use crate::base::count::{Count, Natural};
use crate::base::work::Shard;

/// A kill loses the tasks in hand. Of this many, one takes a thread 20 s of a week's count.
const MIN_TASKS: u64 = 1 << 15;

/// Each shard gets this many tasks, for the same reason.
const TASKS_A_SHARD: u64 = 1 << 12;

/// But every shard walks past the tasks of all, which takes about a second for this many.
const MANY_TASKS: u64 = 1 << 20;

/// Even so, a shard needs this many to keep the threads of a large machine busy.
const MIN_TASKS_A_SHARD: u64 = 512;

/// A tally that threads share.
#[derive(Clone, Debug)]
pub struct SharedTally(Arc<Mutex<Tally>>);

impl SharedTally {
    pub fn new(tally: Tally) -> SharedTally {
        SharedTally(Arc::new(Mutex::new(tally)))
    }

    /// Nothing that can panic runs under the lock.
    pub fn lock(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where one run of a count finds what earlier runs did, and records what it does. Clones share it.
#[derive(Clone, Debug)]
pub struct Ledger(Option<Arc<Books>>);

#[derive(Debug)]
struct Books {
    shard: Shard,
    /// The tally as this run found it. What the run skips and what it adds for that thus agree,
    /// whoever else writes to the checkpoint.
    earlier: Tally,
    now: SharedTally,
}

impl Ledger {
    /// For a count without a checkpoint: nothing is finished, and nothing is kept.
    pub const NONE: Ledger = Ledger(None);

    pub(super) fn new(shard: Shard, now: SharedTally) -> Ledger {
        let earlier = now.lock().clone();
        let books = Books {
            shard,
            earlier,
            now,
        };
        Ledger(Some(Arc::new(books)))
    }

    /// How many tasks to aim for over all shards, if other runs must find the same ones. `None`
    /// leaves the engine free to suit its threads.
    pub fn fixed_cut(&self, shard: Shard) -> Option<u64> {
        let fine = (TASKS_A_SHARD * shard.of()).clamp(MIN_TASKS, MANY_TASKS);
        let is_fixed = self.is_kept() || shard != Shard::WHOLE;
        is_fixed.then_some(fine.max(MIN_TASKS_A_SHARD * shard.of()))
    }

    /// Whether there is a checkpoint.
    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    /// Whether an earlier run finished any task.
    pub fn is_begun(&self) -> bool {
        (self.0.as_ref()).is_some_and(|books| !books.earlier.runs.is_empty())
    }

    /// Whether an earlier run finished `task`, which is one of the shard's.
    pub fn is_finished(&self, task: u64) -> bool {
        (self.0.as_ref()).is_some_and(|books| books.earlier.has(books.shard.place_of(task)))
    }

    /// The shard's tasks that no earlier run finished, rising without end.
    pub fn tasks_left(&self, shard: Shard) -> impl Iterator<Item = u64> + '_ {
        shard.tasks().filter(|&task| !self.is_finished(task))
    }

    /// The sum of the tasks that earlier runs finished, as a part for [`Count::of_parts`].
    pub fn earlier(&self) -> Count {
        match &self.0 {
            Some(books) => Count::new(books.earlier.sum.clone(), None),
            None => Count::ZERO,
        }
    }

    /// Notes that `task` is finished, and has `found` solutions of its own.
    pub fn record(&self, task: u64, found: &Natural) {
        if let Some(books) = &self.0 {
            books.now.lock().add(books.shard.place_of(task), found);
        }
    }
}
