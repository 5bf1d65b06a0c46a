//! The library's front door, and the one place that picks an engine.

mod batch;
mod counting;
mod diagnosis;
mod listing;
mod question;

pub use diagnosis::Diagnosis;
pub use listing::Solutions;
pub(crate) use listing::any_solution;
use question::{Answer, Check, First, Found, Tally};

use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::base::work::{Engine, Shard};
use crate::board::{Grid, Puzzle};
use crate::classic::lanes::End;
use crate::cover;

/// Whether a puzzle is a proper one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has no solution.
    Unsolvable,
    /// It has this solution and no other.
    Unique(Grid),
    /// It has these two solutions, and perhaps more.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// The solution, or the first of the two.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Verdict::Unsolvable => None,
            Verdict::Unique(grid) | Verdict::Multiple(grid, _) => Some(grid),
        }
    }
}

/// A solution of `puzzle`, if it has any. Use [`check`] to learn whether it is the only one.
pub fn solve(puzzle: &Puzzle) -> Option<Grid> {
    Solver::new().answer(puzzle, First::default()).0.0
}

/// Whether `puzzle` has no solution, one, or several.
pub fn check(puzzle: &Puzzle) -> Verdict {
    Solver::new().answer(puzzle, Check::default()).0.0
}

/// How many solutions `puzzle` has. Beyond classic 9x9 clues, that can take very long: see
/// [`Solver::limits`].
pub fn count(puzzle: &Puzzle) -> Count {
    Solver::new().count(puzzle)
}

/// Every solution of `puzzle`, found as it is asked for.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    Solver::new().solutions(puzzle).map_while(Result::ok)
}

/// Solves, checks and counts with a choice of engine and limits, one puzzle at a time or in
/// batches.
///
/// A batch is several times faster than a loop of single calls. It runs on the calling thread and
/// answers in order; to use more cores, give each thread a thousand puzzles or more at a time.
///
/// ```
/// use pavane::{Puzzle, Solver};
///
/// let puzzles: Vec<Puzzle> = vec![
///     "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?,
///     ".".repeat(81).parse()?,
/// ];
/// let counts = Solver::new().count_batch(&puzzles, Some(1000));
/// assert_eq!(counts[0].exact(), Some(1));
/// assert_eq!(counts[1].to_string(), "1000+");
/// # Ok::<(), pavane::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    core: cover::Solver,
}

impl Solver {
    /// The fastest solver for this CPU, with no limits.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Sets which algorithms may be used.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Solver {
        Solver {
            core: self.core.engine(engine),
        }
    }

    /// Forces a set of SIMD instructions.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Solver {
        Solver {
            core: self.core.backend(backend),
        }
    }

    /// Sets when to give up on a puzzle.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Solver {
        Solver {
            core: self.core.limits(limits),
        }
    }

    /// Shares a long count or an estimate among this many threads, from 1 to 1024. The answers stay
    /// the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver {
            core: self.core.threads(threads),
        }
    }

    /// Has the counting methods count only this share of the solutions.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Solver {
        Solver {
            core: self.core.shard(shard),
        }
    }

    /// Caps the memo of a count on the exact-cover core, as [`cover::Solver::memory`] does.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver {
        Solver {
            core: self.core.memory(bytes),
        }
    }

    /// A solution, if there is any.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Stopped> {
        self.ask(puzzle, First::default())
    }

    /// Whether there is no solution, one, or several.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Stopped> {
        self.ask(puzzle, Check::default())
    }

    /// The number of solutions. Where there are many, they are counted without being listed.
    pub fn count(&self, puzzle: &Puzzle) -> Count {
        self.count_within(puzzle, None)
    }

    /// The number of solutions, stopping at `limit`.
    pub fn count_up_to(&self, puzzle: &Puzzle, limit: u64) -> Count {
        self.count_within(puzzle, Some(limit))
    }

    /// Every solution, found on the exact-cover core as it is asked for, whatever the shard. A
    /// timeout runs from this call.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        Solutions::new(puzzle, self.core.engine, self.core.limits.start())
    }

    /// [`Solver::solve`] for each puzzle.
    pub fn solve_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Option<Grid>, Stopped>> {
        self.ask_all(puzzles, &First::default(), |puzzle| self.solve(puzzle))
    }

    /// [`Solver::check`] for each puzzle.
    pub fn check_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Verdict, Stopped>> {
        self.ask_all(puzzles, &Check::default(), |puzzle| self.check(puzzle))
    }

    /// The number of solutions of each puzzle, stopping at `limit` if there is one.
    ///
    /// With a limit of 2 this is the fastest test of uniqueness, since no solution is written out.
    pub fn count_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: Option<u64>,
    ) -> Vec<Count> {
        match self.core.shard {
            Shard::WHOLE => self.ask_all(puzzles, &Tally::up_to(limit), |puzzle| {
                self.count_within(puzzle, limit)
            }),
            _ => puzzles
                .into_iter()
                .map(|puzzle| self.count_within(puzzle, limit))
                .collect(),
        }
    }

    fn ask<A: Answer>(&self, puzzle: &Puzzle, blank: A) -> A::Output {
        let (answer, stopped) = self.answer(puzzle, blank);
        answer.finish(stopped)
    }

    /// The single-puzzle kernel where it applies, and the core where it does not or where it gives
    /// up.
    fn answer<A: Answer>(&self, puzzle: &Puzzle, blank: A) -> (A, Option<Stopped>) {
        if !blank.wants_more() {
            return (blank, Some(Stopped::Enough));
        }
        if let Err(why) = self.core.limits.check() {
            return (blank, Some(why));
        }
        let mut watch = self.core.limits.start();
        if let (Engine::Auto, Some(clues)) = (self.core.engine, puzzle.classic_clues()) {
            let mut found = Found(blank.clone());
            match self.core.backend.search(clues, &mut found, &mut watch) {
                End::Exhausted => return (found.0, None),
                End::Stopped(why) => return (found.0, Some(why)),
                End::GaveUp => {}
            }
        }
        let mut answer = blank;
        let stopped = Solutions::new(puzzle, self.core.engine, watch).feed(&mut answer);
        (answer, stopped)
    }
}
