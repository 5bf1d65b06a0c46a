//! For rating: rule chains, by how far ahead their contradiction lies.
//!
//! Suppose that a candidate is true. In each *round*, every single and every constraint draws its
//! consequences from what the round before left. How many links [`chains`](super::chains) tells
//! depends on the order in which it follows them, but the number of rounds does not.

use super::offer::{count_work, open_cells};
use crate::board::{Cells, DigitSet};
use crate::logic::board::{Board, CellDigit};
use crate::logic::demands::Demand;
use crate::logic::finders::singles::tally;
use crate::logic::reason::Reason;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// What each round after the first adds. So three rounds are for experts, and more are extreme.
const PER_ROUND: Tenths = 2;

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    // Without a constraint, it is for the forcing chains.
    let mut demands = board.demands.all.iter();
    if demands.all(|demand| open_cells(board, demand).is_empty()) {
        return Flow::Continue(());
    }
    let sets = board.possible_sets();
    // A cage of a large grid has thousands of sets, of which few are left by now.
    let mut demands = Vec::new();
    for demand in &board.demands.all {
        count_work(sink, demand.cost)?;
        demands.push(demand.pruned(board.rules.layout(), &sets));
    }
    for candidate in board.candidates_in(board.open, board.all_digits()) {
        let mut supposition = Supposition::new(board, &demands, &sets, candidate);
        let ratings = Technique::RuleChain.tenths()..Technique::TrialAndError.tenths();
        for rating in ratings.step_by(PER_ROUND.into()) {
            if !sink.wants(rating) || supposition.changed.is_empty() {
                break;
            }
            let mut work = 0;
            let outcome = supposition.next_round(&mut work);
            count_work(sink, work)?;
            if outcome.is_none() {
                sink.put(rating, vec![candidate], Reason::untold)?;
                break;
            }
        }
    }
    Flow::Continue(())
}

struct Supposition<'a, const W: usize> {
    board: &'a Board<W>,
    /// In the order of the board's.
    demands: &'a [Demand],
    sets: Vec<DigitSet>,
    /// The cells that lost candidates in the last round.
    changed: Cells<W>,
}

impl<'a, const W: usize> Supposition<'a, W> {
    fn new(
        board: &'a Board<W>,
        demands: &'a [Demand],
        sets: &[DigitSet],
        (cell, digit): CellDigit,
    ) -> Self {
        let mut sets = sets.to_vec();
        sets[cell] = digit.into();
        Supposition {
            board,
            demands,
            sets,
            changed: Cells::of(cell),
        }
    }

    /// `None` at a contradiction.
    fn next_round(&mut self, work: &mut usize) -> Option<()> {
        let mut next = self.sets.clone();
        *work += next.len();
        self.follow_cells(&mut next);
        self.follow_houses(&mut next, work)?;
        self.follow_demands(&mut next, work)?;
        let open = self.board.open.iter();
        self.changed = open.filter(|&cell| next[cell] != self.sets[cell]).collect();
        self.sets = next;
        (!self.sets.contains(&DigitSet::EMPTY)).then_some(())
    }

    /// A cell's last candidate goes from its peers.
    fn follow_cells(&self, next: &mut [DigitSet]) {
        for cell in self.changed.iter() {
            if let Some(digit) = self.sets[cell].single() {
                for peer in (self.board.peers[cell] & self.board.places(digit)).iter() {
                    next[peer] -= digit;
                }
            }
        }
    }

    /// A digit's last place in a house takes it.
    fn follow_houses(&self, next: &mut [DigitSet], work: &mut usize) -> Option<()> {
        let board = self.board;
        for &house in board
            .houses
            .iter()
            .filter(|house| house.meets(self.changed))
        {
            *work += board.size;
            let (present, lone) = tally(house.iter().map(|cell| self.sets[cell]));
            if present != board.all_digits() {
                return None;
            }
            for cell in house.iter() {
                for digit in self.sets[cell] & lone {
                    next[cell] &= DigitSet::from(digit);
                }
            }
        }
        Some(())
    }

    fn follow_demands(&mut self, next: &mut [DigitSet], work: &mut usize) -> Option<()> {
        let of_cell = &self.board.demands.of_cell;
        let of_changed = self.changed.iter().flat_map(|cell| &of_cell[cell]);
        let mut touched: Vec<usize> = of_changed.copied().collect();
        touched.sort_unstable();
        touched.dedup();
        for index in touched {
            let demand = &self.demands[index];
            let kept = demand.narrowed(&mut self.sets, work)?;
            for (&cell, digits) in demand.cells.iter().zip(kept) {
                next[cell] &= digits;
            }
        }
        Some(())
    }
}
