//! A weighted sum.

use std::collections::BTreeMap;

use crate::board::DigitSet;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum {
    /// In rising order, each once.
    pub cells: Vec<usize>,
    /// None is 0.
    pub weights: Vec<i64>,
    pub total: i64,
}

impl Sum {
    /// A cell may be in several terms, whose weights then add up.
    pub fn new(terms: impl IntoIterator<Item = (usize, i64)>, total: i64) -> Sum {
        let mut merged = BTreeMap::new();
        for (cell, weight) in terms {
            *merged.entry(cell).or_insert(0) += weight;
        }
        let (cells, weights) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        Sum {
            cells,
            weights,
            total,
        }
    }

    pub fn terms(&self) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.cells.iter().copied().zip(self.weights.iter().copied())
    }

    /// The least and the most that a term can add.
    pub fn bounds(weight: i64, digits: DigitSet) -> Option<(i64, i64)> {
        let [a, b] = [digits.first()?, digits.last()?].map(|end| weight * i64::from(end.get()));
        Some((a.min(b), a.max(b)))
    }

    pub fn admits(&self, sets: &[DigitSet]) -> bool {
        let (mut least, mut most) = (0, 0);
        for (cell, weight) in self.terms() {
            let Some((low, high)) = Sum::bounds(weight, sets[cell]) else {
                return false;
            };
            least += low;
            most += high;
        }
        (least..=most).contains(&self.total)
    }
}
