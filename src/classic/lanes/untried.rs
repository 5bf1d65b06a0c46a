//! The other halves of one lane's guesses.

use super::saved::Saved;

/// The stack grows by this many slots, which is as deep as most searches go.
const GROWTH: usize = 16;

/// A stack, in `slots[oldest..depth]`. Slots are kept, so as to be written in place.
#[derive(Default)]
pub struct Untried {
    slots: Vec<Saved>,
    oldest: usize,
    depth: usize,
}

impl Untried {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.oldest, self.depth) = (0, 0);
    }

    #[inline(always)]
    pub fn all(&self) -> &[Saved] {
        &self.slots[self.oldest..self.depth]
    }

    /// The slot for the other half of a new guess.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Saved {
        if self.depth >= self.slots.len() {
            self.slots.resize(self.depth + GROWTH, Saved::EMPTY);
        }
        self.depth += 1;
        &mut self.slots[self.depth - 1]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<&Saved> {
        (self.depth > self.oldest).then(|| {
            self.depth -= 1;
            &self.slots[self.depth]
        })
    }

    /// Takes the half that is nearest to the root, and so likely the largest.
    #[inline(always)]
    pub fn pop_oldest(&mut self) -> Option<&Saved> {
        (self.depth > self.oldest).then(|| {
            self.oldest += 1;
            &self.slots[self.oldest - 1]
        })
    }
}
