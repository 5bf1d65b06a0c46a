//! The states between two steps, each with the number of ways to reach it.
//!
//! It is a hash table with linear probing, in one array, since a sweep spends its time waiting for
//! memory here. A slot has a state and then its count, in as many words as the largest needs.

use std::array::from_fn;

use num_bigint::BigUint;

use super::program::State;
use crate::base::count::Natural;
use crate::base::random::scramble;

const MIN_SLOTS: usize = 16;

#[derive(Clone)]
pub struct Layer<const N: usize> {
    /// A slot whose count is 0 is empty.
    words: Vec<u64>,
    /// The words of a count, the lowest first.
    limbs: usize,
    /// A power of two.
    slots: usize,
    states: usize,
    /// Each layer hashes in its own way. In the order of another's slots, its states would pile up.
    multiplier: u64,
}

impl<const N: usize> Layer<N> {
    pub fn new() -> Layer<N> {
        Layer {
            words: vec![0; MIN_SLOTS * (N + 1)],
            limbs: 1,
            slots: MIN_SLOTS,
            states: 0,
            multiplier: scramble(0) | 1,
        }
    }

    /// Empties it, to take what follows from `before`.
    pub fn follow(&mut self, before: &Layer<N>) {
        self.slots = (2 * before.states).next_power_of_two().max(MIN_SLOTS);
        (self.limbs, self.states) = (before.limbs, 0);
        self.multiplier = scramble(before.multiplier) | 1;
        self.words.clear();
        self.words.resize(self.slots * (N + self.limbs), 0);
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    pub fn states(&self) -> usize {
        self.states
    }

    pub fn limbs(&self) -> usize {
        self.limbs
    }

    pub fn bytes(&self) -> usize {
        size_of::<u64>() * self.words.capacity()
    }

    /// The state and the count in a slot, unless it is empty.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> Option<(State<N>, &[u64])> {
        let stride = N + self.limbs;
        let (state, count) = self.words[slot * stride..][..stride].split_at(N);
        (!is_zero(count)).then(|| (from_fn(|word| state[word]), count))
    }

    /// The slot at which the search for a state begins.
    #[inline(always)]
    fn home(&self, state: &State<N>) -> usize {
        let mix = |hash: u64, &word: &u64| {
            let product = u128::from(hash ^ word) * u128::from(self.multiplier);
            (product >> u64::BITS) as u64 ^ product as u64
        };
        let hash = state.iter().fold(0, mix).wrapping_mul(self.multiplier);
        (hash >> (u64::BITS - self.slots.ilog2())) as usize
    }

    /// Adds so many ways, which are not none, to reach `state`.
    #[inline(always)]
    pub fn add(&mut self, state: &State<N>, ways: &[u64]) {
        if self.states >= self.slots / 8 * 5 {
            self.grow();
        }
        let stride = N + self.limbs;
        let mut slot = self.home(state);
        let count = loop {
            let (held, count) = self.words[slot * stride..][..stride].split_at_mut(N);
            if is_zero(count) {
                held.copy_from_slice(state);
                self.states += 1;
                break count;
            } else if *held == *state {
                break count;
            }
            slot = (slot + 1) & (self.slots - 1);
        };
        if add_to(count, ways) {
            self.carry_into_new_limb(slot);
        }
    }

    #[cold]
    fn carry_into_new_limb(&mut self, slot: usize) {
        let slots = self.words.chunks(N + self.limbs).enumerate();
        let widened = slots
            .flat_map(|(other, words)| words.iter().copied().chain([u64::from(other == slot)]));
        self.words = widened.collect();
        self.limbs += 1;
    }

    #[cold]
    fn grow(&mut self) {
        let (slots, limbs) = (2 * self.slots, self.limbs);
        let larger = Layer {
            words: vec![0; slots * (N + limbs)],
            limbs,
            slots,
            states: 0,
            multiplier: self.multiplier,
        };
        let old = std::mem::replace(self, larger);
        for (state, count) in (0..old.slots).filter_map(|slot| old.get(slot)) {
            self.add(&state, count);
        }
    }

    /// The sum of the counts.
    pub fn total(&self) -> Natural {
        let counts = (0..self.slots).filter_map(|slot| Some(self.get(slot)?.1));
        let bytes =
            |count: &[u64]| Vec::from_iter(count.iter().flat_map(|limb| limb.to_le_bytes()));
        counts
            .map(|count| BigUint::from_bytes_le(&bytes(count)))
            .sum::<BigUint>()
            .into()
    }
}

#[inline(always)]
fn is_zero(count: &[u64]) -> bool {
    count[0] == 0 && count[1..].iter().all(|&limb| limb == 0)
}

/// `ways` has no more limbs than `count`. Returns the carry.
#[inline(always)]
fn add_to(count: &mut [u64], ways: &[u64]) -> bool {
    let mut carry;
    (count[0], carry) = count[0].overflowing_add(ways[0]);
    for (place, limb) in count.iter_mut().enumerate().skip(1) {
        let sum = u128::from(*limb)
            + u128::from(ways.get(place).copied().unwrap_or(0))
            + u128::from(carry);
        (*limb, carry) = (sum as u64, sum >> u64::BITS != 0);
    }
    carry
}
