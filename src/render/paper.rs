//! The sizes of pages.

use std::str::FromStr;

use super::error::PageError;
use super::length::{self, Length};
use super::path::Point;
use crate::base::names::named;
use crate::base::words;

/// In millimetres. A shorter side has no room for a 9x9 that can be written in, and the longer is
/// just beyond A0.
const SHORTEST_SIDE: u16 = 75;
const LONGEST_SIDE: u16 = 1200;

/// A size of paper, or a usual trim size of books. It prints as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
    /// 148 by 210 mm.
    A5,
    /// 105 by 148 mm.
    A6,
    /// 176 by 250 mm.
    B5,
    /// 8.5 by 14 inches.
    Legal,
    /// 5.5 by 8.5 inches.
    HalfLetter,
    /// 5 by 8 inches.
    Book5x8,
    /// 6 by 9 inches.
    Book6x9,
    /// 7 by 10 inches.
    Book7x10,
    /// 8 by 10 inches.
    Book8x10,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Paper] = {
        use Paper::*;
        &[
            A4, Letter, A3, A5, A6, B5, Legal, HalfLetter, Book5x8, Book6x9, Book7x10, Book8x10,
        ]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        self.name_and_sides().0
    }

    fn name_and_sides(self) -> (&'static str, [Length; 2]) {
        let metric = |sides: [f32; 2]| sides.map(Length::millimetres);
        let inches = |sides: [f32; 2]| sides.map(Length::inches);
        match self {
            Paper::A4 => ("a4", metric([210.0, 297.0])),
            Paper::Letter => ("letter", inches([8.5, 11.0])),
            Paper::A3 => ("a3", metric([297.0, 420.0])),
            Paper::A5 => ("a5", metric([148.0, 210.0])),
            Paper::A6 => ("a6", metric([105.0, 148.0])),
            Paper::B5 => ("b5", metric([176.0, 250.0])),
            Paper::Legal => ("legal", inches([8.5, 14.0])),
            Paper::HalfLetter => ("half-letter", inches([5.5, 8.5])),
            Paper::Book5x8 => ("5x8", inches([5.0, 8.0])),
            Paper::Book6x9 => ("6x9", inches([6.0, 9.0])),
            Paper::Book7x10 => ("7x10", inches([7.0, 10.0])),
            Paper::Book8x10 => ("8x10", inches([8.0, 10.0])),
        }
    }
}

named!(Paper, "paper");

/// The width and height of a page. It parses from the name of a [`Paper`], or from two numbers and
/// a [`Length`]'s unit.
///
/// ```
/// use pavane::render::{PageSize, Paper};
///
/// assert_eq!("5.5x8.5in".parse(), Ok(PageSize::from(Paper::HalfLetter)));
/// assert!("2x3cm".parse::<PageSize>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize {
    pub(super) points: Point,
}

impl PageSize {
    /// A page of any shape.
    ///
    /// # Errors
    /// Unless each side is from 75 to 1,200 mm.
    pub fn new(width: Length, height: Length) -> Result<PageSize, PageError> {
        let (least, most) = (SHORTEST_SIDE, LONGEST_SIDE);
        let allowed = f32::from(least)..=f32::from(most);
        let is_allowed = |side: Length| allowed.contains(&hundredths(side.in_millimetres()));
        match is_allowed(width) && is_allowed(height) {
            true => Ok(PageSize::of([width, height])),
            false => Err(PageError::SideOutOfRange { least, most }),
        }
    }

    fn of(sides: [Length; 2]) -> PageSize {
        PageSize {
            points: sides.map(|side| hundredths(side.points)),
        }
    }
}

/// Rounds, so that a size is the same in whatever unit it is given.
fn hundredths(number: f32) -> f32 {
    (100.0 * number).round() / 100.0
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> PageSize {
        PageSize::of(paper.name_and_sides().1)
    }
}

impl FromStr for PageSize {
    type Err = PageError;

    fn from_str(text: &str) -> Result<PageSize, PageError> {
        if let Ok(paper) = text.parse::<Paper>() {
            return Ok(paper.into());
        }
        let [width, height] = length::read(text).ok_or_else(|| PageError::NotAPageSize {
            names: words::or(Paper::ALL),
        })?;
        PageSize::new(width, height)
    }
}
