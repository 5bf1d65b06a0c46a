//! Light and dark. All is drawn for white paper, and a dark picture is made from that.

use super::canvas::{Grey, Pen, Shape};
use super::path::Colour;

/// What white and black become in the dark. Their full contrast would glare.
const PAPER: Grey = 0.11;
const INK: Grey = 0.92;
/// A tint that is plain on white is lost in the dark, unless this power lifts it off the paper.
const LIFT: f32 = 0.7;

/// The colours of a picture for a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on white, as on paper.
    #[default]
    Light,
    /// Light on dark. Colours keep their hues, and white and black dots stay white and black.
    Dark,
}

impl Theme {
    pub(super) fn grey(self, grey: Grey) -> Grey {
        match self {
            Theme::Light => grey,
            Theme::Dark => INK + grey * (PAPER - INK),
        }
    }

    pub(super) fn colour(self, colour: Colour) -> Colour {
        if self == Theme::Light {
            return colour;
        }
        // Mirroring the channels between the least and the most undoes what inverting does to a hue.
        let [_, channels @ ..] = colour.0.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        let ends =
            channels.into_iter().fold(1.0, f32::min) + channels.into_iter().fold(0.0, f32::max);
        let lifted = |grey: Grey| 1.0 - (1.0 - grey).max(0.0).powf(LIFT);
        let [red, green, blue] =
            channels.map(|channel| (255.0 * self.grey(lifted(ends - channel))).round() as u8);
        Colour(u32::from_be_bytes([0, red, green, blue]))
    }

    pub(super) fn recolour(self, shape: &mut Shape) {
        let refill = |pen: &mut Pen| {
            if !pen.is_literal {
                pen.grey = self.grey(pen.grey);
            }
        };
        match shape {
            Shape::Lines { grey, .. } | Shape::Rectangles { grey, .. } => *grey = self.grey(*grey),
            Shape::Text { pen, .. } => refill(pen),
            Shape::Heading { parts, .. } => parts.iter_mut().for_each(|(_, pen)| refill(pen)),
            Shape::Path(path) => {
                if !path.is_literal {
                    path.fill = path.fill.map(|fill| self.colour(fill));
                }
                path.stroke = (path.stroke).map(|(stroke, width)| (self.colour(stroke), width));
            }
        }
    }
}
