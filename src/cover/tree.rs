//! A place in the tree of Algorithm X, with an explicit stack. Every kind of search is a walk of
//! it.

use super::Problem;
use super::links::{Links, Mark};
use crate::base::limits::{Stopped, Watch};

/// With more primary items than this, looking at all of them for each branch would make a deep
/// search quadratic.
const MAX_FULL_SCAN: usize = 8192;
const WINDOW: usize = 128;

/// An item whose ways to be covered, its children, are being tried in turn.
#[derive(Clone)]
struct Branch {
    item: usize,
    /// A node of the item, and how far below the head it is.
    node: usize,
    walked: u32,
    tried: u32,
    children: u32,
    mark: Mark,
}

/// The item that was left with no way to be covered.
pub struct Starved(pub usize);

#[derive(Clone)]
pub struct Tree {
    links: Links,
    branches: Vec<Branch>,
    work: usize,
}

impl Tree {
    /// The root, with its forced moves made; `None` if those lead to a dead end.
    pub fn new(problem: &Problem) -> Option<Tree> {
        let mut links = Links::new(problem);
        links.take_forced().ok().map(|()| Tree {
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
        let key = |item: usize| {
            u64::from(self.links.size(item).min(0xffff)) << 48
                | u64::from(rank(item)) << 32
                | item as u64
        };
        let open = self.links.open_items();
        let least = match self.branches.last().filter(|_| open.len() > MAX_FULL_SCAN) {
            Some(last) => open
                .ones()
                .take(WINDOW)
                .chain(self.links.touched_since(last.mark))
                .map(key)
                .min(),
            None => open.ones().map(key).min(),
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

    pub fn skip_children(&mut self, count: u32) {
        self.branches
            .last_mut()
            .into_iter()
            .for_each(|branch| branch.tried += count);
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
            (branch.node, branch.walked) = (self.links.below(branch.node), branch.walked + 1);
        }
        self.links.take(branch.item, branch.node);
        let forced = self.links.take_forced();
        self.work += self.links.hidden_since(branch.mark) + self.links.open_items().len() / 32 + 4;
        forced.map_err(Starved)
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
            watch.look(self.fraction_done()).map(|()| work)
        } else {
            Ok(work)
        }
    }

    /// The share of the tree that lies before this point, if all subtrees of a branch were equal.
    pub fn fraction_done(&self) -> f64 {
        let below = |done: f64, branch: &Branch| {
            (f64::from(branch.tried.saturating_sub(1)) + done) / f64::from(branch.children)
        };
        self.branches.iter().take(64).rev().fold(0.0, below)
    }
}
