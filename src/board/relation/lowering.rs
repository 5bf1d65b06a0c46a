//! What a constraint is lowered with.

use std::hash::Hash;

use super::{Allowance, Automaton, Pair, Relation, Sum, Table};
use crate::board::regions::Regions;
use crate::board::{DigitSet, House};

/// A relation, and the index of the constraint that it came from.
#[derive(Clone, Debug)]
pub struct Part {
    pub origin: usize,
    pub relation: Relation,
}

/// Collects the houses and relations of a puzzle's constraints. It takes care of the odd cases,
/// such as a line that comes back to a cell.
pub struct Lowering<'a> {
    pub regions: &'a Regions,
    pub size: usize,
    /// The constraint being lowered: its index, and its number from 1 among those of its kind.
    pub origin: usize,
    pub number: usize,
    pub houses: Vec<(House, Vec<usize>)>,
    pub parts: Vec<Part>,
    allowance: Allowance,
}

impl<'a> Lowering<'a> {
    pub fn new(regions: &'a Regions) -> Lowering<'a> {
        Lowering {
            regions,
            size: regions.size,
            origin: 0,
            number: 0,
            houses: Vec::new(),
            parts: Vec::new(),
            allowance: Allowance::default(),
        }
    }

    /// No digit repeats in `cells`, which have a name that people use.
    pub fn house(&mut self, name: House, cells: Vec<usize>) {
        self.houses.push((name, cells));
    }

    pub fn within(&mut self, cell: usize, allows: impl Fn(u32) -> bool) {
        let digits = DigitSet::such_that(self.size, allows);
        self.add(Relation::Within(cell, digits.bits()));
    }

    /// `cells` are different ones.
    pub fn distinct(&mut self, cells: Vec<usize>) {
        if cells.len() > self.size {
            self.within(cells[0], |_| false);
        } else {
            self.add(Relation::Distinct(cells));
        }
    }

    pub fn pair(&mut self, [a, b]: [usize; 2], allows: impl Fn(u32, u32) -> bool) {
        if a == b {
            self.within(a, |digit| allows(digit, digit));
        } else {
            self.add(Relation::Pair(Pair::new([a, b], self.size, allows)));
        }
    }

    /// There is at least one term.
    pub fn sum(&mut self, terms: Vec<(usize, i64)>, total: i64) {
        let first = terms[0].0;
        let sum = Sum::new(terms, total);
        match sum.cells[..] {
            [] => self.within(first, |_| total == 0),
            _ => self.add(Relation::Sum(sum)),
        }
    }

    /// The digits in `left` add up to the same as those in `right`.
    pub fn equal_sums(&mut self, left: &[usize], right: &[usize]) {
        let left = left.iter().map(|&cell| (cell, 1));
        let right = right.iter().map(|&cell| (cell, -1));
        self.sum(left.chain(right).collect(), 0);
    }

    pub fn table(&mut self, table: Table) -> Result<(), String> {
        self.allowance
            .spend(table.rows().len() * table.cells.len())?;
        self.add(Relation::Table(table));
        Ok(())
    }

    /// As [`Automaton::unroll`].
    pub fn automaton<S: Clone + Eq + Hash>(
        &mut self,
        cells: Vec<usize>,
        start: S,
        step: impl Fn(&S, usize, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<(), String> {
        let automaton =
            Automaton::unroll(cells, self.size, start, step, accepts, &mut self.allowance)?;
        self.add(Relation::Automaton(automaton));
        Ok(())
    }

    pub fn add(&mut self, relation: Relation) {
        let origin = self.origin;
        self.parts.push(Part { origin, relation });
    }
}
