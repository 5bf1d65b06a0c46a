//! The cells that are to have clues, and why some can never make a puzzle.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::criteria::check_classic_clues;
use crate::base::words;
use crate::board::{Cell, Rule, Rules};

#[derive(Clone, Debug)]
pub struct Pattern(pub BTreeSet<Cell>);

impl Pattern {
    /// As indices in a grid of this size.
    pub fn cells(&self, size: usize) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(move |cell| cell.index_in(size))
    }

    /// Refuses a pattern that is at odds with the rest of the request.
    pub fn check_fit(
        &self,
        size: usize,
        clues: &RangeInclusive<usize>,
        orbits: &[Vec<usize>],
    ) -> Result<(), String> {
        let count = self.0.len();
        let is_split = |orbit: &&Vec<usize>| {
            let has = |&cell: &usize| self.0.contains(&Cell::at(cell, size));
            orbit.iter().any(has) && !orbit.iter().all(has)
        };
        if let Some(cell) = self.0.iter().find(|cell| cell.index_in(size).is_none()) {
            Err(format!(
                "the pattern has {cell}, which is outside the {size}x{size} grid"
            ))
        } else if count == size * size {
            Err("the pattern leaves nothing to solve".into())
        } else if !clues.contains(&count) {
            let count = words::count(count, "clue");
            Err(format!(
                "the pattern has {count}, which is not in the range"
            ))
        } else if let Some(orbit) = orbits.iter().find(is_split) {
            let cells = words::and(orbit.iter().map(|&cell| Cell::at(cell, size)));
            Err(format!(
                "the pattern lacks that symmetry: it has only some of {cells}"
            ))
        } else {
            Ok(())
        }
    }

    /// Refuses a pattern under which one solution always gives another.
    pub fn check_under(&self, rules: &Rules) -> Result<(), String> {
        let size = rules.size();
        if rules.is_classic() {
            check_classic_clues(self.0.len())?;
        }
        if rules.layout().treats_digits_alike() && self.0.len() < size - 1 {
            return Err(
                "the pattern has so few clues that two digits could always be swapped".into(),
            );
        }
        if !rules.constraints().is_empty() {
            return Ok(());
        }
        let (band, stack) = match rules.layout().box_shape() {
            Some(shape) => shape,
            None if rules.has(Rule::Latin) => (size, size),
            None => return Ok(()),
        };
        self.check_lines("rows", Cell::row, band, size)?;
        self.check_lines("columns", Cell::col, stack, size)
    }

    /// Lines can change places within each run of `together`.
    fn check_lines(
        &self,
        name: &str,
        line_of: fn(Cell) -> usize,
        together: usize,
        size: usize,
    ) -> Result<(), String> {
        let is_empty = |&line: &usize| self.0.iter().all(|&cell| line_of(cell) != line);
        let empty: Vec<usize> = (1..=size).filter(is_empty).collect();
        let can_swap = |pair: &&[usize]| (pair[0] - 1) / together == (pair[1] - 1) / together;
        match empty.windows(2).find(can_swap) {
            Some(pair) => Err(format!(
                "the pattern has no clue in {name} {} and {}, which could always be swapped",
                pair[0], pair[1]
            )),
            None => Ok(()),
        }
    }
}
