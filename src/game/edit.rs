//! How an action leads from one state to the next.

use super::action::{Action, Elimination};
use super::event::{Cause, Event};
use super::state::State;
use super::turn::Turn;
use crate::board::{BoardError, Candidate, Cell, DigitSet, Position, Puzzle, locate};
use crate::logic::Step;
use crate::propagate::{self, Change, Conflict, Strategy};

/// The first turn. Automatic elimination goes on from the position's notes; otherwise they stay
/// only notes.
pub fn opening(start: &Position, elimination: Elimination) -> Turn {
    let puzzle = start.puzzle();
    let mut edit = Edit::new(State::given(puzzle), puzzle, elimination);
    for cell in puzzle.rules().cells() {
        let notes = start.notes(cell);
        edit.note(cell, notes.unwrap_or_default(), Cause::Player);
        if let Some(digit) = start.entry(cell) {
            edit.change(cell, digit.into(), Cause::Player);
        } else if let (Some(notes), Elimination::Automatic) = (notes, elimination) {
            edit.change(cell, notes & edit.candidates(cell), Cause::Player);
        }
    }
    edit.finish(Action::Reset)
}

/// A state being changed, with the record of the changes.
pub struct Edit<'a> {
    state: State,
    events: Vec<Event>,
    puzzle: &'a Puzzle,
    elimination: Elimination,
}

