//! Why an indexer takes candidates: it has only so many cells left to point at.

use crate::board::constraint::Mark;
use crate::board::{Constraint, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::Demand;
use crate::logic::reason::{Joint, Term, phrase};

/// `None` if the demand is not an indexer's. `kept` is what it leaves of its cells' candidates.
pub fn tell<const W: usize>(board: &Board<W>, demand: &Demand, kept: &[DigitSet]) -> Option<Term> {
    let Constraint::Mark(mark, cell) = board.rules.constraints()[demand.origin] else {
        return None;
    };
    let house = match mark {
        Mark::ColumnIndexer => "row",
        Mark::RowIndexer => "column",
        Mark::BoxIndexer => "region",
        Mark::Odd | Mark::Even | Mark::Minimum | Mark::Maximum => return None,
    };
    let cell = cell.index_in(board.size)?;
    let (targets, sought) = board.rules.indexed(mark, cell);
    let indices = kept[demand.cells.iter().position(|&other| other == cell)?];
    let way = |index: Digit| phrase!("{0} (with {1})", Term::cell(targets[index.index()]), index);
    Some(phrase!(
        "{0} points at the {1} of its {2}. The candidates let it point only at {3}",
        Term::Rule(demand.origin),
        Digit::from_index(sought as usize - 1),
        phrase!(house),
        Term::list(indices.iter().map(way), Joint::Or)
    ))
}
