//! Hidden and naked singles.
//!
//! Every house holds every digit, so a digit with one place left in a house goes there: a *hidden*
//! single. Every cell holds a digit, so a cell with one candidate left takes it: a *naked* single.

use crate::board::DigitSet;
use crate::logic::board::{Board, Effect};
use crate::logic::reason::{Term, reason};
use crate::logic::scale::{LAST_CELL_RATING, Tenths};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The scale rates a hidden single higher in a line than in a box.
const IN_LINE_RATING: Tenths = 15;

const LAST_CELL: &str = "In {0}, {2} is the last open cell, and {1} the last digit";
const ONLY_PLACE: &str = "In {0}, {1} fits only in {2}";
const ONLY_CANDIDATE: &str = "{0} has no candidate but {1}";

pub fn hidden<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    // Boxes first: they are the easiest to scan.
    let lines = board.line_count();
    for house in (lines..board.houses.len()).chain(0..lines) {
        let open = board.houses[house] & board.open;
        let (rating, sentence) = if open.single().is_some() {
            (LAST_CELL_RATING, LAST_CELL)
        } else if board.is_line(house) {
            (IN_LINE_RATING, ONLY_PLACE)
        } else {
            (Technique::HiddenSingle.tenths(), ONLY_PLACE)
        };
        let (_, lone) = tally(open.iter().map(|cell| board.digits[cell]));
        for digit in lone {
            if let Some(cell) = (open & board.places(digit)).single() {
                sink.put(rating, Effect::placing((cell, digit)), || {
                    let pattern = vec![(cell, digit)];
                    reason!(
                        pattern,
                        sentence,
                        Term::house(house),
                        digit,
                        Term::cell(cell)
                    )
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// The digits that are in any of `sets`, and those that are in just one.
#[inline]
pub fn tally(sets: impl Iterator<Item = DigitSet>) -> (DigitSet, DigitSet) {
    let mut once = DigitSet::EMPTY;
    let mut twice = DigitSet::EMPTY;
    for digits in sets {
        twice |= once & digits;
        once |= digits;
    }
    (once, once - twice)
}

pub fn naked<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let rating = Technique::NakedSingle.tenths();
    for cell in board.open.iter() {
        if let Some(digit) = board.digits[cell].single() {
            sink.put(rating, Effect::placing((cell, digit)), || {
                reason!(vec![(cell, digit)], ONLY_CANDIDATE, Term::cell(cell), digit)
            })?;
        }
    }
    Flow::Continue(())
}
