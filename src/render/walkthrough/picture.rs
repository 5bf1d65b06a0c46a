//! Drawing a scene on its puzzle's grid.

use std::collections::BTreeMap;

use super::arrows::{DIGIT, MARK, Traffic, distance};
use super::marks::Marker;
use super::scene::{Moment, Patch, Role, Scene};
use crate::board::{Candidate, Cell, Puzzle};
use crate::format::Symbols;
use crate::render::canvas::{Canvas, Pen};
use crate::render::constraints::Artwork;
use crate::render::drawing::Drawing;
use crate::render::outline::Area;
use crate::render::path::{Colour, Point, moved};
use crate::render::sketch::centre;
use crate::render::svg;
use crate::render::theme::Theme;

/// The side of a cell. It is large, so that whole numbers are exact enough.
const UNIT: f32 = 100.0;
/// The room for the names of rows and columns, and the room on the other two sides, in cells.
const NAMES: f32 = 0.45;
const EDGE: f32 = 0.1;
/// The size of the label on a cell that a single has filled, as the radius of a mark, in cells.
const STEP_NUMBER: f32 = 0.15;
/// The pixels that a cell has for each of its columns of candidates, where there is room.
const PIXELS_A_CANDIDATE: f32 = 24.0;

const ENTRY: Colour = Colour(0x0d47b0);

/// How digits are spelled in the steps' sentences.
pub const SYMBOLS: Symbols = Symbols::FromOne;

fn digit_pen() -> Pen {
    Pen::new(0.54 * UNIT).centred()
}

/// What all pictures of one puzzle share.
pub struct Easel<'a> {
    puzzle: &'a Puzzle,
    pub artwork: Artwork,
    theme: Theme,
    size: Point,
    /// The grid's top left.
    corner: Point,
    /// How many candidates stand side by side in a cell.
    columns: usize,
    /// Where the first candidate is within its cell, and the step from one to the next.
    first: Point,
    pitch: Point,
}

