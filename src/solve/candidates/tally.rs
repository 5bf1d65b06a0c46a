//! Counting each candidate in the solutions as they are listed.

use super::answer::Counts;
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::board::{Candidate, CandidateGrid, DigitSet, Grid};
use crate::solve::question::Answer;
use crate::solve::twins;

/// One at a time, 64 bits last for centuries.
#[derive(Clone)]
pub struct Tally {
    size: usize,
    /// By cell, and then by digit.
    each: Vec<u64>,
    total: u64,
    limit: u64,
}

impl Tally {
    pub fn new(size: usize) -> Tally {
        Tally::up_to(size, u64::MAX)
    }

    pub fn up_to(size: usize, limit: u64) -> Tally {
        Tally {
            size,
            each: vec![0; size.pow(3)],
            total: 0,
            limit,
        }
    }

    #[inline]
    pub fn note(&mut self, solution: &Grid) {
        self.total += 1;
        for (digits, &value) in self.each.chunks_exact_mut(self.size).zip(solution.values()) {
            digits[usize::from(value) - 1] += 1;
        }
    }

    /// Takes in a tally of other solutions.
    pub fn merge(&mut self, other: &Tally) {
        self.total += other.total;
        for (count, more) in self.each.iter_mut().zip(&other.each) {
            *count += more;
        }
    }

    /// The counts of the candidates of `confirmed`, if the solutions were listed with these `twins`
    /// in order. They are lower bounds if the listing was `stopped`.
    pub fn counts(
        &self,
        confirmed: &CandidateGrid,
        twins: DigitSet,
        stopped: Option<Stopped>,
    ) -> Counts {
        let orders = twins::orders(twins);
        // What was confirmed stands in a solution, even if the listing has not come to one.
        let count = |listed: u64, times: u128| match listed {
            0 => Count::new(1u64, stopped),
            _ => Count::new(listed, stopped).times(times),
        };
        let mut each = Vec::new();
        let cells = confirmed.sets().iter().zip(self.each.chunks(self.size));
        for (cell, (set, listed)) in cells.enumerate() {
            // Where any twin stands, each does in an equal share of the orders.
            let any_twin = twins.iter().map(|twin| listed[twin.index()]).sum();
            for digit in set.iter() {
                let count = match twins.contains(digit) {
                    true => count(any_twin, orders / twins.len() as u128),
                    false => count(listed[digit.index()], orders),
                };
                each.push((Candidate::at(cell, digit, self.size), count));
            }
        }
        let total = match each.is_empty() {
            true => Count::new(0u64, stopped),
            false => count(self.total, orders),
        };
        Counts { total, each }
    }
}

impl Answer for Tally {
    type Output = (Tally, Option<Stopped>);
    const TAKES_ANY_ORDER: bool = true;
    #[inline(always)]
    fn add(&mut self, solution: impl FnOnce() -> Grid) {
        self.note(&solution());
    }
    #[inline]
    fn wants_more(&self) -> bool {
        self.total < self.limit
    }
    fn finish(self, stopped: Option<Stopped>) -> Self::Output {
        (self, stopped)
    }
}
