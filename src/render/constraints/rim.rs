//! Clues outside the grid, and the margins that they need.
//!
//! ```text
//!            (21)        Little killers stand nearest, since their arrows must line up with
//!             15         their diagonals. Other clues of the same place queue up behind.
//!           7    9
//!          /      \
//!     ----+--------+----
//! ```

use std::collections::BTreeMap;

use crate::board::constraint::{Direction, Outside, Side};
use crate::render::canvas::Pen;
use crate::render::path::{Colour, Path, Point, heading, moved};
use crate::render::sketch::{Layer, Sketch};

/// How much of the margin a clue takes.
const DEPTH: f32 = 0.85;
/// A longer queue would leave the grid no room.
const MAX_QUEUE: usize = 3;
const TYPE: f32 = 0.46;
const EDGE: f32 = 0.025;

/// A row and a column from 1, of which one or both are 0 or just past the last.
pub type Place = [isize; 2];

/// The room beside the grid: to its left and above it, and then to its right and below it.
pub type Margins = [Point; 2];

#[derive(Default)]
struct Queue {
    killers: BTreeMap<Direction, u32>,
    clues: Vec<Outside>,
}

pub struct Rim {
    size: isize,
    queues: BTreeMap<Place, Queue>,
}

impl Rim {
    pub fn new(size: usize) -> Rim {
        Rim {
            size: size as isize,
            queues: BTreeMap::new(),
        }
    }

    /// Returns whether there was room for it.
    pub fn add_clue(&mut self, clue: Outside, side: Side) -> bool {
        let place = match side {
            Side::Top(col) => [0, col as isize],
            Side::Bottom(col) => [self.size + 1, col as isize],
            Side::Left(row) => [row as isize, 0],
            Side::Right(row) => [row as isize, self.size + 1],
        };
        let clues = &mut self.queues.entry(place).or_default().clues;
        let has_room = clues.len() < MAX_QUEUE;
        clues.extend(has_room.then_some(clue));
        has_room
    }

    /// Returns whether there was room for it.
    pub fn add_killer(&mut self, place: Place, direction: Direction, sum: u32) -> bool {
        let killers = &mut self.queues.entry(place).or_default().killers;
        *killers.entry(direction).or_insert(sum) == sum
    }

    pub fn draw(&self, sketch: &mut Sketch) -> Margins {
        let mut margins = Margins::default();
        for (&[row, col], queue) in &self.queues {
            let out = [col, row].map(|at| f32::from(at > self.size) - f32::from(at < 1));
            let middle = [col, row].map(|at| at as f32 - 0.5);
            for (&direction, &sum) in &queue.killers {
                killer(middle, out, direction, sum, queue.killers.len(), sketch);
            }
            let mut depth = if queue.killers.is_empty() { 0.0 } else { DEPTH };
            for &one in &queue.clues {
                clue(moved(middle, out, depth + DEPTH / 2.0 - 0.48), one, sketch);
                depth += DEPTH;
            }
            for axis in [0, 1].into_iter().filter(|&axis| out[axis] != 0.0) {
                let margin = &mut margins[usize::from(out[axis] > 0.0)][axis];
                *margin = margin.max(depth);
            }
        }
        margins
    }
}

fn clue(at: Point, clue: Outside, sketch: &mut Sketch) {
    let (frame, room) = match clue {
        Outside::Sandwich(_) => (Path::default(), 0.74),
        Outside::XSum(_) => (Path::circle(at, 0.34), 0.48),
        Outside::Skyscraper(_) => (Path::rectangle(at, [0.29, 0.29]), 0.48),
    };
    sketch.add(Layer::Badge, frame.stroked(Colour::BLACK, EDGE));
    sketch.label(&clue.value().to_string(), at, Pen::new(TYPE), room);
}

/// `count` killers share the place whose middle is `middle`, and `out` points away from the grid.
fn killer(middle: Point, out: Point, way: Direction, sum: u32, count: usize, sketch: &mut Sketch) {
    let (down, across) = way.step();
    let step = [across as f32, down as f32];
    let corner = moved(middle, step, 0.5);
    let (tail, tip) = (moved(corner, step, -0.27), moved(corner, step, -0.07));
    let arrow = Path::chevron(tip, heading(tail, tip), 0.09, 0.07).and([tail, tip]);
    sketch.add(Layer::Badge, arrow.stroked(Colour::BLACK, EDGE));

    let (size, room, aside) = if count == 1 {
        (0.4, 0.6, 0.0)
    } else {
        (0.3, 0.42, 0.26)
    };
    let along_edge = [0, 1].map(|axis| step[axis] + out[axis]);
    let at = moved(moved(middle, out, 0.03), along_edge, aside);
    sketch.label(&sum.to_string(), at, Pen::new(size), room);
}
