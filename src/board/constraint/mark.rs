//! Marks on one cell.

use super::filled::Filled;
use super::kind::Kind;
use crate::board::regions::Regions;
use crate::board::relation::Lowering;

/// A mark on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The digit is odd.
    Odd,
    /// The digit is even.
    Even,
    /// The digit is less than each one beside it that has not the same mark.
    Minimum,
    /// The digit is greater than each one beside it that has not the same mark.
    Maximum,
    /// The digit `v` in row `r` and column `c` puts `c` in row `r` and column `v`.
    ColumnIndexer,
    /// The digit `v` in row `r` and column `c` puts `r` in row `v` and column `c`.
    RowIndexer,
    /// The digit `v` in a region's `k`th cell puts `k` in its `v`th, in reading order.
    BoxIndexer,
}

impl Mark {
    pub(super) fn kind(self) -> Kind {
        match self {
            Mark::Odd => Kind::Odd,
            Mark::Even => Kind::Even,
            Mark::Minimum => Kind::Minimum,
            Mark::Maximum => Kind::Maximum,
            Mark::ColumnIndexer => Kind::ColumnIndexer,
            Mark::RowIndexer => Kind::RowIndexer,
            Mark::BoxIndexer => Kind::BoxIndexer,
        }
    }

    /// `is_alike` tells whether a cell has this mark too.
    pub(super) fn holds(self, cell: usize, is_alike: impl Fn(usize) -> bool, grid: Filled) -> bool {
        let digit = grid.at(cell);
        let beside = || unlike_neighbours(cell, &is_alike, grid.regions).map(|at| grid.at(at));
        match self {
            Mark::Odd => digit % 2 == 1,
            Mark::Even => digit.is_multiple_of(2),
            Mark::Minimum => beside().all(|other| digit < other),
            Mark::Maximum => beside().all(|other| digit > other),
            Mark::ColumnIndexer | Mark::RowIndexer | Mark::BoxIndexer => {
                let (house, place) = self.indexed(cell, grid.regions);
                let target = house.get(digit as usize - 1);
                target.is_some_and(|&target| grid.at(target) == place)
            }
        }
    }

    pub(super) fn lower(self, cell: usize, is_alike: impl Fn(usize) -> bool, out: &mut Lowering) {
        let beside = unlike_neighbours(cell, is_alike, out.regions);
        match self {
            Mark::Odd => out.within(cell, |digit| digit % 2 == 1),
            Mark::Even => out.within(cell, |digit| digit.is_multiple_of(2)),
            Mark::Minimum => beside.for_each(|other| out.pair([cell, other], |a, b| a < b)),
            Mark::Maximum => beside.for_each(|other| out.pair([cell, other], |a, b| a > b)),
            Mark::ColumnIndexer | Mark::RowIndexer | Mark::BoxIndexer => {
                let (house, place) = self.indexed(cell, out.regions);
                out.within(cell, |digit| digit as usize <= house.len());
                let is_whole = house.len() == out.size;
                // A house has `place` but once, so where it stands tells the index too.
                for (target, index) in house.into_iter().zip(1..) {
                    out.pair([cell, target], |digit, there| match digit == index {
                        true => there == place,
                        false => there != place || !is_whole,
                    });
                }
            }
        }
    }

    /// The house that an indexer points into, and its own place there, from 1.
    pub(in crate::board) fn indexed(self, cell: usize, regions: &Regions) -> (Vec<usize>, u32) {
        let house = match (self, regions.labels[cell]) {
            (Mark::ColumnIndexer, _) => regions.row(cell / regions.size),
            (Mark::RowIndexer, _) => regions.column(cell % regions.size),
            (_, region) => region.map_or(Vec::new(), |region| regions.members(region)),
        };
        let place = house.iter().take_while(|&&other| other <= cell).count();
        (house, place as u32)
    }
}

fn unlike_neighbours(
    cell: usize,
    is_alike: impl Fn(usize) -> bool,
    regions: &Regions,
) -> impl Iterator<Item = usize> {
    let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    let neighbours = sides.filter_map(move |side| regions.step(cell, side));
    neighbours.filter(move |&other| !is_alike(other))
}
