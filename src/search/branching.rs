//! What to guess next.
//!
//! A guess is one candidate: it is placed, and then, if need be, removed. A proof of uniqueness
//! must refute nearly every branch, so the best guess is the one that fails soonest. Two things are
//! learnt as the search goes:
//!
//! - A cell's *activity* grows when it has a part in a dead end, and recent ones count most. This
//!   is the dom/wdeg heuristic of constraint solvers.
//! - A candidate's *ratings* say how little its two branches have achieved, against other guesses
//!   at the same depth. This is Vilím, Laborie and Shaw's failure-directed search.

use super::agenda::Culprits;
use super::model::Model;
use super::state::{State, digits};
use crate::base::random::Random;
use crate::board::Cells;

/// Each dead end counts for this much more than the last.
const GROWTH: f32 = 1.002;

/// Activities are scaled down before they leave the range of a float.
const MAX_BUMP: f32 = 1e20;

const BUMP_GUESS: f32 = 1.0;
const BUMP_CULPRITS: f32 = 1.0;
const BUMP_SOLVED: f32 = 1.0;
const BASE: f32 = 0.5;
const POWER: i32 = 2;

/// A branch that was never tried is taken to be a little better than the average, which is 1.
const FIRST_RATING: f32 = 0.7;

/// The part that the latest try has in a rating, and in the average of a depth.
const RATING_RATE: f32 = 0.1;
const AVERAGE_RATE: f32 = 0.05;

/// A depth is told by the number of open cells, in steps of this many.
const CELLS_A_DEPTH: usize = 4;

const LANES: usize = 8;
const CELL_BITS: i32 = 1023;

/// One side of a guess.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: u16,
    pub digit: u8,
    pub is_placed: bool,
}

/// A node before it was propagated.
#[derive(Clone, Copy)]
pub struct Before<const W: usize> {
    open: Cells<W>,
    candidates: usize,
}

impl<const W: usize> Before<W> {
    #[inline(always)]
    pub fn of(state: &State<W>, size: usize) -> Before<W> {
        Before {
            open: state.open,
            candidates: state.candidates(size),
        }
    }
}

#[derive(Clone)]
pub struct Branching {
    size: usize,
    activities: Vec<f32>,
    /// What the next dead end adds to them.
    bump: f32,
    /// By candidate: for removing it, and for placing it. Lower is better.
    ratings: Vec<[f32; 2]>,
    /// The bits of the sum of each candidate's ratings: by block of cells, and then by digit.
    keys: Vec<[i32; LANES]>,
    /// By depth, how little its branches achieve.
    averages: Vec<f32>,
}

impl Branching {
    pub fn new<const W: usize>(model: &Model<W>) -> Branching {
        let cells = model.size * model.size;
        let mut activities = model.priorities.clone();
        activities.resize(cells.next_multiple_of(LANES), 0.0);
        Branching {
            size: model.size,
            keys: vec![[key([FIRST_RATING; 2]); LANES]; cells.div_ceil(LANES) * model.size],
            activities,
            bump: 1.0,
            ratings: vec![[FIRST_RATING; 2]; cells * model.size],
            averages: vec![1.0; cells / CELLS_A_DEPTH + 1],
        }
    }

    /// Starts each rating a little off, so that ties fall at random.
    pub fn shuffle(&mut self, random: &mut Random) {
        for candidate in 0..self.ratings.len() {
            self.ratings[candidate][0] += random.below(1 << 20) as f32 / (1 << 24) as f32;
            self.update_key(candidate / self.size, candidate % self.size);
        }
    }

