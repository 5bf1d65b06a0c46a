//! The words that all figures of a page have in common. They are printed once, below the figures,
//! so that the grids stay large.

use super::canvas::Canvas;
use super::path::Point;
use super::plate::Plate;
use super::slot::SPACE;
use super::words::{self, Words};

/// From the most comfortable to the smallest that can be read, in points, each with the share of
/// the page's height that it may take.
const TYPE_SIZES: [(f32, f32); 4] = [(9.0, 0.1), (8.0, 0.15), (7.0, 0.2), (6.0, 0.25)];

/// Where figures have more words of their own, the footnote could be taken for the last one's.
const LEAD: &str = "For each puzzle on this page:";

pub struct Footnote {
    words: Words,
    size: f32,
    width: f32,
}

impl Footnote {
    /// What `plates` share, if there are several, and it fits a page with this `body`.
    pub fn new(plates: &[Plate], [width, height]: Point) -> Option<Footnote> {
        let (first, others) = plates.split_first()?;
        let mut words = first.words.clone();
        for plate in others {
            words.keep_shared(&plate.words);
        }
        if others.is_empty() || words.is_empty() {
            return None;
        }
        if plates.iter().any(|plate| plate.words.len() > words.len()) {
            words.lead = Some(LEAD);
        }
        let fits =
            |&(size, share): &(f32, f32)| words::height(&words.rows(size, width)) <= share * height;
        let (size, _) = TYPE_SIZES.into_iter().find(fits)?;
        Some(Footnote { words, size, width })
    }

    /// With the space above it.
    pub fn height(&self) -> f32 {
        SPACE + words::height(&self.words.rows(self.size, self.width))
    }

    /// Takes its words from a plate.
    pub fn relieve(&self, plate: &mut Plate) {
        plate.words.remove_shared(&self.words);
    }

    pub fn write(&self, canvas: &mut Canvas, [left, top]: Point) {
        let rows = self.words.rows(self.size, self.width);
        words::write(&rows, canvas, [left, top + SPACE]);
    }
}
