//! Counting packings without listing them.
//!
//! By Burnside's lemma, the number of distinct packings is the mean, over all symmetries, of the
//! number that each leaves as they are. For dominoes on a 4x4 board:
//!
//! ```text
//!     identity   quarter turns   half turn   mirrors   diagonals
//!   (    36    +     2 * 2     +     8     + 2 * 12  +   2 * 0   ) / 8  =  9
//! ```
//!
//! The identity's term is the number of all packings, and takes nearly all the time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;

use super::model;
use super::piece::Copies;
use super::puzzle::{Placed, Puzzle};
use super::quotient::Quotient;
use super::symmetry::{Group, Symmetry};
use crate::base::count::Count;
use crate::base::limits::{Limits, Stopped};
use crate::cover::{Problem, Solver};

/// How many packings a puzzle has, with and without its symmetries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    all: Count,
    distinct: Count,
    symmetries: usize,
}

impl Counts {
    /// The number of packings.
    pub fn all(&self) -> &Count {
        &self.all
    }

    /// Their number if those that a symmetry takes to each other count as one. It is exact only if
    /// [`Counts::all`] is.
    pub fn distinct(&self) -> &Count {
        &self.distinct
    }

    /// How many rotations and reflections, the identity included, take the board onto itself and the
    /// set of pieces onto itself.
    pub fn symmetries(&self) -> usize {
        self.symmetries
    }
}

/// Counts until there are `limit` packings in all.
pub fn count(puzzle: &Puzzle, solver: &Solver, limits: &Limits, limit: Option<u64>) -> Counts {
    let group = Group::of(puzzle);
    let symmetries = group.symmetries().len();
    // One timeout has to last for all the terms.
    let limits = limits.shared();
    let mut sum = Sum {
        solver: solver.clone().limits(limits.clone()),
        limits,
        total: BigUint::ZERO,
    };
    let mut stopped = match puzzle.obstacle() {
        Some(_) => None,
        None => sum.add_all(puzzle, &group, limit).err(),
    };
    let all = Count::new(sum.total.clone(), stopped);
    if stopped.is_none() && sum.total != BigUint::ZERO {
        stopped = sum.add_symmetric(puzzle, &group).err();
    }
    // A whole sum divides exactly. Rounded up, a part of it is still a lower bound.
    let distinct = Count::new((sum.total + (symmetries - 1)) / symmetries, stopped);
    Counts {
        all,
        distinct,
        symmetries,
    }
}

/// The sum in Burnside's lemma.
struct Sum {
    solver: Solver,
    limits: Limits,
    total: BigUint,
}

impl Sum {
    /// Adds the identity's term.
    fn add_all(
        &mut self,
        puzzle: &Puzzle,
        group: &Group,
        limit: Option<u64>,
    ) -> Result<(), Stopped> {
        let Some(anchor) = anchor(puzzle, group) else {
            return self.add(model::whole(puzzle).problem(), 1, limit);
        };
        let others = (puzzle.placements.iter()).filter(|placed| placed.piece != anchor);
        for (orbit_size, firsts) in orbits_by_size(puzzle, group, anchor) {
            let placements = firsts.into_iter().chain(others.clone());
            let model = model::build(puzzle.board.size(), &puzzle.quotas, placements);
            self.add(model.problem(), orbit_size, limit)?;
        }
        Ok(())
    }

    /// Adds the other terms.
    fn add_symmetric(&mut self, puzzle: &Puzzle, group: &Group) -> Result<(), Stopped> {
        for (symmetry, class_size) in group.classes() {
            let Some(quotient) = Quotient::new(puzzle, symmetry) else {
                continue;
            };
            for share in quotient.shares() {
                // A short search ends before it looks at the limits.
                self.limits.check()?;
                if let Some(model) = quotient.model(&share) {
                    self.add(model.problem(), class_size, None)?;
                }
            }
        }
        Ok(())
    }

    /// Adds each cover of `problem` so many `times`, and stops if the total comes to `limit`.
    fn add(&mut self, problem: &Problem, times: usize, limit: Option<u64>) -> Result<(), Stopped> {
        let count = match limit {
            Some(limit) => {
                let missing = u64::try_from(limit - &self.total).unwrap_or(limit);
                (self.solver).count_up_to(problem, missing.div_ceil(times as u64))
            }
            None => self.solver.count(problem),
        };
        let covers: BigUint = count.decimal().parse().unwrap_or_default();
        self.total += covers * times;
        if let Some(limit) = limit.map(BigUint::from)
            && self.total >= limit
        {
            self.total = limit;
            return Err(Stopped::Enough);
        }
        count.stopped().map_or(Ok(()), Err)
    }
}

/// The symmetries under which `piece` stays itself.
fn keeping(group: &Group, piece: usize) -> impl Iterator<Item = &Symmetry> {
    (group.symmetries().iter()).filter(move |symmetry| symmetry.pieces[piece] == piece)
}

/// The piece with which to break the symmetry, such as the X pentomino. It has one copy, so
/// placements of it that are images of each other are in equally many packings, and one of them can
/// be counted for all.
fn anchor(puzzle: &Puzzle, group: &Group) -> Option<usize> {
    let mut placements = vec![0; puzzle.pieces.len()];
    for placed in &puzzle.placements {
        placements[placed.piece] += 1;
    }
    (0..puzzle.pieces.len())
        .filter(|&piece| puzzle.pieces[piece].copies == Copies::ONE)
        .min_by_key(|&piece| (Reverse(keeping(group, piece).count()), placements[piece]))
}

/// The first placement in each orbit of those of `piece`, by the size of the orbit.
fn orbits_by_size<'a>(
    puzzle: &'a Puzzle,
    group: &Group,
    piece: usize,
) -> BTreeMap<usize, Vec<&'a Placed>> {
    let mut firsts: BTreeMap<usize, Vec<&Placed>> = BTreeMap::new();
    for placed in (puzzle.placements.iter()).filter(|placed| placed.piece == piece) {
        let images = || keeping(group, piece).map(|symmetry| symmetry.apply(placed));
        if images().all(|image| image >= *placed) {
            let orbit: BTreeSet<Placed> = images().collect();
            firsts.entry(orbit.len()).or_default().push(placed);
        }
    }
    firsts
}