    /// The best candidate to place; `None` if no cell is open.
    ///
    /// Cells are scored a block at a time, in plain loops that the compiler vectorises. Positive
    /// floats are ordered as their bits are, so a key can carry an index in its lowest ones.
    #[inline(always)]
    pub fn choose<const W: usize>(&self, state: &State<W>) -> Option<Branch> {
        let masks = state.masks().as_chunks::<LANES>().0;
        let activities = self.activities.as_chunks::<LANES>().0;
        let keys = self.keys.chunks_exact(self.size);
        let mut best = [0; LANES];
        for (block, ((masks, activities), keys)) in masks.iter().zip(activities).zip(keys).enumerate() {
            let (mut least, mut counts, mut rest) = ([i32::MAX; LANES], [0i32; LANES], *masks);
            for keys in keys {
                for i in 0..LANES {
                    let is_candidate = (rest[i] & 1) as i32;
                    least[i] = least[i].min(keys[i] | (is_candidate - 1) & i32::MAX);
                    counts[i] += is_candidate;
                    rest[i] >>= 1;
                }
            }
            for i in 0..LANES {
                let (count, rating) = (counts[i] as f32, f32::from_bits(least[i] as u32));
                let score = activities[i] / (count * count * rating);
                let key = score.to_bits() as i32 | CELL_BITS;
                let key = key - (block * LANES + i) as i32;
                best[i] = best[i].max(if counts[i] > 1 && activities[i] > 0.0 { key } else { 0 });
            }
        }
        let best = best.into_iter().max().filter(|&key| key > 0)?;
        let cell = (!best & CELL_BITS) as usize;
        let keys = &self.keys[cell / LANES * self.size..];
        let digit = digits(state.mask(cell)).min_by_key(|&digit| keys[digit][cell % LANES])?;
        Some(Branch {
            cell: cell as u16,
            digit: digit as u8,
            is_placed: true,
        })
    }

    /// `branch` has led to `state`, which is alive.
    #[inline(always)]
    pub fn note_progress<const W: usize>(
        &mut self,
        branch: Branch,
        before: Before<W>,
        state: &State<W>,
    ) {
        let unsolved = |candidates: usize| (candidates - self.size * self.size) as f32;
        let left = unsolved(state.candidates(self.size)) / unsolved(before.candidates).max(1.0);
        self.rate(branch, before.open, BASE + left.powi(POWER));
    }

    /// `branch` has led to `state`, which is a dead end.
    #[inline(always)]
    pub fn note_dead_end<const W: usize>(
        &mut self,
        branch: Branch,
        before: Before<W>,
        state: &State<W>,
        Culprits(culprits): Culprits<W>,
    ) {
        self.rate(branch, before.open, 0.0);
        self.activities[usize::from(branch.cell)] += self.bump * BUMP_GUESS;
        for (mut cells, k) in [
            (culprits & before.open, BUMP_CULPRITS),
            (before.open - state.open, BUMP_SOLVED),
        ] {
            let share = k * self.bump / cells.len() as f32;
            while let Some(cell) = cells.pop() {
                self.activities[cell] += share;
            }
        }
        self.bump *= GROWTH;
        if self.bump > MAX_BUMP {
            self.activities
                .iter_mut()
                .for_each(|value| *value = (*value / MAX_BUMP).max(if *value > 0.0 { 1e-10 } else { 0.0 }));
            self.bump /= MAX_BUMP;
        }
    }

    #[inline(always)]
    fn rate<const W: usize>(&mut self, branch: Branch, open: Cells<W>, result: f32) {
        let average = &mut self.averages[open.len() / CELLS_A_DEPTH];
        *average += AVERAGE_RATE * (result - *average);
        let candidate = usize::from(branch.cell) * self.size + usize::from(branch.digit);
        let rating = &mut self.ratings[candidate][usize::from(branch.is_placed)];
        *rating += RATING_RATE * (result / (*average + 0.05) - *rating);
        self.update_key(branch.cell.into(), branch.digit.into());
    }

    #[inline(always)]
    fn update_key(&mut self, cell: usize, digit: usize) {
        let ratings = self.ratings[cell * self.size + digit];
        self.keys[cell / LANES * self.size + digit][cell % LANES] = key(ratings);
    }
}

#[inline(always)]
fn key([removed, placed]: [f32; 2]) -> i32 {
    (removed + placed + 0.01).to_bits() as i32
}
