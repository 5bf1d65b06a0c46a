//! Locked candidates: a digit with two or three places in a house leaves the cells that see them
//! all. Under a rule such as anti-knight, those are many.

use super::interface::{Context, Propagator, lock};
use crate::board::Cells;
use crate::search::state::{DeadEnd, State};

pub struct LockedCandidates<const W: usize> {
    cells: Vec<usize>,
    house: Cells<W>,
}

impl<const W: usize> LockedCandidates<W> {
    pub fn new(house: Cells<W>) -> Self {
        let cells = house.iter().collect();
        LockedCandidates { cells, house }
    }
}

impl<const W: usize> Propagator<W> for LockedCandidates<W> {
    fn scope(&self) -> Cells<W> {
        self.house
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.cells.len() / 2
    }

    #[inline(always)]
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let [mut once, mut twice, mut thrice, mut more] = [0; 4];
        for &cell in &self.cells {
            let mask = state.mask(cell);
            more |= thrice & mask;
            thrice |= twice & mask;
            twice |= once & mask;
            once |= mask;
        }
        lock(twice & !more, self.house, context.peers, state)
    }
}
