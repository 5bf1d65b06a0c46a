//! Where the figures of a page go: in as many columns as makes them largest.

use super::path::Point;
use super::plate::CAPTION;

/// The side of a grid, in points, on a page that has no room for it at all. Nothing can be read
/// there, but no length is negative.
const LEAST_SIDE: f32 = 1.0;

/// Its corners count from the top left of the room that it was given.
pub struct Arrangement {
    columns: usize,
    gap: f32,
    /// The side of a figure without words.
    pub side: f32,
    /// Where the first column of those begins.
    left: f32,
    /// From one such column to the next, and from one row to the next.
    step: Point,
    /// The room for a figure with words, which takes all that it can get.
    pub slot: Point,
}

impl Arrangement {
    pub fn new(room: Point, gap: f32, places: usize) -> Arrangement {
        // Each figure is reckoned with a gap after it, the last one too.
        let [width, height] = room.map(|length| length + gap);
        let row_height = |columns: usize| height / places.div_ceil(columns) as f32;
        let side_with =
            |columns: usize| (width / columns as f32).min(row_height(columns) - CAPTION) - gap;
        let by_side = |&a: &usize, &b: &usize| side_with(a).total_cmp(&side_with(b));
        let columns = (1..=places).max_by(by_side).unwrap_or(1);
        let side = side_with(columns).max(LEAST_SIDE);
        let spare = room[0] - side;
        let (left, across) = match columns {
            1 => (spare / 2.0, 0.0),
            _ => (0.0, spare / (columns - 1) as f32),
        };
        let down = row_height(columns).min(side + CAPTION + 3.0 * gap);
        Arrangement {
            columns,
            gap,
            side,
            left,
            step: [across, down],
            slot: [
                (width / columns as f32 - gap).max(side),
                (row_height(columns) - gap).max(side + CAPTION),
            ],
        }
    }

    /// The column and the row of a place.
    fn steps(&self, place: usize) -> Point {
        [place % self.columns, place / self.columns].map(|steps| steps as f32)
    }

    pub fn corner(&self, place: usize) -> Point {
        let [column, row] = self.steps(place);
        [self.left + column * self.step[0], row * self.step[1]]
    }

    pub fn corner_of_slot(&self, place: usize) -> Point {
        let steps = self.steps(place);
        [0, 1].map(|axis| steps[axis] * (self.slot[axis] + self.gap))
    }
}
