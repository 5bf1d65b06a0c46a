//! The AVX2 and AVX-512 backends.
//!
//! The intrinsics are sound to call because the vector types are private to this file, and are only
//! ever named by the methods of [`Avx2`] and [`Avx512`], whose values prove that the CPU has the
//! features.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{BoxVector, Vector};
use super::{End, Feed, Sink, batch, single};
use crate::base::cpu::{Avx2, Avx512};
use crate::base::limits::Watch;

/// Gives the proof of some features the kernels compiled for them.
macro_rules! backend {
    ($name:ident, $wide:ty, $lanes:literal) => {
        impl $name {
            pub fn search_batch(self, feed: &mut impl Feed) {
                self.run(
                    #[inline(always)]
                    || batch::search::<$wide, Ymm, _, $lanes>(feed),
                );
            }

            pub fn search(self, clues: &[u8; 81], sink: &mut impl Sink, watch: &mut Watch) -> End {
                self.run(
                    #[inline(always)]
                    || single::search::<Ymm>(clues, sink, watch),
                )
            }
        }
    };
}
backend!(Avx2, Ymm, 16);
backend!(Avx512, Zmm, 32);

/// Evaluates intrinsics, or a conversion between a vector and its words.
macro_rules! simd {
    ($expression:expr) => {
        // SAFETY: see the top of the file. Vectors and word arrays have equal sizes and no invalid
        // values.
        unsafe { $expression }
    };
}

/// Implements `&`, `|` and `^` for a vector type, from an expression for each.
macro_rules! bit_operators {
    ($vector:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        bit_operators!(@one $vector, BitAnd bitand, $a $b $and);
        bit_operators!(@one $vector, BitOr bitor, $a $b $or);
        bit_operators!(@one $vector, BitXor bitxor, $a $b $xor);
    };
    (@one $vector:ty, $operator:ident $method:ident, $a:ident $b:ident $result:expr) => {
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $result
            }
        }
    };
}

#[derive(Clone, Copy)]
struct Ymm(__m256i);

bit_operators!(
    Ymm,
    |a, b| Ymm(simd!(_mm256_and_si256(a.0, b.0))),
    Ymm(simd!(_mm256_or_si256(a.0, b.0))),
    Ymm(simd!(_mm256_xor_si256(a.0, b.0)))
);

impl Vector<16> for Ymm {
    #[inline(always)]
    fn load(words: &[u16; 16]) -> Ymm {
        Ymm(simd!(transmute::<[u16; 16], __m256i>(*words)))
    }
    #[inline(always)]
    fn words(self) -> [u16; 16] {
        simd!(transmute::<__m256i, [u16; 16]>(self.0))
    }
    #[inline(always)]
    fn splat(word: u16) -> Ymm {
        Ymm(simd!(_mm256_set1_epi16(word as i16)))
    }
    #[inline(always)]
    fn without(self, other: Ymm) -> Ymm {
        Ymm(simd!(_mm256_andnot_si256(other.0, self.0)))
    }
    #[inline(always)]
    fn plus(self, other: Ymm) -> Ymm {
        Ymm(simd!(_mm256_add_epi16(self.0, other.0)))
    }
    #[inline(always)]
    fn min(self, other: Ymm) -> Ymm {
        Ymm(simd!(_mm256_min_epu16(self.0, other.0)))
    }
    #[inline(always)]
    fn times_32(self) -> Ymm {
        Ymm(simd!(_mm256_slli_epi16::<5>(self.0)))
    }
    #[inline(always)]
    fn interleave(self, other: Ymm) -> [Ymm; 2] {
        simd!([
            Ymm(_mm256_unpacklo_epi16(self.0, other.0)),
            Ymm(_mm256_unpackhi_epi16(self.0, other.0))
        ])
    }
    #[inline(always)]
    fn minus(self, other: Ymm) -> Ymm {
        Ymm(simd!(_mm256_subs_epu16(self.0, other.0)))
    }
    #[inline(always)]
    fn count(sets: [Ymm; 3]) -> Ymm {
        Ymm(simd!({
            // A shuffle looks up the low four bits of each byte, and ignores the next three.
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let mut by_byte = _mm256_setzero_si256();
            for Ymm(set) in sets {
                let outer = _mm256_and_si256(set, _mm256_set1_epi8(0xf));
                let middle = _mm256_srli_epi16::<4>(set);
                by_byte = _mm256_add_epi8(by_byte, _mm256_shuffle_epi8(table, outer));
                by_byte = _mm256_add_epi8(by_byte, _mm256_shuffle_epi8(table, middle));
            }
            _mm256_maddubs_epi16(by_byte, _mm256_set1_epi8(1))
        }))
    }
    #[inline(always)]
    fn without_if(self, other: Ymm, condition: Ymm) -> Ymm {
        self.without(Ymm(simd!(_mm256_sign_epi16(other.0, condition.0))))
    }
    #[inline(always)]
    fn if_zero(self, then: Ymm, otherwise: Ymm) -> Ymm {
        Ymm(simd!(_mm256_blendv_epi8(
            otherwise.0,
            then.0,
            _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())
        )))
    }
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        simd!({
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            _mm_movemask_epi8(_mm_packs_epi16(
                _mm256_castsi256_si128(zero),
                _mm256_extracti128_si256::<1>(zero),
            )) as u32
        })
    }
}

