//! Almost locked sets: `n` cells of a house with `n + 1` digits. Losing any one digit locks in all
//! the others.

use std::collections::HashSet;

use super::subsets::each_with_few_digits;
use crate::board::DigitSet;
use crate::logic::board::{Board, Spot};
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, Tenths, reason};

struct Set<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
    /// For each digit, the candidates outside that see all its places inside.
    seen: Vec<Cells<W>>,
}

fn sets<const W: usize>(board: &Board<W>, most_cells: usize) -> Vec<Set<W>> {
    let (mut sets, mut known) = (Vec::new(), HashSet::new());
    for &house in &board.houses {
        // A long house has too many large subsets to look at.
        let open = (house & board.open).len();
        for count in 1..open.min(
            1 + if open > 9 {
                most_cells.min(4)
            } else {
                most_cells
            },
        ) {
            let _ = each_with_few_digits(board, house, count, count + 1, |cells, digits| {
                if digits.len() == count + 1 && known.insert(cells) {
                    let mut seen = vec![Cells::NONE; board.size];
                    for digit in digits {
                        seen[digit.index()] =
                            board.seen_by_all(cells & board.places(digit)) & board.places(digit);
                    }
                    sets.push(Set {
                        cells,
                        digits,
                        seen,
                    });
                }
                Flow::Continue(())
            });
        }
    }
    sets
}

impl<const W: usize> Set<W> {
    /// The digits that this set and `other` share, but cannot both hold.
    fn restricted(&self, other: &Self, board: &Board<W>) -> DigitSet {
        let shared = (self.digits & other.digits).iter();
        shared
            .filter(|&digit| {
                (other.cells & board.places(digit)).is_within(self.seen[digit.index()])
            })
            .collect()
    }

    /// The candidates among `digits` that see all their places in this set and in `other`.
    fn sees_with(&self, other: &Self, digits: DigitSet) -> Vec<Spot> {
        let mut spots = Vec::new();
        for digit in digits {
            (self.seen[digit.index()] & other.seen[digit.index()])
                .iter()
                .for_each(|cell| spots.push((cell, digit)));
        }
        spots
    }
}

fn put_xz<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    rating: Tenths,
    a: &Set<W>,
    b: &Set<W>,
) -> Flow {
    let shared = a.digits & b.digits;
    let links = if shared.len() < 2 || a.cells.meets(b.cells) {
        DigitSet::EMPTY
    } else {
        a.restricted(b, board)
    };
    let (gone, sentence) = match links.len() {
        1 => (
            a.sees_with(b, shared - links),
            "{0} (with {1}) and {2} (with {3}) each have one digit to spare, and cannot both hold {4}. One of them holds all its other digits",
        ),
        2 => (
            [
                a.sees_with(b, links),
                a.sees_with(a, a.digits - links),
                b.sees_with(b, b.digits - links),
            ]
            .concat(),
            "{0} (with {1}) and {2} (with {3}) each have one digit to spare, and cannot share {4}. Each holds one of those, and all its other digits",
        ),
        _ => return Flow::Continue(()),
    };
    sink.put(rating, gone, || {
        reason!(
            board.spots(a.cells | b.cells, board.all_digits()),
            sentence,
            a.cells,
            a.digits,
            b.cells,
            b.digits,
            links
        )
    })
}

/// A cell with two candidates and a set of three to six.
pub fn wings<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    const RATINGS: [Tenths; 4] = [55, 63, 66, 75];
    let sets = sets(
        board,
        2 + RATINGS.iter().filter(|&&rating| sink.wants(rating)).count(),
    );
    let pairs: Vec<&Set<W>> = sets.iter().filter(|set| set.cells.len() == 1).collect();
    for set in sets.iter().filter(|set| set.cells.len() >= 3) {
        sink.work(pairs.len())?;
        pairs
            .iter()
            .try_for_each(|pair| put_xz(board, sink, RATINGS[set.cells.len() - 3], pair, set))?;
    }
    Flow::Continue(())
}

/// The sets, smallest first, so that the first finding is an easy one.
fn all_sets<const W: usize>(board: &Board<W>) -> Vec<Set<W>> {
    let mut sets = sets(board, 8);
    sets.sort_by_key(|set| set.cells.len());
    sets
}

pub fn xz<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = all_sets(board);
    for (index, larger) in sets.iter().enumerate() {
        sink.work(index)?;
        sets[..index]
            .iter()
            .try_for_each(|smaller| put_xz(board, sink, 75, smaller, larger))?;
    }
    Flow::Continue(())
}

pub fn xy_wing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = all_sets(board);
    for middle in &sets {
        let linked = sets.iter().filter(|set| !set.cells.meets(middle.cells));
        let linked: Vec<_> = linked
            .flat_map(|set| {
                middle
                    .restricted(set, board)
                    .iter()
                    .map(move |digit| (set, digit))
            })
            .collect();
        sink.work(sets.len() + linked.len().pow(2) / 4)?;
        for (index, &(a, x)) in linked.iter().enumerate() {
            for &(b, y) in linked[..index]
                .iter()
                .filter(|&&(b, y)| x != y && a.cells != b.cells)
            {
                sink.put(80, a.sees_with(b, (a.digits & b.digits) - x - y), || {
                    reason!(
                        board.spots(a.cells | b.cells | middle.cells, board.all_digits()),
                        "{0} must hold {1} or {2}, having one digit to spare. That takes the spare digit from {3}, or else from {4}, and that set holds all its others",
                        middle.cells, x, y, a.cells, b.cells
                    )
                })?;
            }
        }
    }
    Flow::Continue(())
}
