//! Which item to branch on: the smallest for its weight, where weight comes from dead ends.

use super::node::{Node, SATED};
use crate::cover::style::Weighting;

/// A score and its item share 32 bits, so that the least of them is one vector minimum. The score
/// keeps nine bits of its mantissa.
pub const ITEM_BITS: u32 = 14;

/// Counts are halved when one reaches this, which keeps them exact in an `f32`.
const MAX_COUNT: f32 = 1e6;

#[derive(Clone)]
pub struct Weights {
    pub weighting: Weighting,
    /// By primary item: one over its weight.
    scales: Vec<f32>,
    failures: Vec<f32>,
    tries: Vec<f32>,
}

impl Weights {
    pub fn new(items: usize) -> Weights {
        Weights {
            weighting: Weighting::Fixed,
            scales: vec![2.0; items],
            failures: vec![0.5; items],
            tries: vec![1.0; items],
        }
    }

    /// The needy item with the least size for its weight; `None` if nothing is needed.
    #[inline(always)]
    pub fn best_item(&self, node: &Node) -> Option<usize> {
        let mut best = u32::MAX;
        for (item, (&size, &scale)) in node.sizes.iter().zip(&self.scales).enumerate() {
            let score = (size as f32 * scale).to_bits() >> ITEM_BITS << ITEM_BITS;
            best = best.min(if size < SATED {
                score | item as u32
            } else {
                u32::MAX
            });
        }
        (best != u32::MAX).then_some(best as usize % (1 << ITEM_BITS))
    }

    /// An option of `item` was chosen, and led to a dead end at once or did not.
    #[inline(always)]
    pub fn note_try(&mut self, item: usize, has_failed: bool) {
        if self.weighting == Weighting::FailureRate {
            self.add(item, f32::from(has_failed), 1.0);
        }
    }

    #[inline(always)]
    pub fn note_starved(&mut self, item: usize) {
        if self.weighting == Weighting::Starvation {
            self.add(item, 0.5, 0.0);
        }
    }

    #[inline(always)]
    fn add(&mut self, item: usize, failures: f32, tries: f32) {
        self.failures[item] += failures;
        self.tries[item] += tries;
        self.scales[item] = self.tries[item] / self.failures[item];
        if self.failures[item].max(self.tries[item]) >= MAX_COUNT {
            self.failures[item] /= 2.0;
            self.tries[item] /= 2.0;
        }
    }
}
