//! Sue de Coq: two overlapping sets that together have as many digits as cells.

use super::subsets::each_with_few_digits;
use crate::board::DigitSet;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, house, reason};

/// The most cells taken from the rest of the line, and of the box.
const MAX_SIDE: usize = 4;

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let lines = 2 * board.size;
    for (line, block) in
        (0..lines).flat_map(|line| (lines..board.houses.len()).map(move |block| (line, block)))
    {
        for count in 2..=3 {
            each_with_few_digits(
                board,
                board.houses[line] & board.houses[block],
                count,
                count + MAX_SIDE,
                |core, digits| {
                    if digits.len() < count + 2 {
                        Flow::Continue(())
                    } else {
                        around(board, sink, [line, block], core, digits)
                    }
                },
            )?;
        }
    }
    Flow::Continue(())
}

fn around<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    houses: [usize; 2],
    core: Cells<W>,
    digits: DigitSet,
) -> Flow {
    // Sets in the rest of a house, with how many of the core's digits each is sure to use.
    let [in_line, in_block] = houses.map(|index| {
        let mut sides = Vec::new();
        for count in 1..=MAX_SIDE {
            let _ = each_with_few_digits(
                board,
                board.houses[index] - core,
                count,
                count + 2,
                |cells, own| {
                    sides.extend(
                        count
                            .checked_sub((own - digits).len())
                            .filter(|&used| used > 0)
                            .map(|used| (cells, own, used)),
                    );
                    Flow::Continue(())
                },
            );
        }
        sides
    });
    sink.work(100 + in_line.len() * in_block.len())?;
    for &(a, a_digits, a_used) in &in_line {
        for &(b, b_digits, b_used) in &in_block {
            if core.len() + a_used + b_used != digits.len()
                || a.meets(b)
                || !(a_digits & b_digits & digits).is_empty()
            {
                continue;
            }
            let locked = [
                a_digits | (digits - b_digits),
                b_digits | (digits - a_digits),
            ];
            let gone = [0, 1].map(|side| {
                board.spots(
                    board.houses[houses[side]] - core - [a, b][side],
                    locked[side],
                )
            });
            sink.put(72, gone.concat(), || {
                reason!(
                    board.spots(core | a | b, board.all_digits()),
                    "{0}, with {1} in {2} and {3} in {4}, have no digit to spare. They use up {5} in the one and {6} in the other",
                    core, a, house(houses[0]), b, house(houses[1]), locked[0], locked[1]
                )
            })?;
        }
    }
    Flow::Continue(())
}
