//! Where finders put what they find. A finder changes nothing and builds no strings.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::board::Spot;
use super::cells::Cells;
use crate::base::limits::{Stopped, Watch};
use crate::board::{Digit, DigitSet};

/// `Break` tells a finder to stop.
pub type Flow = ControlFlow<()>;

/// A rating on Sudoku Explainer's scale, times ten.
pub type Tenths = u8;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Effect {
    pub placements: Vec<Spot>,
    pub eliminations: Vec<Spot>,
}

impl Effect {
    pub fn placing(spot: Spot) -> Effect {
        Effect {
            placements: vec![spot],
            eliminations: Vec::new(),
        }
    }
}

impl From<Vec<Spot>> for Effect {
    fn from(eliminations: Vec<Spot>) -> Effect {
        Effect {
            placements: Vec::new(),
            eliminations,
        }
    }
}

/// That a digit is in one of some cells, or in none of them.
pub struct Claim {
    pub holds: bool,
    pub digit: Digit,
    pub cells: Vec<usize>,
}

/// What fills a `{0}` in a sentence.
pub enum Term {
    Digits(DigitSet),
    Cells(Vec<usize>),
    Houses(Vec<usize>),
    Sum(u32),
    /// Lines of argument, each a claim and what follows from it in turn.
    Chains(Vec<Vec<Claim>>),
}

impl From<DigitSet> for Term {
    fn from(digits: DigitSet) -> Term {
        Term::Digits(digits)
    }
}

impl From<Digit> for Term {
    fn from(digit: Digit) -> Term {
        Term::Digits(digit.into())
    }
}

impl<const W: usize> From<Cells<W>> for Term {
    fn from(cells: Cells<W>) -> Term {
        Term::Cells(cells.iter().collect())
    }
}

pub fn cell(cell: usize) -> Term {
    Term::Cells(vec![cell])
}

pub fn house(house: usize) -> Term {
    Term::Houses(vec![house])
}

pub struct Reason {
    /// The candidates that make the pattern.
    pub pattern: Vec<Spot>,
    pub sentence: &'static str,
    pub terms: Vec<Term>,
}

/// `reason!(pattern, "In {0}, {1} ...", house(h), digit)`.
macro_rules! reason {
    ($pattern:expr, $sentence:expr $(, $term:expr)* $(,)?) => {
        $crate::logic::sink::Reason { pattern: $pattern, sentence: $sentence, terms: vec![$($term.into()),*] }
    };
}
pub(super) use reason;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The lowest-rated finding. One at this rating ends the search.
    Easiest(Tenths),
    /// Every finding with a different effect.
    All,
    /// The effects, without reasons, of all findings that are lowest-rated or rated no higher than
    /// this. They must not depend on the order of cells or digits.
    Cheapest(Tenths),
}

pub struct Sink<'a> {
    pub goal: Goal,
    /// The highest rating still wanted.
    pub bound: Tenths,
    pub findings: Vec<(Effect, Reason)>,
    seen: HashSet<Effect>,
    /// Under [`Goal::Cheapest`], the sum of the effects.
    pub total: Effect,
    pub stopped: Option<Stopped>,
    watch: &'a mut Watch,
}

impl<'a> Sink<'a> {
    pub fn new(goal: Goal, watch: &'a mut Watch) -> Sink<'a> {
        let (findings, seen, total) = Default::default();
        Sink {
            goal,
            bound: Tenths::MAX,
            findings,
            seen,
            total,
            stopped: None,
            watch,
        }
    }

    pub fn wants(&self, rating: Tenths) -> bool {
        rating <= self.bound
    }

    /// Notes work done, and stops the finder if a limit is reached.
    pub fn work(&mut self, work: usize) -> Flow {
        if self.watch.is_due(work) {
            self.stopped = self.stopped.or(self.watch.look(0.0).err());
        }
        if self.stopped.is_some() {
            Break(())
        } else {
            Continue(())
        }
    }

    /// Takes a finding, unless it changes nothing.
    pub fn put(
        &mut self,
        rating: Tenths,
        effect: impl Into<Effect>,
        reason: impl FnOnce() -> Reason,
    ) -> Flow {
        let mut effect = effect.into();
        if !self.wants(rating) || effect.placements.is_empty() && effect.eliminations.is_empty() {
            return Continue(());
        }
        if let Goal::Cheapest(free) = self.goal {
            if rating.max(free) < self.bound {
                (self.bound, self.total) = (rating.max(free), Effect::default());
            }
            self.total.placements.append(&mut effect.placements);
            self.total.eliminations.append(&mut effect.eliminations);
            return Continue(());
        }
        effect.eliminations.sort_unstable();
        effect.eliminations.dedup();
        if let Goal::Easiest(least) = self.goal {
            (self.findings, self.bound) = (vec![(effect, reason())], rating - 1);
            return if rating <= least {
                Break(())
            } else {
                Continue(())
            };
        }
        if self.seen.insert(effect.clone()) {
            self.findings.push((effect, reason()));
        }
        Continue(())
    }
}