impl<'a> Edit<'a> {
    pub fn new(state: State, puzzle: &'a Puzzle, elimination: Elimination) -> Edit<'a> {
        Edit {
            state,
            events: Vec::new(),
            puzzle,
            elimination,
        }
    }

    /// Makes the changes that `action` names. What follows from them comes in [`Edit::finish`].
    pub fn perform(&mut self, action: &Action) -> Result<(), BoardError> {
        let puzzle = self.puzzle;
        match *action {
            Action::Set(cell, digits) => self.set(cell, digits, Cause::Player)?,
            Action::Hint(cell, digits) => {
                self.set(cell, digits, Cause::Hint)?;
                self.state.hints.retain(|hint| hint.0 != cell);
                self.state.hints.push((cell, digits));
            }
            Action::Remove(cell, digits) => {
                locate(cell, digits, puzzle.rules().size())?;
                self.set(cell, self.candidates(cell) - digits, Cause::Player)?;
            }
            Action::Note(cell, digits) => {
                Position::from(puzzle.clone()).note(cell, digits)?;
                self.note(cell, digits, Cause::Player);
            }
            Action::Enter(cell, digit) => self.place(Candidate { cell, digit }, Cause::Player)?,
            Action::Erase(cell) => {
                Position::from(puzzle.clone()).erase(cell)?;
                let was_solved = self.candidates(cell).len() == 1;
                self.change(cell, puzzle.candidates().get(cell), Cause::Player);
                if !was_solved {
                    self.note(cell, DigitSet::EMPTY, Cause::Player);
                }
            }
            Action::FillNotes => self.fill_notes(),
            Action::Fill(ref grid) => {
                for Candidate { cell, digit } in grid.filled() {
                    self.set(cell, digit.into(), Cause::Search)?;
                }
            }
            Action::Steps(ref steps) => {
                for step in steps {
                    self.take(step)?;
                }
            }
            Action::Eliminate | Action::OnlyChoice | Action::Reset => {}
        }
        Ok(())
    }

    /// Brings back what `event` removed, though a note only if no other cell rules it out.
    pub fn undo(&mut self, event: &Event) {
        let (cell, in_notes, removed) = (event.cell, event.is_in_notes, event.removed());
        let mut peers = self.puzzle.rules().peers(cell);
        if !in_notes || peers.all(|peer| self.candidates(peer) != removed) {
            let restored = self.state.digits(cell, in_notes) | removed;
            self.record(cell, in_notes, restored, Cause::Player);
        }
    }

    pub fn finish(mut self, action: Action) -> Turn {
        self.propagate(match action {
            Action::Eliminate => &[Strategy::Eliminate],
            Action::OnlyChoice => &[Strategy::OnlyChoice],
            _ => &[],
        });
        Turn {
            action,
            events: self.events.into(),
            state: self.state,
        }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        self.state.candidates.get(cell)
    }

    /// As [`Edit::change`], for cells and digits that come from outside.
    fn set(&mut self, cell: Cell, digits: DigitSet, cause: Cause) -> Result<(), BoardError> {
        locate(cell, digits, self.puzzle.rules().size())?;
        let clue = self.puzzle.clues().get(cell);
        if clue.is_some_and(|clue| digits != clue.into()) {
            return Err(BoardError::Clue(cell));
        }
        self.change(cell, digits, cause);
        Ok(())
    }

    fn change(&mut self, cell: Cell, after: DigitSet, cause: Cause) {
        self.record(cell, false, after, cause);
    }

    fn note(&mut self, cell: Cell, after: DigitSet, cause: Cause) {
        self.record(cell, true, after, cause);
    }

    fn record(&mut self, cell: Cell, is_in_notes: bool, after: DigitSet, cause: Cause) {
        let event = Event {
            cell,
            is_in_notes,
            before: self.state.digits(cell, is_in_notes),
            after,
            cause,
        };
        if event.before != after && self.state.record(&event).is_ok() {
            self.events.push(event);
        }
    }

    fn place(&mut self, placed: Candidate, cause: Cause) -> Result<(), BoardError> {
        self.set(placed.cell, placed.digit.into(), cause)?;
        self.strike_around(placed);
        Ok(())
    }

    /// A solved cell keeps its notes as they were, for when it is erased.
    fn strike_around(&mut self, placed: Candidate) {
        for cell in self.puzzle.rules().peers(placed.cell) {
            if self.candidates(cell).len() > 1 {
                let notes = self.state.digits(cell, true);
                self.note(cell, notes - placed.digit, Cause::Peer(placed));
            }
        }
    }

    fn fill_notes(&mut self) {
        for cell in self.puzzle.rules().cells() {
            let digits = self.candidates(cell);
            if digits.len() > 1 && !self.state.notes.contains_key(&cell) {
                self.note(cell, digits, Cause::Player);
            }
        }
        for placed in self.state.candidates.solved().filled() {
            self.strike_around(placed);
        }
    }

    /// Runs `strategies`, and elimination if it is automatic, to a fixed point.
    fn propagate(&mut self, strategies: &[Strategy]) {
        let mut strategies = strategies.to_vec();
        if self.elimination == Elimination::Automatic {
            strategies.push(Strategy::Eliminate);
        }
        let report = propagate::to_fixed_point(&mut self.state.candidates.clone(), &strategies);
        for change in report.changes() {
            match *change {
                Change::Eliminated { candidate, by } => {
                    let left = self.candidates(candidate.cell) - candidate.digit;
                    self.change(candidate.cell, left, Cause::Peer(by));
                }
                Change::OnlyChoice {
                    candidate, house, ..
                } => {
                    let Candidate { cell, digit } = candidate;
                    self.change(cell, digit.into(), Cause::OnlyChoice(house));
                }
                Change::LastCandidate(_) => {}
            }
        }
        // Elimination alone would not find a digit without a place again, but it stays a conflict
        // while it is true.
        let earlier = self.state.conflict.filter(|it| self.still_has_no_place(it));
        self.state.conflict = report.conflict().copied().or(earlier);
    }

    fn still_has_no_place(&self, conflict: &Conflict) -> bool {
        let Conflict::NoPlace { house, digit } = *conflict else {
            return false;
        };
        let lacks_digit = |&cell: &Cell| !self.candidates(cell).contains(digit);
        let mut houses = self.puzzle.rules().houses();
        houses.any(|(name, cells)| name == house && cells.iter().all(lacks_digit))
    }

    fn take(&mut self, step: &Step) -> Result<(), BoardError> {
        let cause = || Cause::Technique(step.technique(), step.reason().into());
        for gone in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let cell = gone[0].cell;
            let digits: DigitSet = gone.iter().map(|gone| gone.digit).collect();
            self.set(cell, self.candidates(cell) - digits, cause())?;
            self.note(cell, self.state.digits(cell, true) - digits, cause());
        }
        for &placed in step.placements() {
            self.place(placed, cause())?;
        }
        self.propagate(&[]);
        Ok(())
    }
}
