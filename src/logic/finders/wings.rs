//! XY-Wing, XYZ-Wing and W-Wing: a few cells of which one must hold `z`, so that `z` goes from
//! whatever sees them all.
//!
//! ```text
//!     XY-Wing      xz --- xy  --- yz           ---  these see each other
//!     XYZ-Wing     xz --- xyz --- yz           ===  a house's only two places for x
//!     W-Wing       xz --- x === x --- xz
//! ```
//!
//! In the first two, the middle cell is the *pivot* and the others are its *pincers*. A pivot that
//! is `x` or `y` makes one pincer `z`. In a W-Wing, `x` in both ends would leave it no place in the
//! house between them.

use super::strong_links::{Groups, strong_links};
use crate::board::Cells;
use crate::logic::board::Board;
use crate::logic::reason::{Term, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

const PIVOT_WING: &str = "If {0} is {1} then {2} is {5}, and if it is {3} then {4} is {5}. \
    One of {6} is {5}, and what sees them cannot be";
const W_WING: &str = "{0} cannot both be {1}, which would leave it no place in {2}. \
    One of them is {3}, and what sees both cannot be";

pub fn xy_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    with_pivot(board, sink, 2, Technique::XyWing.tenths())
}

pub fn xyz_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    with_pivot(board, sink, 3, Technique::XyzWing.tenths())
}

/// The wings whose pivot has `count` candidates.
fn with_pivot<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    count: usize,
    rating: Tenths,
) -> Flow {
    let bivalue = board.bivalue_cells();
    for pivot in board.open.iter() {
        let pivot_digits = board.digits[pivot];
        if pivot_digits.len() != count {
            continue;
        }
        let mut pincers = (bivalue & board.peers[pivot])
            .iter()
            .filter(|&cell| (board.digits[cell] & pivot_digits).len() == count - 1);
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                try_pincers(board, sink, rating, pivot, [first, second])?;
            }
        }
    }
    Flow::Continue(())
}

fn try_pincers<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    rating: Tenths,
    pivot: usize,
    [first, second]: [usize; 2],
) -> Flow {
    let (xz, yz) = (board.digits[first], board.digits[second]);
    let Some(z) = (xz & yz).single() else {
        return Flow::Continue(());
    };
    let (x, y) = (xz - z, yz - z);
    if board.digits[pivot] - z != x | y {
        return Flow::Continue(());
    }
    let wing = Cells::listed(&[pivot, first, second]);
    let with_z = wing & board.places(z);
    let gone = board.candidates_in(board.seen_by_all(with_z), z);
    sink.put(rating, gone, || {
        let pattern = board.candidates_in(wing, xz | yz);
        let [pivot, first, second] = [pivot, first, second].map(Term::cell);
        reason!(pattern, PIVOT_WING, pivot, x, first, y, second, z, with_z)
    })
}

pub fn w_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let rating = Technique::WWing.tenths();
    let bivalue = board.bivalue_cells();
    for x in board.all_digits() {
        for link in strong_links(board, x, Groups::Without) {
            let possible_ends = (bivalue & board.places(x)) - link.cells();
            for first in (possible_ends & board.seen_by_all(link.from)).iter() {
                for second in (possible_ends & board.seen_by_all(link.to)).iter() {
                    // Each link comes both ways round, so one order of the ends is enough.
                    let xz = board.digits[first];
                    if first >= second || board.digits[second] != xz {
                        continue;
                    }
                    let ends = Cells::listed(&[first, second]);
                    let z = xz - x;
                    let gone = board.candidates_in(board.seen_by_all(ends), z);
                    sink.put(rating, gone, || {
                        let mut pattern = board.candidates_in(ends, xz);
                        pattern.extend(board.candidates_in(link.cells(), x));
                        reason!(pattern, W_WING, ends, x, Term::house(link.house), z)
                    })?;
                }
            }
        }
    }
    Flow::Continue(())
}
