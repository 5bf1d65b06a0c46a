//! Free shapes, and how they are painted.

pub type Point = [f32; 2];

/// Red, green and blue, as in `0xff8000`.
#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub u32);

impl Colour {
    pub const BLACK: Colour = Colour(0);
    pub const WHITE: Colour = Colour(0xffffff);
}

/// `from`, moved `times` the step `by`.
pub fn moved(from: Point, by: Point, times: f32) -> Point {
    [0, 1].map(|axis| from[axis] + times * by[axis])
}

/// The point that lies this `share` of the way from `a` to `b`.
pub fn between(a: Point, b: Point, share: f32) -> Point {
    moved(a, moved(b, a, -1.0), share)
}

/// A step of length 1 from `a` towards `b`, or none if they are the same.
pub fn heading(a: Point, b: Point) -> Point {
    let [x, y] = moved(b, a, -1.0);
    let length = (x * x + y * y).sqrt().max(f32::EPSILON);
    [x / length, y / length]
}

/// `step`, turned a quarter to the left.
pub fn across([x, y]: Point) -> Point {
    [y, -x]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve, by its two handles and its end.
    Curve([Point; 3]),
    Close,
}

/// Its ends and corners are round.
#[derive(Clone, Default, PartialEq)]
pub struct Path {
    pub steps: Vec<Step>,
    pub fill: Option<Colour>,
    /// Whether its fill stays in any theme, because a rule names it.
    pub is_literal: bool,
    /// With its width.
    pub stroke: Option<(Colour, f32)>,
    /// Lengths that are drawn and left out by turns. One of next to nothing is a dot.
    pub dashes: Vec<f32>,
}

impl Path {
    pub fn through(points: impl IntoIterator<Item = Point>) -> Path {
        Path::default().and(points)
    }

    /// Lifts the pen, and goes through more points.
    pub fn and(mut self, points: impl IntoIterator<Item = Point>) -> Path {
        let mut points = points.into_iter();
        self.steps.extend(points.next().map(Step::Move));
        self.steps.extend(points.map(Step::Line));
        self
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Path {
        let mut path = Path::through(points);
        path.steps.push(Step::Close);
        path
    }

    /// Each by its opposite corners.
    pub fn rectangles(corners: impl IntoIterator<Item = [Point; 2]>) -> Path {
        let mut path = Path::default();
        for [[x, y], [u, v]] in corners {
            path = path.and([[x, y], [u, y], [u, v], [x, v]]);
            path.steps.push(Step::Close);
        }
        path
    }

    /// `reach` is half its width and half its height.
    pub fn rectangle(centre: Point, reach: Point) -> Path {
        Path::rectangles([[moved(centre, reach, -1.0), moved(centre, reach, 1.0)]])
    }

    pub fn circle(centre: Point, radius: f32) -> Path {
        /// The length of the handles that bend a curve nearest to a quarter of a circle.
        const HANDLE: f32 = 0.5523;
        let mut out = [radius, 0.0];
        let mut path = Path::through([moved(centre, out, 1.0)]);
        for _ in 0..4 {
            let next = across(out);
            let (start, end) = (moved(centre, out, 1.0), moved(centre, next, 1.0));
            let curve = [moved(start, next, HANDLE), moved(end, out, HANDLE), end];
            path.steps.push(Step::Curve(curve));
            out = next;
        }
        path.steps.push(Step::Close);
        path
    }

    /// An open arrowhead that points the way of `heading`, with barbs that go back by `length` and
    /// out by `spread`.
    pub fn chevron(tip: Point, heading: Point, length: f32, spread: f32) -> Path {
        let barb = |side: f32| moved(moved(tip, heading, -length), across(heading), side);
        Path::through([barb(spread), tip, barb(-spread)])
    }

    pub fn filled(mut self, colour: Colour) -> Path {
        self.fill = Some(colour);
        self
    }

    pub fn stroked(mut self, colour: Colour, width: f32) -> Path {
        self.stroke = Some((colour, width));
        self
    }

    pub fn dashed(mut self, dashes: &[f32]) -> Path {
        self.dashes = dashes.to_vec();
        self
    }

    /// The same path, `scale` times as large and with its origin at `origin`.
    pub fn placed(&self, origin: Point, scale: f32) -> Path {
        let mut path = Path {
            stroke: self.stroke.map(|(colour, width)| (colour, scale * width)),
            dashes: self.dashes.iter().map(|dash| scale * dash).collect(),
            ..self.clone()
        };
        path.move_points(|point| moved(origin, point, scale));
        path
    }

    pub fn move_points(&mut self, place: impl Fn(Point) -> Point) {
        for step in &mut self.steps {
            match step {
                Step::Move(to) | Step::Line(to) => *to = place(*to),
                Step::Curve(points) => *points = points.map(&place),
                Step::Close => {}
            }
        }
    }
}
