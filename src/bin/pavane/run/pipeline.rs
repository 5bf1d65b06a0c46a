//! Sharing jobs among threads, and writing their pages in order with bounded memory.
//!
//! Each worker takes a job, answers it, and writes whatever pages are then next in line. No thread
//! only reads or only writes, so `--threads 1` uses one core. The main thread watches: it draws the
//! bar and ends the run, without waiting for a worker that is blocked on its input.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pavane::Cancel;

use super::Source;
use super::destination::Destination;
use super::notes::Notes;
use super::progress::Bar;
use super::sheet::{Page, Sheet};
use crate::status::{Failure, Status};
use crate::terminal::complain;

/// Jobs grow or shrink until they take about this long: enough to fill the lanes, and short enough
/// to share evenly.
const JOB_TIME: Duration = Duration::from_millis(12);
const LARGEST_JOB: usize = 4096;
/// Workers pause once this many bytes of pages wait behind a slow one.
const MAX_WAITING: usize = 8 << 20;
const TICK: Duration = Duration::from_millis(50);

pub type Ending = Box<dyn FnOnce(&mut Sheet) + Send>;

pub struct Writer {
    /// `None` once the run is over.
    destination: Option<Destination>,
    heading: Vec<u8>,
    /// What ends a complete output.
    footer: &'static str,
    ending: Option<Ending>,
    /// Whether a page has said that none may follow it.
    is_cut_short: bool,
    notes: Notes,
    bar: Bar,
    status: Status,
    failure: Option<Failure>,
    /// Jobs are numbered as they are taken. Those before `next_job` are written; some later ones
    /// are `waiting`.
    jobs_taken: u64,
    next_job: u64,
    waiting: BTreeMap<u64, (Page, usize)>,
    waiting_bytes: usize,
    workers: usize,
    /// Pieces of work handed out, written, and expected in all.
    taken: u64,
    done: u64,
    expected: Option<u64>,
}

impl Writer {
    pub fn new(
        destination: Destination,
        footer: &'static str,
        ending: Ending,
        notes: Notes,
        bar: Bar,
    ) -> Writer {
        let (status, failure, waiting) = Default::default();
        let destination = Some(destination);
        Writer {
            destination,
            heading: Vec::new(),
            footer,
            ending: Some(ending),
            is_cut_short: false,
            notes,
            bar,
            status,
            failure,
            jobs_taken: 0,
            next_job: 0,
            waiting,
            waiting_bytes: 0,
            workers: 0,
            taken: 0,
            done: 0,
            expected: None,
        }
    }

    /// Nothing is written after an interrupted page, so that the output has no gap.
    fn is_over(&self) -> bool {
        self.failure.is_some()
            || self.is_cut_short
            || self.status == Status::Interrupted
            || self.destination.is_none()
    }

    fn write(&mut self, page: &Page) {
        if let (false, Some(destination)) = (self.is_over(), &mut self.destination) {
            let written = self.bar.aside(|| {
                if !page.heading.is_empty() && page.heading != self.heading {
                    self.heading.clone_from(&page.heading);
                    destination.write(&self.heading)?;
                }
                destination
                    .write(&page.bytes)
                    .map(|()| self.notes.show(&page.notes))
            });
            self.failure = written.err();
            self.status = self.status.max(page.status);
            self.is_cut_short = page.is_last;
        }
    }

    fn hand_in(&mut self, job: u64, page: Page, size: usize) {
        let weight = |page: &Page| page.bytes.capacity() + 1024;
        self.waiting_bytes += weight(&page);
        self.waiting.insert(job, (page, size));
        while let Some((page, size)) = self.waiting.remove(&self.next_job) {
            self.write(&page);
            self.waiting_bytes -= weight(&page);
            self.next_job += 1;
            self.done += size as u64;
        }
    }

    fn close(&mut self, interrupted: bool) -> Result<Status, Failure> {
        self.bar.clear();
        let is_partial =
            interrupted || std::mem::take(&mut self.is_cut_short) || self.notes.lost_input();
        if let Some(ending) = self.ending.take().filter(|_| !interrupted) {
            let footer = if self.heading.is_empty() {
                ""
            } else {
                self.footer
            };
            let page = Page {
                bytes: footer.into(),
                ..Page::default()
            };
            let mut sheet = Sheet {
                page,
                last_spill: Instant::now(),
                deliver: &|_| false,
            };
            ending(&mut sheet);
            self.write(&sheet.page);
        }
        let destination = self.destination.take();
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        self.notes.summarise();
        if is_partial || self.is_cut_short {
            destination
                .and_then(Destination::set_aside)
                .inspect(|message| complain(message));
            return Ok(if interrupted {
                Status::Interrupted
            } else {
                self.status
            });
        }
        destination
            .map_or(Ok(()), Destination::commit)
            .map(|()| self.status)
    }
}

