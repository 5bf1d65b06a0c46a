//! Marks between two cells, and what their absence says.

use std::collections::BTreeSet;

use super::kind::Kind;
use crate::board::Rule;
use crate::board::regions::Regions;

/// A mark between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Dot {
    /// A white dot: the digits differ by this much. A plain one has 1.
    Difference(u32),
    /// A black dot: one digit is this many times the other. A plain one has 2.
    Ratio(u32),
    /// The digits add up to 10.
    X,
    /// The digits add up to 5.
    V,
}

impl Dot {
    pub(super) fn kind(self) -> Kind {
        match self {
            Dot::Difference(_) => Kind::Difference,
            Dot::Ratio(_) => Kind::Ratio,
            Dot::X | Dot::V => Kind::Xv,
        }
    }

    pub(crate) fn allows(self, a: u32, b: u32) -> bool {
        match self {
            Dot::Difference(gap) => a.abs_diff(b) == gap,
            Dot::Ratio(times) => a.min(b).checked_mul(times) == Some(a.max(b)),
            Dot::X => a + b == 10,
            Dot::V => a + b == 5,
        }
    }

    /// Whether it frees its cells from a negative rule. A dot of either colour does so from the
    /// rules of both.
    fn excuses(self, rule: Rule) -> bool {
        match self {
            Dot::Difference(_) | Dot::Ratio(_) => rule != Rule::NegativeXv,
            Dot::X | Dot::V => rule == Rule::NegativeXv,
        }
    }
}

/// A negative constraint: the neighbours that have no mark, and the marks that they must not obey.
pub(super) struct Negative {
    pub pairs: Vec<[usize; 2]>,
    forbidden: BTreeSet<Dot>,
}

impl Negative {
    /// `rule` is one of those that speak of neighbours without a mark, and `dots` are the puzzle's.
    pub fn new(rule: Rule, dots: &[(Dot, [usize; 2])], regions: &Regions) -> Negative {
        let used = |kind: Kind| {
            let all = dots.iter().map(|&(dot, _)| dot);
            all.filter(move |dot| dot.kind() == kind)
        };
        let forbidden = match rule {
            Rule::NegativeDifference => used(Kind::Difference).collect(),
            Rule::NegativeRatio => used(Kind::Ratio).chain([Dot::Ratio(2)]).collect(),
            Rule::NegativeXv => [Dot::X, Dot::V].into(),
            Rule::NonConsecutive => [Dot::Difference(1)].into(),
            Rule::Diagonal
            | Rule::RisingDiagonal
            | Rule::FallingDiagonal
            | Rule::Windoku
            | Rule::DisjointGroups
            | Rule::Latin
            | Rule::AntiKnight
            | Rule::AntiKing => BTreeSet::new(),
        };
        let marks = dots.iter().filter(|&&(dot, _)| dot.excuses(rule));
        let marked: BTreeSet<_> = marks.map(|&(_, [a, b])| [a.min(b), a.max(b)]).collect();
        let mut pairs = regions.pairs(&[(0, 1), (1, 0)]);
        pairs.retain(|pair| !marked.contains(pair));
        Negative { pairs, forbidden }
    }

    pub fn allows(&self, a: u32, b: u32) -> bool {
        !self.forbidden.iter().any(|dot| dot.allows(a, b))
    }
}
