//! The digits still possible in each cell.

use super::{BoardError, Candidate, Cell, DigitSet, Grid, Rules, locate};

/// The digits still possible in each cell, under some rules. A cell with one candidate is *solved*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandidateGrid {
    rules: Rules,
    sets: Vec<DigitSet>,
}

impl CandidateGrid {
    /// The grid in which every digit is possible everywhere.
    pub fn new(rules: Rules) -> CandidateGrid {
        let sets = vec![rules.digits(); rules.size().pow(2)];
        CandidateGrid { rules, sets }
    }

    pub(crate) fn from_sets(rules: Rules, sets: Vec<DigitSet>) -> CandidateGrid {
        debug_assert_eq!(sets.len(), rules.size().pow(2));
        CandidateGrid { rules, sets }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The candidates of `cell`; none if it is outside the grid.
    pub fn get(&self, cell: Cell) -> DigitSet {
        cell.index_in(self.rules.size())
            .map_or(DigitSet::EMPTY, |index| self.sets[index])
    }

    /// Replaces the candidates of `cell`. No other cell changes.
    ///
    /// # Errors
    /// If the cell or a digit does not fit the grid.
    pub fn set(&mut self, cell: Cell, digits: DigitSet) -> Result<(), BoardError> {
        self.sets[locate(cell, digits, self.rules.size())?] = digits;
        Ok(())
    }

    /// Every candidate, in reading order and then by digit.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + '_ {
        let in_cell =
            |(cell, set): (Cell, &DigitSet)| set.iter().map(move |digit| Candidate { cell, digit });
        self.rules.cells().zip(&self.sets).flat_map(in_cell)
    }

    /// The solved cells, with the others blank.
    pub fn solved(&self) -> Grid {
        let mut grid = Grid::blank(self.rules.size());
        for (index, set) in self.sets.iter().enumerate() {
            grid.put(index, set.single());
        }
        grid
    }

    /// Solves a cell, and takes its digit from its peers.
    pub(crate) fn place(&mut self, placed: Candidate) {
        if let Ok(index) = locate(placed.cell, placed.digit.into(), self.rules.size()) {
            self.rules.layout().peers[index]
                .iter()
                .for_each(|&peer| self.sets[peer] -= placed.digit);
            self.sets[index] = placed.digit.into();
        }
    }

    /// Takes each digit of `filled` from the peers that `filled` leaves blank, as a player does
    /// before pencilling in.
    pub(crate) fn clear_peers(&mut self, filled: &Grid) {
        for (cell, peers) in self.rules.layout().peers.iter().enumerate() {
            if filled.at(cell).is_none() {
                self.sets[cell] -= peers
                    .iter()
                    .filter_map(|&peer| filled.at(peer))
                    .collect::<DigitSet>();
            }
        }
    }

    #[inline]
    pub(crate) fn sets(&self) -> &[DigitSet] {
        &self.sets
    }

    #[inline]
    pub(crate) fn parts_mut(&mut self) -> (&Rules, &mut [DigitSet]) {
        (&self.rules, &mut self.sets)
    }
}
