//! The words for sandwiches and X-sums. Their tables span a whole line, of which people speak only
//! of the stretch that is added up.

use std::ops::Range;

use super::telling::{MAX_CLAUSES, MAX_LISTED, digit_sets, either, lost};
use crate::board::constraint::Outside;
use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::Demand;
use crate::logic::reason::{Joint, Term, phrase};

/// `rows` are those that are left, and `kept` what they leave of the candidates.
pub fn tell<'a, const W: usize>(
    board: &Board<W>,
    demand: &Demand,
    clue: Outside,
    kept: &[DigitSet],
    rows: impl Iterator<Item = &'a [u32]>,
) -> Term {
    let is_sandwich = matches!(clue, Outside::Sandwich(_));
    let mut stretches: Vec<(Range<usize>, DigitSet)> = rows
        .map(|row| {
            let is_crust = |place: &usize| row[*place] & 1 == 1;
            let mut crusts = (0..row.len()).filter(is_crust);
            let stretch = match is_sandwich {
                true => crusts.next().map_or(0, |first| first + 1)..crusts.next().unwrap_or(0),
                false => 0..row[0].trailing_zeros() as usize + 1,
            };
            let digits = stretch.clone().fold(0, |all, place| all | row[place]);
            (stretch, DigitSet::of_bits(digits))
        })
        .collect();
    stretches.sort_by(|(a, x), (b, y)| {
        (a.start, a.end)
            .cmp(&(b.start, b.end))
            .then(x.iter().cmp(y.iter()))
    });
    let mut sums: Vec<DigitSet> = stretches.iter().map(|&(_, digits)| digits).collect();
    sums.sort_by(|a, b| a.len().cmp(&b.len()).then(a.iter().cmp(b.iter())));
    sums.dedup();

    let (rule, gone) = (Term::Rule(demand.origin), lost(board, demand, kept));
    let places: Vec<_> = stretches.chunk_by(|a, b| a.0 == b.0).collect();
    let ends = DigitSet::such_that(board.size, |digit| {
        digit == 1 || digit as usize == board.size
    });
    if sums == [DigitSet::EMPTY] {
        phrase!(
            "{0} puts {1} side by side, which cannot be done with {2}",
            rule,
            ends,
            gone
        )
    } else if places.len() <= MAX_CLAUSES && stretches.len() <= MAX_LISTED {
        let clauses = places.iter().map(|alike| {
            let sums: Vec<DigitSet> = alike.iter().map(|&(_, digits)| digits).collect();
            let (sums, stretch) = (digit_sets(&sums, true), &alike[0].0);
            let cell = |place: usize| Term::cell(demand.cells[place]);
            match is_sandwich {
                true => phrase!(
                    "{0} between {1} and {2}",
                    sums,
                    cell(stretch.start - 1),
                    cell(stretch.end)
                ),
                false => phrase!(
                    "{0} with the {1} first",
                    sums,
                    Digit::from_index(stretch.end - 1)
                ),
            }
        });
        let ways = Term::list(clauses, Joint::Sign(", or "));
        match is_sandwich {
            true => phrase!("{0} can only be {1}, which hold {2}", rule, ways, ends),
            false => phrase!("{0} can only be {1}", rule, ways),
        }
    } else if sums.len() <= MAX_LISTED {
        let sums = digit_sets(&sums, true);
        phrase!(
            "{0} can only be {1}, which cannot be laid out with {2}",
            rule,
            sums,
            gone
        )
    } else {
        let lengths = sums
            .iter()
            .filter_map(|set| Digit::new(set.len() as u8))
            .collect();
        phrase!(
            "{0} takes {1} cells, which cannot be laid out with {2}",
            rule,
            either(lengths),
            gone
        )
    }
}
