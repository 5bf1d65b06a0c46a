//! Cage combinations: a set of digits is out if it would leave nothing for what the cage sees.
//!
//! ```text
//!     [ 5 ]   [ 6 ]       in one row: 1+4 would leave the second cage neither 1+5 nor 2+4
//! ```
//!
//! This holds for any constraint that is a choice of sets, such as a renban line.

use super::offer::{Offers, count_work, keeping, open_cells, pattern};
use super::telling::{MAX_LISTED, digit_sets, either, holding, is_a_sum, sets_left};
use crate::board::relation::{Relation, Table};
use crate::board::{Cells, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::{Demand, Filler};
use crate::logic::reason::{Joint, Term, phrase, reason};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// No cage of a 9x9 grid has more sets, and a player would not go through more.
const MAX_SETS: usize = 12;

/// The open cells of a cage, and the sets that they may hold.
struct Choice<'a, const W: usize> {
    demand: &'a Demand,
    cells: Cells<W>,
    sets: Vec<DigitSet>,
}

/// What a set would leave empty: a cell, or a choice by its index.
#[derive(Clone, Copy, PartialEq)]
enum Victim {
    Cell(usize),
    Choice(usize),
}

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = &board.possible_sets();
    let mut choices = Vec::new();
    for demand in &board.demands.all {
        let cells = open_cells(board, demand);
        if let Some(table) = demand
            .table()
            .filter(|table| !cells.is_empty() && table.is_unordered())
        {
            count_work(sink, demand.cost)?;
            let left = sets_left(board, table, sets, MAX_SETS).filter(|left| !left.is_empty());
            choices.extend(left.map(|sets| Choice {
                demand,
                cells,
                sets,
            }));
        }
    }
    let choices = &choices[..];
    let mut offers = Offers::new();
    for choice in choices.iter().filter(|choice| choice.sets.len() > 1) {
        sink.work(choice.sets.len() * (choices.len() + board.size))?;
        let victims: Vec<Option<Victim>> = choice
            .sets
            .iter()
            .map(|&set| victim(board, choice, set, choices))
            .collect();
        let harmless = choice
            .sets
            .iter()
            .zip(&victims)
            .filter(|(_, victim)| victim.is_none());
        let left: Vec<DigitSet> = harmless.map(|(&set, _)| set).collect();
        if left.len() == choice.sets.len() {
            continue;
        }
        let cells: Vec<usize> = choice.cells.iter().collect();
        let table = Relation::Table(Table::of_sets(cells.clone(), left.iter().copied()));
        let narrowed = Demand::new(board.rules.layout(), choice.demand.origin, vec![table]);
        let mut filler = Filler::new(&narrowed, sets);
        let kept = filler.usable_digits();
        count_work(sink, filler.work)?;
        let Some(kept) = kept else { continue };

        let mut effect = keeping(board, &cells, &kept);
        let mut needed = DigitSet::EMPTY;
        for digit in in_all(&left) - in_all(&choice.sets) {
            let seeing = board.seen_by_all(choice.cells & board.places(digit)) - choice.cells;
            if seeing.meets(board.places(digit)) {
                effect
                    .eliminations
                    .extend(board.candidates_in(seeing, digit));
                needed |= digit;
            }
        }
        offers.add(effect, move || {
            let mut rest = digit_sets(&left, is_a_sum(board, choice.demand));
            if !needed.is_empty() && left.len() > 1 {
                rest = phrase!("{0}, always with {1}", rest, needed);
            }
            reason!(
                pattern(board, &cells, &kept),
                "{1}. But {2}. That leaves {3}",
                Term::Rule(choice.demand.origin),
                holding(board, choice.demand, &choice.sets),
                tell_victims(board, choice, &victims, choices),
                rest,
            )
        });
    }
    offers.put(board, sink, Technique::CageCombination.tenths())
}

fn in_all(sets: &[DigitSet]) -> DigitSet {
    sets.iter()
        .copied()
        .reduce(|all, set| all & set)
        .unwrap_or_default()
}

fn victim<const W: usize>(
    board: &Board<W>,
    choice: &Choice<W>,
    set: DigitSet,
    choices: &[Choice<W>],
) -> Option<Victim> {
    // For each digit of the set, the cells that would keep it.
    let keepers =
        |digit| board.places(digit) - board.seen_by_all(choice.cells & board.places(digit));
    let keepers: Vec<_> = set.iter().map(|digit| (digit, keepers(digit))).collect();
    let lost_by = |cells: Cells<W>| -> DigitSet {
        let lost = keepers.iter().filter(|(_, keepers)| !keepers.meets(cells));
        lost.map(|&(digit, _)| digit).collect()
    };
    let mut outside = (board.open - choice.cells).iter();
    let cell = outside.find(|&cell| {
        (board.digits[cell] - set).is_empty()
            && (board.digits[cell] - lost_by(Cells::of(cell))).is_empty()
    });
    cell.map(Victim::Cell).or_else(|| {
        let is_emptied = |other: &Choice<W>| {
            let lost = lost_by(other.cells);
            !other.cells.meets(choice.cells)
                && other.sets.iter().all(|&set| !(set & lost).is_empty())
        };
        choices.iter().position(is_emptied).map(Victim::Choice)
    })
}

fn tell_victims<const W: usize>(
    board: &Board<W>,
    choice: &Choice<W>,
    victims: &[Option<Victim>],
    choices: &[Choice<W>],
) -> Term {
    let mut clauses = Vec::new();
    for (index, &victim) in victims.iter().enumerate() {
        if victims[..index].contains(&victim) {
            continue;
        }
        let culprits = choice
            .sets
            .iter()
            .zip(victims)
            .filter(|(_, other)| **other == victim);
        let culprits: Vec<DigitSet> = culprits.map(|(&set, _)| set).collect();
        let (name, options) = match victim {
            None => continue,
            Some(Victim::Cell(cell)) => (Term::cell(cell), either(board.digits[cell])),
            Some(Victim::Choice(other)) => {
                let Choice {
                    demand,
                    cells,
                    sets,
                } = &choices[other];
                let options = match sets.len() <= MAX_LISTED {
                    true => digit_sets(sets, is_a_sum(board, demand)),
                    false => phrase!("{0} sets", Term::Number(sets.len() as i64)),
                };
                // The sets leave out the digits that are placed.
                let rule = Term::Rule(demand.origin);
                match cells.len() == demand.cells.len() {
                    true => (rule, options),
                    false => (phrase!("the rest of {0}", rule), options),
                }
            }
        };
        let culprits = digit_sets(&culprits, is_a_sum(board, choice.demand));
        clauses.push(phrase!(
            "{0} would leave nothing for {1} ({2})",
            culprits,
            name,
            options
        ));
    }
    Term::List(clauses, Joint::Sign(", and "))
}
