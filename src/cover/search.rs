//! Algorithm X as a state machine with an explicit stack.

use super::Problem;
use super::links::{Links, Mark};
use crate::limits::{Stopped, Watch};

/// For each primary item, how much it has had to do with dead ends. Branching where the trouble is halves the
/// search on hard Sudoku.
#[derive(Clone)]
struct Blame(Vec<u16>);

impl Blame {
    /// `starved` was left without an option, once `forced` had been down to their last.
    fn charge(&mut self, starved: usize, forced: &[u32]) {
        for &item in forced {
            self.0[item as usize] = self.0[item as usize].saturating_add(1);
        }
        self.0[starved] = self.0[starved].saturating_add(4);
        if self.0[starved] == u16::MAX {
            self.0.iter_mut().for_each(|blame| *blame /= 2);
        }
    }
}

/// An item whose options are being tried in turn.
#[derive(Clone)]
struct Branch {
    item: usize,
    /// The node of the option being tried; at first, the item's head.
    node: usize,
    tried: u32,
    options: u32,
    mark: Mark,
}

/// A search that pauses at each solution.
#[derive(Clone)]
pub(crate) struct Search {
    links: Links,
    branches: Vec<Branch>,
    started: bool,
    blame: Blame,
}

impl Search {
    pub fn new(problem: &Problem) -> Search {
        let blame = Blame(vec![0; problem.primary_count()]);
        Search { links: Links::new(problem), branches: Vec::new(), started: false, blame }
    }

    /// Runs to the next solution, and gives its options in the order they were chosen.
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<&[usize]>, Stopped> {
        let mut alive = !std::mem::replace(&mut self.started, true) && self.links.take_forced().is_ok();
        loop {
            if alive {
                let Some(item) = self.smallest_item() else { return Ok(Some(self.links.chosen())) };
                let (options, mark) = (self.links.size(item), self.links.mark());
                self.branches.push(Branch { item, node: item, tried: 0, options, mark });
            }
            while self.branches.pop_if(|branch| branch.tried == branch.options).is_some() {}
            let Some(branch) = self.branches.last_mut() else { return Ok(None) };
            self.links.undo_to(branch.mark);
            branch.node = self.links.below(branch.node);
            branch.tried += 1;
            debug_assert_ne!(branch.node, branch.item);
            self.links.choose(branch.node);
            let forced = self.links.take_forced();
            alive = forced.is_ok();
            if let Err(starved) = forced {
                self.blame.charge(starved, self.links.urgent_items());
            }
            if watch.is_due(self.links.hidden_since(branch.mark) + self.blame.0.len() / 64) {
                watch.look(self.fraction_done())?;
            }
        }
    }

    /// The open item with fewest options; of several, the one most to blame for dead ends, and then the first.
    fn smallest_item(&self) -> Option<usize> {
        let key = |item: usize| {
            let size = self.links.size(item).min(0xffff);
            u64::from(size) << 48 | u64::from(!self.blame.0[item]) << 32 | item as u64
        };
        self.links.open_items().ones().map(key).min().map(|key| key as u32 as usize)
    }

    /// The share of the tree that lies before this point, if all subtrees of a branch were equal.
    fn fraction_done(&self) -> f64 {
        let below = |done: f64, branch: &Branch| (f64::from(branch.tried - 1) + done) / f64::from(branch.options);
        self.branches.iter().take(64).rev().fold(0.0, below)
    }
}
