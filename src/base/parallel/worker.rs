//! Starting workers, and what each of them holds.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::queue::{Buffer, MAX_WAITING, Place, Queue};
use crate::base::signals::Cancel;

/// More threads than any machine has cores would only use up memory.
pub const MAX_THREADS: usize = 1024;

/// [`map`] cannot tell how large a result is, so it lets this many of them wait.
const MAX_WAITING_RESULTS: usize = 256;

/// One thread's hold on a [`run`]: it takes jobs here, and writes their output here.
pub struct Worker<'a, J, B: Buffer> {
    jobs: &'a Mutex<dyn Iterator<Item = J> + Send + 'a>,
    queue: &'a Queue<B>,
    route: Route<'a, B>,
}

/// How output gets to the consumer.
enum Route<'a, B> {
    /// Through the place in line of the job in hand.
    Queued(Option<Place<B>>),
    /// At once, since the consumer is on this thread.
    Direct(B, &'a mut dyn FnMut(&mut B) -> ControlFlow<()>),
}

impl<J, B: Buffer> Worker<'_, J, B> {
    /// Finishes the job in hand and takes the next; `None` if there is none or the run is stopped.
    pub fn next_job(&mut self) -> Option<J> {
        self.finish_job();
        if !self.queue.has_room() {
            return None;
        }
        // The lock is held until the job has its place, so that places are in the order of jobs.
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        if self.queue.stop.is_cancelled() {
            return None;
        }
        let job = jobs.next()?;
        if let Route::Queued(place) = &mut self.route {
            *place = Some(self.queue.join());
        }
        Some(job)
    }

    /// Has `write` add to the output of the job in hand. Breaks, perhaps without calling it, if the
    /// run is stopped.
    ///
    /// A worker that has no job in hand has no place in the order, and must not write.
    #[inline]
    pub fn write(&mut self, write: impl FnOnce(&mut B)) -> ControlFlow<()> {
        match &mut self.route {
            Route::Queued(Some(place)) => self.queue.write(place, write),
            Route::Direct(buffer, consumer) if !self.queue.stop.is_cancelled() => {
                write(buffer);
                if buffer.size() > 0 && consumer(buffer).is_break() {
                    self.queue.stop.cancel();
                    return ControlFlow::Break(());
                }
                buffer.clear();
                ControlFlow::Continue(())
            }
            _ => ControlFlow::Break(()),
        }
    }

    /// The flag that is raised when the run stops. Give it to a long job's
    /// [`Limits`](crate::Limits), or raise it to stop the run and drop all output that waits.
    pub fn stop_flag(&self) -> &Cancel {
        &self.queue.stop
    }

    fn finish_job(&mut self) {
        if let Route::Queued(place) = &mut self.route
            && let Some(place) = place.take()
        {
            self.queue.finish(place);
        }
    }
}

impl<J, B: Buffer> Drop for Worker<'_, J, B> {
    fn drop(&mut self) {
        // The output would have a gap where this job broke off.
        if thread::panicking() {
            self.queue.stop.cancel();
        }
        if let Route::Queued(_) = self.route {
            self.finish_job();
            self.queue.leave();
        }
    }
}

impl<J, B: Buffer> fmt::Debug for Worker<'_, J, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").finish_non_exhaustive()
    }
}

/// Stops the workers however the consumer ends, even by a panic.
struct StopOnDrop<'a>(&'a Cancel);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Runs `work` on each of up to `threads` threads, shows `consumer` what they write in the order of
/// `jobs`, and gives what each `work` returned. [`map`] is the simpler way, for a job with a single
/// result.
///
/// `work` loops over [`Worker::next_job`], and so can keep state from one job to the next. The call
/// returns when every `work` has, so it waits for one that is waiting for `jobs`. A panic on any
/// thread stops the run, and is passed on.
pub fn run<J, B: Buffer, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut Worker<'_, J, B>) -> R + Sync,
    mut consumer: impl FnMut(&mut B) -> ControlFlow<()>,
) -> Vec<R> {
    let most_jobs = jobs.size_hint().1.unwrap_or(usize::MAX);
    let threads = threads.min(most_jobs).clamp(1, MAX_THREADS);
    let jobs = &Mutex::new(jobs.fuse());
    let queue = &Queue::new(threads);
    let work_alone = |consumer: &mut dyn FnMut(&mut B) -> ControlFlow<()>| {
        let route = Route::Direct(B::default(), consumer);
        vec![work(&mut Worker { jobs, queue, route })]
    };
    let work_in_line = || {
        let route = Route::Queued(None);
        work(&mut Worker { jobs, queue, route })
    };
    if threads == 1 {
        return work_alone(&mut consumer);
    }
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..threads {
            match thread::Builder::new().spawn_scoped(scope, work_in_line) {
                Ok(worker) => workers.push(worker),
                Err(_) => queue.leave(),
            }
        }
        if workers.is_empty() {
            return work_alone(&mut consumer);
        }
        {
            let _stop = StopOnDrop(&queue.stop);
            queue.consume(&mut consumer);
        }
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}

/// The result of a job of [`map`].
struct Single<T>(Option<T>);

impl<T> Default for Single<T> {
    fn default() -> Single<T> {
        Single(None)
    }
}

impl<T: Send> Buffer for Single<T> {
    fn size(&self) -> usize {
        usize::from(self.0.is_some()) * (MAX_WAITING / MAX_WAITING_RESULTS)
    }

    fn clear(&mut self) {
        self.0 = None;
    }
}

/// Does each of `jobs` on one of up to `threads` threads, and gives `consumer` the results in order
/// until it breaks.
///
/// Handing a job over takes microseconds, so quick jobs are best given in chunks.
pub fn map<J, T: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
    mut consumer: impl FnMut(T) -> ControlFlow<()>,
) {
    let work_through = |worker: &mut Worker<J, Single<T>>| {
        while let Some(job) = worker.next_job() {
            let result = work(job);
            // After a break there is no next job.
            let _ = worker.write(|single| single.0 = Some(result));
        }
    };
    run(threads, jobs, work_through, |single| {
        match single.0.take() {
            Some(result) => consumer(result),
            None => ControlFlow::Continue(()),
        }
    });
}

/// A [`run`] whose jobs write nothing, such as a count: all there is, is what each worker returns.
pub fn share<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut Worker<'_, J, Vec<()>>) -> R + Sync,
) -> Vec<R> {
    run(threads, jobs, work, |_| ControlFlow::Continue(()))
}
