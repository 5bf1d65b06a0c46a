//! Hidden and naked singles.

use crate::board::DigitSet;
use crate::logic::board::Board;
use crate::logic::sink::{Effect, Flow, Sink, cell, house, reason};

pub fn hidden<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    // Boxes first: they are the easiest to scan.
    let lines = 2 * board.size;
    for index in (lines..board.houses.len()).chain(0..lines) {
        let open = board.houses[index] & board.open;
        let (rating, sentence) = match open.single() {
            Some(_) => (
                10,
                "In {0}, {2} is the last open cell, and {1} the last digit",
            ),
            None => (
                if board.is_line(index) { 15 } else { 12 },
                "In {0}, {1} fits only in {2}",
            ),
        };
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in open.iter() {
            twice |= once & board.digits[cell];
            once |= board.digits[cell];
        }
        for digit in once - twice {
            if let Some(at) = (open & board.places(digit)).single() {
                sink.put(rating, Effect::placing((at, digit)), || {
                    reason!(vec![(at, digit)], sentence, house(index), digit, cell(at))
                })?;
            }
        }
    }
    Flow::Continue(())
}

pub fn naked<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for at in board.open.iter() {
        if let Some(digit) = board.digits[at].single() {
            sink.put(23, Effect::placing((at, digit)), || {
                reason!(
                    vec![(at, digit)],
                    "{0} has no candidate but {1}",
                    cell(at),
                    digit
                )
            })?;
        }
    }
    Flow::Continue(())
}
