//! What one cell takes from the cells that rules pair it with.
//!
//! *A rule that holds throughout the grid*: a cell holds one of its candidates, so a digit goes from
//! beside it if it is a partner of none.
//!
//! *Rule pointing*: a house holds a digit in one of its places. So a candidate goes if each of them
//! rules it out: by seeing it, by having no partner in it, or by forcing a partner that sees it.
//!
//! ```text
//!     5 . 5       the places for 5 in a box, under the non-consecutive rule:
//!                 the cell between them is neither 4 nor 6
//! ```

use super::offer::{Offers, keeping, technique_for};
use super::telling::{any_cell, either};
use crate::board::{Cells, Constraint, Digit, DigitSet, Rule};
use crate::logic::board::{Board, CellDigit};
use crate::logic::demands::{Partners, with_partners};
use crate::logic::reason::{Joint, Reason, Term, phrase, reason};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// More places than this hardly ever rule out the same candidate.
const MAX_PLACES: usize = 5;

const CONSECUTIVE: &str = "{0} is {1}, so {2} beside it would be equal or consecutive";
const UNMARKED: &str = "{0} is {1}, and by {3} it cannot have {2} beside it without a mark";
const SEEN: &str = "In {0}, {1} fits only in {2}, and each of those sees the same cells";
const RULED_OUT: &str = "In {0}, {1} fits only in {2}, and each rules out the same: {3}";
const RULED_OUT_OR_SEEN: &str =
    "In {0}, {1} fits only in {2}, and each rules out the same: {3}; elsewhere it does so directly";

/// How a rule that holds throughout the grid tells what it takes, if it is lowered to pairs.
fn sentence_for(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::NonConsecutive => Some(CONSECUTIVE),
        Rule::NegativeDifference | Rule::NegativeRatio | Rule::NegativeXv => Some(UNMARKED),
        Rule::Diagonal
        | Rule::RisingDiagonal
        | Rule::FallingDiagonal
        | Rule::Windoku
        | Rule::DisjointGroups
        | Rule::Latin
        | Rule::AntiKnight
        | Rule::AntiKing => None,
    }
}

/// The findings of the rules that hold throughout the grid, and are for `technique`.
pub fn add_offers<'a, const W: usize>(
    board: &'a Board<W>,
    technique: Technique,
    offers: &mut Offers<'a>,
) {
    for (cell, partners) in board.demands.partners.iter().enumerate() {
        let digits = board.possible_digits(cell);
        for alike in partners.chunk_by(|a, b| a.origin == b.origin) {
            let origin = alike[0].origin;
            let constraint = &board.rules.constraints()[origin];
            let sentence = match constraint {
                Constraint::Named(rule) if technique_for(constraint) == technique => {
                    sentence_for(*rule)
                }
                _ => None,
            };
            let Some(sentence) = sentence else { continue };
            let (mut cells, mut kept, mut gone) = (Vec::new(), Vec::new(), DigitSet::EMPTY);
            for Partners { pair, .. } in alike {
                let allowed = with_partners(pair, digits);
                if !(board.digits[pair.cells[1]] - allowed).is_empty() {
                    gone |= board.digits[pair.cells[1]] - allowed;
                    cells.push(pair.cells[1]);
                    kept.push(allowed);
                }
            }
            offers.add(keeping(board, &cells, &kept), move || {
                let pattern = digits.iter().map(|digit| (cell, digit)).collect();
                reason!(
                    pattern,
                    sentence,
                    Term::cell(cell),
                    either(digits),
                    either(gone),
                    Term::Rule(origin)
                )
            });
        }
    }
}

pub fn pointing<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for count in 2..=MAX_PLACES {
        let mut offers = Offers::new();
        for (house, &cells) in board.houses.iter().enumerate() {
            sink.work(board.size * board.size)?;
            for digit in board.digits_in(cells) {
                let places = cells & board.places(digit);
                if places.len() == count {
                    let common = ruled_out_by_all(board, places, digit);
                    let of_digit = |lost: Digit| board.candidates_in(common[lost.index()], lost);
                    let gone: Vec<CellDigit> =
                        board.all_digits().iter().flat_map(of_digit).collect();
                    offers.add(gone, move || tell_pointing(board, house, digit, &common));
                }
            }
        }
        offers.put(board, sink, Technique::RulePointing.tenths())?;
    }
    Flow::Continue(())
}

