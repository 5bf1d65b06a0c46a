//! The answers of `pack`.

use std::io::Write;

use serde::Serialize;

use super::interface::Report;
use super::status::Status;
use crate::packing::{Counts, Packing};

/// The answer of `pack solve`: `status`, and `pieces`, each with its `name` and `cells`. A cell is
/// `row`, `col` and `layer`, from 1.
///
/// Its line has a field for each piece, as `V r1c1 r2c1 r2c2`. If the board has several layers, a
/// cell is written as `r1c1l1`.
#[derive(Clone, Debug, Serialize)]
pub struct PackingReport<'a> {
    status: Status,
    pieces: Vec<Piece<'a>>,
    #[serde(skip)]
    has_layers: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Piece<'a> {
    name: &'a str,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize)]
struct Cell {
    row: usize,
    col: usize,
    layer: usize,
}

impl<'a> PackingReport<'a> {
    /// The report of `packing`.
    pub fn new(packing: &Packing<'a>) -> PackingReport<'a> {
        let from_one = |cell: [usize; 3]| {
            let [layer, row, col] = cell.map(|at| at + 1);
            Cell { row, col, layer }
        };
        let pieces = packing.placements().map(|placement| Piece {
            name: placement.name(),
            cells: placement.cells().map(from_one).collect(),
        });
        PackingReport {
            status: Status::Solved,
            pieces: pieces.collect(),
            has_layers: packing.extent()[0] > 1,
        }
    }
}

impl Report for PackingReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        for (index, piece) in self.pieces.iter().enumerate() {
            let gap = if index > 0 { "\t" } else { "" };
            // Writing to a vector cannot fail.
            let _ = write!(out, "{gap}{}", piece.name);
            for Cell { row, col, layer } in &piece.cells {
                let _ = write!(out, " r{row}c{col}");
                if self.has_layers {
                    let _ = write!(out, "l{layer}");
                }
            }
        }
    }
}

/// The answer of `pack count`: `status`; `count` and `distinct`, as decimal strings; and
/// `symmetries`. Its line is the two counts, each with a `+` if it is a lower bound.
#[derive(Clone, Debug, Serialize)]
pub struct PackingCountReport<'a> {
    status: Status,
    count: String,
    distinct: String,
    symmetries: usize,
    #[serde(skip)]
    counts: &'a Counts,
}

impl<'a> PackingCountReport<'a> {
    /// The report of `counts`. Its status is `exact` only if both are.
    pub fn new(counts: &'a Counts) -> PackingCountReport<'a> {
        let stopped = counts.distinct().stopped();
        PackingCountReport {
            status: stopped.map_or(Status::Exact, |_| Status::AtLeast),
            count: counts.all().decimal(),
            distinct: counts.distinct().decimal(),
            symmetries: counts.symmetries(),
            counts,
        }
    }
}

impl Report for PackingCountReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        let _ = write!(out, "{}\t{}", self.counts.all(), self.counts.distinct());
    }
}
