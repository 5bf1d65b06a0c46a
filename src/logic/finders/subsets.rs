//! Naked and hidden pairs, triples and quads.

use super::{Few, bits, choose};
use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Effect, Flow, Sink, house, reason};

/// Visits each set of `count` cells among `cells` that has at most `most` candidates between them.
pub(super) fn each_with_few_digits<const W: usize>(
    board: &Board<W>,
    cells: Cells<W>,
    count: usize,
    most: usize,
    mut visit: impl FnMut(Cells<W>, DigitSet) -> Flow,
) -> Flow {
    let cells: Few<usize> = (cells & board.open).iter().collect();
    let sets: Few<u32> = cells
        .iter()
        .map(|&cell| board.digits[cell].bits())
        .collect();
    choose(&sets, count, most, &mut |chosen, union| {
        visit(
            bits(chosen).map(|index| cells[index]).collect(),
            bits(union).map(Digit::from_index).collect(),
        )
    })
}

pub fn naked<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize) -> Flow {
    for (index, &all) in board.houses.iter().enumerate() {
        each_with_few_digits(board, all, count, count, |cells, digits| {
            if digits.len() < count {
                return Flow::Continue(());
            }
            sink.put(
                [30, 36, 50][count - 2],
                board.spots(board.seen_by_all(cells), digits),
                || {
                    reason!(
                        board.spots(cells, digits),
                        "In {0}, {1} must hold {2} between them",
                        house(index),
                        cells,
                        digits
                    )
                },
            )
        })?;
    }
    Flow::Continue(())
}

/// Visits each set of `count` digits that has as many places in a house.
fn each_hidden<const W: usize>(
    board: &Board<W>,
    count: usize,
    mut visit: impl FnMut(usize, Cells<W>, DigitSet) -> Flow,
) -> Flow {
    for (index, &all) in board
        .houses
        .iter()
        .enumerate()
        .filter(|(_, all)| (**all & board.open).len() > count)
    {
        let cells: Few<usize> = (all & board.open).iter().collect();
        let mut places = Few::from_elem(0, board.size);
        for (slot, &cell) in cells.iter().enumerate() {
            board.digits[cell]
                .iter()
                .for_each(|digit| places[digit.index()] |= 1 << slot);
        }
        choose(
            &places,
            count,
            count,
            &mut |digits, slots| match slots.count_ones() as usize == count {
                true => visit(
                    index,
                    bits(slots).map(|slot| cells[slot]).collect(),
                    bits(digits).map(Digit::from_index).collect(),
                ),
                false => Flow::Continue(()),
            },
        )?;
    }
    Flow::Continue(())
}

pub fn hidden<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize) -> Flow {
    each_hidden(board, count, |index, cells, digits| {
        sink.put(
            [34, 40, 54][count - 2],
            board.spots(cells, board.all_digits() - digits),
            || {
                reason!(
                    board.spots(cells, digits),
                    "In {0}, {1} fit only in {2}, and fill them",
                    house(index),
                    digits,
                    cells
                )
            },
        )
    })
}

/// For rating: a hidden subset that at once leaves a hidden single in its house.
pub fn direct<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize) -> Flow {
    each_hidden(board, count, |index, cells, digits| {
        for digit in board.digits_in(cells) - digits {
            if let Some(at) = ((board.places(digit) & board.houses[index]) - cells).single() {
                sink.put([20, 25][count - 2], Effect::placing((at, digit)), || {
                    reason!(Vec::new(), "")
                })?;
            }
        }
        Flow::Continue(())
    })
}
