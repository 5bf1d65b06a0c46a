//! Where to guess, when the sweep changes nothing more.
//!
//! A *chute* is a band (0 to 2) or a stack (3 to 5): three boxes, with nine triads that run along
//! it. We guess in the chute that is nearest to being settled, on a digit that has few ways through
//! it. That decides more than a guess in a cell: with two ways left, either branch places the digit
//! in all three boxes.

use std::hint::select_unpredictable;

/// The number of digits in a settled chute's triads, summed.
const SETTLED_COUNT: u16 = 27;

/// The lowest key of a chute with nothing left to decide.
pub const SETTLED: u16 = chute_key(0, SETTLED_COUNT);

/// Ranks a chute by `count`, the number of digits in its triads: the lowest key wins. The key of a
/// settled chute wraps round to [`SETTLED`] or more.
#[inline(always)]
pub const fn chute_key(chute: usize, count: u16) -> u16 {
    let excess = count.wrapping_sub(SETTLED_COUNT + 1);
    excess.wrapping_mul(8).wrapping_add(chute as u16)
}

/// The chute that a key stands for.
#[inline(always)]
pub const fn chute_of(key: u16) -> usize {
    key as usize % 8
}

/// A two-way split: `digit` lies in one triad, or in another of the same box and direction.
pub struct Guess {
    /// The box, as an index into the chute.
    pub place: usize,
    /// The triad, as an index into the box.
    pub line: usize,
    /// The digit, as a bit.
    pub digit: u16,
}

impl Guess {
    /// Picks a digit with as few ways through an unsettled chute as any, given the chute's triads
    /// by box and line.
    #[inline(always)]
    pub fn within(chute: [[u16; 3]; 3]) -> Guess {
        // In a box, a digit is *open* if it has two triads or more, and *wide* if it has all three.
        let [(open0, wide0), (open1, wide1), (open2, wide2)] =
            chute.map(|[a, b, c]| (a & b | c & (a | b), a & b & c));
        let open = open0 | open1 | open2;
        let two_ways = open & !(wide0 | wide1 | wide2);
        let up_to_three_ways = open & !(wide0 & wide1 | wide2 & (wide0 | wide1));

        let first_of = |best: u16, next: u16| select_unpredictable(best != 0, best, next);
        let digits = first_of(two_ways, first_of(up_to_three_ways, open));
        let digit = digits & digits.wrapping_neg();

        // 0 or 1 for the first set that has the digit, or else 2.
        let index_of = |first: u16, second: u16| {
            let (past_first, past_second) = (first & digit == 0, second & digit == 0);
            usize::from(past_first) + usize::from(past_first & past_second)
        };
        // The first box where it has two triads; failing that it has three in all of them.
        let place = index_of(open0 & !wide0, open1 & !wide1);
        let line = index_of(chute[place][0], chute[place][1]);
        Guess { place, line, digit }
    }
}
