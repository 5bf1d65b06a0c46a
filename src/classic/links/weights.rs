//! Which item to branch on: the smallest, and of several the one most to do with dead ends.
//!
//! Breaking ties in that way halves the search on hard puzzles.

use super::matrix::MAX_SIZE;
use super::numbers::{ByItem, ITEMS, Item};

/// What a dead end adds to the weight of the item that starved. The forced ones get 1 each.
const STARVED_WEIGHT: u8 = 4;

/// Each is at least 1, so that an item of the least size outscores all others.
#[derive(Clone)]
pub struct Weights(ByItem<u8>);

impl Weights {
    pub const EVEN: Weights = Weights(ByItem([1; ITEMS]));

    /// The open item of least size; of several, the heaviest, and then the first.
    pub fn best_item(&self, sizes: &ByItem<u8>) -> Option<Item> {
        // Each of these passes over bytes becomes a few vector instructions.
        let least = sizes.0.iter().fold(u8::MAX, |least, &size| least.min(size));
        if least > MAX_SIZE {
            return None;
        }
        let ByItem(mut scores) = self.0;
        for (score, &size) in scores.iter_mut().zip(&sizes.0) {
            *score = if size == least { *score } else { 0 };
        }
        let best = scores.iter().fold(0, |best, &score| best.max(score));
        memchr::memchr(best, &scores).map(Item::new)
    }

    /// All weights are halved when they run out of room, which also lets old dead ends fade.
    pub fn note_dead_end(&mut self, starved: Item, forced: &[Item]) {
        let weights = &mut self.0;
        for &item in forced {
            weights[item] = weights[item].saturating_add(1);
        }
        weights[starved] = weights[starved].saturating_add(STARVED_WEIGHT);
        if weights[starved] == u8::MAX {
            for weight in &mut weights.0 {
                *weight = weight.div_ceil(2);
            }
        }
    }
}
