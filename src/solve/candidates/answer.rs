//! The true candidates of a puzzle, as far as they were found.

use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::board::{Candidate, CandidateGrid, DigitSet, Rules};

/// Whether a candidate stands in some solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Truth {
    /// It does.
    Yes,
    /// It does not.
    No,
    /// A limit stopped the search before it could tell.
    Unknown,
}

/// The digits that stand in some solution, from [`Solver::candidates`](crate::Solver::candidates).
/// A puzzle without a solution has none, not even its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    confirmed: CandidateGrid,
    /// By cell. `None` if there are none.
    unknown: Option<Vec<DigitSet>>,
    stopped: Option<Stopped>,
    counts: Option<Counts>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Counts {
    pub total: Count,
    /// For the confirmed candidates, in order.
    pub each: Vec<(Candidate, Count)>,
}

impl TrueCandidates {
    pub(super) fn complete(rules: Rules, sets: Vec<DigitSet>) -> TrueCandidates {
        TrueCandidates {
            confirmed: CandidateGrid::from_sets(rules, sets),
            unknown: None,
            stopped: None,
            counts: None,
        }
    }

    pub(super) fn cut_short(self, unknown: Vec<DigitSet>, why: Stopped) -> TrueCandidates {
        TrueCandidates {
            unknown: Some(unknown),
            stopped: Some(why),
            ..self
        }
    }

    /// The counts are cut down to `limit`. To reach that is an answer.
    pub(super) fn with_counts(self, mut counts: Counts, limit: Option<u64>) -> TrueCandidates {
        let mut cut_short = None;
        let each = counts.each.iter_mut().map(|(_, count)| count);
        for count in each.chain([&mut counts.total]) {
            if limit.is_some() {
                *count = Count::of_parts([count.clone()], limit);
            }
            cut_short = cut_short.or(count.stopped().filter(|&why| why != Stopped::Enough));
        }
        TrueCandidates {
            stopped: self.stopped.or(cut_short),
            counts: Some(counts),
            ..self
        }
    }

    /// All the true candidates, and no others.
    ///
    /// # Errors
    /// If a limit left some of them unknown.
    pub fn exact(&self) -> Result<&CandidateGrid, Stopped> {
        match (&self.unknown, self.stopped) {
            (Some(_), Some(why)) => Err(why),
            _ => Ok(&self.confirmed),
        }
    }

    /// The candidates that were seen in a solution.
    pub fn confirmed(&self) -> &CandidateGrid {
        &self.confirmed
    }

    /// The candidates that were neither seen in a solution nor ruled out.
    pub fn unknown(&self) -> CandidateGrid {
        let none = || vec![DigitSet::EMPTY; self.confirmed.sets().len()];
        let sets = self.unknown.clone().unwrap_or_else(none);
        CandidateGrid::from_sets(self.confirmed.rules().clone(), sets)
    }

    /// What is known of one candidate.
    pub fn truth(&self, Candidate { cell, digit }: Candidate) -> Truth {
        let index = cell.index_in(self.confirmed.rules().size());
        match (index, &self.unknown) {
            _ if self.confirmed.get(cell).contains(digit) => Truth::Yes,
            (Some(index), Some(unknown)) if unknown[index].contains(digit) => Truth::Unknown,
            _ => Truth::No,
        }
    }

    /// How many solutions have `candidate`; `None` unless counts were asked for. A count that a
    /// limit cut short says that it is a lower bound.
    pub fn count(&self, candidate: Candidate) -> Option<Count> {
        let each = &self.counts.as_ref()?.each;
        let place = each.binary_search_by_key(&candidate, |&(known, _)| known);
        Some(match (place, self.truth(candidate)) {
            (Ok(place), _) => each[place].1.clone(),
            (Err(_), Truth::Unknown) => Count::new(0u64, self.stopped),
            (Err(_), _) => Count::ZERO,
        })
    }

    /// How many solutions there are in all; `None` unless counts were asked for.
    pub fn total(&self) -> Option<&Count> {
        Some(&self.counts.as_ref()?.total)
    }

    /// Why some candidates are unknown or some counts fall short, if any do. A count that has
    /// reached the limit that was asked for does not.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }

    /// The confirmed candidates in order, each with its count, if counts were asked for.
    pub(crate) fn counted(&self) -> Option<&[(Candidate, Count)]> {
        Some(&self.counts.as_ref()?.each)
    }
}
