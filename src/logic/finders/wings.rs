//! XY-Wing, XYZ-Wing and W-Wing.

use super::strong_links::links;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, cell, house, reason};

/// The wings whose middle cell has `count` candidates.
pub fn pivot<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize) -> Flow {
    let pairs = board.with_two_candidates();
    for middle in board
        .open
        .iter()
        .filter(|&middle| board.digits[middle].len() == count)
    {
        let own = board.digits[middle];
        let wings = (pairs & board.peers[middle])
            .iter()
            .filter(|&wing| (board.digits[wing] & own).len() == count - 1);
        for (a, b) in wings
            .clone()
            .flat_map(|a| wings.clone().filter(move |&b| b > a).map(move |b| (a, b)))
        {
            let (left, right) = (board.digits[a], board.digits[b]);
            let Some(shared) = (left & right).single().filter(|&shared| {
                left | right == own | shared && own.contains(shared) == (count == 3)
            }) else {
                continue;
            };
            let all: Cells<W> = [middle, a, b].into_iter().collect();
            let holders = all & board.places(shared);
            sink.put(if count == 2 { 42 } else { 44 }, board.spots(board.seen_by_all(holders), shared), || {
                reason!(
                    board.spots(all, left | right),
                    "If {0} is {1} then {2} is {5}, and if it is {3} then {4} is {5}. One of {6} is {5}, and what sees them cannot be",
                    cell(middle), left - shared, cell(a), right - shared, cell(b), shared, holders
                )
            })?;
        }
    }
    Flow::Continue(())
}

pub fn w_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let pairs = board.with_two_candidates();
    for digit in board.all_digits() {
        for link in links(board, digit, false) {
            let wings = |end: Cells<W>| {
                ((pairs & board.places(digit) & board.seen_by_all(end)) - link.from - link.to)
                    .iter()
            };
            for (a, b) in wings(link.from).flat_map(|a| wings(link.to).map(move |b| (a, b))) {
                if a < b && board.digits[a] == board.digits[b] {
                    let (both, other) = (Cells::of(a) | Cells::of(b), board.digits[a] - digit);
                    sink.put(71, board.spots(board.seen_by_all(both), other), || {
                        reason!(
                            [board.spots(both, board.digits[a]), board.spots(link.from | link.to, digit)].concat(),
                            "{0} cannot both be {1}, which would leave it no place in {2}. One of them is {3}, and what sees both cannot be",
                            both, digit, house(link.house), other
                        )
                    })?;
                }
            }
        }
    }
    Flow::Continue(())
}
