//! The candidates at one node of the search.
//!
//! They are kept twice: as a mask for each cell, and as a set of places for each digit. A solved
//! cell then takes its digit from all its peers with one intersection. A state is copied at each
//! guess, so nothing is ever undone.

use crate::board::{Cells, DigitSet, Grid, MAX_SIZE};

/// The search is compiled twice, for sets of cells of these many words: up to 11x11, and beyond.
pub const SMALL: usize = 2;
pub const LARGE: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

pub fn is_small(size: usize) -> bool {
    size * size <= 64 * SMALL
}

/// A cell has no candidate left, or a relation no way to hold.
#[derive(Clone, Copy)]
pub struct DeadEnd;

/// Digits are counted from 0 here: digit `d` is bit `d` of a mask, and is worth `d + 1`.
///
/// Invariants, until a dead end: `places[d]` has a cell exactly if that cell's mask has bit `d`,
/// and no mask is empty.
#[derive(Clone, Copy)]
pub struct State<const W: usize> {
    masks: [[u32; 64]; W],
    places: [Cells<W>; MAX_SIZE],
    /// All cells but those whose one digit has been taken from their peers.
    pub open: Cells<W>,
    /// The cells that have lost a candidate since their propagators were told.
    pub changed: Cells<W>,
    /// The digits that have lost a place since hidden singles were looked for.
    pub lost: u32,
}

#[inline(always)]
pub fn is_single(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The digits of a mask, from the lowest.
#[inline(always)]
pub fn digits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        digit
    })
}

impl<const W: usize> State<W> {
    /// A mask for each cell of the grid. All count as changed.
    pub fn new(size: usize, masks: impl Iterator<Item = u32>) -> Result<State<W>, DeadEnd> {
        let cells: Cells<W> = (0..size * size).collect();
        let mut state = State {
            masks: [[(1 << size) - 1; 64]; W],
            places: [cells; MAX_SIZE],
            open: cells,
            changed: cells,
            lost: (1 << size) - 1,
        };
        for (cell, mask) in masks.enumerate() {
            state.narrow(cell, mask)?;
        }
        Ok(state)
    }

    #[inline(always)]
    pub fn mask(&self, cell: usize) -> u32 {
        // The remainder costs less than a check of the bounds.
        self.masks.as_flattened()[cell % (64 * W)]
    }

    /// Padded to whole words of cells. The padding has every digit, and is in no set.
    #[inline(always)]
    pub fn masks(&self) -> &[u32] {
        self.masks.as_flattened()
    }

    #[inline(always)]
    pub fn places(&self, digit: usize) -> Cells<W> {
        self.places[digit]
    }

    /// The candidates of the whole grid, counted.
    #[inline(always)]
    pub fn candidates(&self, size: usize) -> usize {
        let mut count = 0;
        for places in &self.places[..size] {
            count += places.len();
        }
        count
    }

    /// Leaves `cell` only those of its candidates that are in `keep`.
    #[inline(always)]
    pub fn narrow(&mut self, cell: usize, keep: u32) -> Result<(), DeadEnd> {
        let cell = cell % (64 * W);
        let mask = &mut self.masks.as_flattened_mut()[cell];
        let gone = *mask & !keep;
        if gone == 0 {
            return Ok(());
        } else if gone == *mask {
            return Err(DeadEnd);
        }
        *mask &= keep;
        self.changed.insert(cell);
        self.lost |= gone;
        for digit in digits(gone) {
            self.places[digit].remove(cell);
        }
        Ok(())
    }

    /// Takes one digit from each of `cells`.
    #[inline(always)]
    pub fn clear(&mut self, cells: Cells<W>, digit: usize) -> Result<(), DeadEnd> {
        let mut losers = self.places[digit] & cells;
        if losers.is_empty() {
            return Ok(());
        }
        self.places[digit] = self.places[digit] - losers;
        self.changed |= losers;
        self.lost |= 1 << digit;
        let mut is_dead = false;
        while let Some(cell) = losers.pop() {
            let mask = &mut self.masks.as_flattened_mut()[cell];
            *mask &= !(1 << digit);
            is_dead |= *mask == 0;
        }
        if is_dead { Err(DeadEnd) } else { Ok(()) }
    }

    /// Guesses the candidates in `keep`, which are some but not all of the cell's. Returns that
    /// state, and becomes the other one.
    #[inline(always)]
    pub fn split(&mut self, cell: usize, keep: u32) -> State<W> {
        let mut guessed = *self;
        let sides = [guessed.narrow(cell, keep), self.narrow(cell, !keep)];
        debug_assert!(sides.iter().all(Result::is_ok));
        guessed
    }

    /// The solution, once no cell is open.
    pub fn solution(&self, size: usize) -> Grid {
        let mut grid = Grid::blank(size);
        for cell in 0..size * size {
            grid.put(cell, DigitSet::of_bits(self.mask(cell)).first());
        }
        grid
    }
}
