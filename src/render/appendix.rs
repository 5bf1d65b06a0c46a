//! The pages of the words that did not fit beside their grids.

use super::canvas::Canvas;
use super::path::{Point, moved};
use super::plate::{CAPTION, Plate};
use super::sheet::{Page, Sheet};
use super::words::{self, WORDS_TYPE};

const PART: Option<&str> = Some("Rules");

pub struct Appendix<'a> {
    sheet: &'a Sheet,
    /// How many pages of the booklet come before it.
    start: usize,
    pages: Vec<Page>,
    /// How much of the last one's body is filled.
    filled: f32,
}

impl<'a> Appendix<'a> {
    pub fn new(sheet: &'a Sheet, start: usize) -> Appendix<'a> {
        Appendix {
            sheet,
            start,
            pages: Vec::new(),
            filled: 0.0,
        }
    }

    /// The page and the corner at which `height` is free, which may be a new page's.
    fn room_for(&mut self, height: f32) -> (&mut Canvas, Point) {
        let has_room = |page: &Page| self.filled + height <= page.body[1];
        if !self.pages.last().is_some_and(has_room) {
            let index = self.start + self.pages.len();
            self.pages.push(self.sheet.page(index, PART));
            self.filled = 0.0;
        }
        let last = self.pages.len() - 1;
        let Page { canvas, corner, .. } = &mut self.pages[last];
        (canvas, moved(*corner, [0.0, self.filled], 1.0))
    }

    /// Returns the number of the page on which they begin.
    pub fn add(&mut self, plate: &Plate) -> u64 {
        let [width, _] = self.sheet.page(self.start, PART).body;
        let rows = plate.words.rows(WORDS_TYPE, width);
        // They are split only if they need more than a page.
        let (page, corner) = self.room_for(CAPTION + words::height(&rows));
        plate.write_heading(page, corner, width);
        self.filled += CAPTION;
        let number = self.sheet.number(self.start + self.pages.len() - 1);
        for row in rows.chunks(1) {
            let (page, corner) = self.room_for(words::height(row));
            words::write(row, page, corner);
            self.filled += words::height(row);
        }
        self.filled += self.sheet.gap();
        number
    }

    pub fn into_pages(self) -> impl Iterator<Item = Canvas> {
        self.pages.into_iter().map(|page| page.canvas)
    }
}
