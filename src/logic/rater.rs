//! Rating a puzzle: its hardest step, when the cheapest is always taken.
//!
//! All the cheapest steps are applied at once, and no step's rating depends on how ties were
//! broken. So relabelling or reordering a puzzle cannot change the result.

use super::board::{Board, Effect, SMALL};
use super::finders::table::{RatedFinder, rated_finders};
use super::rating::Rating;
use super::scale::{self, Tenths};
use super::sink::{Goal, Sink};
use super::technique::Technique;
use crate::base::limits::{Stopped, Watch};
use crate::board::Puzzle;

/// Rates a classic puzzle that has one solution. A rating above `ceiling` is only known to be above
/// it, which spares the search for long chains when an easy puzzle is wanted.
pub(crate) fn rate_unique(
    puzzle: &Puzzle,
    ceiling: f64,
    watch: &mut Watch,
) -> Result<Rating, Stopped> {
    let mut board = Board::<SMALL>::of_unique(puzzle);
    let mut finders = rated_finders();
    finders.retain(|finder| scale::to_number(finder.lowest) <= ceiling);

    let mut hardest = Rating::ZERO;
    while board.is_in_play() && hardest.value() <= ceiling {
        let Some(steps) = cheapest_steps(&board, &finders, hardest.tenths, watch)? else {
            return Ok(Rating {
                tenths: Technique::TrialAndError.tenths().max(hardest.tenths),
                technique: Some(Technique::TrialAndError),
            });
        };
        if steps.rating.tenths > hardest.tenths {
            hardest = steps.rating;
        }
        board.apply(&steps.effect);
    }
    Ok(hardest)
}

/// All the cheapest steps in a position, taken as one.
struct CheapestSteps {
    rating: Rating,
    effect: Effect,
}

/// Steps rated up to `free` cannot raise the puzzle's rating, so the first finder that has any ends
/// the search.
fn cheapest_steps(
    board: &Board<SMALL>,
    finders: &[RatedFinder<SMALL>],
    free: Tenths,
    watch: &mut Watch,
) -> Result<Option<CheapestSteps>, Stopped> {
    let mut sink = Sink::new(Goal::Cheapest { free }, watch);
    let mut technique = None;
    for finder in finders {
        let bound = sink.bound();
        if finder.lowest > bound || bound == free {
            break;
        }
        let _ = (finder.find)(board, &mut sink);
        if sink.bound() < bound {
            technique = Some(finder.technique);
        }
    }
    sink.finish(board.open.len())?;
    if technique.is_none() {
        return Ok(None);
    }
    Ok(Some(CheapestSteps {
        rating: Rating {
            tenths: sink.bound(),
            technique,
        },
        effect: sink.total,
    }))
}
