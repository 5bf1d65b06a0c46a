//! Digits, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::MAX_SIZE;

/// The value of a cell: a number from 1 to 25. It prints as its [symbol](Digit::symbol).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit `value`, if that is from 1 to 25.
    pub const fn new(value: u8) -> Option<Digit> {
        if value >= 1 && value as usize <= MAX_SIZE {
            Some(Digit(value))
        } else {
            None
        }
    }

    /// The digit as a number, from 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The digit as one character: `1` to `9`, then `A` to `P`.
    pub const fn symbol(self) -> char {
        symbol_of(self.0) as char
    }

    /// The inverse of [`Digit::symbol`], in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Digit> {
        Digit::new(symbol.to_digit(36)? as u8)
    }

    pub(crate) const fn from_index(index: usize) -> Digit {
        Digit(index as u8 + 1)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The ASCII symbol of a cell's value, where 0 is a blank.
#[inline]
pub(super) const fn symbol_of(value: u8) -> u8 {
    // Arithmetic rather than a match, so that a loop over a grid is vectorised.
    value.wrapping_add(
        b'0' + (value > 9) as u8 * (b'A' - b'9' - 1) - (value == 0) as u8 * (b'0' - b'.'),
    )
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A set of digits. `|`, `&` and `-` give union, intersection and difference; it prints as `478`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: DigitSet = DigitSet(0);

    /// The digits from 1 to `size`.
    pub(crate) const fn up_to(size: usize) -> DigitSet {
        DigitSet((1 << size) - 1)
    }

    /// The set with digit `d` for bit `d - 1`, if no digit is above `size`.
    pub(crate) const fn from_bits(bits: u32, size: usize) -> Option<DigitSet> {
        if bits >> size == 0 {
            Some(DigitSet(bits))
        } else {
            None
        }
    }

    /// The inverse of [`DigitSet::bits`].
    #[inline]
    pub(crate) const fn of_bits(bits: u32) -> DigitSet {
        DigitSet(bits)
    }

    /// The digits up to `size` whose values pass `test`.
    pub(crate) fn such_that(size: usize, test: impl Fn(u32) -> bool) -> DigitSet {
        let values = (1..=size as u32).filter(|&value| test(value));
        DigitSet(values.fold(0, |bits, value| bits | 1 << (value - 1)))
    }

    /// What the digits add up to.
    pub(crate) fn sum(self) -> u32 {
        self.iter().map(|digit| u32::from(digit.get())).sum()
    }

    /// The largest digit.
    #[inline]
    pub(crate) const fn last(self) -> Option<Digit> {
        match self.0.checked_ilog2() {
            Some(index) => Some(Digit::from_index(index as usize)),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// How many digits the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The smallest digit.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        if self.0 == 0 {
            None
        } else {
            Some(Digit::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.at_most_one() {
            self.first()
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn at_most_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    /// The digits in rising order.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self)
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits
            .into_iter()
            .fold(DigitSet::EMPTY, |set, digit| set | digit)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<DigitSet>> $operator<T> for DigitSet {
            type Output = DigitSet;
            #[inline]
            fn $method(self, other: T) -> DigitSet {
                let ($a, $b) = (self.0, other.into().0);
                DigitSet($bits)
            }
        }
        impl<T: Into<DigitSet>> $assign<T> for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::symbol).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;
    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

/// The iterator over a [`DigitSet`].
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;
    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}
