//! A place in the search tree of any engine.

use crate::base::limits::Stopped;
use crate::cover::position::{Fork, Position};
use crate::cover::turn::Turn;

/// Branches below this depth hardly move the share that is done, and are not looked at.
const PROGRESS_DEPTH: usize = 512;

#[derive(Clone)]
struct Branch {
    fork: Fork,
    /// The children that were entered or skipped.
    tried: u32,
}

#[derive(Clone)]
pub struct Tree {
    position: Box<dyn Position>,
    branches: Vec<Branch>,
}

impl Tree {
    pub fn new(root: Box<dyn Position>) -> Tree {
        Tree {
            position: root,
            branches: Vec::new(),
        }
    }

    #[inline]
    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.branches.len()
    }

    /// Opens a branch at this live node; `None` if it is a cover.
    #[inline]
    pub fn branch(&mut self) -> Option<Fork> {
        let fork = self.position.branch()?;
        self.branches.push(Branch { fork, tried: 0 });
        Some(fork)
    }

    /// Opens a branch on the independent parts of this live node, if it has several.
    pub fn split(&mut self) -> Option<Fork> {
        let fork = self.position.split()?;
        self.branches.push(Branch { fork, tried: 0 });
        Some(fork)
    }

    /// See [`Position::limit_cost`].
    pub fn limit_cost(&mut self, limit: f64) {
        self.position.limit_cost(limit);
    }

    /// See [`Position::write_key`].
    pub fn write_key(&mut self, key: &mut Vec<u64>) -> bool {
        self.position.write_key(key)
    }

    /// The share of the last branch that its next child has; `None` if all were tried.
    #[inline]
    pub fn next_share(&self) -> Option<f64> {
        let &Branch { fork, tried } = self.branches.last()?;
        (tried < fork.children).then(|| fork.share_of(tried))
    }

    /// Whether the last branch has a child that was not tried.
    #[inline]
    pub fn has_child(&self) -> bool {
        let last = self.branches.last();
        last.is_some_and(|branch| branch.tried < branch.fork.children)
    }

    /// Drops the last branch. The tree stands nowhere until it enters a child or restarts.
    #[inline]
    pub fn close_branch(&mut self) {
        self.branches.pop();
    }

    /// Returns to the root. The first branch must still be open, or have been the last one closed.
    pub fn restart(&mut self) {
        self.position.retreat();
        self.branches.clear();
    }

    /// A copy of the root, with the weights as they stand.
    pub fn root(&self) -> Box<dyn Position> {
        let mut root = self.position.clone();
        root.retreat();
        root
    }

    /// Passes over the next `count` children of the last branch.
    pub fn skip_children(&mut self, count: u32) {
        if let Some(branch) = self.branches.last_mut() {
            branch.tried += count;
        }
    }

    /// Moves to the next child of the last branch, which has one. Returns whether it is live.
    #[inline]
    pub fn enter_child(&mut self) -> bool {
        let depth = self.depth() - 1;
        let tried = &mut self.branches[depth].tried;
        *tried += 1;
        self.position.enter(depth, *tried - 1)
    }

    /// As [`Tree::enter_child`], and charges `turn` with all that was done since it last was.
    #[inline]
    pub fn step(&mut self, turn: &mut Turn) -> Result<bool, Stopped> {
        let is_live = self.enter_child();
        turn.count_nodes(1);
        turn.spend(self.take_work())?;
        Ok(is_live)
    }

    #[inline]
    pub fn take_work(&mut self) -> usize {
        self.position.take_work()
    }

    /// The share of the tree that lies before the next child, by the shares of its forks.
    pub fn fraction_done(&self) -> f64 {
        let mut done = f64::from(self.depth() <= PROGRESS_DEPTH && self.depth() > 0);
        for &Branch { fork, tried } in self.branches.iter().take(PROGRESS_DEPTH).rev() {
            done = match tried.checked_sub(1) {
                Some(child) => fork.share_before(child) + done * fork.share_of(child),
                None => 0.0,
            };
        }
        done
    }
}
