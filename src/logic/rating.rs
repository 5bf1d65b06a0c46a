//! A puzzle's rating, and why it may have none.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::scale::{self, LAST_CELL_RATING, Tenths};
use super::technique::Technique;
use crate::base::limits::Stopped;

/// How hard a puzzle is. It prints as the number, such as `7.2`, and is serialized as
/// `{"value": 7.2, "technique": "aic"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "RatingFields", try_from = "RatingFields")]
pub struct Rating {
    pub(super) tenths: Tenths,
    pub(super) technique: Option<Technique>,
}

impl Rating {
    /// The rating of a full grid.
    pub(super) const ZERO: Rating = Rating {
        tenths: 0,
        technique: None,
    };

    /// The number, from 1.0; or 0 for a full grid. For an ordinary 9x9 it is on Sudoku Explainer's
    /// scale.
    pub fn value(self) -> f64 {
        scale::to_number(self.tenths)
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

/// A rating as serde sees it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rating")]
struct RatingFields {
    value: f64,
    technique: Option<Technique>,
}

impl From<Rating> for RatingFields {
    fn from(rating: Rating) -> RatingFields {
        RatingFields {
            value: rating.value(),
            technique: rating.technique,
        }
    }
}

/// The number is not checked against the technique's own, which may change between versions.
impl TryFrom<RatingFields> for Rating {
    type Error = String;

    fn try_from(RatingFields { value, technique }: RatingFields) -> Result<Rating, String> {
        let tenths = (value * 10.0).round() as Tenths;
        if scale::to_number(tenths) != value || (1..LAST_CELL_RATING).contains(&tenths) {
            return Err(format!("{value} is not on the scale of ratings"));
        }
        if (tenths == 0) != technique.is_none() {
            return Err("a rating of 0 has no technique, and every other has one".into());
        }
        Ok(Rating { tenths, technique })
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
    /// Never given: puzzles of every size and under any rules have ratings.
    #[error("the scale applies only to ordinary 9x9 Sudoku")]
    OffScale,
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
