//! The sum in capped memory. A group of triples from each stack makes a *piece*, for which each
//! band's ways are put in a table and multiplied.

use super::fillings::Cells;
use super::free::FREE;
use super::group::{Group, Stack};
use super::partition::Partition;
use super::product::{self, Tables};
use super::subtotal::{STEPS_PER_UNIT_OF_WORK, Subtotal};
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;

/// The most entries in a band's table, which keeps a thread's three within 24 MiB.
const MAX_TABLE: usize = 4 << 20;

/// The most pairs of partitions of the first two stacks. Each takes a vector in a tile, and tiles
/// are read at random, so they should stay in the cache.
const MAX_PAIRS: usize = 1 << 16;

/// In nanoseconds: a product of three ways, and finding one way to fill a band.
const COST_OF_PRODUCT: f64 = 0.25;
const COST_OF_WAY: f64 = 2.0;

/// A further thread needs tables of its own, which pay off only after this many nanoseconds.
const COST_OF_THREAD: f64 = 2e7;

/// Pieces differ in size, so each further thread gets several to even them out. Smaller pieces
/// repeat work, so it gets no more.
const PIECES_PER_THREAD: u64 = 6;

/// For each box of a band, by the id of its rows: the indices of the columns that go with them.
pub type FillingsByRows = [Vec<Vec<u16>>; 3];

pub struct Pieces {
    /// The first has the weights, and the last is spread over the SIMD lanes.
    stacks: [Stack; 3],
    is_free: [bool; 3],
}

impl Pieces {
    pub fn new(cells: &Cells) -> Pieces {
        let mut stacks = [0, 1, 2].map(|stack| Stack::new(cells, stack));
        // Twins may be folded in one stack only. The largest is kept whole to fill the lanes.
        stacks.sort_by_key(|stack| stack.triples.len());
        stacks.swap(0, 1);
        stacks[0].fold_twins(&cells.twins());
        stacks.iter_mut().for_each(Stack::regroup);
        Pieces {
            stacks,
            is_free: [0, 1, 2].map(|band| cells.is_free(band)),
        }
    }

    /// Roughly, in nanoseconds.
    pub fn cost(&self) -> f64 {
        let triples = self.stacks.iter().map(|stack| stack.triples.len() as f64);
        let ways: f64 = (0..3).map(|band| self.ways_to_find(band)).sum();
        COST_OF_PRODUCT * triples.product::<f64>() + COST_OF_WAY * ways
    }

    /// About how many steps it takes to fill the band's tables.
    fn ways_to_find(&self, band: usize) -> f64 {
        let is_free = self.is_free[band];
        let mut combinations = 1.0;
        for stack in &self.stacks {
            let mut choices = 0;
            for group in &stack.groups {
                for &cols in &group.partitions[band] {
                    let fillings = stack.rows_with(band, cols).len();
                    choices += if is_free { 1 } else { fillings };
                }
            }
            combinations *= choices as f64;
        }
        // Of three boxes' fillings, this share have rows that fit together.
        let fitting =
            Partition::PARTNERS as f64 / Partition::COUNT as f64 / Partition::COUNT as f64;
        if is_free {
            combinations
        } else {
            fitting * combinations
        }
    }

    pub fn task_count(&self) -> u64 {
        let groups = self.stacks.iter().map(|stack| stack.groups.len() as u64);
        groups.product()
    }

    pub fn is_free(&self, band: usize) -> bool {
        self.is_free[band]
    }

    /// Where one of its stacks stands in the grid.
    pub fn place_of(&self, stack: usize) -> usize {
        self.stacks[stack].place
    }

    /// How many of so many `threads` a count of this `cost` can use, and the pieces that they want.
    pub fn share_out(cost: f64, threads: usize) -> (usize, u64) {
        let worth_starting = (cost / COST_OF_THREAD) as usize;
        let threads = threads.min(worth_starting.saturating_add(1));
        (threads, PIECES_PER_THREAD * (threads as u64 - 1))
    }

    /// Cuts until the tables fit and there are `wanted` pieces, or as many as there can be.
    pub fn cut(&mut self, wanted: u64) {
        self.cut_finer(wanted, 1);
    }

    /// The same, for tables that are this many times smaller.
    pub fn cut_finer(&mut self, wanted: u64, times: u64) {
        let (max_pairs, max_table) = (MAX_PAIRS as u64 / times, MAX_TABLE as u64 / times);
        loop {
            let too_large = if largest_table(&self.stacks[..2]) > max_pairs {
                &mut self.stacks[..2]
            } else if largest_table(&self.stacks) > max_table || self.task_count() < wanted {
                &mut self.stacks[..]
            } else {
                return;
            };
            let cuttable = too_large.iter_mut().filter(|stack| stack.can_be_cut());
            match cuttable.max_by_key(|stack| (0..3).map(|band| stack.width(band)).max()) {
                Some(widest) => widest.cut(),
                None => return,
            }
        }
    }

