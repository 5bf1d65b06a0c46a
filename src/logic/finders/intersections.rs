//! Locked candidates: a digit's places in one house all lie in another.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Effect, Flow, Sink, house, reason};

/// Visits each digit that is locked from a box (if `pointing`) or a line into another house, with
/// the cells it leaves.
fn each<const W: usize>(
    board: &Board<W>,
    pointing: bool,
    mut visit: impl FnMut(Digit, [usize; 2], Cells<W>) -> Flow,
) -> Flow {
    for base in (0..board.houses.len()).filter(|&base| board.is_line(base) != pointing) {
        for digit in board.all_digits() {
            let places = board.places(digit) & board.houses[base];
            if places.is_empty() || places.single().is_some() {
                continue;
            }
            for cover in board.houses_with(places) {
                let gone = (board.places(digit) & board.houses[cover]) - places;
                if !gone.is_empty() {
                    visit(digit, [base, cover], gone)?;
                }
            }
        }
    }
    Flow::Continue(())
}

pub fn locked<const W: usize>(board: &Board<W>, sink: &mut Sink, pointing: bool) -> Flow {
    each(board, pointing, |digit, [base, cover], gone| {
        sink.put(
            if pointing { 26 } else { 28 },
            board.spots(gone, digit),
            || {
                reason!(
                    board.spots(board.houses[base], digit),
                    "In {0}, every place for {1} lies in {2}",
                    house(base),
                    digit,
                    house(cover)
                )
            },
        )
    })
}

/// For rating: locked candidates that at once leave a hidden single in a house like the first.
pub fn direct<const W: usize>(board: &Board<W>, sink: &mut Sink, pointing: bool) -> Flow {
    each(board, pointing, |digit, [base, _], gone| {
        for other in (0..board.houses.len()).filter(|&other| {
            other / board.size == base / board.size && board.houses[other].meets(gone)
        }) {
            if let Some(at) = ((board.places(digit) & board.houses[other]) - gone).single() {
                sink.put(
                    if pointing { 17 } else { 19 },
                    Effect::placing((at, digit)),
                    || reason!(Vec::new(), ""),
                )?;
            }
        }
        Flow::Continue(())
    })
}
