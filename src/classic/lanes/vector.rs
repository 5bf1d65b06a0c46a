//! What the kernels ask of a vector. They name no intrinsic.
//!
//! Everything that touches a vector is `#[inline(always)]` and free of closures, so that it is
//! compiled inside the one function of a backend that enables the CPU's features.

use std::ops::{BitAnd, BitOr, BitXor};

/// One word or many.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>> Bits for T {}

/// `N` lanes of 16 bits.
pub trait Vector<const N: usize>: Bits {
    fn load(words: &[u16; N]) -> Self;
    fn words(self) -> [u16; N];
    fn splat(word: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Subtraction that stops at zero.
    fn minus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn times_32(self) -> Self;
    /// The number of bits in three vectors together, whose lanes hold nine bits each.
    fn count(sets: [Self; 3]) -> Self;
    /// `self & !other` in the lanes where `condition` has some of the nine bits, `self` in the rest.
    fn without_if(self, other: Self, condition: Self) -> Self;
    /// `then` in the lanes where `self` is zero, `otherwise` in the rest.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;

    /// The lanes of both in turn. Of each eight, the low four make the first vector.
    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let both = [self.words(), other.words()];
        let from =
            |first: usize| std::array::from_fn(|i| both[i % 2][i / 8 * 8 + first + i % 8 / 2]);
        [Self::load(&from(0)), Self::load(&from(4))]
    }

    /// Wraps round at zero.
    #[inline(always)]
    fn less_one(self) -> Self {
        self.plus(Self::splat(u16::MAX))
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self.without(self.less_one())
    }

    /// `self` in the lanes where it has one bit, zero in the rest.
    #[inline(always)]
    fn if_one_bit(self) -> Self {
        // `self ^ below` is the lowest bit and all under it. `below` takes those under it away
        // again, and everything if it still has a higher bit.
        let below = self.less_one();
        (self ^ below).minus(below)
    }

    /// Not zero in the lanes that have three bits or more.
    #[inline(always)]
    fn beyond_two_bits(self) -> Self {
        let beyond_one = self & self.less_one();
        beyond_one & beyond_one.less_one()
    }
}

/// A vector with the box of band `b` and stack `s` in lane `4 * b + s`.
pub trait BoxVector: Vector<16> {
    /// Gives each box the lane of the box `BY` to its right, going round.
    fn along_band<const BY: usize>(self) -> Self;
    /// Gives each box the lane of the box `BY` below it, going round.
    fn along_stack<const BY: usize>(self) -> Self;
    /// The lowest of the lanes.
    fn least(self) -> u16;
    /// Each box's clue as a bit, or zero. A band has its three in bytes `FIRST`, `FIRST + 3` and
    /// `FIRST + 6`.
    fn clue_bits<const FIRST: usize>(bands: [[u8; 8]; 3]) -> Self;
}
