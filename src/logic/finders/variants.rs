//! What the rules that are not about equal digits remove: non-consecutive neighbours, and the sums
//! of cages.

use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, Term, cell, reason};

pub fn non_consecutive<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for [at, beside] in board
        .rules
        .layout()
        .neighbours
        .iter()
        .flat_map(|&[a, b]| [[a, b], [b, a]])
    {
        let held = board.held(beside);
        let gone: DigitSet = board.digits[at]
            .iter()
            .filter(|digit| {
                held.iter()
                    .all(|other| other.get().abs_diff(digit.get()) <= 1)
            })
            .collect();
        sink.put(20, board.spots(Cells::of(at), gone), || {
            let pattern = held.iter().map(|digit| (beside, digit)).collect();
            reason!(
                pattern,
                "Whatever {0} holds, {1} beside it would be equal or consecutive",
                cell(beside),
                gone
            )
        })?;
    }
    Flow::Continue(())
}

pub fn cage_sum<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for sum in &board.rules.layout().sums {
        let cells: Cells<W> = sum.cells.iter().copied().collect();
        sink.work(sum.combinations.len())?;
        // A set of digits can fill the cage only if each has a place, and each cell one of them.
        let held = sum
            .cells
            .iter()
            .fold(DigitSet::EMPTY, |all, &at| all | board.held(at));
        let fits = |set: &DigitSet| {
            (*set - held).is_empty()
                && sum
                    .cells
                    .iter()
                    .all(|&at| !(board.held(at) & *set).is_empty())
        };
        let sets: Vec<DigitSet> = sum.combinations.iter().copied().filter(fits).collect();
        let mut gone = Vec::new();
        for (at, digit) in board.spots(cells, held) {
            let others: Vec<DigitSet> = sum
                .cells
                .iter()
                .filter(|&&other| other != at)
                .map(|&other| board.held(other))
                .collect();
            sink.work(sets.len())?;
            if !sets.iter().any(|&set| {
                set.contains(digit)
                    && crate::propagate::can_be_matched(
                        others.iter().map(|&held| held & (set - digit)),
                    )
            }) {
                gone.push((at, digit));
            }
        }
        let name = || Term::Sum(sum.total);
        sink.put(20, gone, || {
            reason!(
                board.spots(cells, held),
                "The cage of {0} must add up to {1}, which not all of its candidates allow",
                cells,
                name()
            )
        })?;

        let needed = sets.iter().fold(held, |needed, &set| needed & set);
        for digit in needed
            .iter()
            .filter(|&digit: &Digit| board.places(digit).meets(cells))
        {
            let places = board.places(digit) & cells;
            sink.put(26, board.spots(board.seen_by_all(places), digit), || {
                reason!(
                    board.spots(places, digit),
                    "To add up to {1}, the cage of {0} needs a {2}",
                    cells,
                    name(),
                    digit
                )
            })?;
        }
    }
    Flow::Continue(())
}
