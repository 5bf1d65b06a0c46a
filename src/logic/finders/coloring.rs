//! Simple colouring.

use super::strong_links::links;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, reason};

pub fn simple<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for digit in board.all_digits() {
        let (links, mut done) = (links(board, digit, false), Cells::NONE);
        for start in &links {
            if start.from.meets(done) {
                continue;
            }
            let mut colours = [start.from, start.to];
            let reaches_new = |colours: [Cells<W>; 2], side: usize| {
                links.iter().find(|link| {
                    link.from.meets(colours[side]) && !link.to.meets(colours[0] | colours[1])
                })
            };
            while let Some((side, link)) =
                (0..2).find_map(|side| Some((side, reaches_new(colours, side)?)))
            {
                colours[1 - side] |= link.to;
            }
            let all = colours[0] | colours[1];
            done |= all;
            let seen = colours.map(|colour| {
                colour
                    .iter()
                    .fold(Cells::NONE, |seen, cell| seen | board.peers[cell])
            });
            let (gone, sentence) = match (0..2).find(|&side| seen[side].meets(colours[side])) {
                Some(side) => (
                    colours[side],
                    "Houses with two places for {0} put it in all of {1}, or else in all of {2}. Two cells of one set see each other",
                ),
                None => (
                    (seen[0] & seen[1]) - all,
                    "Houses with two places for {0} put it in all of {1}, or else in all of {2}. What sees both sets cannot hold it",
                ),
            };
            sink.put(66, board.spots(gone, digit), || {
                reason!(
                    board.spots(all, digit),
                    sentence,
                    digit,
                    colours[0],
                    colours[1]
                )
            })?;
        }
    }
    Flow::Continue(())
}
