//! Which item to branch on: the smallest for its weight, where weight comes from dead ends.

use super::node::{ANY_HUE, Node, SATED, is_pure};
use super::table::Table;
use crate::cover::style::Weighting;

/// A score and its item share 32 bits, so that the least of them is one vector minimum. The score
/// keeps nine bits of its mantissa.
pub const ITEM_BITS: u32 = 14;

/// Counts are halved when one reaches this, which keeps them exact in an `f32`.
const MAX_COUNT: f32 = 1e6;

#[derive(Clone)]
pub struct Weights {
    pub weighting: Weighting,
    /// By item: one over its weight.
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

    /// The needy item with the least size for its weight; or, `with_colors`, a decided item, whose
    /// size is its number of hues. `None` if nothing is needed.
    #[inline(always)]
    pub fn best_item(&self, node: &Node, with_colors: bool) -> Option<usize> {
        let key = |item: usize, size: i32, scale: f32, is_open: bool| {
            let score = (size as f32 * scale).to_bits() >> ITEM_BITS << ITEM_BITS;
            if is_open {
                score | item as u32
            } else {
                u32::MAX
            }
        };
        let (primary, secondary) = self.scales.split_at(node.needs.len());
        let mut best = u32::MAX;
        for (item, (&size, &scale)) in node.sizes.iter().zip(primary).enumerate() {
            best = best.min(key(item, size, scale, size < SATED));
        }
        if with_colors {
            for (item, (&hues, &scale)) in (primary.len()..).zip(node.hues.iter().zip(secondary)) {
                let is_open = !is_pure(hues) && hues != ANY_HUE;
                best = best.min(key(item, hues.count_ones() as i32, scale, is_open));
            }
        }
        (best != u32::MAX).then_some(best as usize % (1 << ITEM_BITS))
    }

    /// An option or a hue of `item` was chosen, and led to a dead end at once or did not.
    #[inline(always)]
    pub fn note_try(&mut self, item: usize, has_failed: bool) {
        if self.weighting == Weighting::FailureRate {
            self.add(item, f32::from(has_failed), 1.0);
        }
    }

    /// The blame for a starved item also falls on the free items that it decides.
    #[inline(always)]
    pub fn note_starved(&mut self, table: &Table, item: usize, with_colors: bool) {
        if self.weighting == Weighting::Starvation {
            self.add(item, 0.5, 0.0);
            if with_colors {
                for decided in &table.supports().decided[item] {
                    self.add(decided.item as usize, 0.5, 0.0);
                }
            }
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
