//! A game in progress, free of input and output: the position, undo and redo, saves, and why each
//! candidate went.
//!
//! ```
//! use pavane::game::{Action, Elimination, Game};
//! use pavane::Puzzle;
//!
//! let puzzle: Puzzle = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let mut game = Game::new(puzzle.into(), Elimination::Automatic);
//! game.apply(Action::OnlyChoice)?;
//! assert_eq!(game.unsolved_count(), 52);
//! game.rewind();
//! assert_eq!(game.unsolved_count(), 59);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod save;
mod schema;
mod spelling;
mod state;
mod turn;

pub use save::SaveError;
use state::State;
pub use turn::{Action, Cause, Event, Turn};

use crate::board::{BoardError, Candidate, CandidateGrid, Cell, Clash, DigitSet, Position, Puzzle};
use crate::propagate::Conflict;

/// Whether a game eliminates by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Elimination {
    /// After every change, each solved cell's digit leaves its peers, until that solves no more.
    Automatic,
    /// Only what an action asks for happens.
    Manual,
}

/// A puzzle, and everything that has been done to it. Each action can be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    elimination: Elimination,
    /// The opening, and then every action, each with the state that it left. Those after `now` can
    /// be redone.
    turns: Vec<Turn>,
    now: usize,
}

impl Game {
    /// A game that opens at `start`.
    pub fn new(start: Position, elimination: Elimination) -> Game {
        let opening = State::opening(&start, elimination);
        Game {
            puzzle: start.into_puzzle(),
            elimination,
            turns: vec![opening],
            now: 0,
        }
    }

    /// The puzzle as it was given.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the game eliminates by itself.
    pub fn elimination(&self) -> Elimination {
        self.elimination
    }

    /// Sets whether the game eliminates by itself, from the next action on.
    pub fn set_elimination(&mut self, elimination: Elimination) {
        self.elimination = elimination;
    }

    /// The computed candidates.
    pub fn candidates(&self) -> &CandidateGrid {
        &self.state().candidates
    }

    /// The player's notes in `cell`. They have no effect on [`Game::candidates`].
    pub fn notes(&self, cell: Cell) -> Option<DigitSet> {
        self.state().notes.get(&cell).copied()
    }

    /// The game as a position: solved cells are its entries, and its notes are what both the
    /// player's notes and the candidates allow.
    pub fn position(&self) -> Position {
        let (mut position, given) = (
            Position::from(self.puzzle().clone()),
            self.puzzle().candidates(),
        );
        for cell in self.puzzle().rules().cells() {
            let digits = self.candidates().get(cell);
            // Only a clue's cell refuses, and it needs nothing.
            let _ = match (digits.single(), self.notes(cell)) {
                (Some(digit), _) => position.enter(cell, digit),
                (None, Some(notes)) => position.note(cell, digits & notes),
                (None, None) if digits != given.get(cell) => position.note(cell, digits),
                (None, None) => Ok(()),
            };
        }
        position
    }

