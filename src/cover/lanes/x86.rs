//! [`Words`] in AVX2 and AVX-512 registers.
//!
//! The only way to make a vector from nothing is [`Words::splat`], which asks for the proof that
//! the CPU has the instructions. So whoever holds a vector may use them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::words::{ITEM_BITS, Word, Words};
use crate::base::cpu::{Avx2, Avx512};

#[derive(Clone, Copy)]
pub struct Eight(__m256i);

#[derive(Clone, Copy)]
pub struct Sixteen(__m512i);

macro_rules! simd {
    ($expression:expr) => {
        // SAFETY: each method is given a proof of its CPU features, or a vector that was made with
        // one. A vector and its words have the same size and no invalid values.
        unsafe { $expression }
    };
}

impl Words<8> for Eight {
    type Cpu = Avx2;

    #[inline(always)]
    fn splat(_: Avx2, word: Word) -> Self {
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
            // AVX2 cannot count bits, so each half of a byte is looked up in a table.
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(table, _mm256_and_si256(self.0, nibble));
            let high = _mm256_shuffle_epi8(
                table,
                _mm256_and_si256(_mm256_srli_epi16(self.0, 4), nibble),
            );
            // Multiplying and adding neighbours sums a word's bytes, and shifts the sum.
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
    type Cpu = Avx512;

    #[inline(always)]
    fn splat(_: Avx512, word: Word) -> Self {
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
