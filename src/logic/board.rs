//! A position as the finders see it: by cell and by digit at once.

use super::cells::Cells;
use super::sink::Effect;
use crate::board::{Candidate, CandidateGrid, Digit, DigitSet, Grid, House, Position, Rules};

/// A digit in a cell, by the cell's index.
pub type Spot = (usize, Digit);

/// The words of a cell set for grids up to 11x11, and for the largest.
pub const SMALL: usize = 2;
pub const LARGE: usize = 10;

pub struct Board<const W: usize> {
    pub rules: Rules,
    pub size: usize,
    /// Rows, then columns, then the rest.
    pub houses: Vec<Cells<W>>,
    pub peers: Vec<Cells<W>>,
    /// The cells with no digit placed.
    pub open: Cells<W>,
    pub filled: Grid,
    /// Each open cell's candidates; none for the others.
    pub digits: Vec<DigitSet>,
    places: Vec<Cells<W>>,
    /// Whether techniques may assume that there is one solution, under rules in which a rectangle
    /// can be swapped.
    pub is_unique: bool,
}

impl<const W: usize> Board<W> {
    pub fn new(position: &Position, is_unique: bool) -> Self {
        let (rules, filled) = (position.puzzle().rules().clone(), position.filled());
        let mut grid = position.candidates();
        grid.clear_peers(&filled);
        let (layout, size) = (rules.layout(), rules.size());
        let houses = layout
            .houses
            .iter()
            .map(|(_, cells)| cells.iter().copied().collect())
            .collect();
        let peers = layout
            .peers
            .iter()
            .map(|cells| cells.iter().copied().collect())
            .collect();
        let open: Cells<W> = (0..size * size)
            .filter(|&cell| filled.at(cell).is_none())
            .collect();
        let digits: Vec<DigitSet> = (0..size * size)
            .map(|cell| {
                if open.contains(cell) {
                    grid.sets()[cell]
                } else {
                    DigitSet::EMPTY
                }
            })
            .collect();
        let places = rules
            .digits()
            .iter()
            .map(|digit| {
                open.iter()
                    .filter(|&cell| digits[cell].contains(digit))
                    .collect()
            })
            .collect();
        let is_unique = is_unique && layout.has_only_houses();
        Board {
            rules,
            size,
            houses,
            peers,
            open,
            filled,
            digits,
            places,
            is_unique,
        }
    }

    pub fn all_digits(&self) -> DigitSet {
        DigitSet::up_to(self.size)
    }

    /// The open cells in which `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> Cells<W> {
        self.places[digit.index()]
    }

    /// A cell's digit, or else its candidates.
    pub fn held(&self, cell: usize) -> DigitSet {
        self.filled
            .at(cell)
            .map_or(self.digits[cell], DigitSet::from)
    }

    pub fn digits_in(&self, cells: Cells<W>) -> DigitSet {
        cells
            .iter()
            .fold(DigitSet::EMPTY, |all, cell| all | self.digits[cell])
    }

    /// The open cells that see all of `cells`.
    pub fn seen_by_all(&self, cells: Cells<W>) -> Cells<W> {
        cells
            .iter()
            .fold(self.open, |seen, cell| seen & self.peers[cell])
    }

    pub fn with_two_candidates(&self) -> Cells<W> {
        self.open
            .iter()
            .filter(|&cell| self.digits[cell].len() == 2)
            .collect()
    }

    pub fn house_name(&self, house: usize) -> House {
        self.rules.layout().houses[house].0
    }

    pub fn is_line(&self, house: usize) -> bool {
        house < 2 * self.size
    }

    /// The houses that hold all of `cells`, which is not empty.
    pub fn houses_with(&self, cells: Cells<W>) -> impl Iterator<Item = usize> + '_ {
        let houses = cells
            .first()
            .map_or(&[][..], |cell| &self.rules.layout().houses_of[cell]);
        houses
            .iter()
            .copied()
            .filter(move |&house| cells.is_within(self.houses[house]))
    }

    /// The candidates among `digits` in `cells`.
    pub fn spots(&self, cells: Cells<W>, digits: impl Into<DigitSet>) -> Vec<Spot> {
        let (digits, mut spots) = (digits.into(), Vec::new());
        for cell in cells.iter() {
            (self.digits[cell] & digits)
                .iter()
                .for_each(|digit| spots.push((cell, digit)));
        }
        spots
    }

    pub fn candidate(&self, (cell, digit): Spot) -> Candidate {
        Candidate::at(cell, digit, self.size)
    }

    /// Whether there is anything left to find: an open cell, and none without a candidate.
    pub fn is_in_play(&self) -> bool {
        !self.open.is_empty()
            && self
                .places
                .iter()
                .fold(Cells::NONE, |all, &places| all | places)
                == self.open
    }

    pub fn apply(&mut self, effect: &Effect) {
        for &(cell, digit) in &effect.eliminations {
            self.remove(Cells::of(cell), digit);
        }
        for &(cell, digit) in &effect.placements {
            self.digits[cell]
                .iter()
                .for_each(|other| self.remove(Cells::of(cell), other));
            self.remove(self.peers[cell], digit);
            self.open = self.open - Cells::of(cell);
            self.filled.put(cell, Some(digit));
        }
    }

    fn remove(&mut self, cells: Cells<W>, digit: Digit) {
        (cells & self.places(digit))
            .iter()
            .for_each(|cell| self.digits[cell] -= digit);
        self.places[digit.index()] = self.places(digit) - cells;
    }

    pub fn candidates(&self) -> CandidateGrid {
        CandidateGrid::from_sets(
            self.rules.clone(),
            (0..self.digits.len()).map(|cell| self.held(cell)).collect(),
        )
    }
}
