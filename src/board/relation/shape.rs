//! A relation of any shape.

use super::{Automaton, Pair, Sum, Table};
use crate::board::DigitSet;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// The digits are the bits of a [`DigitSet`].
    Within(usize, u32),
    /// The cells are different ones, and no more than there are digits.
    Distinct(Vec<usize>),
    Pair(Pair),
    Sum(Sum),
    Table(Table),
    Automaton(Automaton),
}

impl Relation {
    pub fn cells(&self) -> &[usize] {
        match self {
            Relation::Within(cell, _) => std::slice::from_ref(cell),
            Relation::Distinct(cells) => cells,
            Relation::Pair(pair) => &pair.cells,
            Relation::Sum(sum) => &sum.cells,
            Relation::Table(table) => &table.cells,
            Relation::Automaton(automaton) => &automaton.cells,
        }
    }

    /// Whether the relation may yet hold with these candidates, which are those of the whole grid.
    /// A no is always right, and so is a yes once each cell has one digit.
    pub fn admits(&self, sets: &[DigitSet]) -> bool {
        match self {
            Relation::Within(cell, digits) => sets[*cell].bits() & digits != 0,
            Relation::Distinct(cells) => {
                let solved = || cells.iter().filter_map(|&cell| sets[cell].single());
                solved().collect::<DigitSet>().len() == solved().count()
            }
            Relation::Pair(pair) => pair.admits(sets),
            Relation::Sum(sum) => sum.admits(sets),
            Relation::Table(table) => table.rows().any(|row| table.fits(row, sets)),
            Relation::Automaton(automaton) => automaton.admits(sets),
        }
    }

    /// Whether it would still hold if two digits changed places throughout the grid.
    pub fn treats_digits_alike(&self) -> bool {
        matches!(self, Relation::Distinct(_))
    }
}
