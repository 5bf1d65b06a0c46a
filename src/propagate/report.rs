//! What propagation did, and what stopped it.

use std::fmt;

use crate::board::{Candidate, Cell, Digit, DigitSet, House};

/// What a strategy changed, and the conflict that stopped it, if one did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    changes: Vec<Change>,
    conflict: Option<Conflict>,
}

impl Report {
    pub(super) fn of(run: impl FnOnce(&mut Vec<Change>) -> Result<(), Conflict>) -> Report {
        let mut changes = Vec::new();
        let conflict = run(&mut changes).err();
        Report { changes, conflict }
    }

    /// The changes, in the order they were made.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The proof that the grid has no solution, if one turned up.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.as_ref()
    }
}

/// One change to a candidate grid. It prints as a short sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A solved cell took a candidate from another.
    Eliminated {
        /// What went.
        candidate: Candidate,
        /// The solved cell, with its digit.
        by: Candidate,
    },
    /// The elimination just before left this one candidate in its cell.
    LastCandidate(Candidate),
    /// A digit had one place in a house.
    OnlyChoice {
        /// The digit and its place.
        candidate: Candidate,
        /// The house.
        house: House,
        /// The cell's other candidates.
        removed: DigitSet,
    },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Change::Eliminated {
                candidate: Candidate { cell, digit },
                by,
            } => {
                write!(f, "{cell} is not {digit}, which {} holds", by.cell)
            }
            Change::LastCandidate(Candidate { cell, digit }) => {
                write!(f, "{cell} is {digit}, its last candidate")
            }
            Change::OnlyChoice {
                candidate: Candidate { cell, digit },
                house,
                ..
            } => {
                write!(f, "{cell} is {digit}, the only place for it in {house}")
            }
        }
    }
}

/// Why a candidate grid has no solution. It prints as a short sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// A cell has no candidate.
    NoCandidate {
        /// The cell.
        cell: Cell,
    },
    /// A digit has no place in a house.
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// Two cells that see each other are solved with the same digit.
    Repeated {
        /// The digit.
        digit: Digit,
        /// The earlier cell in reading order.
        first: Cell,
        /// The later one.
        second: Cell,
    },
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Conflict::NoCandidate { cell } => write!(f, "{cell} has no candidate left"),
            Conflict::NoPlace { house, digit } => write!(f, "{digit} has no place left in {house}"),
            Conflict::Repeated {
                digit,
                first,
                second,
            } => {
                write!(
                    f,
                    "{first} and {second} see each other, and both must be {digit}"
                )
            }
        }
    }
}
