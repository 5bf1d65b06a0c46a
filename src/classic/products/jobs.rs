//! Sharing many small searches among the lanes of several threads.

use crate::base::cpu::Backend;
use crate::base::parallel;
use crate::classic::lanes::Feed;

/// A slice of this many searches keeps the lanes full, and takes long enough to be worth a thread.
pub const SLICE: usize = 512;

/// One thread multiplies out what the others find, and cannot keep up with more than this. Each
/// would also widen the rounds, and so take memory.
const MAX_THREADS: usize = 16;

/// Where a listing runs.
#[derive(Clone, Copy)]
pub struct Crew {
    backend: Backend,
    pub threads: usize,
}

impl Crew {
    pub fn new(backend: Backend, threads: usize) -> Crew {
        let threads = threads.min(MAX_THREADS);
        Crew { backend, threads }
    }

    /// Runs the feed of each slice of `searches`.
    pub fn search<'a, S: Send, F: Feed>(
        self,
        searches: &'a mut [S],
        feed: impl Fn(&'a mut [S]) -> F + Sync,
    ) {
        parallel::share(self.threads, searches.chunks_mut(SLICE), |worker| {
            while let Some(slice) = worker.next_job() {
                self.backend.search_batch(&mut feed(slice));
            }
        });
    }
}
