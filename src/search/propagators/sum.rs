//! A weighted sum.
//!
//! Its cells are put in *groups* that have one weight and all differ. Three such cells add up to at
//! least 1 + 2 + 3, and not just 1 + 1 + 1. Each group then has a least and a most, and what the
//! other groups cannot make up for bounds it further. Where that leaves it only a few sets of
//! digits, they are all tried.

use std::ops::RangeInclusive;

use super::interface::{Context, Propagator, lock};
use super::lanes::{Fitting, LANES};
use super::sets::sum_of;
use crate::board::{Cells, MAX_SIZE, relation};
use crate::search::state::{DeadEnd, State, is_single};

/// Trying a group's sets seldom finds more than its bounds do, if its sum may vary by more than
/// this, or if there are more sets than this.
const MAX_SPREAD: i32 = 2;
const MAX_SETS: usize = 32;

/// Beyond what any sum can reach, and far from an overflow.
const MAX_TOTAL: i64 = 1 << 30;

struct Group<const W: usize> {
    weight: i32,
    cells: Cells<W>,
}

/// A cell of a group. One loop over these has no branch that is hard to predict.
struct Term {
    cell: u16,
    group: u16,
    /// All ones, except at the first cell of a group.
    continues: u32,
    /// The weight is in one of these, and the other is 0.
    plus: i32,
    minus: i32,
}

/// The least different digits that a group's cells could hold, the greatest, and those that are
/// settled. It fills this many words of the scratch.
type Extremes = [u32; 3];

pub struct Sum<const W: usize> {
    groups: Vec<Group<W>>,
    terms: Vec<Term>,
    /// With digits counted from 0.
    total: i32,
    scope: Cells<W>,
    /// With more slack than this either way, no cell can lose a digit.
    reach: i32,
}

impl<const W: usize> Sum<W> {
    pub fn new(sum: &relation::Sum, size: usize, peers: &[Cells<W>]) -> Sum<W> {
        let groups = group(sum, peers);
        let mut terms = Vec::with_capacity(sum.cells.len());
        for (index, group) in groups.iter().enumerate() {
            let term = |(place, cell): (usize, usize)| Term {
                cell: cell as u16,
                group: index as u16,
                continues: if place == 0 { 0 } else { u32::MAX },
                plus: group.weight.max(0),
                minus: group.weight.min(0),
            };
            terms.extend(group.cells.iter().enumerate().map(term));
        }
        let total = sum.total.clamp(-MAX_TOTAL, MAX_TOTAL) - sum.weights.iter().sum::<i64>();
        let heaviest = groups.iter().map(|group| group.weight.abs()).max();
        Sum {
            reach: heaviest.unwrap_or(0) * (size as i32 - 1),
            groups,
            terms,
            total: total as i32,
            scope: Cells::listed(&sum.cells),
        }
    }

    pub fn scratch_len(&self) -> usize {
        self.groups.len() * Extremes::default().len()
    }

    /// Finds each group's extremes. Returns how far the total is above the least that the terms
    /// can add up to, and how far below the most.
    #[inline(always)]
    fn slack(&self, extremes: &mut [Extremes], state: &State<W>) -> (i32, i32) {
        let (mut above, mut below) = (self.total, -self.total);
        let [mut lows, mut highs, mut solved] = [0u32; 3];
        for term in &self.terms {
            let mask = state.mask(term.cell.into());
            lows &= term.continues;
            highs &= term.continues;
            solved &= term.continues;
            // Each cell takes the first free digit from its own least up, and likewise down. If
            // that runs off the end there is no solution, and so any bound is sound.
            let (upwards, downwards) =
                (mask | mask.wrapping_neg(), u32::MAX >> mask.leading_zeros());
            let low = (upwards & !lows | 1 << 31).trailing_zeros();
            let high = (downwards & !highs | 1).ilog2();
            lows |= 1 << low;
            highs |= 1 << high;
            solved |= if is_single(mask) { mask } else { 0 };
            above -= term.plus * low as i32 + term.minus * high as i32;
            below += term.plus * high as i32 + term.minus * low as i32;
            extremes[usize::from(term.group)] = [lows, highs, solved];
        }
        (above, below)
    }
}