struct Shared<S, F> {
    /// `None` once it is exhausted.
    source: Mutex<Option<S>>,
    answer: F,
    writer: Mutex<Writer>,
    /// Signalled when pages have been written.
    turn: Condvar,
    /// Signalled when a worker ends.
    left: Condvar,
    cancel: Cancel,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn run<S: Source, F: Fn(&S::Job, &mut Sheet) + Send + Sync + 'static>(
    source: S,
    answer: F,
    writer: Writer,
    threads: usize,
    cancel: Cancel,
) -> Result<Status, Failure> {
    let (source, writer) = (Mutex::new(Some(source)), Mutex::new(writer));
    let shared = Arc::new(Shared {
        source,
        answer,
        writer,
        turn: Condvar::new(),
        left: Condvar::new(),
        cancel,
    });
    let mut writer = lock(&shared.writer);
    for _ in 0..threads {
        let shared = shared.clone();
        match thread::Builder::new().spawn(move || shared.work()) {
            Ok(_) => writer.workers += 1,
            Err(error) if writer.workers == 0 => {
                return Err(format!("cannot start a thread: {error}").into());
            }
            Err(_) => break,
        }
    }
    loop {
        let (interrupted, idle) = (
            shared.cancel.is_cancelled(),
            writer.next_job == writer.jobs_taken,
        );
        if writer.workers == 0 || writer.is_over() || interrupted && idle {
            return writer.close(interrupted);
        }
        let (done, expected) = (writer.done, writer.expected);
        // While it waits for input, perhaps typed, there is nothing to show.
        if idle {
            writer.bar.clear()
        } else {
            writer.bar.update(done, expected)
        }
        writer = shared
            .left
            .wait_timeout(writer, TICK)
            .unwrap_or_else(PoisonError::into_inner)
            .0;
    }
}

impl<S: Source, F: Fn(&S::Job, &mut Sheet)> Shared<S, F> {
    fn work(&self) {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.take_jobs()));
        let mut writer = lock(&self.writer);
        writer.workers -= 1;
        if outcome.is_err() {
            writer.failure = Some("an internal error stopped the run; please report it".into());
        }
        self.left.notify_one();
    }

    fn take_jobs(&self) {
        let mut most = 1;
        while let Some((number, job, size)) = self.next_job(most) {
            let started = Instant::now();
            let deliver = |page: Page| {
                let mut writer = self.writer_once(|writer| writer.next_job == number);
                writer.write(&page);
                !writer.is_over()
            };
            let mut sheet = Sheet {
                page: Page::default(),
                last_spill: started,
                deliver: &deliver,
            };
            (self.answer)(&job, &mut sheet);
            let fitting = size as f64 * JOB_TIME.as_secs_f64() / started.elapsed().as_secs_f64();
            most = (fitting as usize).clamp(1, LARGEST_JOB.min(8 * most));
            lock(&self.writer).hand_in(number, sheet.page, size);
            self.turn.notify_all();
        }
    }

    fn next_job(&self, most: usize) -> Option<(u64, S::Job, usize)> {
        let writer = self.writer_once(|writer| writer.waiting_bytes < MAX_WAITING);
        if writer.is_over() || self.cancel.is_cancelled() {
            return None;
        }
        // Smaller jobs towards the end, so that the workers finish together.
        let left = writer
            .expected
            .filter(|_| writer.workers > 1)
            .map(|all| all.saturating_sub(writer.taken) as usize);
        let most = left.map_or(most, |left| {
            (left / (2 * writer.workers)).clamp(most.div_ceil(8), most)
        });
        drop(writer);
        let mut source = lock(&self.source);
        let Some((job, size)) = source.as_mut()?.take(most) else {
            *source = None;
            return None;
        };
        let mut writer = lock(&self.writer);
        writer.expected = source.as_ref().and_then(S::expected);
        writer.jobs_taken += 1;
        writer.taken += size as u64;
        Some((writer.jobs_taken - 1, job, size))
    }

    /// The writer, once it is `ready` or the run is over.
    fn writer_once(&self, ready: impl Fn(&Writer) -> bool) -> MutexGuard<'_, Writer> {
        let waited = self.turn.wait_while(lock(&self.writer), |writer| {
            !ready(writer) && !writer.is_over()
        });
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}
