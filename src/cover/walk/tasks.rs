//! Cutting a search into numbered tasks, the same for everyone who walks it.
//!
//! A node's *share* is the product of the shares of the children on the way to it. The first nodes
//! to fall to a given share, the *cut*, are the tasks, along with any covers above them. Each
//! thread and each machine walks the top of the tree for itself and enters only its own tasks, so
//! nothing is stored or sent.

use super::tree::Tree;
use crate::base::limits::{Stopped, Watch};
use crate::cover::position::Position;

/// A cut that gives too few tasks is lowered by this factor. Each try walks the top of the tree
/// again, so the steps are large.
const CUT_STEP: f64 = 8.0;

/// A tree that has too few tasks even at this cut is small or a thin path, and is left as it is.
const MIN_CUT: f64 = 1e-15;

/// What [`Tasks::seek`] came to.
pub enum Task<'a> {
    Live(&'a dyn Position),
    DeadEnd,
    /// There are not that many tasks.
    PastTheEnd,
}

#[derive(Clone)]
pub struct Tasks {
    tree: Tree,
    cut: f64,
    /// If no node of the whole tree does, a lower cut would change nothing.
    has_met_cut: bool,
    /// The share of the node of each open branch.
    shares: Vec<f64>,
    /// If the tree stands at a live node that has not been looked at, its share.
    at_node: Option<f64>,
    /// The number of the next task.
    next: u64,
    /// Whether the cut is final. The walks that try one out are no part of the search.
    is_cut: bool,
}

impl Tasks {
    /// Cuts a tree into about `wanted` tasks or more, if it has that many nodes. Its weights must
    /// be fixed.
    pub fn new(root: Box<dyn Position>, wanted: u64, watch: &mut Watch) -> Result<Tasks, Stopped> {
        let mut tasks = Tasks {
            tree: Tree::new(root),
            cut: 1.0 / wanted as f64,
            has_met_cut: false,
            shares: Vec::new(),
            at_node: Some(1.0),
            next: 0,
            is_cut: false,
        };
        // Dead ends take their shares with them, so the first cut may be too high.
        while wanted > 1 && tasks.cut > MIN_CUT && !tasks.has_task(wanted / 2, watch)? {
            if !std::mem::take(&mut tasks.has_met_cut) {
                break;
            }
            tasks.cut /= CUT_STEP;
        }
        tasks.is_cut = true;
        Ok(tasks)
    }

    /// Walks to task `number`, and back to the root.
    fn has_task(&mut self, number: u64, watch: &mut Watch) -> Result<bool, Stopped> {
        let exists = !matches!(self.seek(number, watch)?, Task::PastTheEnd);
        self.tree.restart();
        self.shares.clear();
        (self.at_node, self.next) = (Some(1.0), 0);
        Ok(exists)
    }

    pub fn fraction_done(&self) -> f64 {
        self.tree.fraction_done()
    }

    /// Moves on to task `number`, which is later than the last one.
    pub fn seek(&mut self, number: u64, watch: &mut Watch) -> Result<Task<'_>, Stopped> {
        loop {
            if watch.is_due(self.tree.take_work()) {
                watch.look(self.fraction_done())?;
            }
            let is_wanted = self.next == number;
            if let Some(share) = self.at_node.take() {
                if share > self.cut && self.tree.branch().is_some() {
                    self.shares.push(share);
                    continue;
                }
                // This is a cover above the cut, or the root of a tree that is not cut at all.
                self.next += 1;
                if is_wanted {
                    return Ok(Task::Live(self.tree.position()));
                }
                continue;
            }
            let Some(parent) = self.shares.last() else {
                return Ok(Task::PastTheEnd);
            };
            let Some(share) = self.tree.next_share().map(|share| share * parent) else {
                self.tree.close_branch();
                self.shares.pop();
                continue;
            };
            // Everyone passes a node above the cut. It counts for the one whose task comes next.
            watch.count_nodes(u64::from(self.is_cut && is_wanted));
            if share > self.cut {
                self.at_node = self.tree.enter_child().then_some(share);
                continue;
            }
            self.has_met_cut = true;
            self.next += 1;
            if !is_wanted {
                self.tree.skip_children(1);
            } else if self.tree.enter_child() {
                return Ok(Task::Live(self.tree.position()));
            } else {
                return Ok(Task::DeadEnd);
            }
        }
    }
}
