//! The triples of partitions that each stack allows, cut into groups. A group from each stack makes
//! a piece, whose tables of ways fit a fixed amount of memory.

use super::Tally;
use super::fillings::{Cells, Twins};
use super::free::FREE;
use super::partition::Partition;
use super::product::{self, Tables};
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;

/// The most entries in a band's table, and the most pairs of partitions of the first two stacks.
const MAX_TABLE: usize = 4 << 20;
const MAX_PAIRS: usize = 1 << 16;

/// A stack's three partitions, from the top, and how many such triples this one stands for.
#[derive(Clone, Copy)]
struct Triple([Partition; 3], u64);

impl Triple {
    /// Which of the six ways through the stack a digit takes.
    fn way_of(&self, digit: usize) -> usize {
        3 * self.0[0].set_of(digit) + self.0[1].set_of(digit)
    }
}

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
            let mut partitions: Vec<Partition> =
                members.iter().map(|triple| triple.0[band]).collect();
            partitions.sort_unstable();
            partitions.dedup();
            partitions
        });
        let index = |triple: &Triple, band: usize| {
            partitions[band].partition_point(|known| *known < triple.0[band]) as u16
        };
        let triples = members
            .iter()
            .map(|triple| [0, 1, 2].map(|band| index(triple, band)))
            .collect();
        Group {
            triples,
            weights: members.iter().map(|triple| triple.1).collect(),
            partitions,
        }
    }
}

struct Stack {
    /// In the order of the digits' ways, so that those that agree on the first digits stand
    /// together.
    triples: Vec<Triple>,
    /// The groups agree on the ways of this many digits.
    fixed: usize,
    groups: Vec<Group>,
    /// By band, and by the id of a box's columns: the ids of the rows that go with them.
    rows: [Vec<Vec<u16>>; 3],
}

impl Stack {
    fn new(cells: &Cells, stack: usize) -> Stack {
        let rows = [0, 1, 2].map(|band| {
            let mut by_cols = vec![Vec::new(); Partition::IDS];
            cells.each_filling(band, stack, &Twins::NONE, &mut |rows, cols| {
                by_cols[cols.id()].push(rows.id() as u16)
            });
            by_cols
        });
        let fits = |band: usize, cols: Partition| !rows[band][cols.id()].is_empty();
        let tops = Partition::all().filter(|&top| fits(0, top));
        let triples = tops.flat_map(|top| {
            top.partners()
                .map(|[middle, bottom]| Triple([top, middle, bottom], 1))
        });
        let triples = triples
            .filter(|Triple([_, middle, bottom], _)| fits(1, *middle) && fits(2, *bottom))
            .collect();
        Stack {
            triples,
            fixed: 0,
            groups: Vec::new(),
            rows,
        }
    }

    fn regroup(&mut self) {
        if self.fixed == 1 {
            self.triples.sort_by_cached_key(|triple| {
                (0..9).fold(0, |key, digit| 9 * key + triple.way_of(digit))
            });
        }
        let agree = |a: &Triple, b: &Triple| {
            (0..self.fixed).all(|digit| a.way_of(digit) == b.way_of(digit))
        };
        self.groups = self.triples.chunk_by(agree).map(Group::new).collect();
    }

    fn width(&self, band: usize) -> usize {
        self.groups
            .iter()
            .map(|group| group.partitions[band].len())
            .max()
            .unwrap_or(0)
    }
}

pub struct Pieces {
    /// The first has the weights, and the last is spread over the SIMD lanes.
    stacks: [Stack; 3],
    is_free: [bool; 3],
}

impl Pieces {
    pub fn new(cells: &Cells) -> Pieces {
        let (mut stacks, twins) = (
            [0, 1, 2].map(|stack| Stack::new(cells, stack)),
            cells.twins(),
        );
        // Of the triples that differ only by swapping twins, one stands for all. That may be done
        // in one stack.
        stacks.sort_by_key(|stack| stack.triples.len());
        stacks.swap(0, 1);
        stacks[0].triples.retain_mut(|triple| {
            triple.1 = twins.weight(|digit| triple.way_of(digit)).unwrap_or(0);
            triple.1 > 0
        });
        stacks.iter_mut().for_each(Stack::regroup);
        Pieces {
            stacks,
            is_free: [0, 1, 2].map(|band| cells.is_free(band)),
        }
    }