    /// Counts the solutions of one piece.
    pub fn count(
        &self,
        task: u64,
        backend: Backend,
        tables: &mut Tables,
        subtotal: &mut Subtotal,
    ) -> Result<(), Stopped> {
        let groups = self.groups_of(task);
        self.fill_tables(groups, tables, subtotal)?;
        backend.run(
            #[inline(always)]
            || product::sum(groups, tables, subtotal),
        )
    }

    /// A task's number has a place for each stack, which names its group.
    pub fn groups_of(&self, mut task: u64) -> [&Group; 3] {
        self.stacks.each_ref().map(|stack| {
            let count = stack.groups.len() as u64;
            let index = task % count;
            task /= count;
            &stack.groups[index as usize]
        })
    }

    /// Finds each band's ways, for the piece that `groups` make.
    pub fn fill_tables(
        &self,
        groups: [&Group; 3],
        tables: &mut Tables,
        subtotal: &mut Subtotal,
    ) -> Result<(), Stopped> {
        for (band, table) in tables.ways.iter_mut().enumerate() {
            let partitions = groups.map(|group| &group.partitions[band][..]);
            table.clear();
            if self.is_free[band] {
                look_up_ways(partitions, table);
            } else {
                self.find_ways(band, partitions, table, subtotal)?;
            }
        }
        Ok(())
    }

    /// The fillings of the band's boxes that have these columns.
    pub fn fillings_by_rows(&self, band: usize, partitions: [&[Partition]; 3]) -> FillingsByRows {
        [0, 1, 2].map(|stack| {
            let mut by_rows: Vec<Vec<u16>> = vec![Vec::new(); Partition::IDS];
            for (index, &cols) in partitions[stack].iter().enumerate() {
                for &rows in self.stacks[stack].rows_with(band, cols) {
                    by_rows[usize::from(rows)].push(index as u16);
                }
            }
            by_rows
        })
    }

    /// Visits each three partitions of rows that make a band, where the first box can have its own:
    /// their ids, and the indices of the columns that go with each.
    #[inline(always)]
    pub fn each_fit(
        [first, second, third]: &FillingsByRows,
        mut visit: impl FnMut([usize; 3], [&[u16]; 3]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        for (rows, firsts) in first.iter().enumerate() {
            if firsts.is_empty() {
                continue;
            }
            for [second_rows, third_rows] in Partition::from_id(rows).partners() {
                let ids = [rows, second_rows.id(), third_rows.id()];
                visit(ids, [firsts, &second[ids[1]], &third[ids[2]]])?;
            }
        }
        Ok(())
    }

    /// Goes through every way to fill the band with these columns. The table is by third box, first
    /// box, second box.
    fn find_ways(
        &self,
        band: usize,
        partitions: [&[Partition]; 3],
        table: &mut Vec<u16>,
        subtotal: &mut Subtotal,
    ) -> Result<(), Stopped> {
        let by_rows = self.fillings_by_rows(band, partitions);
        let (height, width) = (partitions[0].len(), partitions[1].len());
        table.resize(partitions[2].len() * height * width, 0);
        Pieces::each_fit(&by_rows, |_, [firsts, seconds, thirds]| {
            for &k in thirds.iter().filter(|_| !seconds.is_empty()) {
                for &i in firsts {
                    let start = (usize::from(k) * height + usize::from(i)) * width;
                    let line = &mut table[start..][..width];
                    for &j in seconds {
                        line[usize::from(j)] += 1;
                    }
                }
            }
            let steps = firsts.len() * seconds.len() * thirds.len();
            subtotal.add(0, 1 + steps / STEPS_PER_UNIT_OF_WORK)
        })
    }
}

/// The most entries that a band's table can have, with a dimension for each of `stacks`. Three
/// uncut stacks exceed 32 bits.
fn largest_table(stacks: &[Stack]) -> u64 {
    let entries = |band| {
        stacks
            .iter()
            .map(|stack| stack.width(band) as u64)
            .product()
    };
    (0..3).map(entries).max().unwrap_or(0)
}

/// Fills the table of a band without clues.
fn look_up_ways(partitions: [&[Partition]; 3], table: &mut Vec<u16>) {
    let free = &*FREE;
    let shapes = |list: &[Partition]| list.iter().map(|&cols| free.shape(cols)).collect();
    let [first, second, third]: [Vec<usize>; 3] = partitions.map(shapes);
    for &k in &third {
        for &i in &first {
            table.extend(second.iter().map(|&j| free.ways(k, i, j)));
        }
    }
}
