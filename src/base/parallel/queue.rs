//! The jobs' buffers, in line for the consumer.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::base::signals::Cancel;

/// No job is begun while this many bytes of finished ones wait behind a slow one. The open jobs may
/// hold as much again between them.
pub const MAX_WAITING: usize = 8 << 20;

/// What a finished job weighs beside its output, so that jobs without any are bounded too.
const JOB_WEIGHT: usize = 1 << 10;

/// Waking the consumer costs microseconds, so a worker does it only for this many bytes.
const WORTH_WAKING: usize = 32 << 10;

/// A sleeper looks up this often: the consumer for output too small to wake it, and everyone for
/// the end of the run.
const NAP: Duration = Duration::from_millis(5);

/// What a job writes its output into.
pub trait Buffer: Default + Send {
    /// About how many bytes it holds, and 0 only if there is nothing in it to consume.
    fn size(&self) -> usize;

    /// Empties it, to be written again.
    fn clear(&mut self);
}

/// What the elements hold on the heap is not counted.
impl<T: Send> Buffer for Vec<T> {
    #[inline]
    fn size(&self) -> usize {
        self.len() * size_of::<T>().max(1)
    }

    #[inline]
    fn clear(&mut self) {
        Vec::clear(self);
    }
}

/// A value that threads change, and sleep on until it suits them.
#[derive(Default)]
struct Monitor<T> {
    value: Mutex<T>,
    changed: Condvar,
}

impl<T> Monitor<T> {
    /// A panic stops the run and is passed on at its end, so poison need not spread it.
    fn lock(&self) -> MutexGuard<'_, T> {
        self.value.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value once it is `ready`; `None` if the run is stopped first.
    #[inline]
    fn once(&self, stop: &Cancel, ready: impl Fn(&T) -> bool) -> Option<MutexGuard<'_, T>> {
        let mut value = self.lock();
        while !stop.is_cancelled() {
            if ready(&value) {
                return Some(value);
            }
            value = self.nap(value);
        }
        None
    }

    fn nap<'a>(&self, value: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
        let woken = self.changed.wait_timeout(value, NAP);
        woken.unwrap_or_else(PoisonError::into_inner).0
    }
}

/// One job's place in the line. It has a lock of its own, so workers never contend as they write.
pub struct Place<B>(Arc<Monitor<Output<B>>>);

#[derive(Default)]
struct Output<B> {
    buffer: B,
    /// Once the job is finished, what it added to [`Line::waiting`].
    weight: Option<usize>,
}

struct Line<B> {
    places: VecDeque<Place<B>>,
    /// The weight of the finished jobs that have not been consumed.
    waiting: usize,
    /// How many workers may yet join the line.
    workers: usize,
}

pub struct Queue<B> {
    line: Monitor<Line<B>>,
    /// A worker waits while its open job holds this many bytes.
    max_open: usize,
    pub stop: Cancel,
}

impl<B: Buffer> Queue<B> {
    pub fn new(threads: usize) -> Queue<B> {
        let line = Line {
            places: VecDeque::new(),
            waiting: 0,
            workers: threads,
        };
        Queue {
            line: Monitor {
                value: Mutex::new(line),
                changed: Condvar::new(),
            },
            max_open: (MAX_WAITING / threads).max(2 * WORTH_WAKING),
            stop: Cancel::new(),
        }
    }

    /// Waits until there is room for another job. Returns false if the run is stopped.
    pub fn has_room(&self) -> bool {
        let line = self
            .line
            .once(&self.stop, |line| line.waiting < MAX_WAITING);
        line.is_some()
    }

    /// Takes the next place in line.
    pub fn join(&self) -> Place<B> {
        let output = Arc::<Monitor<Output<B>>>::default();
        self.line.lock().places.push_back(Place(output.clone()));
        self.line.changed.notify_all();
        Place(output)
    }

    #[inline]
    pub fn write(&self, Place(output): &Place<B>, write: impl FnOnce(&mut B)) -> ControlFlow<()> {
        let has_room = |output: &Output<B>| output.buffer.size() < self.max_open;
        let Some(mut open) = output.once(&self.stop, has_room) else {
            return ControlFlow::Break(());
        };
        let before = open.buffer.size();
        write(&mut open.buffer);
        let is_worth_waking = before < WORTH_WAKING && open.buffer.size() >= WORTH_WAKING;
        drop(open);
        if is_worth_waking {
            output.changed.notify_all();
        }
        ControlFlow::Continue(())
    }

    pub fn finish(&self, Place(output): Place<B>) {
        let mut finished = output.lock();
        let weight = finished.buffer.size() + JOB_WEIGHT;
        self.line.lock().waiting += weight;
        finished.weight = Some(weight);
        drop(finished);
        output.changed.notify_all();
    }

    /// Notes that a worker has ended, or could not be started.
    pub fn leave(&self) {
        self.line.lock().workers -= 1;
        self.line.changed.notify_all();
    }

    /// Shows `consumer` all output in order, until it breaks or the workers have left.
    pub fn consume(&self, consumer: &mut dyn FnMut(&mut B) -> ControlFlow<()>) {
        let mut taken = B::default();
        while let Some(Place(output)) = self.next_in_line() {
            let weight = loop {
                let has_news =
                    |output: &Output<B>| output.weight.is_some() || output.buffer.size() > 0;
                let Some(mut open) = output.once(&self.stop, has_news) else {
                    return;
                };
                std::mem::swap(&mut open.buffer, &mut taken);
                let weight = open.weight;
                drop(open);
                if taken.size() >= self.max_open {
                    output.changed.notify_all();
                }
                if taken.size() > 0 && consumer(&mut taken).is_break() {
                    return;
                }
                taken.clear();
                match weight {
                    Some(weight) => break weight,
                    None => self.let_output_gather(&output),
                }
            };
            self.line.lock().waiting -= weight;
            self.line.changed.notify_all();
        }
    }

    fn next_in_line(&self) -> Option<Place<B>> {
        let is_settled = |line: &Line<B>| !line.places.is_empty() || line.workers == 0;
        self.line.once(&self.stop, is_settled)?.places.pop_front()
    }

    /// A consumer that came straight back would fight the worker for the lock over every scrap.
    fn let_output_gather(&self, output: &Monitor<Output<B>>) {
        let open = output.lock();
        if open.weight.is_none() && open.buffer.size() < WORTH_WAKING {
            drop(output.nap(open));
        }
    }
}
