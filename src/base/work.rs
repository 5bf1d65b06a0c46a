//! Choosing how work is done, and sharing it among threads and machines.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use crate::base::random::scramble;

/// Which algorithms a solver may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest that suits each problem.
    #[default]
    Auto,
    /// Dancing links for everything: the reference that the other engines are tested against.
    Dlx,
}

/// One of several fixed shares of a count or a listing. It prints as `2/7`.
///
/// The shares are disjoint and add up to the whole. They are the same on any CPU and with any
/// number of threads, as long as the version and the [`Engine`] are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    /// All of the work.
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };

    /// Share `number` of `of`, if `1 <= number <= of <= 1_000_000`.
    pub const fn new(number: u32, of: u32) -> Option<Shard> {
        if number >= 1 && number <= of && of <= 1_000_000 {
            Some(Shard { number, of })
        } else {
            None
        }
    }

    pub(crate) fn is_first(self) -> bool {
        self.number == 1
    }

    pub(crate) fn of(self) -> u64 {
        self.of.into()
    }

    /// The number of this shard's `round`th task. Each round deals one to every shard, starting
    /// from a different one, so that no rhythm in the tasks' sizes favours a shard.
    pub(crate) fn task(self, round: u64) -> u64 {
        round * self.of() + (scramble(round) % self.of() + u64::from(self.number)) % self.of()
    }
}

impl Default for Shard {
    fn default() -> Shard {
        Shard::WHOLE
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Deals the numbers of a shard's tasks to threads, each once and in rising order.
pub(crate) struct Dealer {
    shard: Shard,
    rounds: AtomicU64,
}

impl Dealer {
    pub fn new(shard: Shard) -> Dealer {
        Dealer {
            shard,
            rounds: AtomicU64::new(0),
        }
    }

    pub fn next(&self) -> u64 {
        self.shard.task(self.rounds.fetch_add(1, Relaxed))
    }
}

/// Runs `worker` on the calling thread and on up to `threads - 1` more, and gives the results.
pub(crate) fn on_threads<T: Send>(threads: usize, worker: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, &worker).ok())
            .collect();
        let own = worker();
        let joined = others.into_iter().map(|other| {
            other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined.chain([own]).collect()
    })
}
