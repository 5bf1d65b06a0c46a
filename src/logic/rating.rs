//! Ratings on Sudoku Explainer's scale: a puzzle's hardest step, when the cheapest is always taken.
//!
//! All the cheapest steps are applied at once, and no step's rating depends on how ties were
//! broken. So relabelling or reordering a puzzle cannot change the result.

use std::fmt;
use std::ops::RangeInclusive;

use super::board::{Board, SMALL};
use super::finders::{chains, intersections, subsets};
use super::sink::{Goal, Sink, Tenths};
use super::technique::{Finder, Technique};
use crate::base::limits::{Stopped, Watch};
use crate::board::Puzzle;

/// How hard a puzzle is. It prints as the number, such as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    tenths: Tenths,
    technique: Option<Technique>,
}

impl Rating {
    /// The number on Sudoku Explainer's scale, from 1.0; or 0 for a full grid.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The level that the number falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.ratings().contains(&self.value()))
            .unwrap_or(Level::Extreme)
    }

    /// The technique of the hardest step; `None` for a full grid.
    pub fn technique(self) -> Option<Technique> {
        self.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &format!("{:.1}", self.value()))
    }
}

/// A band of ratings. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 2.3.
    Easy,
    /// Up to 3.4.
    Medium,
    /// Up to 5.4.
    Hard,
    /// Up to 7.4.
    Expert,
    /// Above that.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Level] = &[
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Extreme,
    ];

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub(crate) fn ratings(self) -> RangeInclusive<f64> {
        [
            0.0..=2.3,
            2.4..=3.4,
            3.5..=5.4,
            5.5..=7.4,
            7.5..=f64::INFINITY,
        ][self as usize]
            .clone()
    }
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unrated {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// It has several.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The scale is only for ordinary 9x9 Sudoku.
    #[error("the scale applies only to ordinary 9x9 Sudoku")]
    OffScale,
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// What the scale adds for a chain of this length: a tenth for each of 4, 6, 8, 12, 16, 24, ...
/// that it exceeds.
pub(super) fn for_length(length: usize) -> Tenths {
    (0..24)
        .take_while(|step| length > (4 + 2 * (step % 2)) << (step / 2))
        .count() as Tenths
}

impl Technique {
    /// Whether Explainer has it, so that a rating may name it.
    pub(crate) fn is_on_scale(self) -> bool {
        use Technique::*;
        let is_for_variants = matches!(self, NonConsecutive | CageSum);
        let lacked = [
            WWing,
            SimpleColoring,
            HiddenRectangle,
            FinnedSwordfish,
            FinnedJellyfish,
            SueDeCoq,
            GroupedAic,
            AlsXz,
            AlsXyWing,
        ];
        !is_for_variants && !lacked.contains(&self)
    }
}

/// The techniques that Explainer has, each with its lowest rating, in that order.
fn ladder<const W: usize>() -> Vec<(Tenths, Technique, Finder<W>)> {
    use Technique::*;
    let shared = Technique::ALL
        .iter()
        .filter(|technique| technique.is_on_scale());
    let mut ladder: Vec<_> = shared
        .map(|&technique| (technique.tenths(), technique, technique.finder()))
        .collect();
    ladder.extend::<[(Tenths, Technique, Finder<W>); 5]>([
        (17, Pointing, |board, sink| {
            intersections::direct(board, sink, true)
        }),
        (19, Claiming, |board, sink| {
            intersections::direct(board, sink, false)
        }),
        (20, HiddenPair, |board, sink| {
            subsets::direct(board, sink, 2)
        }),
        (25, HiddenTriple, |board, sink| {
            subsets::direct(board, sink, 3)
        }),
        (57, GroupedAic, |board, sink| {
            chains::find(board, sink, chains::Kind::ShortGroupedX)
        }),
    ]);
    ladder.sort_by_key(|&(tenths, technique, _)| (tenths, technique));
    ladder
}

/// `puzzle` is a classic one, with one solution. A rating above `ceiling` is only known to be above
/// it.
pub(crate) fn of_unique(
    puzzle: &Puzzle,
    ceiling: f64,
    watch: &mut Watch,
) -> Result<Rating, Stopped> {
    let (mut board, mut ladder) = (Board::<SMALL>::new(&puzzle.clone().into(), true), ladder());
    ladder.retain(|&(least, ..)| f64::from(least) / 10.0 <= ceiling);
    let mut hardest = Rating {
        tenths: 0,
        technique: None,
    };
    while board.is_in_play() && hardest.value() <= ceiling {
        // Steps no harder than the hardest so far cannot raise the rating, so they are taken
        // without comparing them.
        let mut sink = Sink::new(Goal::Cheapest(hardest.tenths), watch);
        let mut cheapest = Technique::TrialAndError;
        for &(least, technique, finder) in &ladder {
            let bound = sink.bound;
            if least > bound || bound == hardest.tenths {
                break;
            }
            let _ = finder(&board, &mut sink);
            cheapest = if sink.bound < bound {
                technique
            } else {
                cheapest
            };
        }
        let _ = sink.work(board.open.len());
        sink.stopped.map_or(Ok(()), Err)?;
        if cheapest == Technique::TrialAndError {
            return Ok(Rating {
                tenths: cheapest.tenths().max(hardest.tenths),
                technique: Some(cheapest),
            });
        }
        if sink.bound > hardest.tenths {
            hardest = Rating {
                tenths: sink.bound,
                technique: Some(cheapest),
            };
        }
        board.apply(&sink.total);
    }
    Ok(hardest)
}

crate::base::names::named!(Level, "level");
