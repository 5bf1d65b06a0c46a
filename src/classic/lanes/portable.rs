//! Vectors for any CPU. `wide` maps them to what the compiler may assume: SSE2, NEON, SIMD128 or
//! plain integers.

use wide::bytemuck::cast;
use wide::{u16x8, u16x16, u64x4};

use super::vector::{BoxVector, Vector};

/// The batch kernel's vector: one register.
pub type Narrow = u16x8;
/// The single-puzzle kernel's vector: two registers.
pub type Wide = u16x16;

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
            fn times_32(self) -> Self {
                self << 5
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.saturating_sub(other)
            }
            #[inline(always)]
            fn count([a, b, c]: [Self; 3]) -> Self {
                // Add the three sets bit by bit. Then sum each group of three bits, and the groups.
                let (ones, twos) = (a ^ b ^ c, a & b | c & (a ^ b));
                let (places, seven) = ($vector::splat(0o111), $vector::splat(7));
                let [ones, twos] = [ones, twos].map(|set| {
                    let sums = (set & places) + (set >> 1u32 & places) + (set >> 2u32 & places);
                    ((sums + (sums >> 3u32)) & seven) + (sums >> 6u32)
                });
                ones + twos + twos
            }
            #[inline(always)]
            fn without_if(self, other: Self, condition: Self) -> Self {
                self & !(other & !condition.simd_eq($vector::splat(0)))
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

/// By stack and clue, the clue's bit within its band's word. Indexing by any byte spares a bounds
/// check.
const BIT: [[u64; 256]; 3] = {
    let mut bits = [[0; 256]; 3];
    let mut i = 0;
    while i < 27 {
        bits[i / 9][i % 9 + 1] = 1 << (16 * (i / 9) + i % 9);
        i += 1;
    }
    bits
};

impl BoxVector for Wide {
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
    #[inline(always)]
    fn least(self) -> u16 {
        self.to_array().into_iter().fold(u16::MAX, Ord::min)
    }
    #[inline(always)]
    fn clue_bits<const FIRST: usize>(bands: [[u8; 8]; 3]) -> Self {
        let [top, middle, bottom] = bands.map(|bytes| {
            let bit = |stack: usize| BIT[stack][usize::from(bytes[FIRST + 3 * stack])];
            bit(0) | bit(1) | bit(2)
        });
        cast([top, middle, bottom, 0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arithmetic_counts_the_bits_of_every_set() {
        for set in 0..512u16 {
            let (vector, bits) = (Narrow::splat(set), set.count_ones() as u16);
            assert_eq!(vector.if_one_bit().words()[0], set * u16::from(bits == 1));
            assert_eq!(vector.beyond_two_bits().words()[0] != 0, bits > 2);
            let sets = [vector, Narrow::splat(0o505), Narrow::splat(0o777)];
            assert_eq!(Narrow::count(sets).words()[0], bits + 13);
        }
    }
}
