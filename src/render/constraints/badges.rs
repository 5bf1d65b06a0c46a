//! Dots, letters and quadruples, which sit on the grid's lines. Those that share a place stand side
//! by side.

use std::collections::BTreeMap;

use crate::render::canvas::Pen;
use crate::render::path::{Colour, Path, Point, moved};
use crate::render::sketch::{Layer, Sketch};

/// Places are told apart to this many steps in a cell.
const STEPS: f32 = 100.0;
/// Badges in one place share no more than this length, and so stay by their own cells.
const ROOM: f32 = 0.9;
const EDGE: f32 = 0.02;

#[derive(PartialEq)]
pub enum Badge {
    /// A white or a black dot, with its number if that is not the usual one.
    Dot(Colour, Option<u32>),
    Letter(&'static str),
    /// The digits, as they are spelled.
    Quadruple(Vec<String>),
    /// A few characters on the line of this colour.
    Tag(Colour, String),
}

impl Badge {
    fn reach(&self) -> f32 {
        match self {
            Badge::Dot(_, None) => 0.105,
            Badge::Dot(_, Some(_)) | Badge::Letter(_) => 0.14,
            Badge::Tag(..) => 0.17,
            Badge::Quadruple(_) => 0.25,
        }
    }

    fn draw(&self, at: Point, sketch: &mut Sketch) {
        let reach = self.reach();
        let disc = |fill| (Path::circle(at, reach).filled(fill)).stroked(Colour::BLACK, EDGE);
        match self {
            Badge::Dot(fill, number) => {
                let mut dot = disc(*fill);
                dot.is_literal = true;
                sketch.add(Layer::Badge, dot);
                if let Some(number) = number {
                    let grey = if *fill == Colour::BLACK { 1.0 } else { 0.0 };
                    let mut pen = Pen::new(0.22).bold().grey(grey);
                    pen.is_literal = true;
                    sketch.label(&number.to_string(), at, pen, 1.5 * reach);
                }
            }
            Badge::Letter(letter) => {
                sketch.add(Layer::Badge, Path::circle(at, reach).filled(Colour::WHITE));
                sketch.label(letter, at, Pen::new(0.3).bold(), 2.0 * reach);
            }
            Badge::Quadruple(digits) => {
                sketch.add(Layer::Badge, disc(Colour::WHITE));
                let rows = digits.chunks(2);
                let (count, size) = (rows.len() as f32, 0.19);
                for (index, row) in rows.enumerate() {
                    let middle = moved(at, [0.0, size], index as f32 - (count - 1.0) / 2.0);
                    sketch.label(&row.join(" "), middle, Pen::new(size), 1.45 * reach);
                }
            }
            Badge::Tag(colour, text) => {
                let plate = Path::rectangle(at, [reach, 0.11]).filled(Colour::WHITE);
                sketch.add(Layer::Badge, plate.stroked(*colour, 2.0 * EDGE));
                sketch.label(text, at, Pen::new(0.2).bold(), 1.7 * reach);
            }
        }
    }
}

#[derive(Default)]
pub struct Badges(BTreeMap<[i32; 2], Vec<Badge>>);

fn key(at: Point) -> [i32; 2] {
    at.map(|length| (STEPS * length).round() as i32)
}

impl Badges {
    /// Returns whether it has room enough to be read.
    pub fn add(&mut self, at: Point, badge: Badge) -> bool {
        let here = self.0.entry(key(at)).or_default();
        if !here.contains(&badge) {
            here.push(badge);
        }
        length(&*here) <= ROOM
    }

    /// How far the badges at `corner` reach to the right of it.
    pub fn reach_at(&self, corner: Point) -> f32 {
        let here = self.0.get(&key(corner));
        here.map_or(0.0, |here| length(here).min(ROOM) / 2.0)
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        for (place, here) in &self.0 {
            let at = place.map(|steps| steps as f32 / STEPS);
            let is_on_upright = at[0].fract() == 0.0 && at[1].fract() != 0.0;
            let row = if is_on_upright {
                [0.0, 1.0]
            } else {
                [1.0, 0.0]
            };
            let all = length(here);
            let (squeeze, mut taken) = ((ROOM / all).min(1.0), 0.0);
            // The first are drawn last, so that those for which there was room stay whole.
            for badge in here.iter().rev() {
                let shift = squeeze * (taken + length([badge]) / 2.0 - all / 2.0);
                badge.draw(moved(at, row, -shift), sketch);
                taken += length([badge]);
            }
        }
    }
}

fn length<'a>(badges: impl IntoIterator<Item = &'a Badge>) -> f32 {
    let lengths = badges.into_iter().map(|badge| 2.0 * (badge.reach() + EDGE));
    lengths.sum()
}
