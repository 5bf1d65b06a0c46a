//! The shape of a set of cells, in units of a cell.

use super::path::Point;
use crate::board::{Cell, MAX_SIZE};

/// A cell's column and row from 0, or a step from one cell to another.
type Xy = [i32; 2];

/// The steps out through each side of a cell, clockwise from the top.
const SIDES: [Xy; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

fn xy(cell: Cell) -> Xy {
    [cell.col() as i32 - 1, cell.row() as i32 - 1]
}

fn step([x, y]: Xy, [dx, dy]: Xy) -> Xy {
    [x + dx, y + dy]
}

pub struct Area {
    cells: Vec<Xy>,
    /// The same, with a bit for each column.
    rows: [u32; MAX_SIZE],
}

impl Area {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Area {
        let cells: Vec<Xy> = cells.into_iter().map(xy).collect();
        let mut rows = [0; MAX_SIZE];
        for &[x, y] in &cells {
            rows[y as usize] |= 1 << x;
        }
        Area { cells, rows }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.has(xy(cell))
    }

    fn has(&self, [x, y]: Xy) -> bool {
        let row = self.rows.get(y as usize);
        x >= 0 && row.is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn overlaps(&self, other: &Area) -> bool {
        self.cells.iter().any(|&cell| other.has(cell))
    }

    /// Whether it is the four cells round a corner.
    pub fn is_square(&self) -> bool {
        let has_all = |&first: &Xy| {
            [[1, 0], [0, 1], [1, 1]]
                .iter()
                .all(|&by| self.has(step(first, by)))
        };
        self.cells.len() == 4 && self.cells.iter().any(has_all)
    }

    pub fn is_connected(&self) -> bool {
        let (mut reached, mut next) = (Vec::from_iter(self.cells.first().copied()), 0);
        while let Some(&cell) = reached.get(next) {
            for neighbour in SIDES.map(|side| step(cell, side)) {
                if self.has(neighbour) && !reached.contains(&neighbour) {
                    reached.push(neighbour);
                }
            }
            next += 1;
        }
        reached.len() == self.cells.len()
    }

    /// The straight stretches of the border, moved `inset` inwards.
    pub fn border(&self, inset: f32) -> Vec<[Point; 2]> {
        let mut stretches = Vec::new();
        for &cell in &self.cells {
            for out in SIDES {
                stretches.extend(self.stretch_from(cell, out, inset));
            }
        }
        stretches
    }

    /// The stretch of the border that faces `out`, if one begins at `start`.
    fn stretch_from(&self, start: Xy, out: Xy, inset: f32) -> Option<[Point; 2]> {
        let (along, back) = ([-out[1], out[0]], [out[1], -out[0]]);
        let is_edge = |cell: Xy| self.has(cell) && !self.has(step(cell, out));
        if !is_edge(start) || is_edge(step(start, back)) {
            return None;
        }
        let mut end = start;
        while is_edge(step(end, along)) {
            end = step(end, along);
        }
        let corner = |cell: Xy, towards: Xy| {
            // Where the area goes on, the border turns outwards, beyond the cell.
            let goes_on = self.has(step(cell, towards));
            let reach = if goes_on { 0.5 + inset } else { 0.5 - inset };
            [0, 1].map(|axis| {
                let middle = cell[axis] as f32 + 0.5;
                middle + out[axis] as f32 * (0.5 - inset) + towards[axis] as f32 * reach
            })
        };
        Some([corner(start, back), corner(end, along)])
    }

    /// Rectangles that fill the inside of that border: each cell, pair and square of four.
    pub fn inside(&self, inset: f32) -> Vec<[Point; 2]> {
        let mut rectangles = Vec::new();
        for &cell in &self.cells {
            for [dx, dy] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                let others = [[dx, 0], [0, dy], [dx, dy]].map(|by| step(cell, by));
                if others.iter().all(|&other| self.has(other)) {
                    let near = cell.map(|at| at as f32 + inset);
                    let far = step(cell, [dx + 1, dy + 1]).map(|at| at as f32 - inset);
                    rectangles.push([near, far]);
                }
            }
        }
        rectangles
    }
}
