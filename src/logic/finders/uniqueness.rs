//! Techniques that assume one solution: unique and hidden rectangles, and BUG+1.

use super::subsets::each_with_few_digits;
use crate::board::{Digit, DigitSet};
use crate::logic::board::{Board, Spot};
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, Tenths, Term, cell, house, reason};

/// Four open cells in two rows, two columns and two boxes, which all have the digits of `pair`.
struct Rectangle<'a, const W: usize> {
    board: &'a Board<W>,
    corners: Cells<W>,
    pair: DigitSet,
    /// The corners that have other candidates too.
    roof: Cells<W>,
}

pub fn rectangles<const W: usize>(board: &Board<W>, sink: &mut Sink, hidden: bool) -> Flow {
    let (size, pairs) = (board.size, board.with_two_candidates());
    for first in pairs.iter().filter(|_| board.is_unique) {
        let pair = board.digits[first];
        let able = pair
            .iter()
            .fold(board.open, |able, digit| able & board.places(digit));
        for opposite in able.iter() {
            let others = [
                first / size * size + opposite % size,
                opposite / size * size + first % size,
            ];
            let corners: Cells<W> = others.into_iter().chain([first, opposite]).collect();
            // The swap must leave every house with the digits it had.
            let is_balanced = || {
                board.houses.iter().all(|&cells| {
                    let inside = cells & corners;
                    inside.len().is_multiple_of(2)
                        && inside.contains(first) as u8 + inside.contains(opposite) as u8
                            == inside.len() as u8 / 2
                })
            };
            if corners.len() == 4 && corners.is_within(able) && is_balanced() {
                let rectangle = Rectangle {
                    board,
                    corners,
                    pair,
                    roof: corners - pairs,
                };
                if hidden {
                    rectangle.hidden(opposite, sink)?
                } else {
                    rectangle.numbered_types(sink)?
                }
            }
        }
    }
    Flow::Continue(())
}

macro_rules! swappable {
    ($rest:literal) => {
        concat!(
            "If {0} held only {1}, those could be swapped for a second solution. ",
            $rest
        )
    };
}

impl<const W: usize> Rectangle<'_, W> {
    fn put(
        &self,
        sink: &mut Sink,
        rating: Tenths,
        gone: Vec<Spot>,
        sentence: &'static str,
        terms: impl FnOnce() -> Vec<Term>,
    ) -> Flow {
        sink.put(rating, gone, || {
            let mut reason = reason!(
                self.board.spots(self.corners, self.pair),
                sentence,
                self.corners,
                self.pair
            );
            reason.terms.extend(terms());
            reason
        })
    }

    /// Whether `digit` has no place outside the rectangle in the row and the column of `corner`.
    fn confines(&self, digit: Digit, corner: usize) -> bool {
        let Board { houses, size, .. } = self.board;
        ((houses[corner / size] | houses[size + corner % size]) & self.board.places(digit))
            .is_within(self.corners)
    }

    fn numbered_types(&self, sink: &mut Sink) -> Flow {
        let Rectangle {
            board, roof, pair, ..
        } = *self;
        let extra = board.digits_in(roof) - pair;
        if roof.len() == 1 {
            return self.put(
                sink,
                45,
                board.spots(roof, pair),
                swappable!("Only {2} can prevent that (type 1)"),
                || vec![roof.into()],
            );
        }
        let shared: Vec<usize> = board.houses_with(roof).collect();
        if extra.len() == 1 {
            let sentence = if shared.is_empty() {
                swappable!("One of {2} is {3} (type 5)")
            } else {
                swappable!("One of {2} is {3} (type 2)")
            };
            self.put(
                sink,
                45,
                board.spots(board.seen_by_all(roof), extra),
                sentence,
                || vec![roof.into(), extra.into()],
            )?;
        }
        for &index in &shared {
            let rest = board.houses[index] - roof;
            for digit in pair
                .iter()
                .filter(|&digit| !rest.meets(board.places(digit)))
            {
                let sentence = swappable!(
                    "In {2}, {3} fits only in {4}, so neither may take the other digit (type 4)"
                );
                self.put(sink, 45, board.spots(roof, pair - digit), sentence, || {
                    vec![house(index), digit.into(), roof.into()]
                })?;
            }
            for count in extra.len().saturating_sub(1).max(1)..=4 {
                each_with_few_digits(board, rest, count, count + 1, |cells, digits| {
                    if (digits | extra).len() != count + 1 {
                        return Flow::Continue(());
                    }
                    let sentence = swappable!(
                        "One of {2} takes another digit, and with {3} that uses up {4} in {5} (type 3)"
                    );
                    let terms = || {
                        vec![
                            roof.into(),
                            cells.into(),
                            (digits | extra).into(),
                            house(index),
                        ]
                    };
                    self.put(
                        sink,
                        44 + count as Tenths,
                        board.spots(rest - cells, digits | extra),
                        sentence,
                        terms,
                    )
                })?;
            }
        }
        for digit in pair.iter().filter(|_| roof.len() == 2 && shared.is_empty()) {
            if roof.iter().all(|corner| self.confines(digit, corner)) {
                let sentence = swappable!(
                    "On its lines {2} fits nowhere else, so a {2} in either of {3} would force that (type 6)"
                );
                self.put(sink, 71, board.spots(roof, digit), sentence, || {
                    vec![digit.into(), roof.into()]
                })?;
            }
        }
        Flow::Continue(())
    }

    /// `corner` lies opposite one that has only the pair.
    fn hidden(&self, corner: usize, sink: &mut Sink) -> Flow {
        for digit in self
            .pair
            .iter()
            .filter(|&digit| self.confines(digit, corner))
        {
            let sentence = swappable!(
                "On the lines of {2}, {3} fits nowhere else, so a {4} there would force that"
            );
            let terms = || vec![cell(corner), digit.into(), (self.pair - digit).into()];
            self.put(
                sink,
                71,
                self.board.spots(Cells::of(corner), self.pair - digit),
                sentence,
                terms,
            )?;
        }
        Flow::Continue(())
    }
}

pub fn bug_plus_one<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let odd_one = (board.open - board.with_two_candidates())
        .single()
        .filter(|&at| board.is_unique && board.digits[at].len() == 3);
    let Some(at) = odd_one else {
        return Flow::Continue(());
    };
    for extra in board.digits[at] {
        let is_paired = |digit: Digit| {
            let places = if digit == extra {
                board.places(digit) - Cells::of(at)
            } else {
                board.places(digit)
            };
            board
                .houses
                .iter()
                .all(|&cells| matches!((cells & places).len(), 0 | 2))
        };
        if board.all_digits().iter().all(is_paired) {
            sink.put(56, board.spots(Cells::of(at), board.digits[at] - extra), || {
                reason!(
                    vec![(at, extra)],
                    "Without the {1} in {0}, every open cell would have two candidates and every digit two places in each house, which never has just one solution",
                    cell(at), extra
                )
            })?;
        }
    }
    Flow::Continue(())
}
