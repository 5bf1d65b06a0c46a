//! The shape of a set of cells, in units of a cell.

use super::canvas::Point;
use crate::board::Cell;

const SIDES: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// Each cell's column and row, from 0.
pub struct Area(Vec<[i32; 2]>);

impl Area {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Area {
        Area(
            cells
                .into_iter()
                .map(|cell| [cell.col() as i32 - 1, cell.row() as i32 - 1])
                .collect(),
        )
    }

    fn has(&self, [x, y]: [i32; 2], [dx, dy]: [i32; 2]) -> bool {
        self.0.contains(&[x + dx, y + dy])
    }

    pub fn overlaps(&self, other: &Area) -> bool {
        self.0.iter().any(|cell| other.0.contains(cell))
    }

    pub fn is_connected(&self) -> bool {
        let (mut reached, mut next) = (Area(self.0.iter().copied().take(1).collect()), 0);
        while let Some(&[x, y]) = reached.0.get(next) {
            let new = SIDES.map(|side| {
                (self.has([x, y], side) && !reached.has([x, y], side))
                    .then_some([x + side[0], y + side[1]])
            });
            reached.0.extend(new.into_iter().flatten());
            next += 1;
        }
        reached.0.len() == self.0.len()
    }

    /// The straight stretches of the border, moved `inset` inwards.
    pub fn border(&self, inset: f32) -> Vec<[Point; 2]> {
        let mut segments = Vec::new();
        for (&start, out) in self
            .0
            .iter()
            .flat_map(|cell| SIDES.map(|side| (cell, side)))
        {
            let (along, back) = ([-out[1], out[0]], [out[1], -out[0]]);
            let step = |cell: [i32; 2], by: [i32; 2]| [cell[0] + by[0], cell[1] + by[1]];
            let is_edge = |cell: [i32; 2]| self.0.contains(&cell) && !self.has(cell, out);
            if !is_edge(start) || is_edge(step(start, back)) {
                continue;
            }
            let end = std::iter::successors(Some(start), |&cell| {
                Some(step(cell, along)).filter(|&next| is_edge(next))
            })
            .last();
            // Where the area goes on, the border turns outwards, beyond the cell.
            let corner = |cell: [i32; 2], towards: [i32; 2]| {
                let reach = if self.has(cell, towards) {
                    0.5 + inset
                } else {
                    0.5 - inset
                };
                [0, 1].map(|axis| {
                    cell[axis] as f32
                        + 0.5
                        + out[axis] as f32 * (0.5 - inset)
                        + towards[axis] as f32 * reach
                })
            };
            segments.push([corner(start, back), corner(end.unwrap_or(start), along)]);
        }
        segments
    }

    /// Rectangles that fill the inside of that border.
    pub fn inside(&self, inset: f32) -> Vec<[Point; 2]> {
        let spans = self
            .0
            .iter()
            .flat_map(|&cell| [[0, 0], [1, 0], [0, 1], [1, 1]].map(|span| (cell, span)));
        let whole = spans.filter(|&(cell, [dx, dy])| {
            [[dx, 0], [0, dy], [dx, dy]]
                .iter()
                .all(|&by| self.has(cell, by))
        });
        whole
            .map(|(cell, span)| {
                [
                    cell.map(|at| at as f32 + inset),
                    [0, 1].map(|axis| (cell[axis] + span[axis] + 1) as f32 - inset),
                ]
            })
            .collect()
    }
}
