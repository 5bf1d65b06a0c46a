//! How puzzles reach the kernels, and how their solutions come back.

use std::ops::Range;

use super::frame::Saved;
use super::triads::Triads;
use crate::base::limits::Stopped;

/// Where a search begins.
pub(crate) enum Start<'a> {
    Clues(&'a [u8; 81]),
    /// A position, a cell, and the bit of a digit that the cell may not hold.
    Without(&'a Triads, usize, u16),
    /// A branch of a search that gave up, or a position of one's own.
    Saved(&'a Saved),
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

    /// Learns how a search in a batch went: its guesses, and the branches that it leaves, with the
    /// next one last.
    #[inline(always)]
    fn close(&mut self, _guesses: u32, _untried: &[Saved]) {}
}

/// The source of a batch's puzzles, and where their results go.
pub(crate) trait Feed {
    type Sink: Sink;
    /// Whether a puzzle's solutions may come in any order. Then [`Feed::next`] must give nothing
    /// more once it has given `None`.
    const TAKES_ANY_ORDER: bool = false;
    /// A search gives up at its first dead end or solution after this many guesses. The hardest
    /// known puzzles take about a thousand, and a stronger engine may make short work of the rest.
    const MAX_GUESSES: u32 = 4096;
    /// The [chutes](super::guess) to guess in. If these are not all, a "solution" is a position in
    /// which they have no open digit, and which may yet be impossible.
    const CHUTES: Range<usize> = 0..6;

    /// The next puzzle, and what takes its solutions. It is asked for once for each lane that falls
    /// vacant.
    fn next(&mut self) -> Option<(Start<'_>, Self::Sink)>;
    /// Hands back a sink whose search has ended. Searches end in any order.
    fn finish(&mut self, sink: Self::Sink, end: End);
}
