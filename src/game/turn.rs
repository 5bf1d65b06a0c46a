//! The history of a game: what was asked for, and what came of it.

use std::fmt;
use std::sync::Arc;

use super::state::State;
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, House};
use crate::logic::{Step, Technique};

/// Something that changes a game. It prints as a short phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Replaces a cell's candidates. One digit solves it.
    Set(Cell, DigitSet),
    /// As [`Action::Set`], and remembered among the [game's hints](super::Game::hints): digits that
    /// came from elsewhere.
    Hint(Cell, DigitSet),
    /// Takes digits from a cell's candidates.
    Remove(Cell, DigitSet),
    /// Replaces the player's notes in a cell; an empty set erases them.
    Note(Cell, DigitSet),
    /// Solves a cell, and strikes the digit from the notes of the cells that see it. What an
    /// earlier digit there ruled out comes back.
    Enter(Cell, Digit),
    /// Gives a cell its given candidates back. If it was solved, what its digit ruled out comes
    /// back; if not, its notes go.
    Erase(Cell),
    /// Notes every candidate in the open cells that have no notes, and then strikes from all notes
    /// what is in sight.
    FillNotes,
    /// Takes each solved cell's digit from its peers, until that solves no more.
    Eliminate,
    /// Solves each cell that is a digit's only place in a house, until there is none.
    OnlyChoice,
    /// Takes these steps, which a [`Tutor`](crate::logic::Tutor) found in the game's position. What
    /// they rule out leaves the notes too.
    Steps(Vec<Step>),
    /// Solves every cell that has a digit in this grid, which a search has found.
    Fill(Grid),
    /// Returns to the opening.
    Reset,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Set(cell, digits) => write!(f, "set {cell} = {digits}"),
            Action::Hint(cell, digits) => write!(f, "hint {cell} = {digits}"),
            Action::Remove(cell, digits) => write!(f, "remove {digits} from {cell}"),
            Action::Note(cell, digits) if digits.is_empty() => {
                write!(f, "erase the notes in {cell}")
            }
            Action::Note(cell, digits) => write!(f, "note {digits} in {cell}"),
            Action::Enter(cell, digit) => write!(f, "enter {digit} in {cell}"),
            Action::Erase(cell) => write!(f, "erase {cell}"),
            Action::FillNotes => f.write_str("fill in the notes"),
            Action::Eliminate => f.write_str("eliminate"),
            Action::OnlyChoice => f.write_str("only choice"),
            Action::Steps(steps) => f.write_str(
                steps
                    .first()
                    .map_or("no step", |step| step.technique().id()),
            ),
            Action::Fill(_) => f.write_str("brute force"),
            Action::Reset => f.write_str("start"),
        }
    }
}

/// One action, with all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) action: Action,
    pub(super) events: Arc<[Event]>,
    pub(super) state: State,
}

impl Turn {
    /// What was asked for.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// The changes to the candidates and the notes, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

/// A change to one cell's candidates or notes. It prints as `r1c1 loses 1: r1c4 holds 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub(super) cell: Cell,
    pub(super) is_in_notes: bool,
    pub(super) before: DigitSet,
    pub(super) after: DigitSet,
    pub(super) cause: Cause,
}

impl Event {
    /// The cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether it is the player's notes that changed, rather than the candidates.
    pub fn is_in_notes(&self) -> bool {
        self.is_in_notes
    }

    /// The digits that went.
    pub fn removed(&self) -> DigitSet {
        self.before - self.after
    }

    /// The digits that the cell was left with. If that is one candidate, this event solved it.
    pub fn left(&self) -> DigitSet {
        self.after
    }

    /// Why.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event {
            cell,
            is_in_notes,
            before,
            after,
            cause,
        } = self;
        match (after.single(), cause) {
            _ if *is_in_notes && self.removed().is_empty() => {
                write!(f, "{cell} has the notes {after}: {cause}")
            }
            _ if *is_in_notes => write!(f, "the notes in {cell} lose {}: {cause}", self.removed()),
            (Some(digit), Cause::Peer(_)) => {
                write!(
                    f,
                    "{cell} loses {}, which leaves {digit}: {cause}",
                    self.removed()
                )
            }
            (Some(digit), _) => write!(f, "{cell} is {digit}: {cause}"),
            _ if !(*after - *before).is_empty() => write!(f, "{cell} becomes {after}: {cause}"),
            _ => write!(f, "{cell} loses {}: {cause}", self.removed()),
        }
    }
}

/// Why a cell's candidates changed. It prints as a short clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The player said so.
    Player,
    /// The player took a hint.
    Hint,
    /// A solved cell sees this one.
    Peer(Candidate),
    /// The cell was a digit's only place in this house.
    OnlyChoice(House),
    /// A solving technique, with its reasoning.
    Technique(Technique, String),
    /// A search found it.
    Search,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Player => f.write_str("your move"),
            Cause::Hint => f.write_str("a hint"),
            Cause::Peer(Candidate { cell, digit }) => write!(f, "{cell} holds {digit}"),
            Cause::OnlyChoice(house) => write!(f, "only choice in {house}"),
            Cause::Technique(technique, reason) => write!(f, "{}. {reason}", technique.title()),
            Cause::Search => f.write_str("brute force"),
        }
    }
}
