//! Why a constraint that is made of pairs, such as a dot or a thermometer, takes candidates.

use super::telling::{MAX_CLAUSES, either};
use crate::board::relation::Pair;
use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::{Demand, with_partners};
use crate::logic::reason::{Joint, Term, phrase};

/// The digits that one cell of a pair loses, and those that the other has.
pub struct Loss {
    pair: Pair,
    gone: DigitSet,
    there: DigitSet,
}

/// Lets each pair take the digits that have no partner, until none takes more. Gives what the
/// demand's cells keep, and the losses in order; `None` if there are none.
pub fn follow(
    demand: &Demand,
    sets: &[DigitSet],
    work: &mut usize,
) -> Option<(Vec<DigitSet>, Vec<Loss>)> {
    let mut sets = sets.to_vec();
    let mut losses = Vec::new();
    loop {
        *work += demand.cost;
        let count = losses.len();
        for pair in demand.pairs() {
            let [first, second] = pair.cells;
            let gone = sets[second] - with_partners(pair, sets[first]);
            if !gone.is_empty() {
                let (pair, there) = (pair.clone(), sets[first]);
                losses.push(Loss { pair, gone, there });
                sets[second] -= gone;
            }
            let is_alone =
                |digit: &Digit| (with_partners(pair, (*digit).into()) & sets[second]).is_empty();
            let gone: DigitSet = sets[first].iter().filter(is_alone).collect();
            if !gone.is_empty() {
                let (pair, there) = (pair.reversed(), sets[second]);
                losses.push(Loss { pair, gone, there });
                sets[first] -= gone;
            }
        }
        if losses.len() == count {
            let kept = demand.read(&sets).to_vec();
            return (count > 0).then_some((kept, losses));
        }
    }
}

/// How the second cell of a pair compares with the first, if that is all that the pair says.
fn comparison(pair: &Pair) -> Option<&'static str> {
    let signs = [
        (" = ", u32::eq as fn(&u32, &u32) -> bool),
        (" < ", u32::lt),
        (" ≤ ", u32::le),
        (" > ", u32::gt),
        (" ≥ ", u32::ge),
    ];
    let is_it = |holds: fn(&u32, &u32) -> bool| {
        *pair == Pair::new(pair.cells, pair.partners.len(), |a, b| holds(&a, &b))
    };
    signs
        .into_iter()
        .find(|&(_, holds)| is_it(holds))
        .map(|(sign, _)| sign)
}

pub fn tell<const W: usize>(
    board: &Board<W>,
    demand: &Demand,
    losses: &[Loss],
    kept: &[DigitSet],
) -> Term {
    let rule = Term::Rule(demand.origin);
    if demand.pairs().all(|pair| comparison(pair).is_some()) {
        let took = |pair: &&Pair| {
            losses
                .iter()
                .any(|loss| pair.cells.iter().all(|cell| loss.pair.cells.contains(cell)))
        };
        let compared = comparisons(board, demand.pairs().filter(took));
        let needs = phrase!("{0} needs {1}", rule, compared);
        let limits = binding_limits(board, demand, losses, kept);
        return if losses.iter().all(|loss| loss.there.len() == 1) {
            needs
        } else if limits.is_empty() {
            phrase!(
                "{0}, and equal cells keep only the digits that they share",
                needs
            )
        } else {
            phrase!("{0}, where {1}", needs, Term::List(limits, Joint::And))
        };
    }
    let is_hopeless =
        |loss: &Loss| (loss.gone & with_partners(&loss.pair, board.all_digits())).is_empty();
    if losses.iter().all(is_hopeless) {
        let gone = losses
            .iter()
            .fold(DigitSet::EMPTY, |all, loss| all | loss.gone);
        let is_symmetric = |pair: &Pair| pair.reversed().partners == pair.partners;
        if demand.pairs().all(is_symmetric) {
            return phrase!(
                "under {0}, no digit at all is a partner for {1}",
                rule,
                either(gone)
            );
        }
    }
    let clause = |loss: &Loss| {
        let [other, cell] = loss.pair.cells.map(Term::cell);
        match loss.there.single() {
            Some(digit) => {
                let partners = with_partners(&loss.pair, loss.there) & board.all_digits();
                match partners.len() <= loss.gone.len() {
                    true => phrase!(
                        "the {0} in {1} allows only {2} in {3}",
                        digit,
                        other,
                        either(partners),
                        cell
                    ),
                    false => phrase!(
                        "the {0} in {1} rules out {2} in {3}",
                        digit,
                        other,
                        loss.gone,
                        cell
                    ),
                }
            }
            None if loss.there == board.all_digits() => {
                phrase!(
                    "no digit in {0} is a partner for {1} in {2}",
                    other,
                    either(loss.gone),
                    cell
                )
            }
            None => phrase!(
                "{0} ({1}) has no partner for {2} in {3}",
                other,
                either(loss.there),
                either(loss.gone),
                cell
            ),
        }
    };
    let mut clauses: Vec<Term> = losses.iter().take(MAX_CLAUSES).map(clause).collect();
    if losses.len() > MAX_CLAUSES {
        clauses.push(phrase!("and so on from cell to cell"));
    }
    phrase!(
        "under {0}, {1}",
        rule,
        Term::List(clauses, Joint::Sign("; "))
    )
}

/// `r1c1 is at least 5`, for the cells from which an order's losses start.
fn binding_limits<const W: usize>(
    board: &Board<W>,
    demand: &Demand,
    losses: &[Loss],
    kept: &[DigitSet],
) -> Vec<Term> {
    let mut limits = Vec::new();
    for (&cell, &kept) in demand.cells.iter().zip(kept) {
        let before = board.possible_digits(cell);
        let ends = [
            (
                [" < ", " ≤ "],
                "{0} is at least {1}",
                before.first(),
                kept.first(),
            ),
            (
                [" > ", " ≥ "],
                "{0} is at most {1}",
                before.last(),
                kept.last(),
            ),
        ];
        for (signs, words, end, kept_end) in ends {
            let starts_here = |loss: &Loss| {
                loss.pair.cells[0] == cell
                    && comparison(&loss.pair).is_some_and(|sign| signs.contains(&sign))
            };
            if let Some(end) = end.filter(|_| end == kept_end && losses.iter().any(starts_here)) {
                limits.push(phrase!(words, Term::cell(cell), end));
            }
        }
    }
    limits
}

/// `r1c1 < r1c2 < r1c3 (7) and r2c1 < r2c2`.
fn comparisons<'a, const W: usize>(
    board: &Board<W>,
    pairs: impl Iterator<Item = &'a Pair>,
) -> Term {
    let name = |cell: usize| match board.filled.at(cell) {
        Some(digit) => phrase!("{0} ({1})", Term::cell(cell), digit),
        None => Term::cell(cell),
    };
    let (mut runs, mut last): (Vec<Vec<Term>>, _) = (Vec::new(), None);
    for pair in pairs {
        let [first, second] = pair.cells;
        let link = [phrase!(comparison(pair).unwrap_or_default()), name(second)];
        match runs.last_mut() {
            Some(run) if last == Some(first) => run.extend(link),
            _ => runs.push([name(first)].into_iter().chain(link).collect()),
        }
        last = Some(second);
    }
    Term::list(
        runs.into_iter().map(|run| Term::List(run, Joint::Sign(""))),
        Joint::And,
    )
}
