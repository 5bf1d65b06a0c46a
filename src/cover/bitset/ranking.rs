//! The hot loop of the bitsets: sizing every item in a group of nodes at once.
//!
//! An item's words are folded into one before their bits are counted. That may undercount, but
//! never to zero.

use super::LiveRow;
use super::residue::{Residue, Word};
use crate::base::cpu::{Backend, Kind};

/// The nodes of a group: enough that a mispredicted end of an item counts for little.
pub const LANES: usize = 64;
/// A key is an item's size less one, above its number in this many bits. With no options it wraps
/// round to the top.
pub const ITEM_BITS: u32 = 14;

pub struct Ranks {
    /// The least key.
    pub best: [Word; LANES],
    /// How many items have an option.
    pub with_options: [Word; LANES],
}

#[inline(always)]
pub fn rank(backend: Backend, residue: &Residue, live: &[LiveRow], group: usize) -> Ranks {
    match backend.0 {
        #[cfg(target_arch = "x86_64")]
        Kind::Avx512(_) => rank_with::<x86::Sixteen, 16, 4>(residue, live, group),
        #[cfg(target_arch = "x86_64")]
        Kind::Avx2(_) => rank_with::<x86::Eight, 8, 8>(residue, live, group),
        Kind::Portable => rank_with::<[Word; 4], 4, 16>(residue, live, group),
    }
}

/// `N` words.
trait Words<const N: usize>: Copy {
    fn splat(word: Word) -> Self;
    fn words(self) -> [Word; N];
    /// `self | words & mask`.
    fn fold(self, words: &[Word; N], mask: Self) -> Self;
    /// The number of bits set, shifted by [`ITEM_BITS`], plus `offset`.
    fn key(self, offset: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// One less in the lanes where `other` is zero.
    fn less_zeros_of(self, other: Self) -> Self;
}

#[inline(always)]
fn rank_with<V: Words<N>, const N: usize, const VECTORS: usize>(
    residue: &Residue,
    live: &[LiveRow],
    group: usize,
) -> Ranks {
    let (mut best, mut with_options) = (
        [V::splat(Word::MAX); VECTORS],
        [V::splat(residue.ends.len() as Word); VECTORS],
    );
    let mut start = 0;
    for (item, &end) in residue.ends.iter().enumerate() {
        let mut folded = [V::splat(0); VECTORS];
        for &(word, mask) in &residue.masks[std::mem::replace(&mut start, end)..end] {
            let (live, mask) = (
                live[word].0.as_chunks::<LANES>().0[group]
                    .as_chunks::<N>()
                    .0,
                V::splat(mask),
            );
            for vector in 0..VECTORS {
                folded[vector] = folded[vector].fold(&live[vector], mask);
            }
        }
        let offset = V::splat((item as Word).wrapping_sub(1 << ITEM_BITS));
        for vector in 0..VECTORS {
            best[vector] = best[vector].min(folded[vector].key(offset));
            with_options[vector] = with_options[vector].less_zeros_of(folded[vector]);
        }
    }
    let mut ranks = Ranks {
        best: [0; LANES],
        with_options: [0; LANES],
    };
    for vector in 0..VECTORS {
        ranks.best.as_chunks_mut().0[vector] = best[vector].words();
        ranks.with_options.as_chunks_mut().0[vector] = with_options[vector].words();
    }
    ranks
}

impl Words<4> for [Word; 4] {
    #[inline(always)]
    fn splat(word: Word) -> Self {
        [word; 4]
    }
    #[inline(always)]
    fn words(self) -> Self {
        self
    }
    #[inline(always)]
    fn fold(self, words: &Self, mask: Self) -> Self {
        std::array::from_fn(|i| self[i] | words[i] & mask[i])
    }
    #[inline(always)]
    fn key(self, offset: Self) -> Self {
        std::array::from_fn(|i| (self[i].count_ones() << ITEM_BITS).wrapping_add(offset[i]))
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        std::array::from_fn(|i| self[i].min(other[i]))
    }
    #[inline(always)]
    fn less_zeros_of(self, other: Self) -> Self {
        std::array::from_fn(|i| self[i] - Word::from(other[i] == 0))
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{ITEM_BITS, Word, Words};

    #[derive(Clone, Copy)]
    pub struct Eight(__m256i);

    #[derive(Clone, Copy)]
    pub struct Sixteen(__m512i);

    macro_rules! simd {
        ($expression:expr) => {
            // SAFETY: only `rank` names these types, each for the backend whose value proves its
            // features. A vector and its words have the same size and no invalid values.
            unsafe { $expression }
        };
    }

    impl Words<8> for Eight {
        #[inline(always)]
        fn splat(word: Word) -> Self {
            Eight(simd!(_mm256_set1_epi32(word as i32)))
        }
        #[inline(always)]
        fn words(self) -> [Word; 8] {
            simd!(transmute(self.0))
        }
        #[inline(always)]
        fn fold(self, words: &[Word; 8], mask: Self) -> Self {
            Eight(simd!(_mm256_or_si256(
                self.0,
                _mm256_and_si256(transmute::<[Word; 8], __m256i>(*words), mask.0)
            )))
        }
        #[inline(always)]
        fn key(self, offset: Self) -> Self {
            Eight(simd!({
                let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                    0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                ));
                let nibble = _mm256_set1_epi8(15);
                let low = _mm256_shuffle_epi8(table, _mm256_and_si256(self.0, nibble));
                let high = _mm256_shuffle_epi8(
                    table,
                    _mm256_and_si256(_mm256_srli_epi16(self.0, 4), nibble),
                );
                let halves = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
                _mm256_add_epi32(
                    _mm256_madd_epi16(halves, _mm256_set1_epi16(1 << ITEM_BITS)),
                    offset.0,
                )
            }))
        }
        #[inline(always)]
        fn min(self, other: Self) -> Self {
            Eight(simd!(_mm256_min_epu32(self.0, other.0)))
        }
        #[inline(always)]
        fn less_zeros_of(self, other: Self) -> Self {
            Eight(simd!(_mm256_add_epi32(
                self.0,
                _mm256_cmpeq_epi32(other.0, _mm256_setzero_si256())
            )))
        }
    }

    impl Words<16> for Sixteen {
        #[inline(always)]
        fn splat(word: Word) -> Self {
            Sixteen(simd!(_mm512_set1_epi32(word as i32)))
        }
        #[inline(always)]
        fn words(self) -> [Word; 16] {
            simd!(transmute(self.0))
        }
        #[inline(always)]
        fn fold(self, words: &[Word; 16], mask: Self) -> Self {
            Sixteen(simd!(_mm512_or_si512(
                self.0,
                _mm512_and_si512(transmute::<[Word; 16], __m512i>(*words), mask.0)
            )))
        }
        #[inline(always)]
        fn key(self, offset: Self) -> Self {
            Sixteen(simd!(_mm512_add_epi32(
                _mm512_slli_epi32::<ITEM_BITS>(_mm512_popcnt_epi32(self.0)),
                offset.0
            )))
        }
        #[inline(always)]
        fn min(self, other: Self) -> Self {
            Sixteen(simd!(_mm512_min_epu32(self.0, other.0)))
        }
        #[inline(always)]
        fn less_zeros_of(self, other: Self) -> Self {
            let zeros = simd!(_mm512_testn_epi32_mask(other.0, other.0));
            Sixteen(simd!(_mm512_mask_add_epi32(
                self.0,
                zeros,
                self.0,
                _mm512_set1_epi32(-1)
            )))
        }
    }
}
