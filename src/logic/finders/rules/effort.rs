//! For rating: a constraint on its own, by the effort that it takes to see what it rules out.
//!
//! ```text
//!     plain limits     a cage of 7 in three cells holds 1, 2 and 4; a thermometer's bulb is not 9
//!     a short trial    of the ways to fill a few open cells, none has this digit here
//!     a long trial     the same for more cells
//! ```
//!
//! [`check`](super::check) finds the same, but in the portions that are best told.

use super::offer::{count_work, keeping, open_cells, technique_for};
use super::telling::rows_left;
use crate::board::DigitSet;
use crate::logic::board::Board;
use crate::logic::demands::{Demand, Filler};
use crate::logic::reason::Reason;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The most open cells whose fillings a player tries in the head.
const MAX_SHORT_CELLS: usize = 3;
/// A sandwich or an X-sum with more layouts left than this has no plain limits: they must be
/// written out. It is as many as a cage of a 9x9 grid can have sets.
const MAX_PLAIN_LAYOUTS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    PlainLimits,
    ShortTrial,
    LongTrial,
}

impl Effort {
    /// A short trial is as hard as a naked single, and a long one as a hidden pair.
    pub fn rating(self, technique: Technique) -> Tenths {
        match self {
            Effort::PlainLimits => technique.tenths(),
            Effort::ShortTrial => Technique::NakedSingle.tenths(),
            Effort::LongTrial => Technique::HiddenPair.tenths(),
        }
    }

    fn of_trial(open_cells: usize) -> Effort {
        match open_cells <= MAX_SHORT_CELLS {
            true => Effort::ShortTrial,
            false => Effort::LongTrial,
        }
    }
}

/// Looks at the constraints that are for `technique`.
pub fn find<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    technique: Technique,
    effort: Effort,
) -> Flow {
    let mut sets = board.possible_sets();
    for demand in &board.demands.all {
        let open = open_cells(board, demand).len();
        if open == 0 || technique_for(&board.rules.constraints()[demand.origin]) != technique {
            continue;
        }
        let mut work = 0;
        let kept = if effort == Effort::PlainLimits {
            plain_limits(demand, &mut sets, &mut work)
        } else if effort == Effort::of_trial(open) {
            let mut filler = Filler::new(demand, &sets);
            let kept = filler.usable_digits();
            work = filler.work;
            kept
        } else {
            None
        };
        count_work(sink, work)?;
        if let Some(kept) = kept {
            let effect = keeping(board, &demand.cells, &kept);
            sink.put(effort.rating(technique), effect, Reason::untold)?;
        }
    }
    Flow::Continue(())
}

/// What the demand's cells keep, if they lose anything. `sets` end as they began.
fn plain_limits(demand: &Demand, sets: &mut [DigitSet], work: &mut usize) -> Option<Vec<DigitSet>> {
    if let Some(table) = demand.table().filter(|table| !table.is_unordered())
        && rows_left(table, sets).nth(MAX_PLAIN_LAYOUTS).is_some()
    {
        return None;
    }
    let kept = demand.narrowed(sets, work)?;
    (kept != demand.read(sets)).then(|| kept.to_vec())
}
