//! A snapshot of a game, and how an action leads to the next.

use std::collections::BTreeMap;

use super::{Action, Cause, Elimination, Event, Turn};
use crate::board::{
    BoardError, Candidate, CandidateGrid, Cell, DigitSet, Position, Puzzle, locate,
};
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

    /// The first turn. Automatic elimination goes on from the position's notes; otherwise they stay
    /// only notes.
    pub fn opening(start: &Position, elimination: Elimination) -> Turn {
        let puzzle = start.puzzle();
        let mut edit = Edit {
            state: State::given(puzzle),
            events: Vec::new(),
            puzzle,
            elimination,
        };
        for cell in puzzle.rules().cells() {
            edit.note(cell, start.notes(cell).unwrap_or_default(), Cause::Player);
            let noted = start
                .notes(cell)
                .filter(|_| elimination == Elimination::Automatic);
            let allowed = noted.map(|digits| digits & edit.state.candidates.get(cell));
            if let Some(digits) = start.entry(cell).map(DigitSet::from).or(allowed) {
                edit.change(cell, digits, Cause::Player);
            }
        }
        edit.propagate(&[]);
        Turn {
            action: Action::Reset,
            events: edit.events.into(),
            state: edit.state,
        }
    }

    /// What `undone` removed comes back, though a note only if no other cell rules it out.
    pub fn after(
        &self,
        action: Action,
        undone: &[&Event],
        puzzle: &Puzzle,
        elimination: Elimination,
    ) -> Result<Turn, BoardError> {
        let mut edit = Edit {
            state: self.clone(),
            events: Vec::new(),
            puzzle,
            elimination,
        };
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
                edit.note(cell, digits, Cause::Player);
            }
            Action::Enter(cell, digit) => edit.place(Candidate { cell, digit }, Cause::Player)?,
            Action::Erase(cell) => {
                Position::from(puzzle.clone()).erase(cell)?;
                edit.change(cell, puzzle.candidates().get(cell), Cause::Player);
                if self.candidates.get(cell).len() != 1 {
                    edit.note(cell, DigitSet::EMPTY, Cause::Player);
                }
            }
            Action::FillNotes => edit.fill_notes(),
            Action::Fill(ref grid) => grid
                .filled()
                .try_for_each(|c| edit.set(c.cell, c.digit.into(), Cause::Search))?,
            Action::Steps(ref steps) => steps.iter().try_for_each(|step| edit.take(step))?,
            Action::Eliminate | Action::OnlyChoice | Action::Reset => {}
        }
        for event in undone {
            let (cell, in_notes) = (event.cell, event.is_in_notes);
            let is_in_sight = puzzle
                .rules()
                .peers(cell)
                .any(|peer| edit.state.candidates.get(peer) == event.removed());
            if !(in_notes && is_in_sight) {
                edit.record(
                    cell,
                    in_notes,
                    edit.state.digits(cell, in_notes) | event.removed(),
                    Cause::Player,
                );
            }
        }
        edit.propagate(match action {
            Action::Eliminate => &[Strategy::Eliminate],
            Action::OnlyChoice => &[Strategy::OnlyChoice],
            _ => &[],
        });
        Ok(Turn {
            action,
            events: edit.events.into(),
            state: edit.state,
        })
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
        if self
            .puzzle
            .clues()
            .get(cell)
            .is_some_and(|clue| digits != clue.into())
        {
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
        self.set(placed.cell, placed.digit.into(), cause)
            .map(|()| self.strike_around(placed))
    }

    /// A solved cell keeps its notes as they were, for when it is erased.
    fn strike_around(&mut self, placed: Candidate) {
        for cell in self.puzzle.rules().peers(placed.cell) {
            if self.state.candidates.get(cell).len() > 1 {
                self.note(
                    cell,
                    self.state.digits(cell, true) - placed.digit,
                    Cause::Peer(placed),
                );
            }
        }
    }

    fn fill_notes(&mut self) {
        for cell in self.puzzle.rules().cells() {
            let digits = self.state.candidates.get(cell);
            if digits.len() > 1 && !self.state.notes.contains_key(&cell) {
                self.note(cell, digits, Cause::Player);
            }
        }
        self.state
            .candidates
            .solved()
            .filled()
            .for_each(|placed| self.strike_around(placed));
    }

    /// Runs `strategies`, and elimination if it is automatic, to a fixed point.
    fn propagate(&mut self, strategies: &[Strategy]) {
        let automatic = (self.elimination == Elimination::Automatic).then_some(Strategy::Eliminate);
        let strategies: Vec<Strategy> = strategies.iter().copied().chain(automatic).collect();
        let report = propagate::to_fixed_point(&mut self.state.candidates.clone(), &strategies);
        for change in report.changes() {
            match *change {
                Change::Eliminated { candidate: c, by } => {
                    self.change(
                        c.cell,
                        self.state.candidates.get(c.cell) - c.digit,
                        Cause::Peer(by),
                    );
                }
                Change::OnlyChoice {
                    candidate: c,
                    house,
                    ..
                } => self.change(c.cell, c.digit.into(), Cause::OnlyChoice(house)),
                Change::LastCandidate(_) => {}
            }
        }
        // Elimination alone would not find a digit without a place again, but it stays a conflict
        // while it is true.
        let earlier = self
            .state
            .conflict
            .filter(|conflict| self.still_has_no_place(conflict));
        self.state.conflict = report.conflict().copied().or(earlier);
    }

    fn still_has_no_place(&self, conflict: &Conflict) -> bool {
        let Conflict::NoPlace { house, digit } = *conflict else {
            return false;
        };
        let lacks = |cells: Vec<Cell>| {
            cells
                .iter()
                .all(|&cell| !self.state.candidates.get(cell).contains(digit))
        };
        self.puzzle
            .rules()
            .houses()
            .any(|(name, cells)| name == house && lacks(cells))
    }

    fn take(&mut self, step: &Step) -> Result<(), BoardError> {
        let cause = || Cause::Technique(step.technique(), step.reason().into());
        for gone in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let (cell, digits) = (
                gone[0].cell,
                gone.iter().map(|gone| gone.digit).collect::<DigitSet>(),
            );
            self.set(cell, self.state.candidates.get(cell) - digits, cause())?;
            self.note(cell, self.state.digits(cell, true) - digits, cause());
        }
        step.placements()
            .iter()
            .try_for_each(|placed| self.place(*placed, cause()))?;
        self.propagate(&[]);
        Ok(())
    }
}
