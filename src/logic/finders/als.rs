//! Almost locked sets (ALS): `n` cells of a house with `n + 1` digits. Losing any one digit locks
//! in all the others.
//!
//! A digit is a *restricted common* of two sets if all its places in one see all its places in the
//! other. They cannot both hold it, so at least one of them is locked.
//!
//! ```text
//!     ALS-XZ           A --x-- B                One of A and B is locked. A digit z that both
//!     ALS-XY-Wing      A --x-- C --y-- B        have goes from what sees all its places in both.
//! ```
//!
//! With two restricted commons, each set gets one of them, and both sets are locked.

use std::collections::HashSet;

use super::combinations::choose_cells;
use crate::board::{Cells, Digit, DigitSet};
use crate::logic::board::{Board, CellDigit};
use crate::logic::reason::reason;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The largest set that a house of nine cells has room for.
const MAX_CELLS: usize = 8;
/// A house with more open cells than this has too many large subsets to look at, and gives only
/// sets of up to [`MAX_CELLS_IN_LONG_HOUSE`].
const LONG_HOUSE: usize = 9;
const MAX_CELLS_IN_LONG_HOUSE: usize = 4;

/// With a smaller set, a wing is an XY-Wing or an XYZ-Wing.
const MIN_WING_CELLS: usize = 3;
/// What the scale gives a wing whose set has three, four, five or six cells.
const WING_RATINGS: [Tenths; 4] = [Technique::WxyzWing.tenths(), 63, 66, 75];

const SINGLY_LINKED: &str = "{0} (with {1}) and {2} (with {3}) each have one digit to spare, and \
    cannot both hold {4}. One of them holds all its other digits";
const DOUBLY_LINKED: &str = "{0} (with {1}) and {2} (with {3}) each have one digit to spare, and \
    cannot share {4}. Each holds one of those, and all its other digits";
const XY_WING: &str = "{0} must hold {1} or {2}, having one digit to spare. That takes the spare \
    digit from {3}, or else from {4}, and that set holds all its others";

struct Als<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
    /// For each digit, its places outside that see all its places inside.
    seen: Vec<Cells<W>>,
}

impl<const W: usize> Als<W> {
    fn new(board: &Board<W>, cells: Cells<W>, digits: DigitSet) -> Self {
        let mut seen = vec![Cells::NONE; board.size];
        for digit in digits {
            let places = board.places(digit);
            seen[digit.index()] = board.seen_by_all(cells & places) & places;
        }
        Als {
            cells,
            digits,
            seen,
        }
    }

    /// The digits that this set and `other` share, but cannot both hold.
    fn restricted_commons(&self, other: &Self, board: &Board<W>) -> DigitSet {
        let mut restricted = DigitSet::EMPTY;
        for digit in self.digits & other.digits {
            let in_other = other.cells & board.places(digit);
            if in_other.is_within(self.seen[digit.index()]) {
                restricted |= digit;
            }
        }
        restricted
    }

    /// The candidates among `digits` that see all their places in this set and in `other`.
    fn seen_with(&self, other: &Self, digits: DigitSet) -> Vec<CellDigit> {
        let mut candidates = Vec::new();
        for digit in digits {
            let seen_by_both = self.seen[digit.index()] & other.seen[digit.index()];
            for cell in seen_by_both.iter() {
                candidates.push((cell, digit));
            }
        }
        candidates
    }
}

/// Each set of up to `max_cells` cells, once even if it lies in two houses.
fn sets_up_to<const W: usize>(board: &Board<W>, max_cells: usize) -> Vec<Als<W>> {
    let mut sets = Vec::new();
    let mut known = HashSet::new();
    for &house in &board.houses {
        let open = (house & board.open).len();
        // All the open cells together are locked already.
        let mut largest = max_cells.min(open.saturating_sub(1));
        if open > LONG_HOUSE {
            largest = largest.min(MAX_CELLS_IN_LONG_HOUSE);
        }
        for count in 1..=largest {
            let _ = choose_cells(board, house, count, count + 1, |cells, digits| {
                if digits.len() == count + 1 && known.insert(cells) {
                    sets.push(Als::new(board, cells, digits));
                }
                Flow::Continue(())
            });
        }
    }
    sets
}

