//! Searching the ways to fill the cells of one demand, and nothing else of the grid.
//!
//! The search is bounded. What it cannot settle it takes to be possible, so no answer is unsound.

use std::ops::ControlFlow;

use super::demand::Demand;
use crate::board::{Digit, DigitSet};

/// The entries that all the questions about one demand may read: some milliseconds' worth. That
/// settles nearly any line or cage of a 9x9 grid, and what it does not, no player would try.
const MAX_WORK: usize = 400_000;

/// A digit for each of a demand's cells.
pub type Filling = Vec<Digit>;

type Flow = ControlFlow<()>;

pub struct Filler<'a> {
    demand: &'a Demand,
    /// Between questions, they are as they were given.
    sets: Vec<DigitSet>,
    /// Digits that must stand in one of some cells.
    musts: Vec<(Digit, Vec<usize>)>,
    /// Those found so far, which answer many a later question.
    known: Vec<Filling>,
    /// For each cell, its digits in the known fillings.
    used: Vec<DigitSet>,
    pub work: usize,
}

impl<'a> Filler<'a> {
    pub fn new(demand: &'a Demand, sets: &[DigitSet]) -> Filler<'a> {
        Filler::with_musts(demand, sets, Vec::new())
    }

    /// Only for fillings that have each of these digits in one of its cells.
    pub fn with_musts(
        demand: &'a Demand,
        sets: &[DigitSet],
        musts: Vec<(Digit, Vec<usize>)>,
    ) -> Filler<'a> {
        Filler {
            demand,
            sets: sets.to_vec(),
            musts,
            known: Vec::new(),
            used: vec![DigitSet::EMPTY; demand.cells.len()],
            work: 0,
        }
    }

    /// For each of the demand's cells, the digits that some filling may have there. `None` if there
    /// is no filling.
    pub fn usable_digits(&mut self) -> Option<Vec<DigitSet>> {
        self.and_undo(|filler| {
            filler.narrow()?;
            for (place, &cell) in filler.demand.cells.iter().enumerate() {
                for digit in filler.sets[cell] {
                    if !filler.used[place].contains(digit)
                        && !filler.may_fill(|sets| sets[cell] = digit.into())
                    {
                        filler.sets[cell] -= digit;
                    }
                }
            }
            let usable = filler.demand.read(&filler.sets).to_vec();
            (!usable.contains(&DigitSet::EMPTY)).then_some(usable)
        })
    }

    /// Whether every filling is sure to have `digit` in one of `cells`.
    pub fn needs(&mut self, digit: Digit, cells: &[usize]) -> bool {
        let does_without = |filling: &Filling| {
            let mut placed = self.demand.cells.iter().zip(filling);
            placed.all(|(cell, &other)| other != digit || !cells.contains(cell))
        };
        !self.known.iter().any(does_without)
            && !self.may_fill(|sets| cells.iter().for_each(|&cell| sets[cell] -= digit))
    }

    /// Every filling, in rising order, if there are no more than `limit`.
    pub fn fillings(&mut self, limit: usize) -> Option<Vec<Filling>> {
        if self.known.len() > limit {
            return None;
        }
        let mut all = Vec::new();
        let flow = self.and_undo(|filler| {
            filler.search(&mut |filling| {
                all.push(filling);
                if all.len() > limit {
                    Flow::Break(())
                } else {
                    Flow::Continue(())
                }
            })
        });
        all.sort();
        flow.is_continue().then_some(all)
    }

    /// Whether there may be a filling once `change` has taken some candidates away.
    fn may_fill(&mut self, change: impl FnOnce(&mut [DigitSet])) -> bool {
        let mut found = None;
        let flow = self.and_undo(|filler| {
            change(&mut filler.sets);
            filler.search(&mut |filling| {
                found = Some(filling);
                Flow::Break(())
            })
        });
        if let Some(filling) = found {
            self.used
                .iter_mut()
                .zip(&filling)
                .for_each(|(used, &digit)| *used |= digit);
            self.known.push(filling);
        }
        flow.is_break()
    }

    fn and_undo<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.demand.read(&self.sets);
        let result = action(self);
        self.demand.write(&before, &mut self.sets);
        result
    }

    fn narrow(&mut self) -> Option<()> {
        self.demand.narrow(&mut self.sets, &mut self.work)?;
        let has_place = |(digit, cells): &(Digit, Vec<usize>)| {
            cells.iter().any(|&cell| self.sets[cell].contains(*digit))
        };
        self.musts.iter().all(has_place).then_some(())
    }

    /// Breaks when `visit` does, or when the work runs out.
    fn search(&mut self, visit: &mut impl FnMut(Filling) -> Flow) -> Flow {
        if self.work > MAX_WORK {
            return Flow::Break(());
        } else if self.narrow().is_none() {
            return Flow::Continue(());
        }
        let digits = self.demand.read(&self.sets);
        let open = (0..digits.len()).filter(|&place| !digits[place].at_most_one());
        let Some(place) = open.min_by_key(|&place| digits[place].len()) else {
            return visit(digits.iter().filter_map(|digits| digits.first()).collect());
        };
        // The digits not yet seen come first, so that one filling shows many to be usable.
        let unseen = digits[place] - self.used[place];
        for digit in unseen.iter().chain(digits[place] - unseen) {
            self.demand.write(&digits, &mut self.sets);
            self.sets[self.demand.cells[place]] = digit.into();
            self.search(visit)?;
        }
        Flow::Continue(())
    }
}
