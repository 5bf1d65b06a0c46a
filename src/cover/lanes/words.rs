//! The vector operations that ranking needs, and their portable form.

/// A word of a set of options. Narrow words put more nodes in a vector, and wide ones are cheaper
/// to copy.
pub type Word = u32;

/// An item's *key* is its size less one, above its number in this many bits. So the least key names
/// the smallest item, and that of an item with no options wraps round to the top. With any more
/// bits, AVX2 could not do the shift as part of a 16-bit multiplication.
pub const ITEM_BITS: u32 = 14;

/// `N` words, one in each lane.
pub trait Words<const N: usize>: Copy {
    /// The proof that this CPU can run the operations.
    type Cpu: Copy;

    fn splat(cpu: Self::Cpu, word: Word) -> Self;
    fn words(self) -> [Word; N];
    /// `self | words & mask`.
    fn fold(self, words: &[Word; N], mask: Self) -> Self;
    /// The number of bits set, shifted by [`ITEM_BITS`], plus `offset`.
    fn key(self, offset: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// One less in the lanes where `other` is zero.
    fn less_zeros_of(self, other: Self) -> Self;
}

impl Words<4> for [Word; 4] {
    type Cpu = ();

    #[inline(always)]
    fn splat((): (), word: Word) -> Self {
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
