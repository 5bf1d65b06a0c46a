//! Finding the parts of a problem that share nothing, and so can be counted apart.

use super::masks::{self, BITS};
use super::moves::Current;
use super::node::{Node, SATED, is_pure};
use super::table::Table;

/// Scratch space.
#[derive(Clone, Default)]
pub struct Splitter {
    /// The items that tie their options together, and are in no part yet.
    ties: Vec<u32>,
    /// The live options that are in no part yet.
    rest: Vec<u64>,
}

impl Splitter {
    /// Appends each part's options to `rows`, as a full row, and returns the number of parts.
    #[inline(always)]
    pub fn split(&mut self, table: &Table, current: &mut Current, rows: &mut Vec<u64>) -> u32 {
        let node = &current.node;
        self.ties.clear();
        self.ties.resize(table.items, 0);
        let mut ties = 0;
        for item in 0..table.items {
            self.ties[ties] = item as u32;
            ties += usize::from(match item.checked_sub(table.primary) {
                None => binds(node, item),
                Some(secondary) => !is_pure(node.hues[secondary]),
            });
        }
        self.ties.truncate(ties);
        self.rest.clone_from(&node.live);
        current.steps += 40 + 2 * table.items;

        let (mut parts, mut left) = (0, node.live_count);
        loop {
            let Some(seed) = masks::members(&self.rest).next() else {
                return parts;
            };
            let start = rows.len();
            rows.resize(start + table.words, 0);
            let part = &mut rows[start..];
            part[seed / BITS] = 1 << (seed % BITS);
            left -= self.grow(table, part, left, &mut current.steps);
            (self.rest.iter_mut().zip(&*part)).for_each(|(rest, part)| *rest &= !part);
            parts += 1;
        }
    }

    /// Adds to `part` the options of each tie that it meets, until there are no more or it has all
    /// that are `left`. Returns its number of options.
    #[inline(always)]
    fn grow(&mut self, table: &Table, part: &mut [u64], left: usize, steps: &mut usize) -> usize {
        let mut size = 1;
        loop {
            let before = size;
            let mut kept = 0;
            for index in 0..self.ties.len() {
                let holders = &table.holders[self.ties[index] as usize];
                *steps += 4 + holders.len();
                if !masks::meets(part, holders) {
                    self.ties[kept] = self.ties[index];
                    kept += 1;
                    continue;
                }
                for mask in holders {
                    let new = self.rest[mask.word] & mask.bits & !part[mask.word];
                    part[mask.word] |= new;
                    size += new.count_ones() as usize;
                }
                if size == left {
                    return size;
                }
            }
            self.ties.truncate(kept);
            if size == before {
                return size;
            }
        }
    }
}

/// Whether a primary item's bounds rule out some choice among its live options.
#[inline(always)]
pub fn binds(node: &Node, item: usize) -> bool {
    node.needs[item] > 0 || node.rooms[item] < node.options_of(item)
}

/// Makes the node that of one part alone. The items of the others need nothing.
#[inline(always)]
pub fn focus(table: &Table, current: &mut Current, part: &[u64]) {
    let node = &mut current.node;
    node.live.copy_from_slice(part);
    for item in 0..table.primary {
        if node.needs[item] > 0 && !masks::meets(part, &table.holders[item]) {
            node.sizes[item] = SATED + node.options_of(item);
            node.needs[item] = 0;
        }
    }
    for (item, hues) in (table.primary..).zip(&mut node.hues) {
        if !is_pure(*hues) && !masks::meets(part, &table.holders[item]) {
            *hues = 0;
        }
    }
    current.steps += 3 * table.items;
}
