//! Rating a puzzle: its hardest step, when the cheapest is always taken.
//!
//! All the cheapest steps are applied at once, and no step's rating depends on how ties were
//! broken. So relabelling or reordering a puzzle cannot change the result.

use std::ops::Range;

use super::board::{Board, Effect, LARGE, SMALL, is_small};
use super::finders::table::{RatedFinder, rated_finders};
use super::rating::Rating;
use super::scale::{self, Tenths};
use super::sink::{Goal, Sink};
use super::technique::Technique;
use crate::base::limits::{Stopped, Watch};
use crate::board::Puzzle;

/// Rates a puzzle that has one solution. A rating above `ceiling` is only known to be above it,
/// which spares the search for long chains when an easy puzzle is wanted.
///
/// Below the unique rectangle no step assumes one solution. With a ceiling there, the puzzle may
/// have several, and then ends above the ceiling.
pub(crate) fn rate_unique(
    puzzle: &Puzzle,
    ceiling: f64,
    watch: &mut Watch,
) -> Result<Rating, Stopped> {
    if is_small(puzzle) {
        rate_board(Board::<SMALL>::of_unique(puzzle), ceiling, watch)
    } else {
        rate_board(Board::<LARGE>::of_unique(puzzle), ceiling, watch)
    }
}

fn rate_board<const W: usize>(
    mut board: Board<W>,
    ceiling: f64,
    watch: &mut Watch,
) -> Result<Rating, Stopped> {
    let mut finders = rated_finders(&board);
    finders.retain(|finder| scale::to_number(finder.lowest) <= ceiling);
    // What is cut off is rated as trial and error, which must then be above the ceiling.
    let too_hard = match ceiling < Technique::TrialAndError.rating() {
        true => scale::first_above(ceiling),
        false => Tenths::MAX,
    };

    let mut hardest = Rating::ZERO;
    while board.is_in_play() {
        let wanted = hardest.tenths..too_hard;
        let Some(steps) = cheapest_steps(&board, &finders, wanted, watch)? else {
            break;
        };
        if steps.rating.tenths > hardest.tenths {
            hardest = steps.rating;
        }
        board.apply(&steps.effect);
    }
    if board.open.is_empty() {
        return Ok(hardest);
    }
    Ok(Rating {
        tenths: Technique::TrialAndError.tenths().max(hardest.tenths),
        technique: Some(Technique::TrialAndError),
    })
}

/// All the cheapest steps in a position, taken as one.
struct CheapestSteps {
    rating: Rating,
    effect: Effect,
}

/// Steps rated up to the start of `wanted` cannot raise the puzzle's rating, so the first finder
/// that has any ends the search. Those from its end on are not looked for.
fn cheapest_steps<const W: usize>(
    board: &Board<W>,
    finders: &[RatedFinder<W>],
    wanted: Range<Tenths>,
    watch: &mut Watch,
) -> Result<Option<CheapestSteps>, Stopped> {
    let free = wanted.start;
    let mut sink = Sink::new(Goal::Cheapest { free }, watch).up_to(wanted.end);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits::Limits;

    fn rate(line: &str, ceiling: f64) -> f64 {
        let (puzzle, mut watch) = (line.parse().unwrap(), Limits::new().start());
        rate_unique(&puzzle, ceiling, &mut watch).unwrap().value()
    }

    #[test]
    fn a_ceiling_changes_no_rating_up_to_it_and_hides_none_above() {
        let naked_singles =
            "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";
        for ceiling in [2.3, 2.35, 3.4, 9.5, f64::INFINITY] {
            assert_eq!(rate(naked_singles, ceiling), 2.3);
        }
        for ceiling in [0.0, 1.5, 2.2, 2.29] {
            assert!(rate(naked_singles, ceiling) > ceiling);
        }
    }

    #[test]
    fn several_solutions_end_above_a_ceiling_below_the_unique_rectangle() {
        assert!(rate("..343412..434321", 4.4) > 4.4);
        assert!(rate(&".".repeat(256), 2.3) > 2.3);
    }
}
