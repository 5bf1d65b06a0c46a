//! The one interface of the engines that search a tree.
//!
//! An engine knows how to choose, branch and undo. It knows nothing of what is asked: the
//! [walks](super::walk) count, list, sample and cut the tree of any engine.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::style::Style;

/// An item that takes one of more options than this has them *halved*: one child keeps the first
/// half, and the other the second. Each option tried must remove all the others, so to try them in
/// turn would take quadratic time; and it would make a task of each.
pub const MAX_CHILDREN: u32 = 512;

/// The children of a node.
#[derive(Clone, Copy)]
pub struct Fork {
    pub children: u32,
    /// The share of the node's subtree that is thought to lie under the first child. The others
    /// divide the rest equally.
    pub first_share: f64,
}

impl Fork {
    pub fn even(children: u32) -> Fork {
        Fork {
            children,
            first_share: 1.0 / f64::from(children),
        }
    }

    pub fn share_of(self, child: u32) -> f64 {
        match child {
            0 => self.first_share,
            _ => (1.0 - self.first_share) / f64::from(self.children - 1),
        }
    }

    /// The share of all children before this one.
    pub fn share_before(self, child: u32) -> f64 {
        match child {
            0 => 0.0,
            _ => self.first_share + f64::from(child - 1) * self.share_of(child),
        }
    }
}

/// A problem part of the way through a search, and the way back.
///
/// It has a stack of open branches, numbered by their *depth* from 0. It stands at a *live* node
/// when it is new, after [`Position::retreat`], and after an [`Position::enter`] that succeeded.
/// There nothing is forced, and every item that needs options has enough.
pub trait Position: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Chooses what to branch on at this live node, and opens that branch. Each cover under the
    /// node is under just one child. `None` if the node is a cover.
    fn branch(&mut self) -> Option<Fork>;

    /// As [`Position::branch`], but first tries this live option, if the engine can branch so.
    fn branch_on(&mut self, _option: usize) -> Option<Fork> {
        self.branch()
    }

    /// If this live node is several problems that share nothing, opens a branch with a child for
    /// each. A cover under the node is then one cover from every child.
    fn split(&mut self) -> Option<Fork> {
        None
    }

    /// Moves to a child of the branch at `depth`, later than any entered before, and makes the
    /// moves that it forces. Deeper branches are dropped. Returns whether the child is live.
    fn enter(&mut self, depth: usize, child: u32) -> bool;

    /// Returns to the root, and drops all branches.
    fn retreat(&mut self);

    /// Removes live options that are of no interest from this live node, if the engine can, and
    /// makes the moves that this forces. Returns whether the node is still live.
    fn drop_options(&mut self, _options: &[usize]) -> bool {
        true
    }

    /// Lets it leave out the covers that cost more than `limit`.
    fn limit_cost(&mut self, _limit: f64) {}

    /// The options chosen so far, oldest first.
    fn chosen(&self) -> &[usize];

    /// The number of options that may still be chosen.
    fn live_count(&self) -> usize;

    /// Those options. The ones that share an item tend to be neighbours.
    fn list_live(&self, options: &mut Vec<usize>);

    /// Appends words that are equal for two live nodes only if they leave the same problem.
    /// Returns whether the engine can tell.
    fn write_key(&mut self, _key: &mut Vec<u64>) -> bool {
        false
    }

    /// The work done since the last call, in the units of a `Watch`.
    fn take_work(&mut self) -> usize;

    /// A search of its own under this live node, in another style. It keeps what was learned about
    /// the items. `None` if that style sees that there is no cover.
    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>>;

    fn boxed_clone(&self) -> Box<dyn Position>;
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Box<dyn Position> {
        self.boxed_clone()
    }
}
