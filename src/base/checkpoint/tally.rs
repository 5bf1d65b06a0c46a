//! The finished tasks of a count, and their sum.

use std::ops::Range;

use crate::base::count::Natural;

/// A task is known here by its place among those of its shard, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Rising, with gaps between them. Tasks are begun in order, so there are about as many runs as
    /// threads.
    pub runs: Vec<Range<u64>>,
    pub sum: Natural,
    /// Whether `sum` is the whole count. There are then no runs.
    pub is_total: bool,
}

impl Tally {
    pub const EMPTY: Tally = Tally {
        runs: Vec::new(),
        sum: Natural::ZERO,
        is_total: false,
    };

    pub fn total(sum: Natural) -> Tally {
        Tally {
            runs: Vec::new(),
            sum,
            is_total: true,
        }
    }

    pub fn has(&self, place: u64) -> bool {
        let next = self.runs.partition_point(|run| run.end <= place);
        self.is_total || self.runs.get(next).is_some_and(|run| run.contains(&place))
    }

    /// Adds a task, unless it is there already.
    pub fn add(&mut self, place: u64, found: &Natural) {
        if self.has(place) {
            return;
        }
        self.sum += found;
        let mut joined = place..place + 1;
        let first = self.runs.partition_point(|run| run.end < joined.start);
        let end = self.runs.partition_point(|run| run.start <= joined.end);
        for neighbour in self.runs.drain(first..end) {
            joined = joined.start.min(neighbour.start)..joined.end.max(neighbour.end);
        }
        self.runs.insert(first, joined);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_join_and_no_task_counts_twice() {
        let mut tally = Tally::EMPTY;
        for place in [4, 0, 2, 7, 1, 2, 5] {
            tally.add(place, &Natural::Small(10));
        }
        assert_eq!(tally.runs, [0..3, 4..6, 7..8]);
        assert_eq!(tally.sum, Natural::Small(60));
        assert!((0..9).filter(|&place| !tally.has(place)).eq([3, 6, 8]));
    }
}
