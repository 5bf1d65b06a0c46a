//! Lines from cell to cell, laid out so that none hides another.
//!
//! ```text
//!          .-------.                 .--.
//!     o---'         '---o       o===o    o===o
//!          .-------.
//!     o---'         '           A step between cells that do not touch is a
//!                               thin leap, so that it passes through no other.
//!     Lines that share a step take a lane each.
//! ```

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Cell, Constraint};
use crate::render::path::{Colour, Path, Point, across, between, heading, moved};
use crate::render::sketch::{Layer, Sketch, centre, touch};

/// The white edge that shows which of two lines passes over the other, on both sides together.
const CASING: f32 = 0.05;
/// Lanes that took more room than this would stray into other cells, and so are squeezed.
const ALL_LANES: f32 = 0.72;
/// How far from the middle of a cell a line has changed its lane.
const MERGE: f32 = 0.16;
const LEAP_WIDTH: f32 = 0.045;
/// How far a leap bows out: enough to clear the digits that it passes.
const LEAP_HEIGHT: f32 = 0.38;
const LEAP_PIECES: u8 = 12;

#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    pub dashes: &'static [f32],
    /// The dashes of a white thread along its middle, if it has one.
    pub thread: Option<&'static [f32]>,
    pub has_casing: bool,
}

impl Stroke {
    pub const fn new(colour: Colour, width: f32) -> Stroke {
        Stroke {
            colour,
            width,
            dashes: &[],
            thread: None,
            has_casing: false,
        }
    }
}

/// Where a line stops, as a distance from the middle of its last cell.
#[derive(Clone, Copy)]
pub enum End {
    Middle,
    Circle(f32),
    Diamond(f32),
    Arrowhead(f32),
}

impl End {
    fn hides(self, [x, y]: Point) -> bool {
        match self {
            End::Middle => false,
            End::Circle(reach) | End::Arrowhead(reach) => x * x + y * y < reach * reach,
            End::Diamond(reach) => x.abs() + y.abs() < reach,
        }
    }
}

pub struct Strand {
    pub cells: Vec<Cell>,
    pub ends: [End; 2],
    /// The number of its constraint.
    pub origin: usize,
}

/// A point of a line, and whether the pen comes to it in a leap.
type Stop = (Point, bool);

/// For each step between two cells, the families that take it, by their places in the drawing.
type Lanes = BTreeMap<[Cell; 2], Vec<usize>>;

/// The strands of a family run into each other, as a thermometer's branches do.
struct Family {
    stroke: Stroke,
    strands: Vec<Strand>,
}

#[derive(Default)]
pub struct Strands(BTreeMap<Constraint, Family>);

impl Strands {
    /// Strands with equal `kin` are one family, and have the same stroke.
    pub fn add(&mut self, kin: Constraint, stroke: Stroke, mut strand: Strand) {
        strand.cells.dedup();
        let strands = Vec::new();
        let family = self.0.entry(kin).or_insert(Family { stroke, strands });
        family.strands.push(strand);
    }

    /// Adds to `unclear` the constraints whose lines have too little room.
    pub fn draw(self, sketch: &mut Sketch, unclear: &mut BTreeSet<usize>) {
        let mut families: Vec<Family> = self.0.into_values().collect();
        families.sort_by(|a, b| b.stroke.width.total_cmp(&a.stroke.width));
        let mut lanes = Lanes::new();
        for (place, family) in families.iter().enumerate() {
            for step in family.strands.iter().flat_map(|one| one.cells.windows(2)) {
                let users = lanes.entry(either_way(step[0], step[1])).or_default();
                if users.last() != Some(&place) {
                    users.push(place);
                }
            }
        }
        let mut offsets = BTreeMap::new();
        let mut squeezed = BTreeSet::new();
        for (&step, users) in lanes.iter().filter(|(_, users)| users.len() > 1) {
            let room = |&user: &usize| families[user].stroke.width + CASING;
            let all: f32 = users.iter().map(room).sum();
            let (squeeze, mut taken) = ((ALL_LANES / all).min(1.0), 0.0);
            for user in users {
                offsets.insert((step, *user), squeeze * (taken + (room(user) - all) / 2.0));
                taken += room(user);
            }
            if all > ALL_LANES {
                squeezed.extend(users.iter().copied());
            }
        }
        for (place, family) in families.iter().enumerate() {
            if squeezed.contains(&place) {
                unclear.extend(family.strands.iter().map(|strand| strand.origin));
            }
            family.draw(sketch, |step| offsets.get(&(step, place)).copied());
        }
    }
}

fn either_way(a: Cell, b: Cell) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}

/// The point at this `share` of a step, which is bowed if it is a leap.
pub fn along(from: Cell, to: Cell, share: f32) -> Point {
    let [a, b] = either_way(from, to).map(centre);
    let height = if touch(from, to) { 0.0 } else { LEAP_HEIGHT };
    let straight = between(centre(from), centre(to), share);
    let bow = 4.0 * share * (1.0 - share);
    moved(straight, across(heading(a, b)), height * bow)
}

