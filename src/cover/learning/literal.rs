//! The statements that clauses are made of.

use std::ops::Not;

/// That an option is chosen, or that it is not: twice its number, plus 1 for "not".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    #[inline]
    pub fn chosen(option: u32) -> Literal {
        Literal(2 * option)
    }

    #[inline]
    pub fn is_chosen(self) -> bool {
        self.0.is_multiple_of(2)
    }

    #[inline]
    pub fn option(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The other of a `pair` that this literal is one of, found without a branch.
    #[inline]
    pub fn other_of(self, pair: [Literal; 2]) -> Literal {
        Literal(self.0 ^ pair[0].0 ^ pair[1].0)
    }
}

impl Not for Literal {
    type Output = Literal;

    #[inline]
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}
