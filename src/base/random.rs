//! Seeded randomness that is the same on every machine.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// A bijection under which neighbouring numbers look unrelated.
pub fn scramble(mut n: u64) -> u64 {
    for _ in 0..2 {
        n = (n ^ n >> 32)
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    n ^ n >> 29
}

#[derive(Clone)]
pub struct Random(Pcg64Mcg);

impl Random {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Random {
        let high = scramble(seed);
        Random(Pcg64Mcg::new(
            u128::from(high) << 64 | u128::from(scramble(scramble(stream) ^ high)),
        ))
    }

    /// A number below `bound`, uniform to within `bound` parts in 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A coarse fraction from 0 up to 1, to shake an order by.
    #[inline]
    pub fn noise(&mut self) -> f32 {
        const STEPS: usize = 1024;
        self.below(STEPS) as f32 / STEPS as f32
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