impl Family {
    fn draw(&self, sketch: &mut Sketch, offset: impl Fn([Cell; 2]) -> Option<f32>) {
        let Stroke { colour, width, .. } = self.stroke;
        let (mut body, mut leaps, mut heads) = (Path::default(), Path::default(), Path::default());
        for strand in &self.strands {
            let mut stops = strand.route(&offset);
            for (end, cell) in strand.ends.into_iter().zip(strand.end_cells()) {
                cut(&mut stops, end, centre(cell));
                if let (End::Arrowhead(_), [(tip, _), (shaft, _), ..]) = (end, &stops[..]) {
                    let head = Path::chevron(*tip, heading(*shaft, *tip), 0.16, 0.14);
                    heads.steps.extend(head.steps);
                }
                reverse(&mut stops);
            }
            let mut from = stops[0].0;
            for run in stops[1..].chunk_by(|a, b| a.1 == b.1) {
                let points = [from].into_iter().chain(run.iter().map(|stop| stop.0));
                let (to, is_leap) = run[run.len() - 1];
                match is_leap {
                    true => leaps = leaps.and(points),
                    false => body = body.and(points),
                }
                from = to;
            }
            // A cell that only leaps reach would otherwise have no more than a kink to show.
            for cell in strand.landings() {
                let knob = Path::circle(centre(cell), (width / 2.0).max(0.1));
                sketch.add(Layer::Line, knob.filled(colour));
            }
        }
        let mut add = |path: Path| sketch.add(Layer::Line, path);
        if self.stroke.has_casing {
            add(body.clone().stroked(Colour::WHITE, width + CASING));
        }
        let dashes = self.stroke.dashes;
        add(leaps.stroked(colour, LEAP_WIDTH).dashed(dashes));
        add(heads.stroked(colour, width));
        add(body.clone().stroked(colour, width).dashed(dashes));
        if let Some(thread) = self.stroke.thread {
            add(body.stroked(Colour::WHITE, 0.3 * width).dashed(thread));
        }
    }
}

impl Strand {
    fn end_cells(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// The cells at the ends of leaps, but for those that a shape marks already.
    fn landings(&self) -> BTreeSet<Cell> {
        let leaps = self
            .cells
            .windows(2)
            .filter(|step| !touch(step[0], step[1]));
        let mut landings: BTreeSet<Cell> = leaps.flatten().copied().collect();
        for (end, cell) in self.ends.into_iter().zip(self.end_cells()) {
            if !matches!(end, End::Middle) {
                landings.remove(&cell);
            }
        }
        landings
    }

    /// It has two stops or more.
    fn route(&self, offset: impl Fn([Cell; 2]) -> Option<f32>) -> Vec<Stop> {
        let mut stops = Vec::new();
        let mut is_in_middle = false;
        for step in self.cells.windows(2) {
            let (from, to) = (step[0], step[1]);
            let (is_leap, [a, b]) = (!touch(from, to), either_way(from, to));
            let lane = offset([a, b]).unwrap_or(0.0);
            let side = across(heading(centre(a), centre(b)));
            let at = |share: f32| moved(along(from, to, share), side, lane);
            if !is_leap && lane != 0.0 {
                stops.extend([(at(MERGE), false), (at(1.0 - MERGE), false)]);
                is_in_middle = false;
                continue;
            }
            if !is_in_middle {
                stops.push((centre(from), false));
            }
            if is_leap {
                let shares = (1..LEAP_PIECES).map(|i| f32::from(i) / f32::from(LEAP_PIECES));
                stops.extend(shares.map(|share| (at(share), true)));
            }
            stops.push((centre(to), is_leap));
            is_in_middle = true;
        }
        stops.resize(stops.len().max(2), (centre(self.cells[0]), false));
        stops
    }
}

/// Takes off the start of a line, as far as `end` hides it.
fn cut(stops: &mut Vec<Stop>, end: End, middle: Point) {
    let is_hidden = |point: Point| end.hides(moved(point, middle, -1.0));
    let Some(seen @ 1..) = stops.iter().position(|stop| !is_hidden(stop.0)) else {
        return;
    };
    let (mut inside, mut outside) = (stops[seen - 1].0, stops[seen].0);
    // Ten halvings find the edge to a thousandth of the step.
    for _ in 0..10 {
        match between(inside, outside, 0.5) {
            halfway if is_hidden(halfway) => inside = halfway,
            halfway => outside = halfway,
        }
    }
    stops.splice(..seen, [(inside, false)]);
}

fn reverse(stops: &mut [Stop]) {
    for index in 1..stops.len() {
        stops[index - 1].1 = stops[index].1;
    }
    stops.reverse();
}