    /// A product of three ways takes a fraction of a nanosecond, and finding a way to fill a band
    /// about two.
    pub fn cost(&self) -> f64 {
        let fillings = |stack: &Stack, band: usize| {
            let partitions = stack
                .groups
                .iter()
                .flat_map(|group| &group.partitions[band]);
            partitions
                .map(|cols| {
                    if self.is_free[band] {
                        1
                    } else {
                        stack.rows[band][cols.id()].len()
                    }
                })
                .sum::<usize>() as f64
        };
        // Of three boxes' fillings, this share have rows that fit together.
        let share = |band: usize| {
            if self.is_free[band] {
                1.0
            } else {
                56.0 / 1680.0 / 1680.0
            }
        };
        let ways = (0..3).map(|band| {
            share(band)
                * self
                    .stacks
                    .iter()
                    .map(|stack| fillings(stack, band))
                    .product::<f64>()
        });
        0.25 * self
            .stacks
            .iter()
            .map(|stack| stack.triples.len() as f64)
            .product::<f64>()
            + 2.0 * ways.sum::<f64>()
    }

    pub fn task_count(&self) -> u64 {
        self.stacks
            .iter()
            .map(|stack| stack.groups.len() as u64)
            .product()
    }

    /// Cuts until the tables fit and there are `wanted` pieces, or as many as there can be.
    pub fn cut(&mut self, wanted: u64) {
        loop {
            let size = |stacks: &[Stack]| {
                (0..3)
                    .map(|band| stacks.iter().map(|stack| stack.width(band)).product())
                    .max()
                    .unwrap_or(0)
            };
            let cuttable = match () {
                _ if size(&self.stacks[..2]) > MAX_PAIRS => &mut self.stacks[..2],
                _ if size(&self.stacks) > MAX_TABLE || self.task_count() < wanted => {
                    &mut self.stacks[..]
                }
                _ => return,
            };
            let widest = |stack: &&mut Stack| (0..3).map(|band| stack.width(band)).max();
            let Some(stack) = cuttable
                .iter_mut()
                .filter(|stack| stack.fixed < 9)
                .max_by_key(widest)
            else {
                return;
            };
            stack.fixed += 1;
            stack.regroup();
        }
    }

    pub fn count(
        &self,
        mut task: u64,
        backend: Backend,
        tables: &mut Tables,
        tally: &mut Tally,
    ) -> Result<(), Stopped> {
        let groups = self.stacks.each_ref().map(|stack| {
            let count = stack.groups.len() as u64;
            let index = task % count;
            task /= count;
            &stack.groups[index as usize]
        });
        for (band, table) in tables.ways.iter_mut().enumerate() {
            let partitions = groups.map(|group| &group.partitions[band][..]);
            table.clear();
            match self.is_free[band] {
                true => look_up_ways(partitions, table),
                false => self.find_ways(band, partitions, table, tally)?,
            }
        }
        backend.run(
            #[inline(always)]
            || product::sum(groups, tables, tally),
        )
    }

    /// Goes through every way to fill the band with these columns. The table is by third box, first
    /// box, second box.
    fn find_ways(
        &self,
        band: usize,
        partitions: [&[Partition]; 3],
        table: &mut Vec<u16>,
        tally: &mut Tally,
    ) -> Result<(), Stopped> {
        let [first, second, third] = [0, 1, 2].map(|stack| {
            let mut by_rows: Vec<Vec<u16>> = vec![Vec::new(); Partition::IDS];
            for (index, cols) in partitions[stack].iter().enumerate() {
                self.stacks[stack].rows[band][cols.id()]
                    .iter()
                    .for_each(|&rows| by_rows[usize::from(rows)].push(index as u16));
            }
            by_rows
        });
        let (height, width) = (partitions[0].len(), partitions[1].len());
        table.resize(partitions[2].len() * height * width, 0);
        for (rows, firsts) in first
            .iter()
            .enumerate()
            .filter(|(_, firsts)| !firsts.is_empty())
        {
            for [second_rows, third_rows] in Partition::from_id(rows).partners() {
                let (seconds, thirds) = (&second[second_rows.id()], &third[third_rows.id()]);
                for &k in thirds.iter().filter(|_| !seconds.is_empty()) {
                    for &i in firsts {
                        let line = &mut table[(usize::from(k) * height + usize::from(i)) * width..]
                            [..width];
                        seconds.iter().for_each(|&j| line[usize::from(j)] += 1);
                    }
                }
                tally.add(0, 1 + firsts.len() * seconds.len() * thirds.len() / 8)?;
            }
        }
        Ok(())
    }
}

fn look_up_ways(partitions: [&[Partition]; 3], table: &mut Vec<u16>) {
    let free = &*FREE;
    let [first, second, third] = partitions.map(|list| {
        list.iter()
            .map(|&cols| free.shape(cols))
            .collect::<Vec<_>>()
    });
    for (&k, &i) in third.iter().flat_map(|k| first.iter().map(move |i| (k, i))) {
        table.extend(second.iter().map(|&j| free.ways(k, i, j)));
    }
}
