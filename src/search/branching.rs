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
//!
//! The guess is the candidate with the most activity, over its two ratings together and the square
//! of the number of its cell's candidates.

use super::agenda::Culprits;
use super::model::Model;
use super::state::{State, digits};
use crate::base::random::Random;
use crate::board::{Cells, DigitSet, MAX_SIZE};

/// Each dead end counts for this much more than the last.
const GROWTH: f32 = 1.002;

/// Activities are scaled down before they leave the range of a float, but never to nothing.
const MAX_BUMP: f32 = 1e20;
const MIN_ACTIVITY: f32 = 1e-10;

/// The cells that were solved on the way to a dead end share this much of a bump. The guessed cell
/// gets a whole one, and so do the culprits between them.
const BUMP_FOR_SOLVED: f32 = 2.0;

/// A branch that was never tried is taken to be a little better than the average, which is 1.
const FIRST_RATING: f32 = 0.7;

/// The part that the latest try has in a rating, and in the average of a depth.
const RATING_RATE: f32 = 0.1;
const AVERAGE_RATE: f32 = 0.05;

/// Added to what is divided by, since it nears 0 where every branch fails.
const MARGIN: f32 = 0.05;

/// A depth is told by the number of open cells, in steps of this many.
const CELLS_A_DEPTH: usize = 4;

/// Cells are scored this many at a time.
const LANES: usize = 8;

/// Positive floats are in the order of their bits. So a score can carry its cell in the lowest of
/// them, and the greatest integer names the best cell.
const CELL_BITS: i32 = (MAX_SIZE * MAX_SIZE).next_power_of_two() as i32 - 1;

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
    /// Padded to whole blocks with 0, so that only a real cell can be the best.
    activities: Vec<f32>,
    /// What the next dead end adds to them.
    bump: f32,
    /// By candidate: for removing it, and for placing it. Lower is better.
    ratings: Vec<[f32; 2]>,
    /// The two together, as the bits of a float: by block of cells, and then by digit.
    costs: Vec<[i32; LANES]>,
    /// By depth, how little its branches achieve.
    averages: Vec<f32>,
    /// By cell, the digits to try before any others. It is empty unless the search is steered.
    preferred: Vec<u32>,
}

impl Branching {
    pub fn new<const W: usize>(model: &Model<W>) -> Branching {
        let cells = model.size * model.size;
        let mut activities = model.priorities.clone();
        activities.resize(cells.next_multiple_of(LANES), 0.0);
        Branching {
            size: model.size,
            activities,
            bump: 1.0,
            ratings: vec![[FIRST_RATING; 2]; cells * model.size],
            costs: vec![[cost([FIRST_RATING; 2]); LANES]; cells.div_ceil(LANES) * model.size],
            averages: vec![1.0; cells / CELLS_A_DEPTH + 1],
            preferred: Vec::new(),
        }
    }

    /// Starts each rating up to a sixteenth off, so that ties fall at random.
    pub fn shuffle(&mut self, random: &mut Random) {
        for candidate in 0..self.ratings.len() {
            self.ratings[candidate][0] += random.below(1 << 20) as f32 / (1 << 24) as f32;
            self.update_cost(candidate / self.size, candidate % self.size);
        }
    }

    /// From now on, tries these digits of each cell first.
    pub fn prefer(&mut self, sets: &[DigitSet]) {
        self.preferred.clear();
        self.preferred.extend(sets.iter().map(|set| set.bits()));
    }

    /// The best candidate to place; `None` if no cell is open.
    #[inline(always)]
    pub fn choose<const W: usize>(&self, state: &State<W>) -> Option<Branch> {
        if state.open.is_empty() {
            return None;
        }
        let cell = self.best_cell(state.masks());
        let costs = &self.costs[cell / LANES * self.size..];
        let mask = match self.preferred.get(cell) {
            Some(preferred) if preferred & state.mask(cell) != 0 => preferred & state.mask(cell),
            _ => state.mask(cell),
        };
        let digit = digits(mask).min_by_key(|&digit| costs[digit][cell % LANES])?;
        Some(Branch {
            cell: cell as u16,
            digit: digit as u8,
            is_placed: true,
        })
    }

    /// The loops over lanes have no branch, so that the compiler vectorises them.
    #[inline(always)]
    fn best_cell(&self, masks: &[u32]) -> usize {
        let masks = masks.as_chunks::<LANES>().0;
        let activities = self.activities.as_chunks::<LANES>().0;
        let mut best = [0; LANES];
        for (block, costs) in self.costs.chunks_exact(self.size).enumerate() {
            let (mut masks, activities) = (masks[block], activities[block]);
            let (mut least, mut counts) = ([i32::MAX; LANES], [0; LANES]);
            for costs in costs {
                for i in 0..LANES {
                    let has_digit = (masks[i] & 1) as i32;
                    least[i] = least[i].min(costs[i] | (has_digit - 1) & i32::MAX);
                    counts[i] += has_digit;
                    masks[i] >>= 1;
                }
            }
            for i in 0..LANES {
                let (count, cost) = (counts[i] as f32, f32::from_bits(least[i] as u32));
                let score = (activities[i] / (count * count * cost)).to_bits() as i32;
                let key = (score | CELL_BITS) - (block * LANES + i) as i32;
                best[i] = best[i].max(if counts[i] > 1 { key } else { 0 });
            }
        }
        (!best.into_iter().fold(0, i32::max) & CELL_BITS) as usize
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
        self.rate(branch, before.open, 1.0 + left * left);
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
        self.activities[usize::from(branch.cell)] += self.bump;
        self.share_out(self.bump, culprits & before.open);
        self.share_out(self.bump * BUMP_FOR_SOLVED, before.open - state.open);
        self.bump *= GROWTH;
        if self.bump > MAX_BUMP {
            for activity in &mut self.activities[..self.size * self.size] {
                *activity = (*activity / MAX_BUMP).max(MIN_ACTIVITY);
            }
            self.bump /= MAX_BUMP;
        }
    }

    #[inline(always)]
    fn share_out<const W: usize>(&mut self, bump: f32, mut cells: Cells<W>) {
        let share = bump / cells.len() as f32;
        while let Some(cell) = cells.pop() {
            self.activities[cell] += share;
        }
    }

    /// `result` is 0 for a dead end, and else from 1 to 2 by how much is left to solve.
    #[inline(always)]
    fn rate<const W: usize>(&mut self, branch: Branch, open: Cells<W>, result: f32) {
        let (cell, digit) = (usize::from(branch.cell), usize::from(branch.digit));
        let average = &mut self.averages[open.len() / CELLS_A_DEPTH];
        *average += AVERAGE_RATE * (result - *average);
        let rating = &mut self.ratings[cell * self.size + digit][usize::from(branch.is_placed)];
        *rating += RATING_RATE * (result / (*average + MARGIN) - *rating);
        self.update_cost(cell, digit);
    }

    #[inline(always)]
    fn update_cost(&mut self, cell: usize, digit: usize) {
        let ratings = self.ratings[cell * self.size + digit];
        self.costs[cell / LANES * self.size + digit][cell % LANES] = cost(ratings);
    }
}

#[inline(always)]
fn cost([removed, placed]: [f32; 2]) -> i32 {
    (removed + placed + MARGIN).to_bits() as i32
}
