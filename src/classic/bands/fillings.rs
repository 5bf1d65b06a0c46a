//! The candidates as bits, and the ways to fill a box.

use super::partition::{ALL, Partition};
use crate::board::CandidateGrid;

/// The candidates, by row and column.
pub struct Cells([[u16; 9]; 9]);

impl Cells {
    pub fn new(grid: &CandidateGrid) -> Cells {
        Cells(std::array::from_fn(|row| {
            std::array::from_fn(|col| grid.sets()[9 * row + col].bits() as u16)
        }))
    }

    pub fn transposed(&self) -> Cells {
        Cells(std::array::from_fn(|row| {
            std::array::from_fn(|col| self.0[col][row])
        }))
    }

    /// Whether a band's rows are all alike, so that its columns' partitions are all that limits it.
    pub fn is_free(&self, band: usize) -> bool {
        self.0[3 * band] == self.0[3 * band + 1] && self.0[3 * band] == self.0[3 * band + 2]
    }

    /// Whether `band` is free, and loses in each column only digits that `other` has placed there.
    pub fn follows_from(&self, band: usize, other: usize) -> bool {
        let rows = &self.0[3 * other..][..3];
        let placed = |col: usize| {
            let solved = rows
                .iter()
                .map(|row| row[col])
                .filter(|set| set.is_power_of_two());
            solved.fold(0, |all, set| all | set)
        };
        self.is_free(band) && (0..9).all(|col| self.0[3 * band][col] | placed(col) == ALL)
    }

    /// The digits that have the same places.
    pub fn twins(&self) -> Twins {
        let sets = self.0.as_flattened();
        let are_alike = |a: usize, b: usize| sets.iter().all(|set| set >> a & 1 == set >> b & 1);
        Twins(std::array::from_fn(|digit| {
            (0..digit).rfind(|&lower| are_alike(lower, digit))
        }))
    }

    /// Visits each way to fill a box in which twins stand in rising order, as the partitions of its
    /// rows and columns.
    pub fn each_filling(
        &self,
        band: usize,
        stack: usize,
        twins: &Twins,
        visit: &mut impl FnMut(Partition, Partition),
    ) {
        let cells: [u16; 9] = std::array::from_fn(|i| self.0[3 * band + i / 3][3 * stack + i % 3]);
        // An explicit stack of the digits that each cell has yet to try, and has now.
        let (mut untried, mut held, mut used, mut depth) = ([0; 9], [0u16; 9], 0, 0);
        untried[0] = cells[0];
        loop {
            used ^= std::mem::take(&mut held[depth]);
            if untried[depth] == 0 {
                let Some(above) = depth.checked_sub(1) else {
                    return;
                };
                depth = above;
                continue;
            }
            let digit = untried[depth].trailing_zeros() as usize;
            untried[depth] ^= 1 << digit;
            if twins.0[digit].is_some_and(|lower| used >> lower & 1 == 0) {
                continue;
            }
            (held[depth], used) = (1 << digit, used | 1 << digit);
            if depth == 8 {
                let [a, b, c, d, e, f, g, h, i] = held;
                visit(
                    Partition([a | b | c, d | e | f, g | h | i]),
                    Partition([a | d | g, b | e | h, c | f | i]),
                );
            } else {
                depth += 1;
                untried[depth] = cells[depth] & !used;
            }
        }
    }
}

/// For each digit, the nearest lower one that it can be swapped with in any solution.
pub struct Twins([Option<usize>; 9]);

impl Twins {
    pub const NONE: Twins = Twins([None; 9]);

    /// The twins of `digit`, of which it is one.
    pub fn of(&self, digit: usize) -> Vec<usize> {
        let lowest = |digit| std::iter::successors(Some(digit), |&twin| self.0[twin]).last();
        (0..9)
            .filter(|&other| lowest(other) == lowest(digit))
            .collect()
    }

    /// If `kind` never falls from a digit to its next twin: how many different outcomes swapping
    /// twins gives.
    pub fn weight(&self, kind: impl Fn(usize) -> usize) -> Option<u64> {
        // A multinomial, built a digit at a time: its place among its twins, over its place among
        // those of its kind.
        let (mut among_twins, mut among_kind, mut weight) = ([1; 9], [1; 9], 1);
        for (digit, lower) in self.0.into_iter().enumerate() {
            let Some(lower) = lower else { continue };
            if kind(lower) > kind(digit) {
                return None;
            }
            among_twins[digit] = among_twins[lower] + 1;
            if kind(lower) == kind(digit) {
                among_kind[digit] = among_kind[lower] + 1;
            }
            weight = weight * among_twins[digit] / among_kind[digit];
        }
        Some(weight)
    }
}
