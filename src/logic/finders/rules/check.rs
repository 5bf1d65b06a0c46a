//! A constraint on its own: a candidate of one of its cells goes if no way to fill them all has it.
//!
//! ```text
//!     (6789)---123456--123456--123456      an arrow in one row: its line is at least 1 + 2 + 3
//! ```

use super::offer::{Offers, count_work, keeping, open_cells, pattern, technique_for};
use super::why::argue;
use super::{needs, neighbours};
use crate::board::Constraint;
use crate::logic::board::Board;
use crate::logic::reason::{Term, reason};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// Looks at the constraints that are for `technique`.
pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, technique: Technique) -> Flow {
    let sets = board.possible_sets();
    let mut offers = Offers::new();
    neighbours::add_offers(board, technique, &mut offers);
    for demand in &board.demands.all {
        let constraint = &board.rules.constraints()[demand.origin];
        if technique_for(constraint) != technique
            || matches!(constraint, Constraint::Named(_))
            || open_cells(board, demand).is_empty()
        {
            continue;
        }
        let mut work = 0;
        if let Some(argument) = argue(demand, &sets, &mut work) {
            offers.add(keeping(board, &demand.cells, &argument.kept), move || {
                let pattern = pattern(board, &demand.cells, &argument.kept);
                let words = argument.tell(board, demand);
                let reason = reason!(pattern, "{1}", Term::Rule(demand.origin), words);
                match demand.table().is_some() || argument.is_by_partners() {
                    // The rule that is named is all that it takes.
                    true => reason.with_differing(Vec::new()),
                    false => reason,
                }
            });
        }
        count_work(sink, work)?;
    }
    offers.put(board, sink, technique.tenths())
}

/// Also what a cage takes from the cells around it.
pub fn cage_sum<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    find(board, sink, Technique::CageSum)?;
    needs::of_cages(board, sink, Technique::CageSum.tenths())
}
