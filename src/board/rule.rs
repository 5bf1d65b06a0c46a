//! The rules that have names.

use std::fmt;
use std::str::FromStr;

use super::BoardError;
use crate::base::words;

/// A rule that has a name, and needs nothing more said. It prints as that name, in kebab-case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold each digit once.
    Diagonal,
    /// The diagonal from the bottom left holds each digit once.
    RisingDiagonal,
    /// The diagonal from the top left holds each digit once.
    FallingDiagonal,
    /// The windows, boxes set one cell apart from the edge and from each other, are extra regions.
    Windoku,
    /// The cells in the same place of each box hold each digit once.
    DisjointGroups,
    /// There are no boxes: the grid is a Latin square.
    Latin,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Cells that share a side, with no dot between them, do not hold consecutive digits.
    NonConsecutive,
    /// Such cells do not differ by the value of any difference dot in the puzzle.
    NegativeDifference,
    /// Such cells are not in the ratio 2, nor in that of any ratio dot in the puzzle.
    NegativeRatio,
    /// Cells that share a side, with no X or V between them, add up to neither 10 nor 5.
    NegativeXv,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Rule] = {
        use Rule::*;
        &[
            Diagonal,
            RisingDiagonal,
            FallingDiagonal,
            Windoku,
            DisjointGroups,
            Latin,
            AntiKnight,
            AntiKing,
            NonConsecutive,
            NegativeDifference,
            NegativeRatio,
            NegativeXv,
        ]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Diagonal => "diagonal",
            Rule::RisingDiagonal => "rising-diagonal",
            Rule::FallingDiagonal => "falling-diagonal",
            Rule::Windoku => "windoku",
            Rule::DisjointGroups => "disjoint-groups",
            Rule::Latin => "latin",
            Rule::AntiKnight => "anti-knight",
            Rule::AntiKing => "anti-king",
            Rule::NonConsecutive => "non-consecutive",
            Rule::NegativeDifference => "negative-difference",
            Rule::NegativeRatio => "negative-ratio",
            Rule::NegativeXv => "negative-xv",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Letter case and dashes make no difference.
impl FromStr for Rule {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Rule, BoardError> {
        let letters = |text: &str| {
            text.trim()
                .to_lowercase()
                .replace(['-', '_', ' '], "")
                .trim_end_matches('s')
                .to_string()
        };
        let known = Rule::ALL
            .iter()
            .copied()
            .find(|rule| letters(rule.name()) == letters(text));
        known.ok_or_else(|| {
            let start: String = text.chars().take(40).collect();
            BoardError::Rules(format!(
                "there is no rule {start:?}; the rules are {}",
                words::and(Rule::ALL)
            ))
        })
    }
}
