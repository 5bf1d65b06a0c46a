//! What the kernels ask of a vector. They name no intrinsic.
//!
//! Everything that touches a vector is `#[inline(always)]` and free of closures, so that it is
//! compiled inside the one function of a backend that enables the CPU's features.

use std::ops::{BitAnd, BitOr, BitXor};

/// `N` lanes of 16 bits.
pub trait Vector<const N: usize>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(words: &[u16; N]) -> Self;
    fn words(self) -> [u16; N];
    fn splat(word: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn times_eight(self) -> Self;
    /// The number of bits set in each lane, which holds at most nine.
    fn count(self) -> Self;
    /// `then` in the lanes where `self` is zero, `otherwise` in the rest.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & self.plus(Self::splat(u16::MAX))
    }

    /// `self` in the lanes where it has three bits or more, `otherwise` in the rest.
    #[inline(always)]
    fn if_three_bits_else(self, otherwise: Self) -> Self {
        self.without_lowest_bit()
            .without_lowest_bit()
            .if_zero(otherwise, self)
    }
}

/// A vector with the box of band `b` and stack `s` in lane `4 * b + s`.
pub trait BoxVector: Vector<16> {
    /// Gives each box the lane of the box `BY` to its right, going round.
    fn along_band<const BY: usize>(self) -> Self;
    /// Gives each box the lane of the box `BY` below it, going round.
    fn along_stack<const BY: usize>(self) -> Self;
}
