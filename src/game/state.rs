//! A snapshot of a game, and how an action leads to the next.

use std::collections::BTreeMap;

use super::{Action, Cause, Elimination, Event, Turn};
use crate::board::{BoardError, CandidateGrid, Cell, DigitSet, Position, Puzzle, locate};
use crate::logic::Step;
use crate::propagate::{self, Change, Conflict, Strategy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub candidates: CandidateGrid,
    pub notes: BTreeMap<Cell, DigitSet>,
    pub hints: Vec<(Cell, DigitSet)>,
    pub conflict: Option<Conflict>,
}

impl State {
    /// The first turn. Automatic elimination goes on from the position's notes; otherwise they stay only notes.
    pub fn opening(start: &Position, elimination: Elimination) -> Turn {
        let puzzle = start.puzzle();
        let notes = puzzle.rules().cells().filter_map(|cell| Some((cell, start.notes(cell)?))).collect();
        let state = State { candidates: puzzle.candidates(), notes, hints: Vec::new(), conflict: None };
        let mut edit = Edit { state, events: Vec::new(), puzzle, elimination };
        for cell in puzzle.rules().cells() {
            let noted = start.notes(cell).filter(|_| elimination == Elimination::Automatic);
            let allowed = noted.map(|digits| digits & edit.state.candidates.get(cell));
            if let Some(digits) = start.entry(cell).map(DigitSet::from).or(allowed) {
                edit.change(cell, digits, Cause::Player);
            }
        }
        edit.propagate(&[]);
        Turn { action: Action::Reset, events: edit.events, state: edit.state }
    }

    pub fn after(&self, action: Action, puzzle: &Puzzle, elimination: Elimination) -> Result<Turn, BoardError> {
        let mut edit = Edit { state: self.clone(), events: Vec::new(), puzzle, elimination };
        match action {
            Action::Set(cell, digits) => edit.set(cell, digits, Cause::Player)?,
            Action::Hint(cell, digits) => {
                edit.set(cell, digits, Cause::Hint)?;
                edit.state.hints.retain(|hint| hint.0 != cell);
                edit.state.hints.push((cell, digits));
            }
            Action::Remove(cell, digits) => {
                locate(cell, digits, puzzle.rules().size())?;
                edit.set(cell, self.candidates.get(cell) - digits, Cause::Player)?;
            }
            Action::Note(cell, digits) => {
                Position::from(puzzle.clone()).note(cell, digits)?;
                edit.state.notes.insert(cell, digits);
                edit.state.notes.retain(|_, digits| !digits.is_empty());
            }
            Action::Fill(ref grid) => {
                grid.filled().try_for_each(|c| edit.set(c.cell, c.digit.into(), Cause::Search))?
            }
            Action::Steps(ref steps) => steps.iter().try_for_each(|step| edit.take(step))?,
            Action::OnlyChoice | Action::Reset => {}
        }
        edit.propagate(if action == Action::OnlyChoice { &[Strategy::OnlyChoice] } else { &[] });
        Ok(Turn { action, events: edit.events, state: edit.state })
    }
}

/// A state being changed, with the record of the changes.
struct Edit<'a> {
    state: State,
    events: Vec<Event>,
    puzzle: &'a Puzzle,
    elimination: Elimination,
}

impl Edit<'_> {
    fn set(&mut self, cell: Cell, digits: DigitSet, cause: Cause) -> Result<(), BoardError> {
        locate(cell, digits, self.puzzle.rules().size())?;
        if self.puzzle.clues().get(cell).is_some_and(|clue| digits != clue.into()) {
            return Err(BoardError::Clue(cell));
        }
        self.change(cell, digits, cause);
        Ok(())
    }

    fn change(&mut self, cell: Cell, after: DigitSet, cause: Cause) {
        let before = self.state.candidates.get(cell);
        if before != after && self.state.candidates.set(cell, after).is_ok() {
            self.events.push(Event { cell, before, after, cause });
        }
    }

    /// Runs `strategies`, and elimination if it is automatic, to a fixed point.
    fn propagate(&mut self, strategies: &[Strategy]) {
        let automatic = (self.elimination == Elimination::Automatic).then_some(Strategy::Eliminate);
        let strategies: Vec<Strategy> = strategies.iter().copied().chain(automatic).collect();
        let report = propagate::to_fixed_point(&mut self.state.candidates.clone(), &strategies);
        for change in report.changes() {
            match *change {
                Change::Eliminated { candidate: c, by } => {
                    self.change(c.cell, self.state.candidates.get(c.cell) - c.digit, Cause::Peer(by));
                }
                Change::OnlyChoice { candidate: c, house, .. } => {
                    self.change(c.cell, c.digit.into(), Cause::OnlyChoice(house))
                }
                Change::LastCandidate(_) => {}
            }
        }
        // Elimination alone would not find a digit without a place again, but it stays a conflict while it is true.
        let earlier = self.state.conflict.filter(|conflict| self.still_has_no_place(conflict));
        self.state.conflict = report.conflict().copied().or(earlier);
    }

    fn still_has_no_place(&self, conflict: &Conflict) -> bool {
        let Conflict::NoPlace { house, digit } = *conflict else { return false };
        let lacks = |cells: Vec<Cell>| cells.iter().all(|&cell| !self.state.candidates.get(cell).contains(digit));
        self.puzzle.rules().houses().any(|(name, cells)| name == house && lacks(cells))
    }

    fn take(&mut self, step: &Step) -> Result<(), BoardError> {
        let cause = || Cause::Technique(format!("{}. {}", step.technique().name(), step.reason()));
        for gone in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let left =
                self.state.candidates.get(gone[0].cell) - gone.iter().map(|gone| gone.digit).collect::<DigitSet>();
            self.set(gone[0].cell, left, cause())?;
        }
        step.placements().iter().try_for_each(|placed| self.set(placed.cell, placed.digit.into(), cause()))?;
        self.propagate(&[]);
        Ok(())
    }
}
