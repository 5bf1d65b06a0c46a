//! Lengths on paper.

use std::str::FromStr;

use super::error::PageError;

const POINTS_PER_INCH: f32 = 72.0;
const POINTS_PER_MILLIMETRE: f32 = POINTS_PER_INCH / 25.4;

/// Each unit as it is written, with its length in points.
const UNITS: [(&str, f32); 4] = [
    ("mm", POINTS_PER_MILLIMETRE),
    ("cm", 10.0 * POINTS_PER_MILLIMETRE),
    ("in", POINTS_PER_INCH),
    ("pt", 1.0),
];

/// A length on paper. It parses from a number and a unit, `mm`, `cm`, `in` or `pt`, as in `0.25in`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length {
    pub(super) points: f32,
}

impl Length {
    /// So many millimetres.
    pub const fn millimetres(count: f32) -> Length {
        Length {
            points: count * POINTS_PER_MILLIMETRE,
        }
    }

    /// So many inches.
    pub const fn inches(count: f32) -> Length {
        Length {
            points: count * POINTS_PER_INCH,
        }
    }

    pub(super) fn in_millimetres(self) -> f32 {
        self.points / POINTS_PER_MILLIMETRE
    }
}

/// Reads `N` lengths with an `x` between them and one unit at the end, as in `6x9in`.
pub fn read<const N: usize>(text: &str) -> Option<[Length; N]> {
    let text = text.trim().to_ascii_lowercase();
    let without = |&(unit, points): &(&str, f32)| Some((text.strip_suffix(unit)?, points));
    let (numbers, unit) = UNITS.iter().find_map(without)?;
    let mut lengths = Vec::new();
    for number in numbers.split('x') {
        let points = unit * number.trim().parse::<f32>().ok()?;
        if !points.is_finite() || points < 0.0 {
            return None;
        }
        lengths.push(Length { points });
    }
    lengths.try_into().ok()
}

impl FromStr for Length {
    type Err = PageError;

    fn from_str(text: &str) -> Result<Length, PageError> {
        // Zero needs no unit.
        let text = if text.trim() == "0" { "0pt" } else { text };
        let [length] = read(text).ok_or(PageError::NotALength)?;
        Ok(length)
    }
}
