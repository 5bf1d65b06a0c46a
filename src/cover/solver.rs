//! The ways to ask for covers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::{Problem, Search};
use crate::count::Count;
use crate::limits::{Limits, Stopped, Watch};

/// Finds, lists and counts the covers of a [`Problem`]. A cover is given as the numbers of its options.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    limits: Limits,
}

impl Solver {
    /// A solver with no limits.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Sets when to give up.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Solver {
        Solver { limits }
    }

    /// One cover, in rising order, or `None` if there is none.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve(&self, problem: &Problem) -> Result<Option<Vec<usize>>, Stopped> {
        self.solutions(problem).next().transpose()
    }

    /// Every cover, each in rising order, found as it is asked for.
    pub fn solutions(&self, problem: &Problem) -> Solutions {
        Solutions { search: Some(Search::new(problem)), watch: self.limits.start() }
    }

    /// Shows each cover to `visitor`, until it breaks. Nothing is allocated for a cover, and its options are in no
    /// particular order. The count says how many were shown.
    pub fn visit(&self, problem: &Problem, mut visitor: impl FnMut(&[usize]) -> ControlFlow<()>) -> Count {
        let (mut search, mut watch) = (Search::new(problem), self.limits.start());
        // One at a time, 64 bits last for centuries.
        let mut found = 0u64;
        loop {
            match search.next(&mut watch) {
                Ok(Some(cover)) => {
                    found += 1;
                    if visitor(cover).is_break() {
                        return Count::new(found, Some(Stopped::Enough));
                    }
                }
                end => return Count::new(found, end.err()),
            }
        }
    }

    /// The number of covers.
    pub fn count(&self, problem: &Problem) -> Count {
        self.visit(problem, |_| ControlFlow::Continue(()))
    }

    /// The number of covers, stopping at `limit`.
    pub fn count_up_to(&self, problem: &Problem, limit: u64) -> Count {
        if limit == 0 {
            return Count::new(0, Some(Stopped::Enough));
        }
        let mut left = limit;
        self.visit(problem, |_| {
            left -= 1;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

/// The lazy iterator of [`Solver::solutions`]. If a limit stops the search, that is its last item.
#[derive(Clone)]
pub struct Solutions {
    search: Option<Search>,
    watch: Watch,
}

impl Iterator for Solutions {
    type Item = Result<Vec<usize>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut next = self.search.as_mut()?.next(&mut self.watch).map(|cover| cover.map(<[_]>::to_vec)).transpose();
        match &mut next {
            Some(Ok(cover)) => cover.sort_unstable(),
            _ => self.search = None,
        }
        next
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