impl<const W: usize> Propagator<W> for Sum<W> {
    fn scope(&self) -> Cells<W> {
        self.scope
    }

    #[inline(always)]
    fn work(&self) -> usize {
        2 + self.terms.len()
    }

    #[inline(always)]
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let (above, below) = self.slack(context.scratch.as_chunks_mut().0, state);
        if above < 0 || below < 0 {
            return Err(DeadEnd);
        } else if above.min(below) > self.reach {
            return Ok(());
        }
        for (index, group) in self.groups.iter().enumerate() {
            let [lows, highs, solved]: Extremes = context.scratch.as_chunks().0[index];
            let (lows, highs) = (lows & !solved, highs & !solved);
            // How far the group's sum may rise from its least, and fall from its most.
            let (rise, fall) = match group.weight {
                1 => (above, below),
                -1 => (below, above),
                weight if weight > 0 => (above / weight, below / weight),
                weight => (below / -weight, above / -weight),
            };
            let (least, most) = (sum_of(lows), sum_of(highs));
            let (low, high) = (least.max(most - fall), most.min(least + rise));
            if low > high {
                return Err(DeadEnd);
            } else if (low, high) == (least, most) {
                continue;
            }
            let mut open = group.cells & state.open;
            if high - low <= MAX_SPREAD && try_sets(open, low..=high, context, state)? {
                continue;
            }
            let keep = smear(lows, rise, |mask, by| mask << by)
                & smear(highs, fall, |mask, by| mask >> by);
            while let Some(cell) = open.pop() {
                state.narrow(cell, keep)?;
            }
        }
        Ok(())
    }
}

/// Tries the sets with these `sums` on `cells`, if that is worth it. Returns whether it was.
#[inline(always)]
fn try_sets<const W: usize>(
    cells: Cells<W>,
    sums: RangeInclusive<i32>,
    context: &Context<W>,
    state: &mut State<W>,
) -> Result<bool, DeadEnd> {
    let length = cells.len();
    let mut range = match context.sets.find(length, sums) {
        Some(range) if length > 1 && range.len() <= MAX_SETS => range,
        _ => return Ok(false),
    };
    let mut masks = [0; MAX_SIZE];
    for (mask, cell) in masks.iter_mut().zip(cells.iter()) {
        *mask = state.mask(cell);
    }
    let mut fitting = Fitting::NONE;
    while !range.is_empty() {
        let sets = context.sets.block(range.clone());
        fitting.add(&masks[..length], &sets, |_| sets);
        range.start += LANES;
    }
    for (cell, &keep) in cells.iter().zip(&fitting.kept) {
        state.narrow(cell, keep)?;
    }
    lock(fitting.needed, cells, context.peers, state)?;
    Ok(true)
}

/// The union of `mask` shifted by each distance up to `most`.
#[inline(always)]
fn smear(mut mask: u32, most: i32, shift: impl Fn(u32, i32) -> u32) -> u32 {
    let mut left = most;
    for doubling in [1, 2, 4, 8, 16] {
        let step = doubling.min(left);
        mask |= shift(mask, step);
        left -= step;
    }
    mask
}

/// Grows each group greedily, by the cell that leaves it the most room.
fn group<const W: usize>(sum: &relation::Sum, peers: &[Cells<W>]) -> Vec<Group<W>> {
    let mut groups = Vec::new();
    let mut left: Vec<(usize, i64)> = sum.terms().collect();
    while let Some(&(_, weight)) = left.first() {
        let alike = left.iter().filter(|term| term.1 == weight);
        let mut room: Cells<W> = alike.map(|term| term.0).collect();
        let mut cells = Cells::NONE;
        while let Some(cell) = room.iter().max_by_key(|&cell| (peers[cell] & room).len()) {
            cells.insert(cell);
            room &= peers[cell];
        }
        left.retain(|term| !cells.contains(term.0));
        let weight = weight as i32;
        groups.push(Group { weight, cells });
    }
    groups
}
