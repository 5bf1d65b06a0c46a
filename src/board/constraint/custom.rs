//! The rules that a program defines for itself.

use super::filled::Filled;
use crate::board::relation::{Lowering, Relation};
use crate::board::{Cell, Digit, DigitSet};

/// A rule from [`RulesBuilder::pair`](crate::RulesBuilder::pair),
/// [`sum`](crate::RulesBuilder::sum) or [`automaton`](crate::RulesBuilder::automaton). It is kept
/// as a table, and so can be compared and saved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Custom {
    pub(in crate::board) name: String,
    pub(in crate::board) cells: Vec<Cell>,
    /// A pair, a sum or an automaton, of the same cells as indices.
    pub(in crate::board) relation: Relation,
    /// The side of the grid that the relation was made for.
    pub(in crate::board) size: usize,
}

impl Custom {
    /// What explanations and pages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn relation(&self) -> &Relation {
        &self.relation
    }

    pub(super) fn holds(&self, grid: Filled) -> bool {
        let set = |&value: &u8| Digit::new(value).map_or(DigitSet::EMPTY, DigitSet::from);
        let sets: Vec<DigitSet> = grid.values.iter().map(set).collect();
        self.relation.admits(&sets)
    }

    pub(super) fn lower(&self, out: &mut Lowering) {
        out.add(self.relation.clone());
    }
}
