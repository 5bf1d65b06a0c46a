//! A set of cells, wherever it lies.

use std::collections::BTreeSet;

use super::motion::{Freedom, Motion, Point};

/// The cells are in reading order, and the least coordinate on each axis is 0. So shapes are equal
/// if one slides onto the other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    cells: Vec<Point>,
    extent: Point,
}

/// The points of a box that has a corner at the origin, in reading order.
pub fn points_within([layers, rows, cols]: Point) -> impl Iterator<Item = Point> {
    (0..layers).flat_map(move |layer| {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [layer, row, col]))
    })
}

fn slid_to_origin(mut points: Vec<Point>) -> Vec<Point> {
    for axis in 0..3 {
        let least = points.iter().map(|point| point[axis]).min().unwrap_or(0);
        points.iter_mut().for_each(|point| point[axis] -= least);
    }
    points
}

impl Shape {
    pub fn new(cells: Vec<Point>) -> Shape {
        let mut cells = slid_to_origin(cells);
        cells.sort_unstable();
        let length = |axis: usize| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0);
        let extent = [0, 1, 2].map(length);
        Shape { cells, extent }
    }

    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// The layers, rows and columns of the smallest box round it.
    pub fn extent(&self) -> Point {
        self.extent
    }

    /// Where `point` stands among the cells, if it is one.
    pub fn number(&self, point: Point) -> Option<usize> {
        self.cells.binary_search(&point).ok()
    }

    /// Where each cell lands if the shape is moved, and slid back to the origin.
    pub fn images(&self, motion: Motion) -> Vec<Point> {
        slid_to_origin(self.cells.iter().map(|&cell| motion.apply(cell)).collect())
    }

    pub fn moved(&self, motion: Motion) -> Shape {
        Shape::new(self.images(motion))
    }

    /// A set, since a symmetric shape lies the same way after several motions.
    pub fn orientations(&self, freedom: Freedom) -> BTreeSet<Shape> {
        freedom.motions().map(|motion| self.moved(motion)).collect()
    }

    /// How many positions it has along each axis, within the box round `board`.
    pub fn leeway(&self, board: &Shape) -> Point {
        [0, 1, 2].map(|axis| (board.extent[axis] - self.extent[axis] + 1).max(0))
    }

    /// Each way to slide it onto `board`, as the rising numbers of the cells that it covers.
    pub fn positions(&self, board: &Shape) -> impl Iterator<Item = Vec<usize>> {
        points_within(self.leeway(board)).filter_map(|by| {
            let slid = |cell: &Point| [0, 1, 2].map(|axis| cell[axis] + by[axis]);
            let numbers = self.cells.iter().map(|cell| board.number(slid(cell)));
            numbers.collect()
        })
    }
}
