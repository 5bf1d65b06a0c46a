//! A place in the search tree of Algorithm X.
//!
//! The recursion is an explicit stack of branches, so a search can pause, be cloned, or skip
//! subtrees. Every kind of search is a walk in these steps:
//!
//! ```text
//! loop:
//!     at a live node:  smallest_item()     none is open: this is a cover
//!                      branch(item)
//!     backtrack()                          no branch has a child left: the walk is over
//!     enter_child()                        uncover, choose the next option, take what it forces
//! ```
//!
//! Forced moves make no nodes of their own, so every branch has two children or more.

use super::Problem;
use super::links::{Links, Mark, Starved};
use crate::base::limits::{Stopped, Watch};

/// With more primary items than this, looking at all of them for each branch would make a deep
/// search quadratic.
const MAX_FULL_SCAN: usize = 8192;

/// In place of a full scan, this many open items are looked at, beside those that have just shrunk.
/// It is enough for a fair choice, and costs about as much as the move did.
const PARTIAL_SCAN: usize = 128;

/// The work of a node, in the units of a [`Watch`], beside a unit for each option that it hides.
const WORK_A_NODE: usize = 4;

/// Looking for the smallest item costs about a unit of work for this many primary items.
const ITEMS_A_UNIT: usize = 32;

/// Each branch at least halves a subtree's share, so deeper ones are lost in an `f64`.
const PROGRESS_DEPTH: usize = 64;

/// An item whose ways to be covered, its children, are being tried in turn.
#[derive(Clone)]
struct Branch {
    item: usize,
    /// A node of the item's ring, and how far below the head it is. It catches up with `tried` only
    /// when a child is entered, so that skipping children is free.
    node: usize,
    walked: u32,
    /// The children that were entered or skipped, and all that there are.
    tried: u32,
    children: u32,
    /// The state in which the branch was opened.
    mark: Mark,
}

#[derive(Clone)]
pub struct Tree {
    links: Links,
    branches: Vec<Branch>,
    /// Done, and not yet passed on to a [`Watch`].
    work: usize,
}

impl Tree {
    /// The root, with its forced moves made; `None` if those lead to a dead end.
    pub fn new(problem: &Problem) -> Option<Tree> {
        let mut links = Links::new(problem);
        links.take_forced().ok()?;
        Some(Tree {
            links,
            branches: Vec::new(),
            work: 0,
        })
    }

    #[inline]
    pub fn links(&self) -> &Links {
        &self.links
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.branches.len()
    }

    /// The open item of least size; of several, the one with the lowest `rank`, and then the first.
    /// `None` at a cover.
    #[inline]
    pub fn smallest_item_by(&self, rank: impl Fn(usize) -> u16) -> Option<usize> {
        // One integer holds all three criteria, so that the scan needs no branch.
        let key = |item: usize| {
            let size = self.links.size(item).min(u16::MAX.into());
            u64::from(size) << 48 | u64::from(rank(item)) << 32 | item as u64
        };
        let open = self.links.open_items();
        let least = match self.branches.last() {
            Some(last) if open.len() > MAX_FULL_SCAN => {
                let first = open.ones().take(PARTIAL_SCAN);
                let shrunk = self.links.touched_since(last.mark);
                first.chain(shrunk).map(key).min()
            }
            _ => open.ones().map(key).min(),
        };
        least.map(|key| key as u32 as usize)
    }

    #[inline]
    pub fn smallest_item(&self) -> Option<usize> {
        self.smallest_item_by(|_| 0)
    }

    /// Opens a branch on `item`, and returns its number of children.
    #[inline]
    pub fn branch(&mut self, item: usize) -> u32 {
        let (children, mark) = (self.links.size(item), self.links.mark());
        self.branches.push(Branch {
            item,
            node: item,
            walked: 0,
            tried: 0,
            children,
            mark,
        });
        children
    }

    /// The number of children of the last branch.
    pub fn children(&self) -> u32 {
        self.branches.last().map_or(1, |branch| branch.children)
    }

    /// Whether the last branch has a child that was not tried.
    #[inline]
    pub fn has_child(&self) -> bool {
        self.branches
            .last()
            .is_some_and(|branch| branch.tried < branch.children)
    }

    /// Drops the branches that have no child left. Returns whether any remains above `depth`.
    #[inline]
    pub fn backtrack(&mut self, depth: usize) -> bool {
        while self.depth() > depth && !self.has_child() {
            self.branches.pop();
        }
        self.depth() > depth
    }

    /// Returns to where the branch at `depth` was opened, and drops it and all below it.
    pub fn retreat(&mut self, depth: usize) {
        if let Some(branch) = self.branches.get(depth) {
            self.links.undo_to(branch.mark);
            self.branches.truncate(depth);
        }
    }

    /// Passes over the next `count` children of the last branch.
    pub fn skip_children(&mut self, count: u32) {
        if let Some(branch) = self.branches.last_mut() {
            branch.tried += count;
        }
    }

    /// Moves to the next child of the last branch, and makes the moves that it forces.
    #[inline]
    pub fn enter_child(&mut self) -> Result<(), Starved> {
        let Some(branch) = self.branches.last_mut() else {
            return Ok(());
        };
        self.links.undo_to(branch.mark);
        branch.tried += 1;
        while branch.walked < branch.tried {
            branch.node = self.links.below(branch.node);
            branch.walked += 1;
        }
        self.links.take(branch.item, branch.node);
        let forced = self.links.take_forced();
        let scan = self.links.open_items().len() / ITEMS_A_UNIT;
        self.work += WORK_A_NODE + self.links.hidden_since(branch.mark) + scan;
        forced
    }

    /// The work done since the last call, in the units of a [`Watch`].
    #[inline]
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Reports progress and checks the limits, if it is time to. Returns the work done since the
    /// last call.
    #[inline]
    pub fn check(&mut self, watch: &mut Watch) -> Result<usize, Stopped> {
        let work = self.take_work();
        if watch.is_due(work) {
            watch.look(self.fraction_done())?;
        }
        Ok(work)
    }

    /// The share of the tree that lies before this point, if all subtrees of a branch were equal.
    pub fn fraction_done(&self) -> f64 {
        let mut done = 0.0;
        for branch in self.branches.iter().take(PROGRESS_DEPTH).rev() {
            let finished = f64::from(branch.tried.saturating_sub(1));
            done = (finished + done) / f64::from(branch.children);
        }
        done
    }
}
