//! What is drawn on a page, apart from how a format spells it. Lengths are points, from the top
//! left.

use super::path::{Path, Point};
use super::{label, typeface};

/// How far the middle of a digit lies above its baseline, in ems.
pub const HALF_HEIGHT: f32 = 0.35;

/// What parts the two texts of a heading, in the first one's pen.
pub const GAP: &str = "  ";

/// From 0 for black to 1 for white.
pub type Grey = f32;

pub enum Shape {
    Lines {
        segments: Vec<[Point; 2]>,
        width: f32,
        grey: Grey,
        dash: Option<f32>,
    },
    /// Each by its opposite corners. They are filled as one, so that no seam shows.
    Rectangles {
        corners: Vec<[Point; 2]>,
        grey: Grey,
    },
    Path(Path),
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        pen: Pen,
    },
    /// Two texts on one baseline, with [`GAP`] between them. The viewer puts the second after the
    /// first, so they cannot collide in a typeface that is wider than ours.
    Heading {
        parts: [(String, Pen); 2],
        at: Point,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub size: f32,
    pub grey: Grey,
    pub is_bold: bool,
    pub is_centred: bool,
    /// Whether its grey stays in any theme.
    pub is_literal: bool,
}

impl Pen {
    pub fn new(size: f32) -> Pen {
        Pen {
            size,
            grey: 0.0,
            is_bold: false,
            is_centred: false,
            is_literal: false,
        }
    }

    pub fn bold(mut self) -> Pen {
        self.is_bold = true;
        self
    }

    pub fn centred(mut self) -> Pen {
        self.is_centred = true;
        self
    }

    pub fn grey(self, grey: Grey) -> Pen {
        Pen { grey, ..self }
    }

    /// The same pen, made smaller if what it writes in `width` is to fit `room`.
    pub fn shrunk(mut self, width: f32, room: f32) -> Pen {
        self.size *= (room / width).min(1.0);
        self
    }

    pub fn width(&self, text: &str) -> f32 {
        self.size * typeface::width(text, self.is_bold)
    }

    pub fn label_width(&self, label: &str) -> f32 {
        self.size * label::width(label, self.is_bold)
    }
}

pub struct Canvas {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

impl Canvas {
    pub fn new(size: Point) -> Canvas {
        Canvas {
            size,
            shapes: Vec::new(),
        }
    }

    pub fn lines(
        &mut self,
        segments: impl IntoIterator<Item = [Point; 2]>,
        width: f32,
        grey: Grey,
        dash: Option<f32>,
    ) {
        let segments: Vec<_> = segments.into_iter().collect();
        if !segments.is_empty() {
            self.shapes.push(Shape::Lines {
                segments,
                width,
                grey,
                dash,
            });
        }
    }

    pub fn rectangles(&mut self, corners: impl IntoIterator<Item = [Point; 2]>, grey: Grey) {
        self.shapes.push(Shape::Rectangles {
            corners: corners.into_iter().collect(),
            grey,
        });
    }

    pub fn path(&mut self, path: Path) {
        self.shapes.push(Shape::Path(path));
    }

    /// Neither format can hold a control character, so each becomes a space.
    pub fn text(&mut self, text: &str, at: Point, pen: Pen) {
        self.label(&typeface::printable(text), at, pen);
    }

    /// Text that is known to be printable, as a [`label`] is.
    pub fn label(&mut self, text: &str, at: Point, pen: Pen) {
        if !text.is_empty() {
            let text = text.into();
            self.shapes.push(Shape::Text { text, at, pen });
        }
    }

    /// Either part may be empty.
    pub fn heading(&mut self, parts: [(&str, Pen); 2], at: Point) {
        match parts {
            [("", _), (text, pen)] | [(text, pen), ("", _)] => self.text(text, at, pen),
            _ => {
                let parts = parts.map(|(text, pen)| (typeface::printable(text), pen));
                self.shapes.push(Shape::Heading { parts, at });
            }
        }
    }

    /// Text that shrinks to fit `width`.
    pub fn fitted(&mut self, text: &str, at: Point, pen: Pen, width: f32) {
        self.text(text, at, pen.shrunk(pen.width(text), width));
    }
}
