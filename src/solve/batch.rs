//! Answering a question about many puzzles: first in the lanes, and then one by one.
//!
//! The three entry points are not generic. If they were, the kernel would be compiled in the
//! caller's crate, and so be unoptimised in its debug build whatever the profile says of pavane.

use std::ops::ControlFlow;

use super::question::{Answer, Check, First, Found, HowMany};
use super::verdict::Verdict;
use super::{counting, single};
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;
use crate::base::parallel;
use crate::base::work::{Engine, Shard};
use crate::board::{Grid, Puzzle};
use crate::classic::lanes::{End, Feed, Sharing, Sink, Start, Triads};
use crate::cover;

/// The lanes do bounded work on a puzzle, so a look at the limits between slices of this many is
/// soon enough.
const MAX_SLICE: usize = 4096;

/// Lanes fall idle at the end of a slice, which would tell in one much shorter than this.
const MIN_SLICE: usize = 512;

/// Each thread gets about this many slices, so that they finish together.
const SLICES_A_THREAD: usize = 16;

pub fn solve(core: &cover::Solver, puzzles: &[&Puzzle]) -> Vec<Result<Option<Grid>, Stopped>> {
    ask_all(core, puzzles, First::default())
}

pub fn check(core: &cover::Solver, puzzles: &[&Puzzle]) -> Vec<Result<Verdict, Stopped>> {
    ask_all(core, puzzles, Check::default())
}

pub fn count(core: &cover::Solver, puzzles: &[&Puzzle], limit: Option<u64>) -> Vec<Count> {
    let answers = match core.shard {
        Shard::WHOLE => ask_lanes(core, puzzles, &HowMany::up_to(limit)),
        _ => vec![None; puzzles.len()],
    };
    // A count that may be long has all threads to itself.
    let at_once = if counting::is_listed(core, limit) {
        core.threads
    } else {
        1
    };
    complete(answers, puzzles, core, at_once, |core, puzzle| {
        counting::count(core, puzzle, limit, &Ledger::NONE)
    })
}

fn ask_all<A: Answer>(core: &cover::Solver, puzzles: &[&Puzzle], blank: A) -> Vec<A::Output> {
    let answers = ask_lanes(core, puzzles, &blank);
    complete(answers, puzzles, core, core.threads, |core, puzzle| {
        single::ask(core, puzzle, blank.clone())
    })
}

/// The answer to each puzzle; `None` where the lanes cannot take it or give up on it.
fn ask_lanes<A: Answer>(
    core: &cover::Solver,
    puzzles: &[&Puzzle],
    blank: &A,
) -> Vec<Option<A::Output>> {
    in_slices(core, puzzles, |puzzles, answers| {
        ask_slice(core.backend, puzzles, blank, answers);
    })
}

/// Has `in_lanes` give what answers it can, a slice at a time, if the lanes may be used at all.
pub fn in_slices<T: Send>(
    core: &cover::Solver,
    puzzles: &[&Puzzle],
    in_lanes: impl Fn(&[&Puzzle], &mut [Option<T>]) + Sync,
) -> Vec<Option<T>> {
    let mut answers = Vec::new();
    answers.resize_with(puzzles.len(), || None);
    if core.engine != Engine::Auto || core.limits.counts_work() {
        return answers;
    }
    let length = match core.threads {
        1 => MAX_SLICE,
        threads => (puzzles.len() / (threads * SLICES_A_THREAD)).clamp(MIN_SLICE, MAX_SLICE),
    };
    let slices = puzzles.chunks(length).zip(answers.chunks_mut(length));
    parallel::share(core.threads, slices, |worker| {
        while let Some((puzzles, answers)) = worker.next_job()
            && core.limits.check().is_ok()
        {
            in_lanes(puzzles, answers);
        }
    });
    answers
}