impl<'a> Easel<'a> {
    pub fn new(puzzle: &'a Puzzle, theme: Theme) -> Easel<'a> {
        let rules = puzzle.rules();
        let artwork = Artwork::new(rules, SYMBOLS);
        let ([near, far], side) = (artwork.margins, rules.size());
        let columns = (side - 1).isqrt() + 1;
        // Candidates keep clear of a cage's sum and outline, and of what sits on a cell's edges.
        let (start, end) = match (rules.cages(), artwork.sketch.is_empty()) {
            ([], true) => ([0.06, 0.06], 0.94),
            ([], false) => ([0.13, 0.13], 0.87),
            _ => ([0.13, 0.27], 0.89),
        };
        let counts = [columns, side.div_ceil(columns)];
        let pitch = [0, 1].map(|axis| UNIT * (end - start[axis]) / counts[axis] as f32);
        Easel {
            puzzle,
            size: [0, 1].map(|axis| UNIT * (NAMES + near[axis] + side as f32 + far[axis] + EDGE)),
            corner: near.map(|margin| UNIT * (NAMES + margin)),
            artwork,
            theme,
            columns,
            first: [0, 1].map(|axis| UNIT * start[axis] + 0.5 * pitch[axis]),
            pitch,
        }
    }

    /// The grid with its constraints, and the names of its rows and columns.
    pub fn backdrop(&self) -> String {
        let (mut canvas, rules) = (Canvas::new(self.size), self.puzzle.rules());
        Drawing::new(&mut canvas, self.corner, UNIT, rules, &self.artwork).board();
        let pen = Pen::new(0.22 * UNIT).grey(0.35).centred();
        let mut marker = self.marker(&mut canvas);
        for line in 1..=rules.size() {
            let [x, y] = moved(self.corner, [line as f32 - 0.5; 2], UNIT);
            marker.centred(&format!("c{line}"), [x, 0.5 * NAMES * UNIT], pen);
            marker.centred(&format!("r{line}"), [0.5 * NAMES * UNIT, y], pen);
        }
        svg::compact(canvas.shapes, self.theme)
    }

    /// The left, top, width and height of the cells, as shares of a picture's width and height.
    pub fn grid_box(&self) -> [f32; 4] {
        let side = UNIT * self.puzzle.rules().size() as f32;
        let ([left, top], [width, height]) = (self.corner, self.size.map(f32::round));
        [left / width, top / height, side / width, side / height]
    }

    /// An `svg` element. `backdrop` is [`Easel::backdrop`], or a reference to it.
    pub fn picture(&self, title: &str, backdrop: &str, moment: &Moment, scene: &Scene) -> String {
        self.frame(title, &self.content(backdrop, moment, scene))
    }

    /// The `svg` element round a picture's `content`.
    pub fn frame(&self, title: &str, content: &str) -> String {
        let scale = PIXELS_A_CANDIDATE * self.columns.max(3) as f32 / UNIT;
        svg::inline(title, self.size, scale, self.theme, content)
    }

    /// A player's digits, in a colour of their own.
    pub fn entries(&self, entries: impl Iterator<Item = Candidate>) -> String {
        let mut canvas = Canvas::new(self.size);
        let mut marker = self.marker(&mut canvas);
        for Candidate { cell, digit } in entries {
            marker.centred(&digit.to_string(), self.within(cell, [0.0; 2]), digit_pen());
        }
        // Black text names no colour, and so takes the group's.
        let Colour(ink) = self.theme.colour(ENTRY);
        let digits = svg::compact(canvas.shapes, Theme::Light);
        format!("<g fill=\"#{ink:06x}\">{digits}</g>\n")
    }

    pub fn content(&self, backdrop: &str, moment: &Moment, scene: &Scene) -> String {
        let [mut below, mut above] = [(); 2].map(|()| Canvas::new(self.size));
        for (patch, cells) in &scene.patches {
            let area = Area::new(cells.iter().copied());
            // A set may lie in a house with a contradiction, and both outlines must show.
            let inset = if matches!(patch, Patch::Set(_)) {
                0.05
            } else {
                0.02
            };
            (self.marker(&mut below)).tint(*patch, self.scaled(area.inside(inset)));
            (self.marker(&mut above)).outline(*patch, self.scaled(area.border(inset)));
        }
        let mut marker = self.marker(&mut above);
        for group in &scene.groups {
            marker.group(&Vec::from_iter(group.iter().map(|&each| self.spot(each))));
        }
        self.draw_filled(&mut above, moment, scene);
        self.draw_open(&mut above, moment, scene);
        svg::compact(below.shapes, self.theme) + backdrop + &svg::compact(above.shapes, self.theme)
    }

    /// Where there are arrows, the digits step back for them.
    fn draw_filled(&self, canvas: &mut Canvas, moment: &Moment, scene: &Scene) {
        let mut marker = Marker {
            canvas,
            radius: STEP_NUMBER * UNIT,
        };
        let pen = digit_pen();
        let (clue, placed) = match scene.arrows[..] {
            [] => (pen.bold(), pen.grey(0.25)),
            _ => (pen.bold().grey(0.55), pen.grey(0.55)),
        };
        let (clues, rest): (Vec<_>, Vec<_>) =
            (moment.filled.filled()).partition(|each| self.puzzle.clues().get(each.cell).is_some());
        for (digits, pen) in [(clues, clue), (rest, placed)] {
            for Candidate { cell, digit } in digits {
                marker.centred(&digit.to_string(), self.within(cell, [0.0; 2]), pen);
            }
        }
        for &(cell, number) in &scene.steps {
            marker.number(number, self.within(cell, [0.3, -0.35]));
        }
    }

    fn draw_open(&self, canvas: &mut Canvas, moment: &Moment, scene: &Scene) {
        let mut traffic = Traffic::new(self.size, self.radius());
        let is_open = |candidate: &Candidate| moment.filled.get(candidate.cell).is_none();
        let mut top_roles: BTreeMap<Candidate, Option<Role>> = BTreeMap::new();
        for candidate in moment.candidates.iter().filter(is_open) {
            top_roles.insert(candidate, None);
            traffic.occupy(self.spot(candidate), DIGIT);
        }
        for &(role, candidate) in &scene.roles {
            top_roles.insert(candidate, Some(role));
            traffic.occupy(self.spot(candidate), MARK);
        }

        let mut marker = self.marker(canvas);
        let (rings, shapes): (Vec<_>, Vec<_>) =
            (scene.roles.iter()).partition(|(role, _)| *role == Role::Supposed);
        for &(role, candidate) in rings {
            marker.role(role, self.spot(candidate));
        }
        for arrow in &scene.arrows {
            if let Some((from, to)) = self.nearest(&arrow.from, &arrow.to) {
                marker.arrow(arrow.link, traffic.route(from, to));
            }
        }
        for &(role, candidate) in shapes {
            marker.role(role, self.spot(candidate));
        }
        // Digits in one pen are written as one element.
        let mut digits = Vec::from_iter(top_roles);
        digits.sort_by_key(|&(_, role)| role);
        for &(candidate, role) in &digits {
            marker.digit(&candidate.digit.to_string(), self.spot(candidate), role);
        }
        for &(_, candidate) in scene
            .roles
            .iter()
            .filter(|(role, _)| *role == Role::Removed)
        {
            marker.strike(self.spot(candidate));
        }
        for (&candidate, &number) in &scene.lines {
            marker.number(number, traffic.label(self.spot(candidate)));
        }
    }

    /// The places of the two candidates, one from each side, that are nearest without being one.
    fn nearest(&self, from: &[Candidate], to: &[Candidate]) -> Option<(Point, Point)> {
        let pairs = from.iter().flat_map(|a| to.iter().map(move |b| (*a, *b)));
        let spots = pairs
            .filter(|(a, b)| a != b)
            .map(|(a, b)| (self.spot(a), self.spot(b)));
        spots.min_by_key(|&(a, b)| distance(a, b) as u32)
    }

    /// Each digit has its own place in a cell.
    fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let place = [digit.index() % self.columns, digit.index() / self.columns];
        let corner = self.within(cell, [-0.5; 2]);
        [0, 1].map(|axis| corner[axis] + self.first[axis] + self.pitch[axis] * place[axis] as f32)
    }

    /// `offset` is from the middle of the cell, in cells.
    fn within(&self, cell: Cell, offset: Point) -> Point {
        moved(self.corner, moved(centre(cell), offset, 1.0), UNIT)
    }

    fn scaled(&self, pairs: Vec<[Point; 2]>) -> Vec<[Point; 2]> {
        let scale = |pair: [Point; 2]| pair.map(|point| moved(self.corner, point, UNIT));
        pairs.into_iter().map(scale).collect()
    }

    /// In a small grid, marks need not fill the room that they have.
    fn radius(&self) -> f32 {
        (0.48 * self.pitch[0].min(self.pitch[1])).min(0.15 * UNIT)
    }

    fn marker<'c>(&self, canvas: &'c mut Canvas) -> Marker<'c> {
        let radius = self.radius();
        Marker { canvas, radius }
    }
}
