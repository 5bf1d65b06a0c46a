//! The questions about a puzzle, as things that any engine can feed solutions to.

use super::verdict::Verdict;
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::board::Grid;
use crate::classic::lanes::{Sink, Triads};

/// An answer in the making.
pub trait Answer: Clone + Sync {
    type Output: Send;
    /// Whether the order of the solutions makes no difference to it.
    const TAKES_ANY_ORDER: bool = false;
    /// Takes a solution, which is built only if it is needed.
    fn add(&mut self, solution: impl FnOnce() -> Grid);
    fn wants_more(&self) -> bool;
    fn finish(self, stopped: Option<Stopped>) -> Self::Output;
}

/// Is there a solution?
#[derive(Clone, Default)]
pub struct First(pub Option<Grid>);

impl Answer for First {
    type Output = Result<Option<Grid>, Stopped>;
    #[inline(always)]
    fn add(&mut self, solution: impl FnOnce() -> Grid) {
        self.0 = Some(solution());
    }
    #[inline]
    fn wants_more(&self) -> bool {
        self.0.is_none()
    }
    #[inline]
    fn finish(self, stopped: Option<Stopped>) -> Self::Output {
        unless_cut_short(self.0, stopped)
    }
}

/// Is there exactly one?
#[derive(Clone)]
pub struct Check(pub Verdict);

impl Default for Check {
    fn default() -> Check {
        Check(Verdict::Unsolvable)
    }
}

impl Answer for Check {
    type Output = Result<Verdict, Stopped>;
    #[inline(always)]
    fn add(&mut self, solution: impl FnOnce() -> Grid) {
        self.0 = match std::mem::take(self).0 {
            Verdict::Unsolvable => Verdict::Unique(solution()),
            Verdict::Unique(first) | Verdict::Multiple(first, _) => {
                Verdict::Multiple(first, solution())
            }
        };
    }
    #[inline]
    fn wants_more(&self) -> bool {
        !matches!(self.0, Verdict::Multiple(..))
    }
    #[inline]
    fn finish(self, stopped: Option<Stopped>) -> Self::Output {
        unless_cut_short(self.0, stopped)
    }
}

/// To have found as many solutions as were wanted is an answer.
#[inline]
pub fn unless_cut_short<T>(answer: T, stopped: Option<Stopped>) -> Result<T, Stopped> {
    match stopped {
        None | Some(Stopped::Enough) => Ok(answer),
        Some(why) => Err(why),
    }
}

/// How many are there? One at a time, 64 bits last for centuries.
#[derive(Clone)]
pub struct HowMany {
    found: u64,
    limit: u64,
}

impl HowMany {
    pub fn up_to(limit: Option<u64>) -> HowMany {
        HowMany {
            found: 0,
            limit: limit.unwrap_or(u64::MAX),
        }
    }
}

impl Answer for HowMany {
    type Output = Count;
    const TAKES_ANY_ORDER: bool = true;
    #[inline(always)]
    fn add(&mut self, _: impl FnOnce() -> Grid) {
        self.found += 1;
    }
    #[inline]
    fn wants_more(&self) -> bool {
        self.found < self.limit
    }
    #[inline]
    fn finish(self, stopped: Option<Stopped>) -> Count {
        Count::new(self.found, stopped)
    }
}

/// Which are there, if they are few?
#[derive(Clone)]
pub struct Few {
    found: Vec<Grid>,
    limit: usize,
}

impl Few {
    pub fn up_to(limit: usize) -> Few {
        let found = Vec::new();
        Few { found, limit }
    }
}

impl Answer for Few {
    /// Some solutions, and whether they are all.
    type Output = (Vec<Grid>, bool);
    const TAKES_ANY_ORDER: bool = true;
    #[inline(always)]
    fn add(&mut self, solution: impl FnOnce() -> Grid) {
        self.found.push(solution());
    }
    #[inline]
    fn wants_more(&self) -> bool {
        self.found.len() < self.limit
    }
    #[inline]
    fn finish(self, stopped: Option<Stopped>) -> Self::Output {
        (self.found, stopped.is_none())
    }
}

/// An answer as the SIMD kernels see it.
pub struct Found<A>(pub A);

impl<A: Answer> Sink for Found<A> {
    #[inline(always)]
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool {
        self.0.add(
            #[inline(always)]
            || Grid::nine(solution().digits()),
        );
        self.0.wants_more()
    }
}