/// For each digit, the cells that lose it whichever of `places` holds `digit`.
fn ruled_out_by_all<const W: usize>(
    board: &Board<W>,
    places: Cells<W>,
    digit: Digit,
) -> Vec<Cells<W>> {
    let mut common: Vec<Cells<W>> = board
        .all_digits()
        .iter()
        .map(|any| board.places(any))
        .collect();
    // Plain pointing and claiming take these.
    for cover in board.houses_with(places) {
        common[digit.index()] = common[digit.index()] - board.houses[cover];
    }
    for place in places.iter() {
        let mut ruled_out = vec![Cells::NONE; board.size];
        each_loss(board, (place, digit), |_, cells, lost| {
            ruled_out[lost.index()] |= cells
        });
        common
            .iter_mut()
            .zip(ruled_out)
            .for_each(|(common, cells)| *common &= cells);
    }
    common
}

/// Visits what a candidate would rule out: the relation that does so if it takes one, some cells,
/// and a digit that they lose. What takes none comes first.
fn each_loss<'a, const W: usize>(
    board: &'a Board<W>,
    (cell, digit): CellDigit,
    mut visit: impl FnMut(Option<&'a Partners>, Cells<W>, Digit),
) {
    visit(None, board.peers[cell], digit);
    for other in board.digits[cell] - digit {
        visit(None, Cells::of(cell), other);
    }
    for partners in board.demands.partners.get(cell).into_iter().flatten() {
        let pair = &partners.pair;
        let (partner, allowed) = (pair.cells[1], with_partners(pair, digit.into()));
        for lost in board.digits[partner] - allowed {
            visit(Some(partners), Cells::of(partner), lost);
        }
        if let Some(forced) = (board.digits[partner] & allowed).single() {
            visit(Some(partners), board.peers[partner], forced);
        }
    }
}

/// How each of `places` rules out `gone`, which has cells for each digit.
fn tell_pointing<const W: usize>(
    board: &Board<W>,
    house: usize,
    digit: Digit,
    gone: &[Cells<W>],
) -> Reason {
    let places = board.houses[house] & board.places(digit);
    let mut clauses = Vec::new();
    for place in places.iter() {
        let (mut left, mut used) = (gone.to_vec(), Vec::<&Partners>::new());
        each_loss(board, (place, digit), |partners, cells, lost| {
            if left[lost.index()].meets(cells) {
                left[lost.index()] = left[lost.index()] - cells;
                used.extend(partners);
            }
        });
        used.dedup_by(|a, b| std::ptr::eq(*a, *b));
        let effect = |Partners { origin, pair }: &Partners| {
            let (before, allowed) = (
                board.digits[pair.cells[1]],
                with_partners(pair, digit.into()),
            );
            let (cell, rule) = (Term::cell(pair.cells[1]), Term::Rule(*origin));
            match (before & allowed).len() {
                1 => phrase!("puts {0} in {1} by {2}", before & allowed, cell, rule),
                _ => phrase!("takes {0} from {1} by {2}", before - allowed, cell, rule),
            }
        };
        if !used.is_empty() {
            let effects = Term::list(used.into_iter().map(effect), Joint::And);
            clauses.push(phrase!("in {0} it {1}", Term::cell(place), effects));
        }
    }
    let sentence = match clauses.len() {
        0 => SEEN,
        count if count < places.len() => RULED_OUT_OR_SEEN,
        _ => RULED_OUT,
    };
    let (pattern, clauses) = (
        board.candidates_in(places, digit),
        Term::List(clauses, Joint::Sign("; ")),
    );
    reason!(
        pattern,
        sentence,
        Term::house(house),
        digit,
        any_cell(places.iter()),
        clauses
    )
}
