//! The title at the head of a page.

use super::canvas::{Canvas, Pen};
use super::path::Point;
use super::words;

/// The type of a title that has all the room that it needs, on A4.
pub const TITLE_TYPE: f32 = 16.0;
/// A title that is this many times too wide would get too small on one line, and is given two.
const TOO_WIDE: f32 = 1.2;
/// One that would get smaller than this on two lines is given more.
const LEAST_TYPE: f32 = 8.0;
/// But the page is for the puzzles, so beyond this many it shrinks after all.
const MAX_LINES: usize = 6;
const LEADING: f32 = 1.25;
const SPACE_BELOW: f32 = 6.0;

/// A title, broken into lines.
pub struct Title {
    lines: Vec<String>,
    pen: Pen,
}

impl Title {
    /// In type of this `size`, or as much smaller as it must be to fit `width`.
    pub fn new(text: &str, size: f32, width: f32) -> Title {
        let pen = Pen::new(size).bold();
        let spaces = text.match_indices(' ').map(|(at, _)| at);
        let (first, second) = match spaces.min_by_key(|at| at.abs_diff(text.len() / 2)) {
            Some(middle) if pen.width(text) > TOO_WIDE * width => text.split_at(middle),
            _ => (text, ""),
        };
        let pen = pen.shrunk(pen.width(first).max(pen.width(second)), width);
        if pen.size < LEAST_TYPE {
            return Title::wrapped(text, width);
        }
        let mut lines = vec![first.to_string(), second.trim_start().to_string()];
        lines.retain(|line| !line.is_empty());
        Title { lines, pen }
    }

    fn wrapped(text: &str, width: f32) -> Title {
        let mut pen = Pen::new(LEAST_TYPE).bold();
        loop {
            let lines = words::wrap(text, pen, width);
            if lines.len() <= MAX_LINES {
                return Title { lines, pen };
            }
            pen.size *= 0.9;
        }
    }

    /// With the space below it.
    pub fn height(&self) -> f32 {
        match self.lines.len() {
            0 => 0.0,
            lines => lines as f32 * LEADING * self.pen.size + SPACE_BELOW,
        }
    }

    pub fn write(&self, canvas: &mut Canvas, [left, mut top]: Point) {
        for line in &self.lines {
            canvas.text(line, [left, top + 0.8 * self.pen.size], self.pen);
            top += LEADING * self.pen.size;
        }
    }
}
