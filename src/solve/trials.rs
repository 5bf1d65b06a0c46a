//! Trying one candidate of a classic puzzle after another, each in a lane of its own.

use crate::base::cpu::Backend;
use crate::board::Digit;
use crate::classic::lanes::{End, Feed, Sharing, Sink, Start, Triads};

/// The question whether a puzzle has a solution with a digit in a cell, or with another there.
#[derive(Clone, Copy)]
pub struct Trial {
    /// The caller's number for the puzzle.
    pub puzzle: usize,
    pub cell: usize,
    pub digit: Digit,
    pub is_placed: bool,
}

pub enum Outcome<'a> {
    /// The solution is built only if the digit was placed.
    Solvable(Option<&'a Triads>),
    Unsolvable,
    /// The search ran long.
    Unknown,
}

/// Decides what to try. It may have many trials under way, and hears of them in any order.
pub trait Examiner {
    /// The next trial, with its puzzle's clues. Any clue in its cell is passed over.
    fn next(&mut self) -> Option<(Trial, &[u8; 81])>;
    fn hear(&mut self, trial: Trial, outcome: Outcome);
}

/// A search takes far longer than a dynamic call, and so all examiners share one copy of the
/// kernels.
pub fn run(backend: Backend, examiner: &mut dyn Examiner) {
    backend.search_batch(&mut Trials {
        examiner,
        clues: [0; 81],
        triads: Triads::from_clues(&[0; 81]),
    });
}

struct Trials<'a> {
    examiner: &'a mut dyn Examiner,
    /// Where the latest search starts from.
    clues: [u8; 81],
    triads: Triads,
}

struct Ticket {
    trial: Trial,
    solution: Option<Triads>,
}

impl Sink for Ticket {
    #[inline(always)]
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool {
        self.solution = self.trial.is_placed.then(solution);
        false
    }
}

impl Feed for Trials<'_> {
    type Sink = Ticket;
    const SHARING: Sharing = Sharing::AnyOrder;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start<'_>, Ticket)> {
        let (trial, clues) = self.examiner.next()?;
        self.clues = *clues;
        let start = if trial.is_placed {
            self.clues[trial.cell] = trial.digit.get();
            Start::Clues(&self.clues)
        } else {
            self.clues[trial.cell] = 0;
            self.triads = Triads::from_clues(&self.clues);
            Start::Without(&self.triads, trial.cell, 1 << trial.digit.index())
        };
        let solution = None;
        Some((start, Ticket { trial, solution }))
    }

    #[inline(always)]
    fn finish(&mut self, ticket: Ticket, end: End) {
        let outcome = match end {
            End::Stopped(_) => Outcome::Solvable(ticket.solution.as_ref()),
            End::Exhausted => Outcome::Unsolvable,
            End::GaveUp => Outcome::Unknown,
        };
        self.examiner.hear(ticket.trial, outcome);
    }
}
