//! What all pages of a booklet have: margins, a title and a number.
//!
//! ```text
//!     +--------------+--------------+
//!     | Title     :  |  : Title     |       :  the gutter, which the binding takes
//!     | body      :  |  : body      |
//!     | 2         :  |  :         3 |       As in any book, odd pages are on the right.
//!     +--------------+--------------+
//! ```

use super::canvas::{Canvas, Pen};
use super::error::PageError;
use super::length::Length;
use super::paper::{PageSize, Paper};
use super::path::Point;
use super::title::{TITLE_TYPE, Title};
use crate::base::names::named;

/// In points, on A4 and larger pages. On smaller ones they shrink with the page.
const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
/// They shrink no further than this, which leaves the quarter inch that printers may cut off.
const LEAST_SCALE: f32 = 0.5;
/// The lowest baseline for a page number that stays clear of that quarter inch.
const LOWEST_FOOT: f32 = 20.0;
/// From there up to the body.
const ABOVE_FOOT: f32 = 14.0;
const NUMBER_TYPE: f32 = 9.0;
/// The share of a page's width that a gutter may take. The thickest books need an eighth.
const MAX_GUTTER_SHARE: f32 = 0.25;

/// Where a page has its number. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PageNumbers {
    /// At the foot, in the middle.
    Centre,
    /// At the foot, away from the binding: on the right of odd pages, and the left of even ones.
    Outer,
    /// Nowhere.
    None,
}

impl PageNumbers {
    /// Every choice.
    pub const ALL: &[PageNumbers] = &[PageNumbers::Centre, PageNumbers::Outer, PageNumbers::None];

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            PageNumbers::Centre => "centre",
            PageNumbers::Outer => "outer",
            PageNumbers::None => "none",
        }
    }
}

named!(PageNumbers, "place for page numbers");

/// What was asked of the pages.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub title: String,
    pub size: Option<PageSize>,
    pub gutter: Option<Length>,
    pub first_page: Option<u32>,
    pub numbers: Option<PageNumbers>,
}

/// A page that has its title.
pub struct Page {
    pub canvas: Canvas,
    /// The top left of the *body*, the room that is left for the rest.
    pub corner: Point,
    pub body: Point,
}

impl Sheet {
    /// Whether anything was asked that only a whole page has.
    pub fn needs_pages(&self) -> bool {
        self.size.is_some() || self.gutter.is_some() || self.needs_numbers()
    }

    fn needs_numbers(&self) -> bool {
        self.first_page.is_some() || self.numbers.is_some()
    }

    pub fn check(&self) -> Result<(), PageError> {
        if self
            .gutter
            .is_none_or(|asked| asked.points == self.gutter())
        {
            return Ok(());
        }
        let points = self.widest_gutter();
        let most = Length { points }.in_millimetres() as u16;
        Err(PageError::GutterOutOfRange { most })
    }

    fn size(&self) -> Point {
        self.size.unwrap_or(Paper::default().into()).points
    }

    fn scale(&self) -> f32 {
        let ([width, height], a4) = (self.size(), PageSize::from(Paper::A4));
        (width.min(height) / a4.points[0]).clamp(LEAST_SCALE, 1.0)
    }

    fn margin(&self) -> f32 {
        MARGIN * self.scale()
    }

    /// Between figures.
    pub fn gap(&self) -> f32 {
        GAP * self.scale()
    }

    fn widest_gutter(&self) -> f32 {
        MAX_GUTTER_SHARE * self.size()[0]
    }

    fn gutter(&self) -> f32 {
        // Unlike `clamp`, this also makes 0 of what is not a number.
        let asked = self.gutter.unwrap_or_default().points.max(0.0);
        asked.min(self.widest_gutter())
    }

    /// From the baseline of the page number to the bottom edge.
    fn foot(&self) -> f32 {
        (0.55 * self.margin()).max(LOWEST_FOOT)
    }

    /// The number of the page that has `index` others before it.
    pub fn number(&self, index: usize) -> u64 {
        u64::from(self.first_page.unwrap_or(1)) + index as u64
    }

    fn is_on_the_right(&self, index: usize) -> bool {
        self.number(index) % 2 == 1
    }

    /// The left edge of a page's body, and its width.
    fn span(&self, index: usize) -> (f32, f32) {
        let width = self.size()[0] - 2.0 * self.margin() - self.gutter();
        match self.is_on_the_right(index) {
            true => (self.margin() + self.gutter(), width),
            false => (self.margin(), width),
        }
    }

    /// A new page, whose title may name a part of the booklet.
    pub fn page(&self, index: usize, part: Option<&str>) -> Page {
        let title = match (self.title.as_str(), part) {
            ("", Some(part)) => part.into(),
            (title, Some(part)) => format!("{title}: {}", part.to_lowercase()),
            (title, None) => title.into(),
        };
        let (left, width) = self.span(index);
        // Type shrinks less than the page, since it is read from the same distance.
        let title = Title::new(&title, TITLE_TYPE * self.scale().sqrt(), width);
        let mut canvas = Canvas::new(self.size());
        title.write(&mut canvas, [left, self.margin()]);
        let top = self.margin() + title.height();
        let bottom = self.size()[1] - self.margin().max(self.foot() + ABOVE_FOOT);
        Page {
            canvas,
            corner: [left, top],
            body: [width, bottom - top],
        }
    }

    /// A single page gets a number only if one was asked for.
    pub fn write_numbers(&self, pages: &mut [Canvas]) {
        if pages.len() == 1 && !self.needs_numbers() {
            return;
        }
        let place = self.numbers.unwrap_or(match self.gutter {
            Some(_) => PageNumbers::Outer,
            None => PageNumbers::Centre,
        });
        let pen = Pen::new(NUMBER_TYPE).grey(0.35).centred();
        for (index, page) in pages.iter_mut().enumerate() {
            let (number, (left, width)) = (self.number(index).to_string(), self.span(index));
            let inset = pen.width(&number) / 2.0;
            let middle = match place {
                PageNumbers::Centre => left + width / 2.0,
                PageNumbers::Outer if self.is_on_the_right(index) => left + width - inset,
                PageNumbers::Outer => left + inset,
                PageNumbers::None => return,
            };
            page.text(&number, [middle, page.size[1] - self.foot()], pen);
        }
    }
}
