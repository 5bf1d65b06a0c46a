//! One puzzle to print.

use crate::board::{Grid, Position, Rule, Rules};
use crate::format::Symbols;

/// A puzzle to print, with any entries and notes. Its title, author and rules are printed with it.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(super) position: Position,
    caption: String,
    pub(super) solution: Option<Grid>,
    pub(super) symbols: Symbols,
}

impl Figure {
    /// A figure with no caption and no solution.
    pub fn new(position: Position) -> Figure {
        Figure {
            position,
            caption: String::new(),
            solution: None,
            symbols: Symbols::default(),
        }
    }

    /// Sets the words beside its number, such as its level.
    #[must_use]
    pub fn caption(self, caption: impl Into<String>) -> Figure {
        Figure {
            caption: caption.into(),
            ..self
        }
    }

    /// Gives it a place on the solution pages.
    #[must_use]
    pub fn solution(self, solution: impl Into<Option<Grid>>) -> Figure {
        Figure {
            solution: solution.into(),
            ..self
        }
    }

    /// Sets how digits are spelled.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Figure {
        Figure { symbols, ..self }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.position.puzzle().rules()
    }

    /// The caption, and the names of the rules that the picture does not show.
    pub(super) fn remarks(&self) -> String {
        let unseen = [
            Rule::DisjointGroups,
            Rule::AntiKnight,
            Rule::AntiKing,
            Rule::NonConsecutive,
        ];
        let in_force = unseen.into_iter().filter(|&rule| self.rules().has(rule));
        let names = in_force.map(Rule::name).collect::<Vec<_>>().join(", ");
        let mut parts = vec![self.caption.as_str(), &names];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}
