//! Why a step holds, as data: a sentence with gaps, and what goes in them.

use super::board::CellDigit;
use super::cells::Cells;
use crate::board::{Digit, DigitSet};

pub struct Reason {
    /// The candidates that make the pattern.
    pub pattern: Vec<CellDigit>,
    /// With `{0}`, `{1}` and so on where the terms go.
    pub sentence: &'static str,
    pub terms: Vec<Term>,
}

impl Reason {
    /// For the finders that only ratings use, which never ask why.
    pub fn untold() -> Reason {
        Reason {
            pattern: Vec::new(),
            sentence: "",
            terms: Vec::new(),
        }
    }
}

/// `reason!(pattern, "In {0}, {1} ...", Term::house(index), digit)`.
macro_rules! reason {
    ($pattern:expr, $sentence:expr $(, $term:expr)* $(,)?) => {
        $crate::logic::reason::Reason {
            pattern: $pattern,
            sentence: $sentence,
            terms: vec![$($term.into()),*],
        }
    };
}
pub(super) use reason;

/// What fills a gap in a sentence.
pub enum Term {
    Digits(DigitSet),
    Cells(Vec<usize>),
    Houses(Vec<usize>),
    Sum(u32),
    /// Lines of argument, each an assumption and what follows from it in turn.
    Chains(Vec<Vec<Literal>>),
}

impl Term {
    pub fn cell(cell: usize) -> Term {
        Term::Cells(vec![cell])
    }

    pub fn house(house: usize) -> Term {
        Term::Houses(vec![house])
    }

    /// A chain that says of its nodes in turn: not here, so here, so not here, and so on.
    pub fn alternating<const W: usize>(nodes: impl IntoIterator<Item = (Digit, Cells<W>)>) -> Term {
        let mut chain = Vec::new();
        for (index, (digit, cells)) in nodes.into_iter().enumerate() {
            chain.push(Literal {
                is_true: index % 2 == 1,
                digit,
                cells: cells.iter().collect(),
            });
        }
        Term::Chains(vec![chain])
    }
}

impl From<DigitSet> for Term {
    fn from(digits: DigitSet) -> Term {
        Term::Digits(digits)
    }
}

impl From<Digit> for Term {
    fn from(digit: Digit) -> Term {
        Term::Digits(digit.into())
    }
}

impl<const W: usize> From<Cells<W>> for Term {
    fn from(cells: Cells<W>) -> Term {
        Term::Cells(cells.iter().collect())
    }
}

/// One statement in a chain: that a digit is in one of some cells (`r1c2=5`), or in none of them
/// (`r1c2≠5`).
pub struct Literal {
    pub is_true: bool,
    pub digit: Digit,
    pub cells: Vec<usize>,
}
