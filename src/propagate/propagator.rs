//! The two strategies at work on one grid.

use super::report::{Change, Conflict};
use crate::board::{Candidate, CandidateGrid, Cell, DigitSet};

/// Hears of each change. The unit type is deaf, and costs nothing.
pub trait Log {
    fn note(&mut self, change: impl FnOnce() -> Change);
}

impl Log for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Change) {}
}

impl Log for Vec<Change> {
    fn note(&mut self, change: impl FnOnce() -> Change) {
        self.push(change());
    }
}

pub struct Propagator<'a, L> {
    grid: &'a mut CandidateGrid,
    log: &'a mut L,
    /// The cells with one candidate or none, in the order in which they were found.
    solved: Vec<usize>,
    /// How many of them have had their digit eliminated from their peers.
    eliminated: usize,
}

impl<'a, L: Log> Propagator<'a, L> {
    pub fn new(grid: &'a mut CandidateGrid, log: &'a mut L) -> Self {
        let sets = grid.sets();
        let mut solved = Vec::with_capacity(sets.len());
        solved.extend((0..sets.len()).filter(|&cell| sets[cell].at_most_one()));
        Propagator {
            grid,
            log,
            solved,
            eliminated: 0,
        }
    }

    /// Eliminates the digits of the cells that are solved now.
    pub fn eliminate_once(&mut self) -> Result<(), Conflict> {
        self.eliminate_up_to(self.solved.len())
    }

    /// Eliminates the digits of those that this solves as well.
    pub fn eliminate_all(&mut self) -> Result<(), Conflict> {
        self.eliminate_up_to(usize::MAX)
    }

    fn eliminate_up_to(&mut self, end: usize) -> Result<(), Conflict> {
        let (rules, sets) = self.grid.parts_mut();
        let layout = rules.layout();
        let at = |cell: usize| Cell::at(cell, layout.size);
        let candidate = |cell: usize, digit| Candidate::at(cell, digit, layout.size);
        while self.eliminated < self.solved.len().min(end) {
            let cell = self.solved[self.eliminated];
            self.eliminated += 1;
            let Some(digit) = sets[cell].first() else {
                return Err(Conflict::NoCandidate { cell: at(cell) });
            };
            for &peer in &layout.peers[cell] {
                let (before, after) = (sets[peer], sets[peer] - digit);
                // One rare branch in place of two: whether the peer had the digit is unpredictable.
                if (before != after) & after.at_most_one() {
                    if after.is_empty() {
                        let (first, second) = (at(cell.min(peer)), at(cell.max(peer)));
                        return Err(Conflict::Repeated {
                            digit,
                            first,
                            second,
                        });
                    }
                    self.solved.push(peer);
                }
                sets[peer] = after;
                if before != after {
                    self.log.note(|| Change::Eliminated {
                        candidate: candidate(peer, digit),
                        by: candidate(cell, digit),
                    });
                    if let Some(last) = after.single() {
                        self.log
                            .note(|| Change::LastCandidate(candidate(peer, last)));
                    }
                }
            }
        }
        Ok(())
    }

    /// One pass over the houses; if `eliminating`, that follows each house. Returns whether
    /// anything changed.
    pub fn only_choice(&mut self, eliminating: bool) -> Result<bool, Conflict> {
        let solved_before = self.solved.len();
        for house in 0..self.grid.rules().layout().houses.len() {
            if self.only_choice_in(house)? && eliminating {
                self.eliminate_all()?;
            }
        }
        Ok(self.solved.len() > solved_before)
    }

    /// Returns whether it solved a cell.
    #[inline]
    fn only_choice_in(&mut self, house: usize) -> Result<bool, Conflict> {
        let (rules, sets) = self.grid.parts_mut();
        let (house, ref cells) = rules.layout().houses[house];
        // The digits that have a place, those that have two, and those in cells that are not
        // solved.
        let [mut once, mut twice, mut unsolved] = [DigitSet::EMPTY; 3];
        for &cell in cells {
            twice |= once & sets[cell];
            once |= sets[cell];
            if !sets[cell].at_most_one() {
                unsolved |= sets[cell];
            }
        }
        if let Some(digit) = (rules.digits() - once).first() {
            return Err(Conflict::NoPlace { house, digit });
        }
        let hidden_singles = unsolved - twice;
        for digit in hidden_singles {
            // An earlier digit of this house may have taken the cell.
            let Some(&cell) = cells.iter().find(|&&cell| sets[cell].contains(digit)) else {
                return Err(Conflict::NoPlace { house, digit });
            };
            self.log.note(|| Change::OnlyChoice {
                candidate: Candidate::at(cell, digit, rules.size()),
                house,
                removed: sets[cell] - digit,
            });
            sets[cell] = digit.into();
            self.solved.push(cell);
        }
        Ok(!hidden_singles.is_empty())
    }
}
