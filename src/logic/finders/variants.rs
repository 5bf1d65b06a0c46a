//! What the rules that are not about equal digits remove.
//!
//! *Non-consecutive*: a neighbour must hold one of its candidates, so a digit goes if it is equal
//! or next to every one of them.
//!
//! *Cage sums*: a cage holds one of the combinations of different digits that reach its sum. A
//! candidate goes if it is in none that the cage can still take. And a digit that is in all of
//! those lies somewhere in the cage, so it goes from what sees all its places there.

use crate::board::relation::Relation;
use crate::board::{Constraint, DigitSet, Rule};
use crate::logic::board::{Board, CellDigit};
use crate::logic::cells::Cells;
use crate::logic::reason::{Term, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;
use crate::propagate::can_be_matched;

/// A digit that a cage needs is locked in it, as in pointing.
const NEEDED_DIGIT_RATING: Tenths = Technique::Pointing.tenths();

const CONSECUTIVE: &str = "Whatever {0} holds, {1} beside it would be equal or consecutive";
const MISSES_SUM: &str =
    "The cage of {0} must add up to {1}, which not all of its candidates allow";
const NEEDS_DIGIT: &str = "To add up to {1}, the cage of {0} needs a {2}";

pub fn non_consecutive<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let rating = Technique::NonConsecutive.tenths();
    let layout = board.rules.layout();
    for part in &layout.parts {
        let (Constraint::Named(Rule::NonConsecutive), &[a, b]) =
            (&layout.constraints()[part.origin], part.relation.cells())
        else {
            continue;
        };
        for (cell, neighbour) in [(a, b), (b, a)] {
            let beside = board.possible_digits(neighbour);
            let mut too_close = DigitSet::EMPTY;
            for digit in board.digits[cell] {
                if beside
                    .iter()
                    .all(|other| other.get().abs_diff(digit.get()) <= 1)
                {
                    too_close |= digit;
                }
            }
            let gone = board.candidates_in(Cells::of(cell), too_close);
            sink.put(rating, gone, || {
                let pattern = beside.iter().map(|digit| (neighbour, digit)).collect();
                reason!(pattern, CONSECUTIVE, Term::cell(neighbour), too_close)
            })?;
        }
    }
    Flow::Continue(())
}

pub fn cage_sum<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for part in &board.rules.layout().parts {
        let Relation::Table(sum) = &part.relation else {
            continue;
        };
        let Constraint::Cage(origin) = &board.rules.constraints()[part.origin] else {
            continue;
        };
        let total = origin.sum().unwrap_or_default();
        let cage = Cells::listed(&sum.cells);
        let mut digits = DigitSet::EMPTY;
        for &cell in &sum.cells {
            digits |= board.possible_digits(cell);
        }

        // A combination can fill the cage only if each digit has a place, and each cell a digit.
        sink.work(sum.rows().len())?;
        let may_fit = |&combination: &DigitSet| {
            let has_digit = |&cell: &usize| !(board.possible_digits(cell) & combination).is_empty();
            (combination - digits).is_empty() && sum.cells.iter().all(has_digit)
        };
        let combinations: Vec<DigitSet> = sum.sets().filter(may_fit).collect();

        let mut gone = Vec::new();
        for candidate in board.candidates_in(cage, digits) {
            sink.work(combinations.len())?;
            if !can_complete(board, &sum.cells, &combinations, candidate) {
                gone.push(candidate);
            }
        }
        sink.put(Technique::CageSum.tenths(), gone, || {
            let pattern = board.candidates_in(cage, digits);
            reason!(pattern, MISSES_SUM, cage, Term::Sum(total))
        })?;

        let mut needed = digits;
        for &combination in &combinations {
            needed &= combination;
        }
        for digit in needed {
            let places = board.places(digit) & cage;
            if places.is_empty() {
                continue;
            }
            let gone = board.candidates_in(board.seen_by_all(places), digit);
            sink.put(NEEDED_DIGIT_RATING, gone, || {
                let pattern = board.candidates_in(places, digit);
                reason!(pattern, NEEDS_DIGIT, cage, Term::Sum(total), digit)
            })?;
        }
    }
    Flow::Continue(())
}

/// Whether, with a candidate placed, the cage's other cells can take the rest of some combination.
fn can_complete<const W: usize>(
    board: &Board<W>,
    cage: &[usize],
    combinations: &[DigitSet],
    (cell, digit): CellDigit,
) -> bool {
    let others: Vec<DigitSet> = cage
        .iter()
        .filter(|&&other| other != cell)
        .map(|&other| board.possible_digits(other))
        .collect();
    combinations.iter().any(|&combination| {
        let rest = combination - digit;
        combination.contains(digit) && can_be_matched(others.iter().map(|&digits| digits & rest))
    })
}
