//! The rules of a puzzle, as data.

use std::fmt;
use std::sync::LazyLock;

use super::{Cell, DigitSet};

/// The name of a set of cells in which no digit may repeat. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box, in reading order.
    Box(u8),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            House::Row(n) => write!(f, "row {n}"),
            House::Column(n) => write!(f, "column {n}"),
            House::Box(n) => write!(f, "box {n}"),
        }
    }
}

/// The size of a grid and the constraints on it. Cloning is cheap.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rules(());

/// The rules as tables over cell indices.
pub(crate) struct Layout {
    pub size: usize,
    /// The houses, each with `size` cells: rows, then columns, then boxes.
    pub houses: Vec<(House, Vec<usize>)>,
    /// For each cell, its houses as indices into `houses`.
    pub houses_of: Vec<Vec<usize>>,
    /// For each cell, the others that may not hold its digit.
    pub peers: Vec<Vec<usize>>,
}

static CLASSIC: LazyLock<Layout> = LazyLock::new(|| {
    let cells = |belongs: &dyn Fn(usize, usize) -> bool| (0..81).filter(|i| belongs(i / 9, i % 9)).collect();
    let rows = (0..9).map(|n| (House::Row(n as u8 + 1), cells(&|row, _| row == n)));
    let columns = (0..9).map(|n| (House::Column(n as u8 + 1), cells(&|_, col| col == n)));
    let boxes = (0..9).map(|n| (House::Box(n as u8 + 1), cells(&|row, col| row / 3 * 3 + col / 3 == n)));
    Layout::new(9, rows.chain(columns).chain(boxes).collect())
});

impl Layout {
    fn new(size: usize, houses: Vec<(House, Vec<usize>)>) -> Layout {
        let mut houses_of = vec![Vec::new(); size * size];
        let mut peers = vec![Vec::new(); size * size];
        for (house, (_, cells)) in houses.iter().enumerate() {
            for &cell in cells {
                houses_of[cell].push(house);
                peers[cell].extend(cells.iter().filter(|&&other| other != cell));
            }
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        Layout { size, houses, houses_of, peers }
    }
}

impl Rules {
    /// Ordinary 9x9 Sudoku.
    pub const fn classic() -> Rules {
        Rules(())
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.layout().size
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size();
        (0..size * size).map(move |index| Cell::at(index, size))
    }

    /// The houses that hold each digit exactly once, with their cells.
    pub fn houses(&self) -> impl Iterator<Item = (House, Vec<Cell>)> + '_ {
        let size = self.size();
        let cells = move |indices: &[usize]| indices.iter().map(|&index| Cell::at(index, size)).collect();
        self.layout().houses.iter().map(move |(house, indices)| (*house, cells(indices)))
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &CLASSIC
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Rules(classic)")
    }
}
