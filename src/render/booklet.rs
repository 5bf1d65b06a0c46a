//! What is asked of a print, and its two formats.

use super::canvas::Canvas;
use super::error::PageError;
use super::length::Length;
use super::paper::{PageSize, Paper};
use super::plate::{CAPTION, Plate};
use super::sheet::{PageNumbers, Sheet};
use super::slot::SPACE;
use super::title::{TITLE_TYPE, Title};
use super::words::{self, WORDS_TYPE};
use super::{Figure, pdf, press, svg, typeface};

const MAX_PER_PAGE: usize = 24;

/// A 9x9 without a page round it, whose cells are half an inch wide.
const LONE_SIDE: f32 = 324.0;
const LONE_MARGIN: f32 = 8.0;
/// The share of its width that its words may fill. An SVG's viewer may take a wider typeface, such
/// as DejaVu Sans, which needs an eighth more, and the narrow margin would cut off the end of a line.
const LONE_WORDS_SHARE: f32 = 0.89;

/// How figures are printed: numbered on pages, and then the solutions of those that have one.
/// Rules that do not fit beside their grid get pages of their own, before the solutions.
///
/// ```
/// use pavane::render::{Booklet, Figure, Length, PageError, Paper};
///
/// let blank = pavane::Puzzle::blank(pavane::Rules::builder(9).build()?);
/// let figures = vec![Figure::new(blank.into()); 40];
/// let book = Booklet::new().paper(Paper::Book6x9).gutter(Length::inches(0.25)).first_page(5);
/// assert_eq!(book.check(&figures), Ok(()));
/// assert!(matches!(book.per_page(24).check(&figures), Err(PageError::TooSmall { .. })));
/// # Ok::<(), pavane::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    sheet: Sheet,
    per_page: Option<usize>,
}

impl Booklet {
    /// A4 pages with no title, and as many puzzles on each as suits their size.
    pub fn new() -> Booklet {
        Booklet::default()
    }

    /// Heads each page with `title`. A long one is made smaller, and broken into lines.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Booklet {
        self.sheet.title = title.into();
        self
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Booklet {
        self.page_size(paper.into())
    }

    /// Sets the size of the pages to one that need not have a name.
    #[must_use]
    pub fn page_size(mut self, size: PageSize) -> Booklet {
        self.sheet.size = Some(size);
        self
    }

    /// Widens the inner margin for a binding, by up to a quarter of the page. That is the left
    /// margin of odd pages, and the right of even ones.
    #[must_use]
    pub fn gutter(mut self, width: Length) -> Booklet {
        self.sheet.gutter = Some(width);
        self
    }

    /// Sets the number of the first page, for a book in which others come before it.
    #[must_use]
    pub fn first_page(mut self, number: u32) -> Booklet {
        self.sheet.first_page = Some(number);
        self
    }

    /// Sets where pages have their numbers. The default is the outer side if there is a gutter, and
    /// else the centre; and none for a single page, unless it was given a number.
    #[must_use]
    pub fn page_numbers(mut self, place: PageNumbers) -> Booklet {
        self.sheet.numbers = Some(place);
        self
    }

    /// Puts this many puzzles on a page, from 1 to 24.
    #[must_use]
    pub fn per_page(mut self, puzzles: usize) -> Booklet {
        self.per_page = Some(puzzles.clamp(1, MAX_PER_PAGE));
        self
    }

    /// Whether the pages can be read. [`Booklet::pdf`] and [`Booklet::svg`] print them regardless.
    ///
    /// # Errors
    /// If the gutter is out of range, or a grid would have cells under 8 points wide; or under 16,
    /// where it has sums, marks or other small print.
    pub fn check(&self, figures: &[Figure]) -> Result<(), PageError> {
        self.sheet.check()?;
        let Some(index) = press::print(&self.sheet, figures, self.per_page).illegible else {
            return Ok(());
        };
        // Two are enough to show what a page of them shares.
        let alike = [figures[index].clone(), figures[index].clone()];
        let is_legible = |&count: &usize| {
            let printed = press::print(&self.sheet, &alike, Some(count));
            printed.illegible.is_none()
        };
        let mut fewer = 1..self.per_page.unwrap_or(MAX_PER_PAGE);
        Err(PageError::TooSmall {
            number: index + 1,
            most_per_page: fewer.rfind(is_legible).unwrap_or(0),
        })
    }

    /// The pages as one picture, one under another. Unless a paper, a gutter or page numbers were
    /// set, a lone figure with no solution gets no page round it, so that it can be placed in
    /// another document.
    pub fn svg(&self, figures: &[Figure]) -> String {
        match figures {
            [figure] if !self.sheet.needs_pages() && figure.solution.is_none() => {
                svg::write(self.name(figures), &[self.lone(figure)])
            }
            _ => svg::write(self.name(figures), &self.pages(figures)),
        }
    }

    /// The pages as a PDF file, with its font embedded. See [`Booklet::pdf_lacks`].
    pub fn pdf(&self, figures: &[Figure]) -> Vec<u8> {
        pdf::write(
            &typeface::printable(self.name(figures)),
            &self.pages(figures),
        )
    }

    /// Whether a PDF page can show all of `text`.
    pub fn pdf_can_show(text: &str) -> bool {
        Booklet::pdf_lacks(text).is_empty()
    }

    /// The characters of `text` that a PDF page shows as `�`, sorted and each once. Its font has
    /// the Latin, Greek and Cyrillic letters, punctuation and common symbols.
    ///
    /// ```
    /// use pavane::render::Booklet;
    ///
    /// assert_eq!(Booklet::pdf_lacks("Łódź, Αθήνα, Київ, 東京"), ['京', '東']);
    /// ```
    pub fn pdf_lacks(text: &str) -> Vec<char> {
        typeface::lacks(text)
    }

    /// What the file calls itself.
    fn name<'a>(&'a self, figures: &'a [Figure]) -> &'a str {
        match (self.sheet.title.as_str(), figures) {
            ("", [figure]) => figure.position.puzzle().title().unwrap_or_default(),
            (title, _) => title,
        }
    }

    fn lone(&self, figure: &Figure) -> Canvas {
        let size = figure.rules().size() as f32;
        let side = LONE_SIDE * (size / 9.0).sqrt();
        let (plate, unit) = (Plate::new(figure, None, side), side / size);
        let [width, height] = plate.extent().map(|cells| side + (cells - size) * unit);
        let mut canvas = Canvas::new([width + 2.0 * LONE_MARGIN, 0.0]);
        let title = Title::new(&self.sheet.title, TITLE_TYPE, width);
        title.write(&mut canvas, [LONE_MARGIN; 2]);
        let mut top = LONE_MARGIN + title.height();
        if plate.has_heading() {
            plate.write_heading(&mut canvas, [LONE_MARGIN, top], LONE_WORDS_SHARE * width);
            top += CAPTION;
        }
        plate.draw(&mut canvas, [LONE_MARGIN, top], unit, None);
        top += height;
        if !plate.words.is_empty() {
            let rows = plate.words.rows(WORDS_TYPE, LONE_WORDS_SHARE * width);
            words::write(&rows, &mut canvas, [LONE_MARGIN, top + SPACE]);
            top += SPACE + words::height(&rows);
        }
        canvas.size[1] = top + LONE_MARGIN;
        canvas
    }

    fn pages(&self, figures: &[Figure]) -> Vec<Canvas> {
        press::print(&self.sheet, figures, self.per_page).pages
    }
}
