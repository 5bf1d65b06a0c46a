//! The names of the sets of cells in which no digit repeats.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The name of a set of cells in which no digit may repeat. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box, in reading order.
    Box(usize),
    /// A jigsaw region, in the reading order of their first cells.
    Region(usize),
    /// The diagonal from the bottom left.
    RisingDiagonal,
    /// The diagonal from the top left.
    FallingDiagonal,
    /// The cells in this place of each box.
    DisjointGroup(usize),
    /// An extra region, or a window.
    ExtraRegion(usize),
    /// A killer cage.
    Cage(usize),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            House::Row(n) => write!(f, "row {n}"),
            House::Column(n) => write!(f, "column {n}"),
            House::Box(n) => write!(f, "box {n}"),
            House::Region(n) => write!(f, "region {n}"),
            House::RisingDiagonal => f.write_str("the rising diagonal"),
            House::FallingDiagonal => f.write_str("the falling diagonal"),
            House::DisjointGroup(n) => write!(f, "disjoint group {n}"),
            House::ExtraRegion(n) => write!(f, "extra region {n}"),
            House::Cage(n) => write!(f, "cage {n}"),
        }
    }
}
