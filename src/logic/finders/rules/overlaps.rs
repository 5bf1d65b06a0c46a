//! Two constraints at once: a candidate goes if no way to fill the cells of both has it.
//!
//! ```text
//!     a * b * c       two black dots in a row: b can be neither 3 nor 6, as a and c must differ
//! ```

use super::offer::{Offers, count_work, keeping, open_cells, pattern};
use super::telling::{lost, most_ways, ways};
use crate::board::{Cells, Constraint};
use crate::logic::board::Board;
use crate::logic::demands::{Demand, Filler};
use crate::logic::reason::{Joint, Term, phrase, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The most open cells that a player is asked to hold in mind.
const MAX_CELLS: usize = 7;
/// The open cells of a simple use, such as two dots in a row.
const SIMPLE_CELLS: usize = 3;
/// What each further one adds to the rating, since it multiplies the ways to try.
const PER_CELL: Tenths = 4;

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = &board.possible_sets();
    let all = board
        .demands
        .all
        .iter()
        .map(|demand| (demand, open_cells(board, demand)));
    let all: Vec<(&Demand, Cells<W>)> = all
        .filter(|(_, open)| (2..MAX_CELLS).contains(&open.len()))
        .collect();
    let is_named = |demand: &Demand| {
        matches!(
            board.rules.constraints()[demand.origin],
            Constraint::Named(_)
        )
    };
    let mut couples = Vec::new();
    for (index, &(first, cells)) in all.iter().enumerate() {
        sink.work(index)?;
        for &(second, others) in &all[..index] {
            let count = (cells | others).len();
            let is_in_sight = || {
                !is_named(first)
                    && !is_named(second)
                    && (board.seen_by_all(cells) & others).len() > 1
            };
            if count <= MAX_CELLS && (cells.meets(others) || is_in_sight()) {
                couples.push((count, second, first));
            }
        }
    }
    couples.sort_by_key(|&(count, ..)| count);
    for alike in couples.chunk_by(|a, b| a.0 == b.0) {
        let further_cells = alike[0].0.saturating_sub(SIMPLE_CELLS) as Tenths;
        let rating = Technique::TwoRules.tenths() + PER_CELL * further_cells;
        if !sink.wants(rating) {
            break;
        }
        let mut offers = Offers::new();
        for &(_, first, second) in alike {
            let relations = [&first.relations[..], &second.relations].concat();
            let both = Demand::new(board.rules.layout(), first.origin, relations);
            let mut filler = Filler::new(&both, sets);
            let kept = filler.usable_digits();
            count_work(sink, filler.work)?;
            let Some(kept) = kept else { continue };
            offers.add(keeping(board, &both.cells, &kept), move || {
                let rules = [first, second].map(|demand| Term::Rule(demand.origin));
                let (rules, leave) = match first.origin == second.origin {
                    true => (Term::Rule(first.origin), phrase!("leaves")),
                    false => (Term::list(rules, Joint::And), phrase!("together leave")),
                };
                let outcome = match Filler::new(&both, sets).fillings(most_ways(&both, sets)) {
                    Some(fillings) => ways(board, &both, &fillings),
                    None => phrase!(
                        "no way to fill {0} with {1}",
                        open_cells(board, &both),
                        lost(board, &both, &kept)
                    ),
                };
                reason!(
                    pattern(board, &both.cells, &kept),
                    "{0} {1} {2}",
                    rules,
                    leave,
                    outcome
                )
            });
        }
        offers.put(board, sink, rating)?;
    }
    Flow::Continue(())
}
