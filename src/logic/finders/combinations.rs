//! Choosing some sets whose union is small. Subsets, fish and almost locked sets are all this
//! search:
//!
//! | Pattern       | A set for each  | Its members                  |
//! | ------------- | --------------- | ---------------------------- |
//! | Naked subset  | Cell of a house | The cell's candidates        |
//! | Hidden subset | Digit           | Its places in a house        |
//! | Fish          | Row             | A digit's columns in the row |
//!
//! No grid has more than 25 of any of these, so a set is the bits of a `u32`.

use smallvec::SmallVec;

use crate::board::{Cells, Digit, DigitSet, MAX_SIZE};
use crate::logic::board::Board;
use crate::logic::sink::Flow;

/// Something for each cell of a house, or for each digit, without allocating.
pub type HouseVec<T> = SmallVec<[T; MAX_SIZE]>;

/// Some of the sets.
#[derive(Clone, Copy, Default)]
pub struct Combination {
    /// Their indices, as bits.
    pub chosen: u32,
    pub union: u32,
}

/// Visits each way to choose `count` of `sets`, one or more, whose union has at most `max_union`
/// members. Empty sets are never chosen.
pub fn choose(
    sets: &[u32],
    count: usize,
    max_union: usize,
    visit: &mut impl FnMut(Combination) -> Flow,
) -> Flow {
    let mut available = 0;
    for (index, &set) in sets.iter().enumerate() {
        available |= u32::from(set != 0) << index;
    }
    let none = Combination::default();
    extend(sets, none, available, count, max_union as u32, visit)
}

/// Adds `missing` more of the `available` sets to `so_far`. It takes them in falling order of their
/// indices, so that each combination comes once.
fn extend(
    sets: &[u32],
    so_far: Combination,
    available: u32,
    missing: usize,
    max_union: u32,
    visit: &mut impl FnMut(Combination) -> Flow,
) -> Flow {
    let mut fitting = 0;
    for index in bits(available) {
        let fits = (so_far.union | sets[index]).count_ones() <= max_union;
        fitting |= u32::from(fits) << index;
    }
    // The first few have too few others below them to make up the number.
    for index in bits(fitting).skip(missing - 1) {
        let extended = Combination {
            chosen: so_far.chosen | 1 << index,
            union: so_far.union | sets[index],
        };
        if missing == 1 {
            visit(extended)?;
        } else {
            let below = fitting & ((1 << index) - 1);
            extend(sets, extended, below, missing - 1, max_union, visit)?;
        }
    }
    Flow::Continue(())
}

/// Visits each `count` open cells of `within`, a house or a part of one, that have at most
/// `max_digits` candidates between them.
pub fn choose_cells<const W: usize>(
    board: &Board<W>,
    within: Cells<W>,
    count: usize,
    max_digits: usize,
    mut visit: impl FnMut(Cells<W>, DigitSet) -> Flow,
) -> Flow {
    let open: HouseVec<usize> = (within & board.open).iter().collect();
    let sets: HouseVec<u32> = open.iter().map(|&cell| board.digits[cell].bits()).collect();
    choose(&sets, count, max_digits, &mut |combination| {
        let cells = bits(combination.chosen).map(|index| open[index]).collect();
        let digits = bits(combination.union).map(Digit::from_index).collect();
        visit(cells, digits)
    })
}

/// The indices of the bits that are set, in rising order.
pub fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
