//! Wearing the pattern of a [`scaffold`](super::scaffold) out of a full grid.
//!
//! This is large neighbourhood search with nothing to optimise: some lines that lie side by side
//! are emptied and filled afresh, again and again. Their number grows while that succeeds, and
//! shrinks when it does not, so it settles at what the rules allow.

use crate::base::limits::{Limits, Stopped};
use crate::base::random::Random;
use crate::board::{Grid, Puzzle, Rules};
use crate::solve::learn_any;

/// By then each line of a 25x25 grid has been filled afresh several times.
const STIRS: usize = 80;

/// In the units of a `Watch`. Many short searches change more than a few long ones.
const WORK_A_STIR: u64 = 100_000;

/// A single line can be filled in only one way.
const MIN_LINES: usize = 2;

pub fn stirred(
    mut grid: Grid,
    rules: &Rules,
    random: &mut Random,
    limits: &Limits,
) -> Result<Grid, Stopped> {
    let size = rules.size();
    let mut lines = size / 3;
    for _ in 0..STIRS {
        limits.check()?;
        let (first, are_rows) = (random.below(size), random.below(2) == 1);
        let mut rest = grid.clone();
        for line in (first..first + lines).map(|line| line % size) {
            for place in 0..size {
                let (row, col) = if are_rows {
                    (line, place)
                } else {
                    (place, line)
                };
                rest.put(row * size + col, None);
            }
        }
        let rest = Puzzle::under(rules.clone(), rest);
        match learn_any(&rest, Some(random), &mut limits.start().within(WORK_A_STIR)) {
            Ok(Some(refilled)) => (grid, lines) = (refilled, (lines + 1).min(size)),
            Ok(None) | Err(Stopped::Enough) => lines = (lines - 1).max(MIN_LINES),
            Err(why) => return Err(why),
        }
    }
    Ok(grid)
}
