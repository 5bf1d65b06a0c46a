//! Cells that hold every digit once.

use super::interface::{Context, Propagator, lock};
use crate::board::Cells;
use crate::search::state::{DeadEnd, State, digits, is_single};

/// A digit with one place left in a house solves that cell.
pub struct HiddenSingles<const W: usize> {
    cells: Vec<usize>,
    scope: Cells<W>,
}

impl<const W: usize> HiddenSingles<W> {
    pub fn new(scope: Cells<W>) -> Self {
        let cells = scope.iter().collect();
        HiddenSingles { cells, scope }
    }
}

impl<const W: usize> Propagator<W> for HiddenSingles<W> {
    fn scope(&self) -> Cells<W> {
        self.scope
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.cells.len() / 4
    }

    #[inline(always)]
    fn run(&self, _: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let (mut once, mut twice, mut solved) = (0, 0, 0);
        for &cell in &self.cells {
            let mask = state.mask(cell);
            twice |= once & mask;
            once |= mask;
            solved |= if is_single(mask) { mask } else { 0 };
        }
        if once != (1 << self.cells.len()) - 1 {
            return Err(DeadEnd);
        }
        lock_singles(once & !twice & !solved, self.scope, state)
    }
}

#[inline(always)]
fn lock_singles<const W: usize>(
    hidden: u32,
    house: Cells<W>,
    state: &mut State<W>,
) -> Result<(), DeadEnd> {
    for digit in digits(hidden) {
        // An earlier digit may have taken the cell.
        let cell = (state.places(digit) & house).pop().ok_or(DeadEnd)?;
        state.narrow(cell, 1 << digit)?;
    }
    Ok(())
}

/// A digit with two or three places in a house leaves the cells that see them all. Under a rule
/// such as anti-knight, those are many.
pub struct LockedCandidates<const W: usize>(pub HiddenSingles<W>);

impl<const W: usize> Propagator<W> for LockedCandidates<W> {
    fn scope(&self) -> Cells<W> {
        self.0.scope
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.0.cells.len() / 2
    }

    #[inline(always)]
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let [mut once, mut twice, mut thrice, mut more] = [0; 4];
        for &cell in &self.0.cells {
            let mask = state.mask(cell);
            more |= thrice & mask;
            thrice |= twice & mask;
            twice |= once & mask;
            once |= mask;
        }
        lock(twice & !more, self.0.scope, context.peers, state)
    }
}
