//! When and where to guess.
//!
//! A *chute* is a band (0 to 2) or a stack (3 to 5): three boxes, with nine triads that run along
//! it. Its *openness* is the number of [open digits](super::sweep) of those boxes, that way. We guess
//! in the chute that is nearest to being settled, on a digit that has two ways through it if there
//! is one. That decides more than a guess in a cell: either branch places the digit in all three
//! boxes. Such a digit is open in some box, and *wide* in none.

use super::vector::{Bits, Vector};

/// A sweep that lowers the openness of the whole grid by no more than this is followed by a guess.
/// The next one would seldom find anything, and what it would is found after the guess as well.
/// That is for batches: in the other kernel a box sees its neighbours a sweep later, and it loses.
pub const SMALL_GAIN: u16 = 3;

/// The digits that a box has in all three triads. Those have more than two ways through the chute.
#[inline(always)]
pub fn wide_digits<V: Vector<N>, const N: usize>([a, b, c]: [V; 3]) -> V {
    a & b & c
}

/// The digits that are worth a guess, of those that are `open` and `wide` in some box of a chute.
#[inline(always)]
pub fn best_digits<V: Vector<N>, const N: usize>(open: V, wide: V) -> V {
    open.without_if(wide, open.without(wide))
}

/// Splits a box's triads on an open `digit`: it lies in the first that has it, or in a later one.
#[inline(always)]
pub fn halves<T: Bits>([a, b, c]: [T; 3], digit: T) -> [[T; 3]; 2] {
    let in_first = a & digit;
    [
        [a, b ^ (b & in_first), c ^ (c & digit)],
        [a ^ in_first, b ^ (b & (digit ^ in_first)), c],
    ]
}
