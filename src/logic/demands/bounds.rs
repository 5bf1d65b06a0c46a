//! How small and how large the terms of a sum can be.
//!
//! Three cells that see each other add up to at least 1 + 2 + 3. So the terms are split into such
//! *teams*, each of one weight, and bounded team by team.

use smallvec::SmallVec;

use crate::board::relation::Sum;
use crate::board::{DigitSet, MAX_SIZE};

#[derive(Clone)]
pub struct Bounds {
    teams: Vec<Team>,
    total: i64,
}

#[derive(Clone)]
struct Team {
    weight: i64,
    cells: Vec<usize>,
}

impl Bounds {
    pub fn new(sum: &Sum, sees: impl Fn(usize, usize) -> bool) -> Bounds {
        let mut teams: Vec<Team> = Vec::new();
        for (cell, weight) in sum.terms() {
            let takes_it = |team: &&mut Team| {
                team.weight == weight && team.cells.iter().all(|&other| sees(cell, other))
            };
            match teams.iter_mut().find(takes_it) {
                Some(team) => team.cells.push(cell),
                None => teams.push(Team {
                    weight,
                    cells: vec![cell],
                }),
            }
        }
        let total = sum.total;
        Bounds { teams, total }
    }

    /// Takes from each cell the digits that are too small or too large, whatever the others hold.
    /// `None` if the sum cannot be reached.
    pub fn narrow(&self, sets: &mut [DigitSet]) -> Option<()> {
        let mut reaches: SmallVec<[(i64, i64); MAX_SIZE]> = SmallVec::new();
        let (mut least, mut most) = (0, 0);
        for team in &self.teams {
            let (low, high) = team.reach(sets, None)?;
            reaches.push((low, high));
            (least, most) = (least + low, most + high);
        }
        if !(least..=most).contains(&self.total) {
            return None;
        }
        for (team, (low, high)) in self.teams.iter().zip(reaches) {
            let mut kept: SmallVec<[DigitSet; MAX_SIZE]> = SmallVec::new();
            for &cell in &team.cells {
                if sets[cell].at_most_one() {
                    kept.push(sets[cell]);
                    continue;
                }
                let (others_low, others_high) = team.reach(sets, Some(cell))?;
                let room = self.total - (most - high + others_high)
                    ..=self.total - (least - low + others_low);
                let digits = sets[cell].iter();
                let fitting = digits.filter(|d| room.contains(&(team.weight * i64::from(d.get()))));
                kept.push(fitting.collect());
            }
            for (&cell, digits) in team.cells.iter().zip(kept) {
                sets[cell] = digits;
            }
        }
        Some(())
    }
}

impl Team {
    /// The least and the most that it can add, perhaps without one of its cells.
    fn reach(&self, sets: &[DigitSet], without: Option<usize>) -> Option<(i64, i64)> {
        let mut pool = 0;
        for &cell in &self.cells {
            pool |= if Some(cell) == without {
                0
            } else {
                sets[cell].bits()
            };
        }
        // Each cell takes the free digit nearest to its own end. In whatever order they do so, the
        // same digits are taken.
        let (mut free_below, mut free_above) = (pool, pool);
        for &cell in self.cells.iter().filter(|&&cell| Some(cell) != without) {
            let (first, last) = (sets[cell].first()?, sets[cell].last()?);
            let from_first = DigitSet::of_bits(free_below & u32::MAX << first.index());
            let up_to_last = DigitSet::of_bits(free_above & !(u32::MAX << 1 << last.index()));
            free_below ^= 1 << from_first.first()?.index();
            free_above ^= 1 << up_to_last.last()?.index();
        }
        let [a, b] = [free_below, free_above]
            .map(|free| self.weight * i64::from(DigitSet::of_bits(pool ^ free).sum()));
        Some((a.min(b), a.max(b)))
    }
}
