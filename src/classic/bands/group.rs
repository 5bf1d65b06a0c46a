//! The triples of partitions that a stack allows, cut into groups.

use super::fillings::{Cells, Twins};
use super::partition::Partition;

/// A stack's three partitions.
#[derive(Clone, Copy)]
pub struct Triple {
    /// From the top.
    boxes: [Partition; 3],
    /// How many triples this one stands for.
    weight: u64,
}

impl Triple {
    /// Which of the six ways through the stack a digit takes.
    fn way_of(&self, digit: usize) -> usize {
        3 * self.boxes[0].set_of(digit) + self.boxes[1].set_of(digit)
    }
}

/// Some of a stack's triples, which use few enough partitions for a table.
pub struct Group {
    /// The different partitions of each box.
    pub partitions: [Vec<Partition>; 3],
    /// Each triple, as indices into those.
    pub triples: Vec<[u16; 3]>,
    pub weights: Vec<u64>,
}

impl Group {
    fn new(members: &[Triple]) -> Group {
        let partitions = [0, 1, 2].map(|band| {
            let mut partitions: Vec<Partition> = members.iter().map(|t| t.boxes[band]).collect();
            partitions.sort_unstable();
            partitions.dedup();
            partitions
        });
        let indices = |triple: &Triple| {
            [0, 1, 2].map(|band| {
                partitions[band].partition_point(|known| *known < triple.boxes[band]) as u16
            })
        };
        Group {
            triples: members.iter().map(indices).collect(),
            weights: members.iter().map(|triple| triple.weight).collect(),
            partitions,
        }
    }
}

pub struct Stack {
    /// In the grid, from the left.
    pub place: usize,
    /// Once cut, in the order of the digits' ways, so that those that agree on the first digits
    /// stand together.
    pub triples: Vec<Triple>,
    /// The members of a group agree on the ways of this many digits.
    fixed: usize,
    pub groups: Vec<Group>,
    /// By band, and by the id of a box's columns: the ids of the rows that go with them.
    rows: [Vec<Vec<u16>>; 3],
}

impl Stack {
    /// It has no groups before [`Stack::regroup`].
    pub fn new(cells: &Cells, stack: usize) -> Stack {
        let rows = [0, 1, 2].map(|band| {
            let mut by_cols = vec![Vec::new(); Partition::IDS];
            cells.each_filling(band, stack, &Twins::NONE, &mut |rows, cols| {
                by_cols[cols.id()].push(rows.id() as u16)
            });
            by_cols
        });
        let fits = |band: usize, cols: Partition| !rows[band][cols.id()].is_empty();
        let mut triples = Vec::new();
        for top in Partition::all().filter(|&top| fits(0, top)) {
            for [middle, bottom] in top.partners() {
                if fits(1, middle) && fits(2, bottom) {
                    let boxes = [top, middle, bottom];
                    triples.push(Triple { boxes, weight: 1 });
                }
            }
        }
        Stack {
            place: stack,
            triples,
            fixed: 0,
            groups: Vec::new(),
            rows,
        }
    }

    /// The ids of the row partitions with which the box in `band` can have these columns.
    pub fn rows_with(&self, band: usize, cols: Partition) -> &[u16] {
        &self.rows[band][cols.id()]
    }

    /// Of the triples that differ only by swapping twins, keeps one that stands for all.
    pub fn fold_twins(&mut self, twins: &Twins) {
        self.triples.retain_mut(|triple| {
            triple.weight = twins.weight(|digit| triple.way_of(digit)).unwrap_or(0);
            triple.weight > 0
        });
    }

    pub fn can_be_cut(&self) -> bool {
        self.fixed < 9
    }

    /// Splits each group by the way of one more digit.
    pub fn cut(&mut self) {
        if self.fixed == 0 {
            let ways = |triple: &Triple| (0..9).fold(0, |key, d| 9 * key + triple.way_of(d));
            self.triples.sort_by_cached_key(ways);
        }
        self.fixed += 1;
        self.regroup();
    }

    pub fn regroup(&mut self) {
        let agree = |a: &Triple, b: &Triple| {
            (0..self.fixed).all(|digit| a.way_of(digit) == b.way_of(digit))
        };
        self.groups = self.triples.chunk_by(agree).map(Group::new).collect();
    }

    /// The most partitions that a group has for the box in `band`.
    pub fn width(&self, band: usize) -> usize {
        let widths = self.groups.iter().map(|group| group.partitions[band].len());
        widths.max().unwrap_or(0)
    }
}
