//! How puzzles reach the kernels, and how their solutions come back.

use super::triads::Triads;
use crate::base::limits::Stopped;

/// Where a search begins.
pub(crate) struct Start {
    pub triads: Triads,
    /// A cell, and the bit of a digit that it may not hold.
    pub forbidden: Option<(usize, u16)>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// Every solution was seen.
    Exhausted,
    Stopped(Stopped),
    /// The search ran long, and proves nothing.
    GaveUp,
}

/// Takes the solutions of one puzzle.
pub(crate) trait Sink {
    /// Returns whether to look for more.
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool;
}

/// The source of a batch's puzzles, and where their results go.
pub(crate) trait Feed {
    type Sink: Sink;
    /// The next puzzle, and what takes its solutions. It is asked for once for each lane that falls
    /// vacant.
    fn next(&mut self) -> Option<(Start, Self::Sink)>;
    /// Hands back a sink whose search has ended. Searches end in any order.
    fn finish(&mut self, sink: Self::Sink, end: End);
}