/// The control bytes that rotate the first three of four things by one and by two.
const ROTATE_BY_ONE: i32 = 0b11_00_10_01;
const ROTATE_BY_TWO: i32 = 0b11_01_00_10;

impl BoxVector for Ymm {
    #[inline(always)]
    fn along_band<const BY: usize>(self) -> Ymm {
        Ymm(simd!(match BY {
            1 => _mm256_shufflehi_epi16::<ROTATE_BY_ONE>(_mm256_shufflelo_epi16::<ROTATE_BY_ONE>(
                self.0
            )),
            _ => _mm256_shufflehi_epi16::<ROTATE_BY_TWO>(_mm256_shufflelo_epi16::<ROTATE_BY_TWO>(
                self.0
            )),
        }))
    }
    #[inline(always)]
    fn along_stack<const BY: usize>(self) -> Ymm {
        Ymm(simd!(match BY {
            1 => _mm256_permute4x64_epi64::<ROTATE_BY_ONE>(self.0),
            _ => _mm256_permute4x64_epi64::<ROTATE_BY_TWO>(self.0),
        }))
    }
    #[inline(always)]
    fn least(self) -> u16 {
        simd!({
            let high = _mm256_extracti128_si256::<1>(self.0);
            let halves = _mm_min_epu16(_mm256_castsi256_si128(self.0), high);
            _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16
        })
    }
    #[inline(always)]
    fn clue_bits<const FIRST: usize>([top, middle, bottom]: [[u8; 8]; 3]) -> Ymm {
        Ymm(simd!({
            let bands = transmute::<[[u8; 8]; 4], __m256i>([top, middle, bottom, [0; 8]]);
            // Each clue goes into both bytes of its lane, and the high one keeps what is over 8.
            let places = _mm_setr_epi8(0, 0, 3, 3, 6, 6, -8, -8, 8, 8, 11, 11, 14, 14, -8, -8);
            let places = _mm_add_epi8(places, _mm_set1_epi8(FIRST as i8));
            let twice = _mm256_shuffle_epi8(bands, _mm256_broadcastsi128_si256(places));
            let bytes = _mm256_subs_epu8(twice, _mm256_set1_epi16(8 << 8));
            let bits = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bits), bytes)
        }))
    }
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

bit_operators!(
    Zmm,
    |a, b| Zmm(simd!(_mm512_and_si512(a.0, b.0))),
    Zmm(simd!(_mm512_or_si512(a.0, b.0))),
    Zmm(simd!(_mm512_xor_si512(a.0, b.0)))
);

impl Vector<32> for Zmm {
    #[inline(always)]
    fn load(words: &[u16; 32]) -> Zmm {
        Zmm(simd!(transmute::<[u16; 32], __m512i>(*words)))
    }
    #[inline(always)]
    fn words(self) -> [u16; 32] {
        simd!(transmute::<__m512i, [u16; 32]>(self.0))
    }
    #[inline(always)]
    fn splat(word: u16) -> Zmm {
        Zmm(simd!(_mm512_set1_epi16(word as i16)))
    }
    #[inline(always)]
    fn without(self, other: Zmm) -> Zmm {
        Zmm(simd!(_mm512_andnot_si512(other.0, self.0)))
    }
    #[inline(always)]
    fn plus(self, other: Zmm) -> Zmm {
        Zmm(simd!(_mm512_add_epi16(self.0, other.0)))
    }
    #[inline(always)]
    fn min(self, other: Zmm) -> Zmm {
        Zmm(simd!(_mm512_min_epu16(self.0, other.0)))
    }
    #[inline(always)]
    fn times_32(self) -> Zmm {
        Zmm(simd!(_mm512_slli_epi16::<5>(self.0)))
    }
    #[inline(always)]
    fn interleave(self, other: Zmm) -> [Zmm; 2] {
        simd!([
            Zmm(_mm512_unpacklo_epi16(self.0, other.0)),
            Zmm(_mm512_unpackhi_epi16(self.0, other.0))
        ])
    }
    #[inline(always)]
    fn minus(self, other: Zmm) -> Zmm {
        Zmm(simd!(_mm512_subs_epu16(self.0, other.0)))
    }
    #[inline(always)]
    fn count([a, b, c]: [Zmm; 3]) -> Zmm {
        a.bits().plus(b.bits()).plus(c.bits())
    }
    #[inline(always)]
    fn without_if(self, other: Zmm, condition: Zmm) -> Zmm {
        condition.if_zero(self, self.without(other))
    }
    #[inline(always)]
    fn if_zero(self, then: Zmm, otherwise: Zmm) -> Zmm {
        Zmm(simd!(_mm512_mask_blend_epi16(
            self.zero_lanes(),
            otherwise.0,
            then.0
        )))
    }
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        simd!(_mm512_testn_epi16_mask(self.0, self.0))
    }
    #[inline(always)]
    fn beyond_two_bits(self) -> Zmm {
        self.bits().minus(Zmm::splat(2))
    }
}

impl Zmm {
    /// The number of bits in each lane.
    #[inline(always)]
    fn bits(self) -> Zmm {
        Zmm(simd!(_mm512_popcnt_epi16(self.0)))
    }
}