    /// The conflict at which propagation stopped, if it met one.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.state().conflict.as_ref()
    }

    /// The solved cells that break a rule outright. Unlike a conflict, these show without
    /// elimination.
    pub fn clashes(&self) -> Vec<Clash> {
        Puzzle::from_candidates(self.candidates()).clashes()
    }

    /// What [`Action::Hint`] has set since the start, oldest first.
    pub fn hints(&self) -> &[(Cell, DigitSet)] {
        &self.state().hints
    }

    /// How many cells do not have exactly one candidate.
    pub fn unsolved_count(&self) -> usize {
        self.candidates()
            .sets()
            .iter()
            .filter(|digits| digits.len() != 1)
            .count()
    }

    /// Whether every cell is solved and the rules hold.
    pub fn is_correct(&self) -> bool {
        self.unsolved_count() == 0 && self.puzzle.is_solved_by(&self.candidates().solved())
    }

    /// Does `action`, and forgets what could be redone. A conflict is no error: it is recorded, and
    /// rewinds as well.
    ///
    /// # Errors
    /// If the action would change a clue, or names a cell or digit that the grid lacks. Nothing
    /// then changes.
    pub fn apply(&mut self, action: Action) -> Result<&Turn, BoardError> {
        let turn = match action {
            Action::Reset => Turn {
                action,
                ..self.turns[0].clone()
            },
            Action::Enter(cell, digit) if self.candidates().get(cell) == digit.into() => self
                .state()
                .after(action, &[], self.puzzle(), self.elimination)?,
            Action::Enter(cell, _) | Action::Erase(cell) => self.state().after(
                action,
                &self.consequences(cell),
                self.puzzle(),
                self.elimination,
            )?,
            action => self
                .state()
                .after(action, &[], self.puzzle(), self.elimination)?,
        };
        self.now += 1;
        self.turns.truncate(self.now);
        self.turns.push(turn);
        Ok(&self.turns[self.now])
    }

    /// Takes back the last action, whole, and returns it; `None` at the opening.
    pub fn rewind(&mut self) -> Option<&Turn> {
        self.now = self.now.checked_sub(1)?;
        Some(&self.turns[self.now + 1])
    }

    /// Does again what was last taken back, and returns it.
    pub fn redo(&mut self) -> Option<&Turn> {
        let turn = self.turns.get(self.now + 1)?;
        self.now += 1;
        Some(turn)
    }

    /// The turns that lead to the present. The first is the opening, whose action is
    /// [`Action::Reset`].
    pub fn history(&self) -> &[Turn] {
        &self.turns[..=self.now]
    }

    /// The event that removed `candidate`, or else struck it from the notes, with the index of its
    /// turn in the history. `None` if the candidate is still there, or never was.
    pub fn why(&self, candidate: Candidate) -> Option<(usize, &Event)> {
        let in_notes = self
            .candidates()
            .get(candidate.cell)
            .contains(candidate.digit);
        if in_notes
            && self
                .notes(candidate.cell)
                .is_none_or(|notes| notes.contains(candidate.digit))
        {
            return None;
        }
        for (index, turn) in self.history().iter().enumerate().rev() {
            let removal = |event: &&Event| {
                event.cell() == candidate.cell
                    && event.is_in_notes() == in_notes
                    && event.removed().contains(candidate.digit)
            };
            match turn.events().iter().rfind(removal) {
                Some(event) => return Some((index, event)),
                None if *turn.action() == Action::Reset => break,
                None => {}
            }
        }
        None
    }

    /// The removals that stand because of the digit in `origin`, or because of cells that those
    /// left with one candidate.
    fn consequences(&self, origin: Cell) -> Vec<&Event> {
        let (mut events, mut cells, mut next) = (Vec::new(), vec![origin], 0);
        let was_forced = |cell: Cell| {
            let changes = self
                .history()
                .iter()
                .flat_map(Turn::events)
                .filter(|event| !event.is_in_notes());
            changes
                .rev()
                .find(|event| event.cell() == cell)
                .is_some_and(|event| matches!(event.cause(), Cause::Peer(_)))
        };
        while let Some(&cell) = cells.get(next) {
            next += 1;
            let Some(digit) = self.candidates().get(cell).single() else {
                continue;
            };
            let removals = self
                .puzzle
                .rules()
                .peers(cell)
                .filter(|&peer| peer != origin)
                .filter_map(|cell| self.why(Candidate { cell, digit }));
            for (_, event) in removals
                .filter(|(_, event)| *event.cause() == Cause::Peer(Candidate { cell, digit }))
            {
                let opens_cell =
                    !event.is_in_notes() && self.candidates().get(event.cell()).len() == 1;
                if !opens_cell || was_forced(event.cell()) {
                    events.push(event);
                    cells.extend(
                        Some(event.cell()).filter(|cell| opens_cell && !cells.contains(cell)),
                    );
                }
            }
        }
        events
    }

    fn state(&self) -> &State {
        &self.turns[self.now].state
    }
}
