//! Constraint propagation on a candidate grid: the front end of every search on the dancing-links
//! core.
//!
//! - *Eliminate*: a solved cell's digit leaves its peers.
//! - *Only choice*: a digit with one place left in a house solves that cell.
//!
//! Neither ever removes a digit that a solution needs. Each stops at the first conflict.
//!
//! ```
//! use pavane::Puzzle;
//! use pavane::propagate::{self, Strategy};
//!
//! let puzzle: Puzzle = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let mut grid = puzzle.candidates();
//! let report = propagate::eliminate(&mut grid);
//! assert_eq!(report.changes()[0].to_string(), "r1c1 is not 1, which r1c4 holds");
//!
//! let report = propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate, Strategy::OnlyChoice]);
//! assert!(report.conflict().is_none());
//! assert_eq!(grid.solved().filled().count(), 29);
//! # Ok::<(), pavane::format::ReadError>(())
//! ```

mod matching;
mod report;

pub(crate) use matching::{can_be_matched, every_house_can_be_filled};
pub use report::{Change, Conflict, Report};

use crate::board::{Candidate, CandidateGrid, Cell, DigitSet};

/// A rule of propagation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// See [`eliminate`].
    Eliminate,
    /// See [`only_choice`].
    OnlyChoice,
}

/// One pass: the digit of each cell that is solved now leaves its peers.
pub fn eliminate(grid: &mut CandidateGrid) -> Report {
    Report::of(|log| {
        let mut run = Run::new(grid, log);
        run.eliminate_pending(run.solved.len())
    })
}

/// One pass over the houses: each digit with one place left in a house solves that cell.
pub fn only_choice(grid: &mut CandidateGrid) -> Report {
    Report::of(|log| Run::new(grid, log).only_choice(false).map(drop))
}

/// Applies `strategies` until none of them changes anything.
pub fn to_fixed_point(grid: &mut CandidateGrid, strategies: &[Strategy]) -> Report {
    Report::of(|log| Run::new(grid, log).exhaust(strategies))
}

/// Both strategies to a fixed point, with no report. Returns false at a conflict.
pub(crate) fn reduce(grid: &mut CandidateGrid) -> bool {
    Run::new(grid, &mut ())
        .exhaust(&[Strategy::Eliminate, Strategy::OnlyChoice])
        .is_ok()
}

/// Hears of each change. The unit type is deaf, and costs nothing.
trait Log {
    fn note(&mut self, change: impl FnOnce() -> Option<Change>);
}

impl Log for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Option<Change>) {}
}

impl Log for Vec<Change> {
    fn note(&mut self, change: impl FnOnce() -> Option<Change>) {
        self.extend(change());
    }
}

struct Run<'a, L> {
    grid: &'a mut CandidateGrid,
    log: &'a mut L,
    /// The solved cells in the order they were found; the digits of the first `spread` have left
    /// their peers.
    solved: Vec<usize>,
    spread: usize,
}

impl<'a, L: Log> Run<'a, L> {
    fn new(grid: &'a mut CandidateGrid, log: &'a mut L) -> Self {
        let mut solved = Vec::with_capacity(grid.sets().len());
        solved.extend((0..grid.sets().len()).filter(|&cell| grid.sets()[cell].at_most_one()));
        Run {
            grid,
            log,
            solved,
            spread: 0,
        }
    }

    fn exhaust(&mut self, strategies: &[Strategy]) -> Result<(), Conflict> {
        let eliminating = strategies.contains(&Strategy::Eliminate);
        if eliminating {
            self.eliminate_pending(usize::MAX)?;
        }
        while strategies.contains(&Strategy::OnlyChoice) && self.only_choice(eliminating)? {}
        Ok(())
    }

    /// Spreads the solved cells, up to the one at `end` in their list.
    fn eliminate_pending(&mut self, end: usize) -> Result<(), Conflict> {
        let (rules, sets) = self.grid.parts_mut();
        let layout = rules.layout();
        let at = |cell: usize| Cell::at(cell, layout.size);
        while let Some(&cell) = self.solved.get(self.spread).filter(|_| self.spread < end) {
            self.spread += 1;
            let digit = sets[cell]
                .first()
                .ok_or_else(|| Conflict::NoCandidate { cell: at(cell) })?;
            for &peer in &layout.peers[cell] {
                let (before, after) = (sets[peer], sets[peer] - digit);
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
                    let by = || Candidate {
                        cell: at(cell),
                        digit,
                    };
                    self.log.note(|| {
                        Some(Change::Eliminated {
                            candidate: Candidate {
                                cell: at(peer),
                                digit,
                            },
                            by: by(),
                        })
                    });
                    self.log.note(|| {
                        after.single().map(|digit| {
                            Change::LastCandidate(Candidate {
                                cell: at(peer),
                                digit,
                            })
                        })
                    });
                }
            }
        }
        Ok(())
    }

    /// One pass; if `eliminating`, each placement is spread at once. Returns whether anything
    /// changed.
    fn only_choice(&mut self, eliminating: bool) -> Result<bool, Conflict> {
        let solved_before = self.solved.len();
        for house in 0..self.grid.rules().layout().houses.len() {
            let (rules, sets) = self.grid.parts_mut();
            let ((house, cells), size) = (&rules.layout().houses[house], rules.size());
            let (mut once, mut twice, mut open) =
                (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in cells {
                twice |= once & sets[cell];
                once |= sets[cell];
                open |= if sets[cell].at_most_one() {
                    DigitSet::EMPTY
                } else {
                    sets[cell]
                };
            }
            if let Some(digit) = (rules.digits() - once).first() {
                return Err(Conflict::NoPlace {
                    house: *house,
                    digit,
                });
            }
            if (open - twice).is_empty() {
                continue;
            }
            for digit in open - twice {
                // An earlier digit of this house may have taken the cell.
                let place = cells.iter().find(|&&cell| sets[cell].contains(digit));
                let &cell = place.ok_or(Conflict::NoPlace {
                    house: *house,
                    digit,
                })?;
                let (candidate, removed) = (Candidate::at(cell, digit, size), sets[cell] - digit);
                self.log.note(|| {
                    Some(Change::OnlyChoice {
                        candidate,
                        house: *house,
                        removed,
                    })
                });
                sets[cell] = digit.into();
                self.solved.push(cell);
            }
            if eliminating {
                self.eliminate_pending(usize::MAX)?;
            }
        }
        Ok(self.solved.len() > solved_before)
    }
}
