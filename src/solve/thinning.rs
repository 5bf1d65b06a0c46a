//! Taking the spare clues out of a grid that has exactly one solution.
//!
//! A clue is spare if, without it, no solution has another digit in its cell. One that is needed
//! stays needed as others go, so none is left spare once each has been judged.
//!
//! Proofs get harder as clues go, and on a large grid a few would take hours. So under an
//! [`Allowance`] they come in *passes*: the first gives each clue little work, and each later one
//! gives more to those that are still undecided, until the work is used up.

use super::inquiry::{Inquiry, clues_in_doubt};
use crate::base::limits::{Limits, Stopped};
use crate::board::{CandidateGrid, DigitSet, Grid};

/// Each pass gives a clue this many times the work of the one before, so little is done twice.
const GROWTH: u64 = 4;

/// The work that proofs may take, in the units of a `Watch`.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// For one clue, in the first pass and in any.
    pub first: u64,
    pub most: u64,
    pub total: u64,
}

impl Allowance {
    pub const UNLIMITED: Allowance = Allowance::for_each(u64::MAX);

    /// One pass, with this much for each clue.
    pub const fn for_each(work: u64) -> Allowance {
        Allowance {
            first: work,
            most: work,
            total: u64::MAX,
        }
    }
}

/// What a search says of a clue, or of a set of them.
#[derive(PartialEq)]
enum Need {
    Spare,
    Needed,
    /// The search was given up.
    Unknown,
}

pub struct Thinning<'a> {
    /// The candidates that a cell has without its clue.
    bare: CandidateGrid,
    /// Those that are left.
    clues: Grid,
    limits: &'a Limits,
    /// The work for one clue in this pass, and what is left for all.
    work_each: u64,
    work_left: u64,
}

impl<'a> Thinning<'a> {
    /// `clues`, written over `bare`, leave exactly one solution.
    pub fn new(bare: CandidateGrid, clues: Grid, limits: &'a Limits) -> Thinning<'a> {
        Thinning {
            bare,
            clues,
            limits,
            work_each: 0,
            work_left: 0,
        }
    }

    /// The clues that are left.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Takes out, in order, each of these sets of cells whose clues are spare together. Returns
    /// whether all could be judged, so that none is left spare.
    pub fn run(&mut self, order: &[&[usize]], allowance: Allowance) -> Result<bool, Stopped> {
        (self.work_each, self.work_left) = (allowance.first, allowance.total);
        let mut undecided = self.pass(order)?;
        while !undecided.is_empty() && self.work_left > 0 && self.work_each < allowance.most {
            self.work_each = self.work_each.saturating_mul(GROWTH).min(allowance.most);
            undecided = self.pass(&undecided)?;
        }
        Ok(undecided.is_empty())
    }

    /// Returns the sets that it left undecided.
    fn pass<'b>(&mut self, mut order: &[&'b [usize]]) -> Result<Vec<&'b [usize]>, Stopped> {
        let mut undecided = Vec::new();
        while !order.is_empty() && self.work_left > 0 {
            let sets = clues_in_doubt(self.clues.filled().count()).div_ceil(order[0].len());
            let (doubted, later) = order.split_at(sets.min(order.len()));
            let mut inquiry = Inquiry::new(self.grid_without(&doubted.concat()));
            for &cells in doubted {
                match self.need_for(cells, &mut inquiry)? {
                    Need::Spare => cells.iter().for_each(|&cell| self.clues.put(cell, None)),
                    Need::Needed => {}
                    Need::Unknown => undecided.push(cells),
                }
            }
            order = later;
        }
        undecided.extend(order);
        Ok(undecided)
    }

    /// Takes the clues of `cells` out one by one, and stops at the first that is not spare.
    fn need_for(&mut self, cells: &[usize], inquiry: &mut Inquiry) -> Result<Need, Stopped> {
        for (place, &cell) in cells.iter().enumerate() {
            let Some(digit) = self.clues.at(cell) else {
                continue;
            };
            let mut grid = self.grid_without(&cells[..=place]);
            grid.parts_mut().1[cell] -= DigitSet::from(digit);
            let need = self.search(&grid, inquiry)?;
            if need != Need::Spare {
                return Ok(need);
            }
        }
        Ok(Need::Spare)
    }

    /// Looks for a solution of `grid`, which denies a clue.
    fn search(&mut self, grid: &CandidateGrid, inquiry: &mut Inquiry) -> Result<Need, Stopped> {
        // Most of these searches end at once, and a search does not count its own setting up. That
        // takes about a unit of work for each candidate.
        self.limits.charge(grid.rules().size().pow(3));
        self.limits.check()?;

        let allowed = self.work_each.min(self.work_left);
        let mut watch = self.limits.start().within(allowed);
        let found = inquiry.solve(grid, &mut watch);
        self.work_left -= allowed - watch.work_left();
        match found {
            Ok(None) => Ok(Need::Spare),
            Ok(Some(_)) => Ok(Need::Needed),
            // Only the allowance stops with `Enough`. The caller's limits end the whole run.
            Err(Stopped::Enough) => Ok(Need::Unknown),
            Err(why) => Err(why),
        }
    }

    fn grid_without(&self, cells: &[usize]) -> CandidateGrid {
        let mut grid = self.bare.clone();
        let (_, sets) = grid.parts_mut();
        for (cell, set) in sets.iter_mut().enumerate() {
            *set = self.clues.at(cell).map_or(*set, DigitSet::from);
        }
        for &cell in cells {
            sets[cell] = self.bare.sets()[cell];
        }
        grid
    }
}
