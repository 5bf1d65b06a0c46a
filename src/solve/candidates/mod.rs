//! True candidates: the digits that stand in some solution, and in how many.
//!
//! There are two ways to find them. A *listing* of all solutions settles everything at once, if it
//! ends. A *probe* places one candidate and looks for any solution: if there is none, the candidate
//! is false, and if there is one, all its digits are true.
//!
//! | File | Has |
//! | --- | --- |
//! | [`findings`] | What is known so far |
//! | [`lanes`] | Classic puzzles: a short listing, and then probes, in the SIMD lanes |
//! | [`survey`] | Any puzzle: a listing and probes in turn, on all threads |
//! | [`passes`], [`prober`] | Which probe is next and how long it may take; and the engines for it |
//! | [`counts`] | How many solutions have each: by a [`tally`] of them all, by bands, or by [`equations`] |
//! | [`answer`] | What the caller gets |

mod answer;
mod counts;
mod equations;
mod findings;
mod lanes;
mod passes;
mod prober;
mod survey;
mod tally;

pub use answer::{TrueCandidates, Truth};

use self::findings::Findings;
use super::batch;
use super::solver::Solver;
use crate::board::Puzzle;
use crate::cover;

/// Whether the solutions with each candidate are counted, and up to what limit.
#[derive(Clone, Copy)]
enum Counting {
    No,
    UpTo(Option<u64>),
}

impl Solver {
    /// The digits that stand in some solution of `puzzle`. If a limit stops the search, some are
    /// left [unknown](Truth::Unknown).
    ///
    /// ```
    /// use pavane::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12343412........".parse()?;
    /// let candidates = Solver::new().candidates(&puzzle);
    /// assert_eq!(candidates.exact()?.get("r3c1".parse()?).to_string(), "24");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> TrueCandidates {
        alone(&self.core, puzzle, Counting::No)
    }

    /// The same, with the [number of solutions](TrueCandidates::count) that have each, whatever the
    /// shard. Each count stops at `limit`. Without one, it takes as long as several
    /// [counts](Solver::count).
    pub fn count_candidates(&self, puzzle: &Puzzle, limit: Option<u64>) -> TrueCandidates {
        alone(&self.core, puzzle, Counting::UpTo(limit))
    }

    /// [`Solver::candidates`] for each puzzle.
    pub fn candidates_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<TrueCandidates> {
        all(&self.core, &Vec::from_iter(puzzles), Counting::No)
    }

    /// [`Solver::count_candidates`] for each puzzle.
    pub fn count_candidates_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: Option<u64>,
    ) -> Vec<TrueCandidates> {
        all(&self.core, &Vec::from_iter(puzzles), Counting::UpTo(limit))
    }
}

fn all(core: &cover::Solver, puzzles: &[&Puzzle], counting: Counting) -> Vec<TrueCandidates> {
    let answers = batch::in_slices(core, puzzles, |puzzles, answers| match counting {
        Counting::UpTo(limit) => lanes::count_few(core.backend, puzzles, limit, answers),
        Counting::No => lanes::find(core.backend, puzzles, answers),
    });
    batch::complete(answers, puzzles, core, core.threads, |own, puzzle| {
        let memory = core.memory / core.threads * own.threads;
        alone(&own.clone().memory(memory), puzzle, counting)
    })
}

fn alone(core: &cover::Solver, puzzle: &Puzzle, counting: Counting) -> TrueCandidates {
    let core = &core.for_one_answer();
    let mut in_lanes = batch::in_slices(core, &[puzzle], |puzzles, answers| {
        lanes::find(core.backend, puzzles, answers);
    });
    let found = in_lanes.remove(0).unwrap_or_else(|| {
        let mut findings = Findings::new(puzzle);
        let stopped = survey::run(core, &mut findings).err();
        findings.into_answer(stopped)
    });
    match counting {
        Counting::UpTo(limit) => counts::add_to(found, core, puzzle, limit),
        Counting::No => found,
    }
}
