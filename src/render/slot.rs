//! Sharing one figure's room on a page between its grid and its words.

use super::canvas::{Canvas, Pen};
use super::path::Point;
use super::plate::{CAPTION, Plate};
use super::words::{self, Row};
use crate::board::Grid;

/// From the most comfortable to the smallest that can be read, in points.
const TYPE_SIZES: [f32; 5] = [10.0, 9.0, 8.0, 7.0, 6.0];
/// Type is no larger than makes the slot this many ems wide, so that it suits the grid.
const LEAST_EMS: f32 = 30.0;
/// Between a grid and its words.
pub const SPACE: f32 = 9.0;
/// In a slot that is this many times as wide as it is high, the words go beside the grid.
const WIDE: f32 = 1.3;
/// But a narrower slot than this has no room there even for the line that says where they are.
const LEAST_WIDE: f32 = 230.0;
/// The share of such a slot's width that the grid may take.
const GRID_BESIDE: f32 = 0.6;
/// Above its words, a grid gives up a little of its side for larger type, and then more for any.
const LEAST_GRID_SHARES: [f32; 4] = [0.85, 0.76, 0.68, 0.6];

pub struct Slot<'a> {
    plate: &'a Plate<'a>,
    /// The width, and the height below the heading.
    room: Point,
    /// The words, if they fit.
    rows: Option<Vec<Row<'a>>>,
}

impl<'a> Slot<'a> {
    /// The words never make the cells smaller than `least_cell`, unless they are so anyway.
    pub fn new(plate: &'a Plate, [width, height]: Point, least_cell: f32) -> Slot<'a> {
        let mut slot = Slot {
            plate,
            room: [width, height - CAPTION],
            rows: None,
        };
        let full = slot.unit(0.0);
        let floor = if full < least_cell { 0.0 } else { least_cell };
        slot.rows = LEAST_GRID_SHARES
            .into_iter()
            .find_map(|share| slot.fitting_rows(floor.max(share * full)));
        slot
    }

    pub fn holds_its_words(&self) -> bool {
        self.rows.is_some()
    }

    fn is_wide(&self) -> bool {
        self.room[0] > (WIDE * self.room[1]).max(LEAST_WIDE)
    }

    /// The side of a cell, with words of this height.
    fn unit(&self, words: f32) -> f32 {
        let [width, height] = self.room;
        self.plate.unit_within(match self.is_wide() {
            true => [GRID_BESIDE * width, height],
            false if words == 0.0 => self.room,
            false => [width, (height - SPACE - words).max(0.0)],
        })
    }

    /// Where the words begin beside or below a grid with cells of side `unit`.
    fn start_of_words(&self, unit: f32) -> Point {
        let [width, height] = self.plate.extent().map(|cells| cells * unit);
        match self.is_wide() {
            true => [width + 2.0 * SPACE, 0.0],
            false => [0.0, height + SPACE],
        }
    }

    fn width_of_words(&self) -> f32 {
        self.room[0] - self.start_of_words(self.unit(0.0))[0]
    }

    fn type_sizes(&self) -> impl Iterator<Item = f32> {
        let largest = (self.room[0] / LEAST_EMS).max(TYPE_SIZES[TYPE_SIZES.len() - 1]);
        TYPE_SIZES.into_iter().filter(move |&size| size <= largest)
    }

    fn fitting_rows(&self, least_cell: f32) -> Option<Vec<Row<'a>>> {
        let fits = |rows: &Vec<Row>| {
            let height = words::height(rows);
            height <= self.room[1] && self.unit(height) >= least_cell
        };
        let set = |size: f32| self.plate.words.rows(size, self.width_of_words());
        self.type_sizes().map(set).find(fits)
    }

    /// For the line that stands in for words that do not fit.
    fn pen(&self) -> Pen {
        Pen::new(self.type_sizes().next().unwrap_or_default())
    }

    /// The side of a cell, as it is drawn.
    pub fn cell(&self) -> f32 {
        self.unit(self.rows.as_deref().map_or(self.pen().size, words::height))
    }

    /// If the words do not fit, it says that they are on the page `elsewhere`.
    pub fn draw(&self, canvas: &mut Canvas, at: Point, solution: Option<&Grid>, elsewhere: u64) {
        let (pen, unit) = (self.pen(), self.cell());
        let ([x, y], [across, down]) = (at, self.start_of_words(unit));
        self.plate.write_heading(canvas, at, self.room[0]);
        self.plate.draw(canvas, [x, y + CAPTION], unit, solution);

        let [left, top] = [x + across, y + CAPTION + down];
        match &self.rows {
            Some(rows) => words::write(rows, canvas, [left, top]),
            None => {
                let text = format!("The rules are on page {elsewhere}.");
                canvas.fitted(
                    &text,
                    [left, top + 0.8 * pen.size],
                    pen,
                    self.width_of_words(),
                );
            }
        }
    }
}
