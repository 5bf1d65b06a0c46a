//! A snapshot of a game.

use std::collections::BTreeMap;

use super::event::Event;
use crate::board::{BoardError, CandidateGrid, Cell, DigitSet, Puzzle, locate};
use crate::propagate::Conflict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub candidates: CandidateGrid,
    pub notes: BTreeMap<Cell, DigitSet>,
    pub hints: Vec<(Cell, DigitSet)>,
    pub conflict: Option<Conflict>,
}

impl State {
    /// The state before the first turn.
    pub fn given(puzzle: &Puzzle) -> State {
        State {
            candidates: puzzle.candidates(),
            notes: BTreeMap::new(),
            hints: Vec::new(),
            conflict: None,
        }
    }

    /// A cell's notes, or else its candidates.
    pub fn digits(&self, cell: Cell, in_notes: bool) -> DigitSet {
        if in_notes {
            self.notes.get(&cell).copied().unwrap_or_default()
        } else {
            self.candidates.get(cell)
        }
    }

    pub fn record(&mut self, event: &Event) -> Result<(), BoardError> {
        locate(event.cell, event.after, self.candidates.rules().size())?;
        match (event.is_in_notes, event.after.is_empty()) {
            (true, true) => _ = self.notes.remove(&event.cell),
            (true, false) => _ = self.notes.insert(event.cell, event.after),
            (false, _) => self.candidates.set(event.cell, event.after)?,
        }
        Ok(())
    }
}
