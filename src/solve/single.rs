//! Answering a question about one puzzle.

use super::listing;
use super::question::{Answer, Found};
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;
use crate::board::Puzzle;
use crate::classic::lanes::End;
use crate::cover;

/// What `blank` becomes once it has been fed the solutions that it wants.
pub fn ask<A: Answer>(core: &cover::Solver, puzzle: &Puzzle, blank: A) -> A::Output {
    let (answer, stopped) = feed(core, puzzle, blank);
    answer.finish(stopped)
}

/// The single-puzzle kernel where it applies, and the general search where it does not or gives up.
pub fn feed<A: Answer>(core: &cover::Solver, puzzle: &Puzzle, blank: A) -> (A, Option<Stopped>) {
    feed_under(core, puzzle, blank, &mut core.limits.start())
}

/// The same under a watch of the caller's.
#[inline]
pub fn feed_under<A: Answer>(
    core: &cover::Solver,
    puzzle: &Puzzle,
    blank: A,
    watch: &mut Watch,
) -> (A, Option<Stopped>) {
    if !blank.wants_more() {
        return (blank, Some(Stopped::Enough));
    }
    if let Err(why) = core.limits.check() {
        return (blank, Some(why));
    }
    if let (Engine::Auto, Some(clues)) = (core.engine, puzzle.classic_clues()) {
        let mut found = Found(blank.clone());
        match core.backend.search(clues, &mut found, watch) {
            End::Exhausted => return (found.0, None),
            End::Stopped(why) => return (found.0, Some(why)),
            End::GaveUp => {}
        }
    }
    let mut answer = blank;
    let stopped = listing::feed(puzzle, core, &mut answer, watch);
    (answer, stopped)
}
