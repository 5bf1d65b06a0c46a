//! A change to one cell, and its cause.

use std::fmt;

use crate::board::{Candidate, Cell, DigitSet, House};
use crate::logic::Technique;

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
        let (cell, left, removed) = (self.cell, self.after, self.removed());
        let has_gained = !(self.after - self.before).is_empty();
        match (left.single(), &self.cause) {
            _ if self.is_in_notes && removed.is_empty() => write!(f, "{cell} has the notes {left}"),
            _ if self.is_in_notes => write!(f, "the notes in {cell} lose {removed}"),
            (Some(digit), Cause::Peer(_)) => {
                write!(f, "{cell} loses {removed}, which leaves {digit}")
            }
            (Some(digit), _) => write!(f, "{cell} is {digit}"),
            _ if has_gained => write!(f, "{cell} becomes {left}"),
            _ => write!(f, "{cell} loses {removed}"),
        }?;
        write!(f, ": {}", self.cause)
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
