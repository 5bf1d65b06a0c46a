//! Removing options that are in no cover, though no chosen option clashes with them.

use std::sync::Arc;

use super::budget::Budget;
use super::masks::{self, Mask};
use super::moves::{Current, Starved};
use super::node::{ANY_HUE, Node, SATED, is_pure};
use super::table::Table;
use crate::cover::style::Style;

#[derive(Clone)]
pub struct Inference {
    tracks_colors: bool,
    blocking_size: i32,
    /// By support: the mask in which it last had a live option. That is the likeliest one again.
    residues: Vec<u32>,
    budget: Option<Arc<Budget>>,
    /// Scratch space.
    row: Vec<u64>,
    numbers: Vec<u32>,
}

impl Inference {
    /// Also prepares `node` for it. Whatever the node's style was, it then has all to do.
    pub fn new(table: &Table, style: Style, node: &mut Node) -> Inference {
        let tracks_colors = style.tracks_colors && !table.supports().decided.values().is_empty();
        let blocking_size = if table.has_rivals() {
            style.blocking_size as i32
        } else {
            0
        };
        let mut residues = Vec::new();
        if tracks_colors {
            residues.resize(table.supports().options.count(), 0);
            start_tracking(table, node);
        }
        node.examined.clear();
        if tracks_colors || blocking_size > 0 {
            node.examined.resize(table.primary, 0);
        }
        Inference {
            tracks_colors,
            blocking_size,
            residues,
            budget: Budget::new(table, node).map(Arc::new),
            row: vec![0; table.words],
            numbers: Vec::new(),
        }
    }

    /// Makes forced moves and infers in turn, until neither finds more.
    #[inline(always)]
    pub fn settle(&mut self, table: &Table, current: &mut Current) -> Result<(), Starved> {
        loop {
            current.choose_forced(table)?;
            if let Some(budget) = &self.budget {
                budget.prune(table, current, &mut self.row, &mut self.numbers)?;
            } else if current.node.examined.is_empty() {
                return Ok(());
            }
            self.examine_shrunk_items(table, current)?;
            if masks::count(&current.node.live) == current.node.live_count {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn examine_shrunk_items(
        &mut self,
        table: &Table,
        current: &mut Current,
    ) -> Result<(), Starved> {
        current.steps += current.node.examined.len();
        for item in 0..current.node.examined.len() {
            let size = current.node.sizes[item];
            if size < SATED && std::mem::replace(&mut current.node.examined[item], size) != size {
                if self.tracks_colors {
                    self.drop_unsupported_hues(table, current, item)?;
                }
                if size <= self.blocking_size {
                    self.drop_blocking_options(table, current, item);
                }
            }
        }
        Ok(())
    }

    /// Removes each hue that `item` can no longer give to an item that it decides.
    #[inline(always)]
    fn drop_unsupported_hues(
        &mut self,
        table: &Table,
        current: &mut Current,
        item: usize,
    ) -> Result<(), Starved> {
        let supports = table.supports();
        let Node { live, hues, .. } = &mut current.node;
        for decided in &supports.decided[item] {
            let other = decided.item as usize;
            let hues = &mut hues[other - table.primary];
            current.steps += 2;
            if is_pure(*hues) {
                continue;
            }
            for hue in masks::ones(*hues) {
                let support = decided.first_support as usize + hue;
                let options = &supports.options[support];
                current.steps += 3;
                if !has_live_option(live, options, &mut self.residues[support]) {
                    let doomed = table.of_hue(other, hue as u32);
                    masks::remove(live, doomed);
                    *hues &= !(1 << hue);
                    current.steps += 10 + options.len() + doomed.len();
                }
            }
            if *hues == 0 {
                return Err(Starved(item));
            }
        }
        Ok(())
    }

    /// Domain consistency: removes the options that are rivals of all that `item` has.
    #[inline(always)]
    fn drop_blocking_options(&mut self, table: &Table, current: &mut Current, item: usize) {
        let (live, blocking) = (&mut current.node.live, &mut self.row);
        blocking.copy_from_slice(live);
        masks::remove(blocking, &table.holders[item]);
        current.steps += 10 + table.holders[item].len();
        for option in masks::common(live, &table.holders[item]) {
            let mut any = 0;
            for (blocking, rivals) in blocking.iter_mut().zip(table.rivals(option)) {
                *blocking &= rivals;
                any |= *blocking;
            }
            current.steps += 8 + table.words / 4;
            if any == 0 {
                return;
            }
        }
        (live.iter_mut().zip(&*blocking)).for_each(|(live, blocking)| *live &= !blocking);
    }
}

/// Lets each decided item have all of its hues. It will have one, so a use without one must go.
fn start_tracking(table: &Table, node: &mut Node) {
    let mut colored = vec![0; table.words];
    for decided in table.supports().decided.values() {
        let item = decided.item as usize;
        let hues = &mut node.hues[item - table.primary];
        if *hues == ANY_HUE {
            let count = table.palette.hue_count(item);
            *hues = u64::MAX >> (u64::BITS - count);
            for hue in 0..count {
                masks::add_common(&mut colored, &node.live, table.of_hue(item, hue));
            }
            for mask in &table.holders[item] {
                node.live[mask.word] &= !mask.bits | std::mem::take(&mut colored[mask.word]);
            }
        }
    }
}

#[inline(always)]
fn has_live_option(live: &[u64], options: &[Mask], residue: &mut u32) -> bool {
    let is_live = |mask: &Mask| live[mask.word] & mask.bits != 0;
    if options.get(*residue as usize).is_some_and(is_live) {
        return true;
    }
    let found = options.iter().position(is_live);
    found.inspect(|&index| *residue = index as u32).is_some()
}
