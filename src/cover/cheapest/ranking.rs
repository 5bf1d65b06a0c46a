//! The cheapest covers that have been found, and what is proved of them.

use std::collections::BTreeSet;

use crate::base::limits::Stopped;
use crate::cover::Problem;

/// A cover, with what its options cost together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct CostedCover {
    /// The sum of the costs.
    pub cost: u128,
    /// The numbers of the options, in rising order.
    pub options: Vec<usize>,
}

/// The answer of [`Solver::cheapest`](crate::cover::Solver::cheapest).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cheapest {
    covers: Vec<CostedCover>,
    stopped: Option<Stopped>,
    floor: u128,
}

impl Cheapest {
    /// The covers, the cheapest first. Unless the search was stopped, it is proved that no other
    /// costs less than any of them, and there are fewer than were asked for only if these are all.
    pub fn covers(&self) -> &[CostedCover] {
        &self.covers
    }

    /// Why the search ended early, with only the best covers so far.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }

    /// What every cover is proved to cost at least. After a search that was not stopped, that is
    /// the cost of the first.
    pub fn lower_bound(&self) -> u128 {
        match (self.covers.first(), self.stopped) {
            (Some(first), None) => first.cost,
            (Some(first), Some(_)) => first.cost.min(self.floor),
            (None, _) => self.floor,
        }
    }
}

/// Keeps so many of the cheapest covers that it is shown, each once.
pub struct Ranking {
    covers: BTreeSet<CostedCover>,
    wanted: usize,
}

impl Ranking {
    pub fn new(wanted: usize) -> Ranking {
        Ranking {
            covers: BTreeSet::new(),
            wanted,
        }
    }

    /// Once there are enough, what another must cost less than.
    pub fn ceiling(&self) -> Option<u128> {
        let is_full = self.covers.len() == self.wanted;
        is_full.then(|| self.covers.last().map_or(0, |last| last.cost))
    }

    pub fn offer(&mut self, problem: &Problem, cover: &[usize]) {
        let cost = cover
            .iter()
            .map(|&option| u128::from(problem.cost(option)))
            .sum();
        if self.ceiling().is_none_or(|ceiling| cost < ceiling) {
            let mut options = cover.to_vec();
            options.sort_unstable();
            self.covers.insert(CostedCover { cost, options });
            if self.covers.len() > self.wanted {
                self.covers.pop_last();
            }
        }
    }

    /// No cover that it was not shown costs less than both `floor` and the ceiling.
    pub fn finish(self, stopped: Option<Stopped>, floor: u128) -> Cheapest {
        Cheapest {
            covers: self.covers.into_iter().collect(),
            stopped,
            floor,
        }
    }
}
