//! The one way to share work among threads: ordered, bounded and cancellable.

use std::ops::ControlFlow::{Break, Continue};
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use pavane::parallel::{self, Worker};
use pavane::{Limits, Puzzle, Rules, Solver, Stopped};

const THREADS: [usize; 4] = [0, 1, 2, 7];

fn wait_until(condition: impl Fn() -> bool) {
    while !condition() {
        thread::yield_now();
    }
}

#[test]
fn output_comes_in_the_order_of_the_jobs() {
    let pieces = |job: usize| (0..job % 7 * 300).map(move |piece| (job, piece));
    for threads in THREADS {
        let work = |worker: &mut Worker<usize, Vec<_>>| {
            let mut jobs_done = 0;
            while let Some(job) = worker.next_job() {
                for piece in pieces(job) {
                    assert!(worker.write(|out| out.push(piece)).is_continue());
                }
                jobs_done += 1;
            }
            jobs_done
        };
        let mut output = Vec::new();
        let jobs_done = parallel::run(threads, 0..50, work, |pieces| {
            output.append(pieces);
            Continue(())
        });
        assert!(output.into_iter().eq((0..50).flat_map(pieces)));
        assert_eq!(jobs_done.len(), threads.max(1));
        assert_eq!(jobs_done.iter().sum::<usize>(), 50);
    }
}

#[test]
fn a_job_that_finishes_last_still_comes_first() {
    let finished = AtomicUsize::new(0);
    let work = |job| {
        wait_until(|| job > 0 || finished.load(SeqCst) == 19);
        finished.fetch_add(1, SeqCst);
        job
    };
    let mut results = Vec::new();
    parallel::map(3, 0..20, work, |job| {
        results.push(job);
        Continue(())
    });
    assert!(results.into_iter().eq(0..20));
}

#[test]
fn output_is_handed_over_while_its_job_goes_on() {
    for threads in THREADS {
        let received = AtomicUsize::new(0);
        let work = |worker: &mut Worker<usize, Vec<u8>>| {
            while let Some(job) = worker.next_job() {
                let _ = worker.write(|out| out.push(1));
                wait_until(|| received.load(SeqCst) > job);
            }
        };
        parallel::run(threads, 0..5, work, |bytes| {
            received.fetch_add(bytes.len(), SeqCst);
            Continue(())
        });
        assert_eq!(received.into_inner(), 5);
    }
}

#[test]
fn endless_jobs_wait_for_a_slow_consumer_and_end_when_it_breaks() {
    for threads in THREADS {
        let begun = AtomicUsize::new(0);
        let work = |job: usize| {
            begun.fetch_add(1, SeqCst);
            job
        };
        let mut last = None;
        parallel::map(threads, 0.., work, |job| {
            (0..20).for_each(|_| thread::yield_now());
            assert!(begun.load(SeqCst) <= job + 300);
            last = Some(job);
            if job < 600 { Continue(()) } else { Break(()) }
        });
        assert_eq!(last, Some(600));
    }
}

#[test]
fn an_endless_job_that_is_not_first_holds_only_so_much() {
    const PIECE: usize = 1 << 16;
    let written = AtomicUsize::new(0);
    let work = |worker: &mut Worker<usize, Vec<u8>>| match worker.next_job() {
        Some(0) => {
            wait_until(|| written.load(SeqCst) >= 4 << 20);
            (0..1000).for_each(|_| thread::yield_now());
            let _ = worker.write(|out| out.push(0));
        }
        _ => {
            while worker.write(|out| out.extend([1; PIECE])).is_continue() {
                written.fetch_add(PIECE, SeqCst);
            }
        }
    };
    parallel::run(2, 0..2, work, |_| Break(()));
    assert_eq!(written.into_inner(), 4 << 20);
}

#[test]
fn a_break_reaches_the_searches_that_are_running() {
    let endless = Puzzle::blank(Rules::builder(16).build().unwrap());
    let work = |worker: &mut Worker<usize, Vec<u8>>| {
        worker.next_job()?;
        let _ = worker.write(|out| out.push(0));
        let limits = Limits::new().cancel(worker.stop_flag().clone());
        Solver::new().limits(limits).count(&endless).stopped()
    };
    let ends = parallel::run(3, 0..3, work, |_| Break(()));
    assert!(ends.contains(&Some(Stopped::Cancelled)));
}

#[test]
fn a_panic_on_either_side_ends_the_run_and_is_passed_on() {
    for threads in THREADS {
        for (bad_job, bad_result) in [(9, usize::MAX), (usize::MAX, 9)] {
            let results = AtomicUsize::new(0);
            let outcome = catch_unwind(|| {
                let work = |job| {
                    assert_ne!(job, bad_job);
                    job
                };
                parallel::map(threads, 0.., work, |job| {
                    assert_eq!(job, results.fetch_add(1, SeqCst));
                    assert_ne!(job, bad_result);
                    Continue(())
                });
            });
            assert!(outcome.is_err() && results.into_inner() <= 10);
        }
    }
}
