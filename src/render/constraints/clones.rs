//! The letters of clones.
//!
//! Shapes that are copies of each other, even through a third, have one letter. Where a copy is
//! turned, or in pieces, the two cells of each pair get a number too.

use std::collections::BTreeMap;

use crate::board::{Cell, Constraint};
use crate::render::outline::Area;
use crate::render::path::moved;
use crate::render::sketch::centre;

/// Beyond the alphabet, letters take primes. More than this could not be counted at a glance.
const MAX_PRIMES: usize = 2;

/// The original and the copy, each in reading order.
pub fn shapes(pairs: &[[Cell; 2]]) -> [Vec<Cell>; 2] {
    [0, 1].map(|side| {
        let mut cells: Vec<Cell> = pairs.iter().map(|pair| pair[side]).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    })
}

/// Whether the outlines alone tell which cell goes with which.
fn is_shifted(pairs: &[[Cell; 2]]) -> bool {
    let shift = |&[a, b]: &[Cell; 2]| moved(centre(b), centre(a), -1.0);
    let [original, copy] = shapes(pairs).map(Area::new);
    pairs.iter().all(|pair| shift(pair) == shift(&pairs[0]))
        && original.is_connected()
        && !original.overlaps(&copy)
}

pub struct Names {
    /// For each shape of a shifted clone, a number that it shares with its copies.
    families: BTreeMap<Vec<Cell>, usize>,
    /// The place in the alphabet of each family that has one yet.
    ranks: BTreeMap<usize, usize>,
    used: usize,
}

impl Names {
    pub fn new(all: &[Constraint]) -> Names {
        let mut families = BTreeMap::new();
        for (number, constraint) in all.iter().enumerate() {
            if let Constraint::Clone(pairs) = constraint
                && is_shifted(pairs)
            {
                let joined = shapes(pairs).map(|shape| *families.entry(shape).or_insert(number));
                for family in families.values_mut().filter(|one| joined.contains(one)) {
                    *family = number;
                }
            }
        }
        Names {
            families,
            ranks: BTreeMap::new(),
            used: 0,
        }
    }

    /// Each cell of a clone, and its label unless the letters have run out.
    pub fn labels(&mut self, pairs: &[[Cell; 2]]) -> Vec<(Cell, Option<String>)> {
        let is_shifted = is_shifted(pairs);
        let family = self.families.get(&shapes(pairs)[0]).filter(|_| is_shifted);
        let rank = family.map_or(self.used, |&one| {
            *self.ranks.entry(one).or_insert(self.used)
        });
        self.used = self.used.max(rank + 1);

        let (letter, primes) = (char::from(b'A' + (rank % 26) as u8), rank / 26);
        let mut labels = Vec::new();
        for (number, pair) in (1..).zip(pairs) {
            let number = if is_shifted {
                String::new()
            } else {
                format!("{number}")
            };
            let label =
                (primes <= MAX_PRIMES).then(|| format!("{letter}{}{number}", "'".repeat(primes)));
            labels.extend(pair.map(|cell| (cell, label.clone())));
        }
        labels
    }
}
