//! Cutting a search into numbered tasks, the same for everyone who walks it.
//!
//! A node's *weight* is the product of the numbers of children on the way to it. The first nodes to
//! reach a given weight, the *cut*, are the tasks, along with any covers above them. Each thread
//! and each machine walks the top of the tree for itself and enters only its own tasks, so nothing
//! is stored or sent.

use super::tree::Tree;
use crate::base::limits::{Stopped, Watch};

/// A cut that gives too few tasks is raised by this factor. Each try walks the top of the tree
/// again, so the steps are large.
const CUT_GROWTH: u64 = 8;

/// A tree that has too few tasks even at this cut is small or a thin path, and is left as it is.
const MAX_CUT: u64 = 1 << 50;

/// What [`Tasks::seek`] came to.
pub enum Task {
    /// The tree stands at the task's node.
    Alive,
    DeadEnd,
    /// There are not that many tasks.
    PastTheEnd,
}

#[derive(Clone)]
pub struct Tasks {
    pub tree: Tree,
    cut: u64,
    /// If no node of the whole tree does, a higher cut would change nothing.
    has_met_cut: bool,
    /// The weight of each open branch's children.
    weights: Vec<u64>,
    /// Whether the tree stands at a live node that has not been looked at.
    at_node: bool,
    /// The number of the next task.
    next: u64,
    /// Whether the cut is final. The walks that try one out are no part of the search.
    is_cut: bool,
}

impl Tasks {
    /// Cuts `root` into about `wanted` tasks or more, if it has that many nodes.
    pub fn new(root: Tree, wanted: u64, watch: &mut Watch) -> Result<Tasks, Stopped> {
        let mut tasks = Tasks {
            tree: root,
            cut: wanted,
            has_met_cut: false,
            weights: Vec::new(),
            at_node: true,
            next: 0,
            is_cut: false,
        };
        // Dead ends take their share of the weight with them, so the first cut may be too low.
        while wanted > 1 && tasks.cut < MAX_CUT && !tasks.has_task(wanted / 2, watch)? {
            if !std::mem::take(&mut tasks.has_met_cut) {
                break;
            }
            tasks.cut *= CUT_GROWTH;
        }
        tasks.is_cut = true;
        Ok(tasks)
    }

    /// Walks to task `number`, and back to the root.
    fn has_task(&mut self, number: u64, watch: &mut Watch) -> Result<bool, Stopped> {
        let task = self.seek(number, watch)?;
        self.tree.retreat(0);
        self.at_node = true;
        self.next = 0;
        Ok(!matches!(task, Task::PastTheEnd))
    }

    /// Moves on to task `number`, which is later than the last one.
    pub fn seek(&mut self, number: u64, watch: &mut Watch) -> Result<Task, Stopped> {
        loop {
            self.tree.check(watch)?;
            self.weights.truncate(self.tree.depth());
            let weight = self.weights.last().copied().unwrap_or(1);
            let is_above_cut = weight < self.cut;
            self.has_met_cut |= !is_above_cut;
            let is_wanted = self.next == number;

            if std::mem::take(&mut self.at_node) {
                if is_above_cut && let Some(item) = self.tree.smallest_item() {
                    let children = self.tree.branch(item);
                    self.weights.push(weight.saturating_mul(children.into()));
                    continue;
                }
                // This is a cover above the cut, or the root of a tree that is not cut at all.
                self.next += 1;
                if is_wanted {
                    return Ok(Task::Alive);
                }
            } else if !self.tree.has_child() {
                match self.tree.depth().checked_sub(1) {
                    Some(depth) => self.tree.retreat(depth),
                    None => return Ok(Task::PastTheEnd),
                }
            } else if is_above_cut {
                // Everyone passes this node. It counts for the one whose task comes next.
                watch.count_nodes(u64::from(self.is_cut && is_wanted));
                self.at_node = self.tree.enter_child().is_ok();
            } else if is_wanted {
                self.next += 1;
                watch.count_nodes(u64::from(self.is_cut));
                return Ok(match self.tree.enter_child() {
                    Ok(()) => Task::Alive,
                    Err(_) => Task::DeadEnd,
                });
            } else {
                self.next += 1;
                self.tree.skip_children(1);
            }
        }
    }
}
