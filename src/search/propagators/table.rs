//! Cells that hold one of the rows of a table.

use super::interface::{Context, Propagator, lock};
use super::lanes::{Fitting, LANES, Lanes};
use crate::board::{Cells, MAX_SIZE, relation};
use crate::search::state::{DeadEnd, State, is_single};

pub struct Table<const W: usize> {
    cells: Vec<usize>,
    scope: Cells<W>,
    /// For each block of rows: their sets and then, if order matters, each cell's digits.
    blocks: Vec<Lanes>,
    is_unordered: bool,
    work: usize,
}

impl<const W: usize> Table<W> {
    pub fn new(table: &relation::Table) -> Table<W> {
        let is_unordered = table.is_unordered();
        let length = table.cells.len();
        let stride = if is_unordered { 1 } else { 1 + length };
        let count = table.rows().len().div_ceil(LANES);
        let mut blocks = vec![[0; LANES]; count * stride];
        for (index, (row, set)) in table.rows().zip(table.sets()).enumerate() {
            let block = &mut blocks[index / LANES * stride..][..stride];
            block[0][index % LANES] = set.bits();
            for (lanes, &digits) in block[1..].iter_mut().zip(row) {
                lanes[index % LANES] = digits;
            }
        }
        Table {
            cells: table.cells.clone(),
            scope: Cells::listed(&table.cells),
            blocks,
            is_unordered,
            work: (1 + count) * length,
        }
    }
}

impl<const W: usize> Propagator<W> for Table<W> {
    fn scope(&self) -> Cells<W> {
        self.scope
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.work
    }

    #[inline(always)]
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let (mut masks, mut solved) = ([0; MAX_SIZE], 0);
        for (mask, &cell) in masks.iter_mut().zip(&self.cells) {
            *mask = state.mask(cell);
            solved |= if is_single(*mask) { *mask } else { 0 };
        }
        let masks = &masks[..self.cells.len()];
        let mut fitting = Fitting::NONE;
        if self.is_unordered {
            for sets in &self.blocks {
                fitting.add(masks, sets, |_| *sets);
            }
        } else {
            for block in self.blocks.chunks_exact(1 + masks.len()) {
                fitting.add(masks, &block[0], |place| block[1 + place]);
            }
        }
        for (&cell, &keep) in self.cells.iter().zip(&fitting.kept) {
            state.narrow(cell, keep)?;
        }
        lock(fitting.needed & !solved, self.scope, context.peers, state)
    }
}
