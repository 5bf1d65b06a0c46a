//! Vectors for any CPU. `wide` maps them to what the compiler may assume: SSE2, NEON, SIMD128 or
//! plain integers.

use wide::bytemuck::cast;
use wide::{u16x8, u16x16, u64x4};

use super::vector::{BoxVector, Vector};

/// The batch kernel's vector: one register.
pub type Narrow = u16x8;
/// The single-puzzle kernel's vector: two registers.
pub type Boxes = u16x16;

macro_rules! vector {
    ($vector:ident, $lanes:literal) => {
        impl Vector<$lanes> for $vector {
            #[inline(always)]
            fn load(words: &[u16; $lanes]) -> Self {
                $vector::from(*words)
            }
            #[inline(always)]
            fn words(self) -> [u16; $lanes] {
                self.to_array()
            }
            #[inline(always)]
            fn splat(word: u16) -> Self {
                $vector::splat(word)
            }
            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                $vector::min(self, other)
            }
            #[inline(always)]
            fn times_eight(self) -> Self {
                self << 3
            }
            #[inline(always)]
            fn count(self) -> Self {
                // Sum each group of three bits, then the three sums.
                let (ones, seven) = ($vector::splat(0o111), $vector::splat(7));
                let sums = (self & ones) + (self >> 1u32 & ones) + (self >> 2u32 & ones);
                ((sums + (sums >> 3u32)) & seven) + (sums >> 6u32)
            }
            #[inline(always)]
            fn if_zero(self, then: Self, otherwise: Self) -> Self {
                let zero = self.simd_eq($vector::splat(0));
                then & zero | otherwise & !zero
            }
            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                self.simd_eq($vector::splat(0)).to_bitmask()
            }
        }
    };
}
vector!(u16x8, 8);
vector!(u16x16, 16);

impl BoxVector for Boxes {
    #[inline(always)]
    fn along_band<const BY: usize>(self) -> Self {
        // Each band is a 64-bit word, with zero in its padding.
        let bands: u64x4 = cast(self);
        let (down, up) = (16 * BY as u32, 48 - 16 * BY as u32);
        cast((bands >> down | bands << up) & u64x4::splat(u64::MAX >> 16))
    }
    #[inline(always)]
    fn along_stack<const BY: usize>(self) -> Self {
        let bands: [u64; 4] = cast(self);
        cast([
            bands[BY],
            bands[(BY + 1) % 3],
            bands[(BY + 2) % 3],
            bands[3],
        ])
    }
}
