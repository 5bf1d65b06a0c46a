//! Which candidate to probe next, and for how long.
//!
//! Each *pass* goes through the unknown candidates once, and allows a probe more work than the pass
//! before. If they ran one after another, a first pass that is too short to find any solution would
//! fail thousands of times. So they run side by side, and the one that has wasted least goes next:
//!
//! ```text
//!    pass 0   + - + + + - + + - + + +      +  settled its candidate
//!    pass 1           -   +     -          -  gave up, and wasted its work
//!    pass 2                   +
//! ```
//!
//! A hard proof thus never holds up the easy candidates, nor they a grid in which all are hard.

use crate::base::random::Random;
use crate::board::{Digit, DigitSet};

/// Each pass allows this many times the work of the one before, so little is done twice.
const GROWTH: u64 = 4;

/// The last of these allows centuries.
const PASSES: u32 = 22;

/// The first pass allows this much times the square of the number of cells, which is what filling a
/// loose grid takes with some dead ends.
const FIRST_WORK: u64 = 8;

/// A pass starts as if it had wasted this many probes, so that the cheaper ones go first.
const HANDICAP: u64 = 8;

#[derive(Clone, Copy)]
pub struct Probe {
    pub cell: usize,
    pub digit: Digit,
    pub pass: usize,
    pub work: u64,
}

struct Pass {
    work: u64,
    wasted: u64,
    /// Its place in the order of the candidates.
    next: usize,
}

struct Entry {
    cell: usize,
    digit: Digit,
    /// The most work that a probe of it has had.
    tried_with: u64,
}

pub struct Passes {
    order: Vec<Entry>,
    passes: Vec<Pass>,
}

impl Passes {
    /// For these candidates, by cell.
    pub fn new(unknown: &[DigitSet]) -> Passes {
        let mut order = Vec::new();
        for (cell, set) in unknown.iter().enumerate() {
            order.extend(set.iter().map(|digit| Entry {
                cell,
                digit,
                tried_with: 0,
            }));
        }
        // Neighbours tend to be alike, and a run of hard ones would be taken for the rule.
        Random::new(0, 0).shuffle(&mut order);
        let first = FIRST_WORK * (unknown.len() as u64).pow(2);
        let pass = |number: u32| {
            let work = first.saturating_mul(GROWTH.pow(number));
            Pass {
                work,
                wasted: work.saturating_mul(HANDICAP),
                next: 0,
            }
        };
        let passes = (0..PASSES).map(pass).collect();
        Passes { order, passes }
    }

    /// The next probe of a candidate that is still `unknown`, unless it needs more than `most` work.
    /// It counts as wasted until it has [paid off](Passes::pay_off).
    pub fn next(&mut self, unknown: &[DigitSet], most: u64) -> Option<Probe> {
        loop {
            let passes = self.passes.iter_mut().enumerate();
            let unfinished = passes.filter(|(_, pass)| pass.next < self.order.len());
            let (number, pass) = unfinished.min_by_key(|(_, pass)| pass.wasted)?;
            if pass.work > most {
                return None;
            }
            let entry = &mut self.order[pass.next];
            pass.next += 1;
            if unknown[entry.cell].contains(entry.digit) && entry.tried_with < pass.work {
                entry.tried_with = pass.work;
                pass.wasted = pass.wasted.saturating_add(pass.work);
                return Some(Probe {
                    cell: entry.cell,
                    digit: entry.digit,
                    pass: number,
                    work: pass.work,
                });
            }
        }
    }

    pub fn pay_off(&mut self, probe: Probe) {
        self.passes[probe.pass].wasted -= probe.work;
    }
}
