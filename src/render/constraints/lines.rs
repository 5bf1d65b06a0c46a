//! The look of each kind of line. The sentences in `board/constraint/kind.rs` name these colours.

use std::mem::discriminant;

use super::strands::{End, Stroke};
use crate::board::Constraint;
use crate::board::constraint::Line;
use crate::render::path::Colour;

pub const ARROW: Stroke = Stroke::new(Colour(0x8f8f8f), 0.05);
/// For the cells of a rule that has no shape of its own.
pub const DOTTED: Stroke = Stroke {
    dashes: &[DOT, 0.13],
    ..Stroke::new(Colour(0xb8966a), 0.06)
};

/// A dash that only its round ends make visible. Some viewers skip one of no length at all.
const DOT: f32 = 0.004;

/// Colour is lost in many a print, so each kind of plain line in a puzzle takes the next of these
/// white threads. The first has none, and thus looks just as it does on a screen.
const THREADS: [Option<&[f32]>; 8] = [
    None,
    Some(&[DOT, 0.16]),
    Some(&[0.14, 0.16]),
    Some(&[]),
    Some(&[0.26, 0.14, DOT, 0.14]),
    Some(&[DOT, 0.1, DOT, 0.34]),
    Some(&[0.56, 0.18]),
    Some(&[DOT, 0.45]),
];

/// What a line has besides its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Ornament {
    None,
    Bulb,
    HollowBulb,
    /// Of this radius, which differs by kind so that those on one cell all show.
    Circles(f32),
    /// The same, with an arrowhead at each.
    PointedCircles(f32),
    Diamonds(f32),
    /// A disc halfway along.
    Middle,
}

impl Ornament {
    pub fn end(self) -> End {
        match self {
            Ornament::None | Ornament::Bulb | Ornament::HollowBulb | Ornament::Middle => {
                End::Middle
            }
            Ornament::Circles(radius) => End::Circle(radius),
            Ornament::PointedCircles(radius) => End::Arrowhead(radius + 0.02),
            Ornament::Diamonds(reach) => End::Diamond(reach),
        }
    }
}

pub struct Look {
    pub stroke: Stroke,
    pub ornament: Ornament,
    /// Whether the rule is about each step alone, so that lines which meet may be drawn as one.
    pub may_branch: bool,
}

impl Look {
    fn of(line: Line) -> Look {
        let look = |colour: u32, width: f32, ornament: Ornament| Look {
            stroke: Stroke::new(Colour(colour), width),
            ornament,
            may_branch: false,
        };
        // All are light enough for a black digit to stand on.
        let plain = |colour: u32| {
            let mut look = look(colour, 0.16, Ornament::None);
            look.stroke.has_casing = true;
            look
        };
        match line {
            Line::Thermometer => look(0xd2d2d2, 0.28, Ornament::Bulb).branching(),
            Line::SlowThermometer => {
                let mut look = look(0xc4c4c4, 0.26, Ornament::HollowBulb);
                look.stroke.thread = Some(&[]);
                look.branching()
            }
            Line::Palindrome => plain(0xaeaeae),
            Line::Renban => plain(0xf5a3ec),
            Line::Nabner => plain(0xefd449),
            Line::Whispers(_) => plain(0x74dc74).branching(),
            Line::Between => look(0xa3b1c6, 0.08, Ornament::Circles(0.36)),
            Line::Lockout => look(0x8a9cf0, 0.08, Ornament::Diamonds(0.45)),
            Line::Entropic => plain(0xffb877),
            Line::Modular => plain(0x4fc9bd),
            Line::RegionSum => plain(0x84c8ff),
            Line::DoubleArrow => look(0x7d7d7d, 0.045, Ornament::PointedCircles(0.31)),
            Line::Zipper => Look {
                ornament: Ornament::Middle,
                ..plain(0xbc9cf0)
            },
        }
    }

    fn branching(mut self) -> Look {
        self.may_branch = true;
        self
    }
}

/// The kinds of line in one puzzle.
pub struct Palette(Vec<Line>);

impl Palette {
    pub fn new(constraints: &[Constraint]) -> Palette {
        let kind = |constraint: &Constraint| match constraint {
            Constraint::Line(line, _) => Some(*line),
            _ => None,
        };
        let mut lines: Vec<Line> = constraints.iter().filter_map(kind).collect();
        lines.dedup();
        Palette(lines)
    }

    pub fn look(&self, line: Line) -> Look {
        let mut look = Look::of(line);
        if look.stroke.has_casing {
            let kinds = self.0.chunk_by(|a, b| discriminant(a) == discriminant(b));
            let earlier = kinds.take_while(|alike| !alike.contains(&line));
            let plain = earlier.filter(|alike| Look::of(alike[0]).stroke.has_casing);
            look.stroke.thread = THREADS[plain.count() % THREADS.len()];
        }
        look
    }

    /// What tells a line from others of its colour, if there are any.
    pub fn tag(&self, line: Line) -> Option<String> {
        let is_rival = |other: &Line| matches!(other, Line::Whispers(_)) && *other != line;
        match line {
            Line::Whispers(gap) if self.0.iter().any(is_rival) => Some(format!("{gap}+")),
            _ => None,
        }
    }
}
