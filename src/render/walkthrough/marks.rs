//! The look of each thing in a scene. No two differ by colour alone.

use super::scene::{Link, Patch, Role};
use crate::render::canvas::{Canvas, HALF_HEIGHT, Pen};
use crate::render::path::{Colour, Path, Point, Step, across, heading, moved};

const BLUE: Colour = Colour(0x1557c0);
const ORANGE: Colour = Colour(0xb85c00);
const RED: Colour = Colour(0xd01020);
const GREEN: Colour = Colour(0x117a37);
const INK: Colour = Colour(0x202020);
const PURPLE: Colour = Colour(0x8440b8);

/// The edge, the inside and the dashes of one set after another, since a set's cells may lie apart.
const SETS: [(Colour, Colour, &[f32]); 3] = [
    (PURPLE, Colour(0xf3e8fc), &[]),
    (Colour(0x007f86), Colour(0xdcf5f5), &[0.01, 0.4]),
    (Colour(0x7a6a00), Colour(0xf7f2d0), &[1.2, 0.5]),
];

/// Draws marks whose size goes with `radius`, that of the disc round a candidate.
pub struct Marker<'a> {
    pub canvas: &'a mut Canvas,
    pub radius: f32,
}

impl Marker<'_> {
    /// What lies under a candidate's digit.
    pub fn role(&mut self, role: Role, at: Point) {
        let (radius, edge) = (self.radius, 0.14 * self.radius);
        let disc = |scale: f32| Path::circle(at, scale * radius);
        let square = Path::rectangle(at, [0.92 * radius; 2]);
        self.canvas.path(match role {
            Role::Supposed => disc(1.5).filled(Colour(0xffe066)).stroked(INK, edge),
            Role::Pattern => disc(0.95).filled(Colour(0xbcd8ff)).stroked(BLUE, edge),
            Role::False => square.filled(Colour(0xffe8cc)).stroked(ORANGE, edge),
            Role::True => disc(1.0).filled(BLUE),
            Role::Placed => disc(1.0).filled(GREEN),
            Role::Removed => disc(0.9).filled(Colour(0xffd0d0)),
        });
    }

    /// A candidate's digit, over the last of its roles.
    pub fn digit(&mut self, text: &str, at: Point, role: Option<Role>) {
        let pen = Pen::new(1.7 * self.radius).centred();
        let pen = match role {
            None => pen.grey(0.4),
            Some(Role::True | Role::Placed) => pen.bold().grey(1.0),
            Some(_) => pen.bold(),
        };
        self.centred(text, at, pen);
    }

    /// What lies over the digit of a candidate that goes.
    pub fn strike(&mut self, at: Point) {
        let ends = [-1.0, 1.0].map(|way| moved(at, [way, -way], 0.9 * self.radius));
        (self.canvas).path(Path::through(ends).stroked(RED, 0.19 * self.radius));
    }

    /// One outline round the members of a group. It is narrow between them, where others may lie.
    pub fn group(&mut self, members: &[Point]) {
        for (colour, edge) in [(INK, 0.1), (Colour(0xe4e4e4), 0.0)] {
            let neck = Path::through(members.iter().copied());
            self.canvas
                .path(neck.stroked(colour, (0.5 + 2.0 * edge) * self.radius));
            for &member in members {
                self.canvas
                    .path(Path::circle(member, (1.35 + edge) * self.radius).filled(colour));
            }
        }
    }

    /// A cubic curve, with a head at its end.
    pub fn arrow(&mut self, link: Link, [start, first, second, tip]: [Point; 4]) {
        let (colour, width, dashes): (_, _, &[f32]) = match link {
            Link::Strong => (BLUE, 0.24, &[]),
            Link::Weak => (ORANGE, 0.17, &[0.5, 0.45]),
            Link::Conclusion => (RED, 0.17, &[0.01, 0.36]),
        };
        let way = heading(second, tip);
        let neck = moved(tip, way, -0.9 * self.radius);
        let mut shaft = Path::through([start]).stroked(colour, width * self.radius);
        shaft.steps.push(Step::Curve([first, second, neck]));
        self.canvas.path(shaft.dashed(&self.in_radii(dashes)));
        let barb = |side: f32| moved(neck, across(way), side * 0.45 * self.radius);
        (self.canvas).path(Path::polygon([barb(1.0), tip, barb(-1.0)]).filled(colour));
    }

    /// The number of a line or a step, on a label.
    pub fn number(&mut self, number: usize, at: Point) {
        let text = number.to_string();
        let pen = Pen::new(1.3 * self.radius).centred().bold().grey(1.0);
        let reach = [
            0.5 * pen.label_width(&text) + 0.14 * pen.size,
            0.5 * pen.size,
        ];
        self.canvas.path(Path::rectangle(at, reach).filled(INK));
        self.centred(&text, at, pen);
    }

    pub fn centred(&mut self, text: &str, [x, y]: Point, pen: Pen) {
        self.canvas
            .label(text, [x, y + HALF_HEIGHT * pen.size], pen);
    }

    /// Colours some rectangles.
    pub fn tint(&mut self, patch: Patch, inside: Vec<[Point; 2]>) {
        let colour = Colour(match patch {
            Patch::Pattern => 0xeaf2ff,
            Patch::Set(rank) => SETS[rank % SETS.len()].1.0,
            Patch::Placed => 0xd4f3da,
            Patch::Contradiction => 0xffe9e9,
        });
        self.canvas.path(Path::rectangles(inside).filled(colour));
    }

    pub fn outline(&mut self, patch: Patch, border: Vec<[Point; 2]>) {
        let path = border.into_iter().fold(Path::default(), Path::and);
        let radius = self.radius;
        self.canvas.path(match patch {
            Patch::Pattern => return,
            Patch::Set(rank) => {
                let (edge, _, dashes) = SETS[rank % SETS.len()];
                path.stroked(edge, 0.22 * radius)
                    .dashed(&self.in_radii(dashes))
            }
            Patch::Placed => path.stroked(GREEN, 0.12 * radius),
            Patch::Contradiction => (path.stroked(RED, 0.3 * radius)).dashed(&[0.7 * radius]),
        });
    }

    fn in_radii(&self, lengths: &[f32]) -> Vec<f32> {
        lengths.iter().map(|length| length * self.radius).collect()
    }
}
