//! The five levels of difficulty.

use std::ops::RangeInclusive;

use crate::base::names::named;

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
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Extreme => "extreme",
        }
    }

    /// The levels end with the naked single, the hidden pair, the hidden quad, and the last rating
    /// below Nishio.
    pub(crate) fn ratings(self) -> RangeInclusive<f64> {
        match self {
            Level::Easy => 0.0..=2.3,
            Level::Medium => 2.4..=3.4,
            Level::Hard => 3.5..=5.4,
            Level::Expert => 5.5..=7.4,
            Level::Extreme => 7.5..=f64::INFINITY,
        }
    }
}

named!(Level, "level");
