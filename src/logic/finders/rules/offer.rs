//! Turning narrowed candidates into findings, and offering the best of them first.

use crate::board::{Cells, Constraint, DigitSet, Rule};
use crate::logic::board::{Board, CellDigit, Effect};
use crate::logic::demands::Demand;
use crate::logic::reason::Reason;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// How many of the entries that a demand reads make one unit of work for the limits.
const ENTRIES_PER_UNIT: usize = 4;

pub fn count_work(sink: &mut Sink, entries: usize) -> Flow {
    sink.work(entries.div_ceil(ENTRIES_PER_UNIT))
}

/// The technique that takes from a demand's own cells what it cannot use. Two rules have one of
/// their own.
pub fn technique_for(constraint: &Constraint) -> Technique {
    match constraint {
        Constraint::Cage(_) => Technique::CageSum,
        Constraint::Named(Rule::NonConsecutive) => Technique::NonConsecutive,
        _ => Technique::RuleCheck,
    }
}

pub fn open_cells<const W: usize>(board: &Board<W>, demand: &Demand) -> Cells<W> {
    Cells::listed(&demand.cells) & board.open
}

/// Leaves each of `cells` only its digits in `kept`. One that is brought down to a single digit
/// gets it at once, which saves a step; and what that takes from its peers is not listed.
pub fn keeping<const W: usize>(board: &Board<W>, cells: &[usize], kept: &[DigitSet]) -> Effect {
    let mut effect = Effect::default();
    for (&cell, &kept) in cells.iter().zip(kept) {
        let gone = board.digits[cell] - kept;
        match (board.digits[cell] & kept).single() {
            Some(digit) if !gone.is_empty() => effect.placements.push((cell, digit)),
            _ => effect
                .eliminations
                .extend(gone.iter().map(|digit| (cell, digit))),
        }
    }
    effect.placements.sort_unstable();
    let follows = |&(cell, digit): &CellDigit| {
        let mut placed = effect.placements.iter();
        placed.any(|&(peer, other)| other == digit && board.peers[cell].meets(Cells::of(peer)))
    };
    effect.eliminations.retain(|candidate| !follows(candidate));
    effect
}

/// The digits that `kept` leaves in `cells`, as a pattern.
pub fn pattern<const W: usize>(
    board: &Board<W>,
    cells: &[usize],
    kept: &[DigitSet],
) -> Vec<CellDigit> {
    let each = cells.iter().zip(kept);
    each.flat_map(|(&cell, &kept)| board.candidates_in(Cells::of(cell), kept))
        .collect()
}

/// Findings of one technique, which wait to be compared.
pub struct Offers<'a>(Vec<(Effect, Box<dyn FnOnce() -> Reason + 'a>)>);

impl<'a> Offers<'a> {
    pub fn new() -> Offers<'a> {
        Offers(Vec::new())
    }

    pub fn add(&mut self, effect: impl Into<Effect>, reason: impl FnOnce() -> Reason + 'a) {
        let effect = effect.into();
        if !effect.is_empty() {
            self.0.push((effect, Box::new(reason)));
        }
    }

    /// Those that achieve most come first, which keeps an explanation short.
    pub fn put<const W: usize>(
        mut self,
        board: &Board<W>,
        sink: &mut Sink,
        rating: Tenths,
    ) -> Flow {
        self.0.sort_by_cached_key(|(effect, _)| {
            // A candidate counts for its share of its cell.
            let share = |&(cell, _): &CellDigit| 1000 / board.digits[cell].len();
            let shares: usize = effect.eliminations.iter().map(share).sum();
            std::cmp::Reverse((effect.placements.len(), shares))
        });
        for (effect, reason) in self.0 {
            sink.put(rating, effect, reason)?;
        }
        Flow::Continue(())
    }
}