/// The sets, smallest first, so that the first finding is an easy one.
fn all_sets<const W: usize>(board: &Board<W>) -> Vec<Als<W>> {
    let mut sets = sets_up_to(board, MAX_CELLS);
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// WXYZ-Wing and the larger wings: ALS-XZ in which one of the sets is a single cell.
pub fn wings<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let wanted_sizes = WING_RATINGS.iter().filter(|&&rating| sink.wants(rating));
    let sets = sets_up_to(board, MIN_WING_CELLS - 1 + wanted_sizes.count());
    let single_cells: Vec<&Als<W>> = sets.iter().filter(|set| set.cells.len() == 1).collect();
    for set in sets.iter().filter(|set| set.cells.len() >= MIN_WING_CELLS) {
        sink.work(single_cells.len())?;
        let rating = WING_RATINGS[set.cells.len() - MIN_WING_CELLS];
        for cell in &single_cells {
            try_xz(board, sink, rating, cell, set)?;
        }
    }
    Flow::Continue(())
}

pub fn xz<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = all_sets(board);
    for (index, larger) in sets.iter().enumerate() {
        sink.work(index)?;
        for smaller in &sets[..index] {
            try_xz(board, sink, Technique::AlsXz.tenths(), smaller, larger)?;
        }
    }
    Flow::Continue(())
}

fn try_xz<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    rating: Tenths,
    a: &Als<W>,
    b: &Als<W>,
) -> Flow {
    let shared = a.digits & b.digits;
    if shared.at_most_one() || a.cells.meets(b.cells) {
        return Flow::Continue(());
    }
    let restricted = a.restricted_commons(b, board);
    let (gone, sentence) = match restricted.len() {
        1 => (a.seen_with(b, shared - restricted), SINGLY_LINKED),
        2 => {
            let mut gone = a.seen_with(b, restricted);
            gone.extend(a.seen_with(a, a.digits - restricted));
            gone.extend(b.seen_with(b, b.digits - restricted));
            (gone, DOUBLY_LINKED)
        }
        _ => return Flow::Continue(()),
    };
    sink.put(rating, gone, || {
        let pattern = board.candidates_in(a.cells | b.cells, board.all_digits());
        reason!(
            pattern, sentence, a.cells, a.digits, b.cells, b.digits, restricted
        )
    })
}

pub fn xy_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = all_sets(board);
    for pivot in &sets {
        let pincers = linked_sets(board, pivot, &sets);
        // The pairs are half the square, and most of them cost less than a unit of work.
        sink.work(sets.len() + pincers.len().saturating_pow(2) / 4)?;
        for (index, &(a, x)) in pincers.iter().enumerate() {
            for &(b, y) in &pincers[..index] {
                if x == y || a.cells == b.cells {
                    continue;
                }
                let gone = a.seen_with(b, (a.digits & b.digits) - x - y);
                sink.put(Technique::AlsXyWing.tenths(), gone, || {
                    let cells = a.cells | b.cells | pivot.cells;
                    let pattern = board.candidates_in(cells, board.all_digits());
                    reason!(pattern, XY_WING, pivot.cells, x, y, a.cells, b.cells)
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// Each set that has a restricted common with `pivot`, once for each such digit.
fn linked_sets<'a, const W: usize>(
    board: &Board<W>,
    pivot: &Als<W>,
    sets: &'a [Als<W>],
) -> Vec<(&'a Als<W>, Digit)> {
    let mut linked = Vec::new();
    for set in sets.iter().filter(|set| !set.cells.meets(pivot.cells)) {
        for digit in pivot.restricted_commons(set, board) {
            linked.push((set, digit));
        }
    }
    linked
}