/// Fills in the `answers` that the lanes can give.
pub fn ask_slice<A: Answer>(
    backend: Backend,
    puzzles: &[&Puzzle],
    blank: &A,
    answers: &mut [Option<A::Output>],
) {
    if blank.wants_more() {
        backend.search_batch(&mut Slice {
            puzzles,
            next: 0,
            blank,
            answers,
        });
    }
}

/// Has `alone` give the answers that are missing, up to so many `at_once`. Those share the threads.
pub fn complete<T: Send>(
    mut answers: Vec<Option<T>>,
    puzzles: &[&Puzzle],
    core: &cover::Solver,
    at_once: usize,
    alone: impl Fn(&cover::Solver, &Puzzle) -> T + Sync,
) -> Vec<T> {
    let mut missing = Vec::new();
    for (answer, &puzzle) in answers.iter_mut().zip(puzzles) {
        if answer.is_none() {
            missing.push((answer, puzzle));
        }
    }
    let at_once = missing.len().clamp(1, at_once);
    let core = core.clone().threads(core.threads.div_ceil(at_once));
    let length = missing.len().div_ceil(at_once * SLICES_A_THREAD).max(1);
    parallel::share(at_once, missing.chunks_mut(length), |worker| {
        while let Some(slice) = worker.next_job() {
            for (answer, puzzle) in slice {
                **answer = Some(alone(&core, puzzle));
            }
        }
    });
    let answered = |answer: Option<T>| answer.expect("every missing answer was given");
    answers.into_iter().map(answered).collect()
}

/// Does `jobs` side by side, each with its share of the threads. Gives their results in order, up to
/// the first that was stopped, and why that was.
pub fn each<J: Sync, T: Send>(
    core: &cover::Solver,
    jobs: &[J],
    work: impl Fn(&cover::Solver, &J) -> Result<T, Stopped> + Sync,
) -> (Vec<T>, Result<(), Stopped>) {
    let threads = core.threads;
    let core = core.clone().threads(threads.div_ceil(jobs.len().max(1)));
    let (mut results, mut ran) = (Vec::new(), Ok(()));
    let work = |job| work(&core, job);
    parallel::map(threads, jobs.iter(), work, |result| {
        ran = result.map(|result| results.push(result));
        match ran {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    (results, ran)
}

/// The same, for a caller that needs all the results.
pub fn try_each<J: Sync, T: Send>(
    core: &cover::Solver,
    jobs: &[J],
    work: impl Fn(&cover::Solver, &J) -> Result<T, Stopped> + Sync,
) -> Result<Vec<T>, Stopped> {
    let (results, ran) = each(core, jobs, work);
    ran.map(|()| results)
}

/// Some puzzles on their way through the lanes, and the places for their answers.
struct Slice<'a, A: Answer> {
    puzzles: &'a [&'a Puzzle],
    next: usize,
    blank: &'a A,
    answers: &'a mut [Option<A::Output>],
}

struct Ticket<A> {
    index: usize,
    found: Found<A>,
}

impl<A: Answer> Sink for Ticket<A> {
    #[inline(always)]
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool {
        self.found.take(solution)
    }
}

impl<A: Answer> Feed for Slice<'_, A> {
    type Sink = Ticket<A>;
    const SHARING: Sharing = if A::TAKES_ANY_ORDER {
        Sharing::AnyOrder
    } else {
        Sharing::InOrder
    };

    #[inline(always)]
    fn next(&mut self) -> Option<(Start<'_>, Ticket<A>)> {
        loop {
            let (index, puzzle) = (self.next, self.puzzles.get(self.next)?);
            self.next += 1;
            if let Some(clues) = puzzle.classic_clues() {
                let found = Found(self.blank.clone());
                return Some((Start::Clues(clues), Ticket { index, found }));
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, Ticket { index, found }: Ticket<A>, end: End) {
        self.answers[index] = match end {
            End::Exhausted => Some(found.0.finish(None)),
            End::Stopped(why) => Some(found.0.finish(Some(why))),
            End::GaveUp => None,
        };
    }
}
