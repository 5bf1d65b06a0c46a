//! Cutting a search into numbered tasks, the same for everyone who walks it.
//!
//! A node's *weight* is the product of the numbers of children on the way to it. The first nodes to
//! reach a given weight are the tasks, along with any covers above them. Each thread and each
//! machine walks the top of the tree for itself and enters only its own tasks, so nothing is stored
//! or sent.

use super::tree::Tree;
use crate::base::limits::{Stopped, Watch};

#[derive(Clone)]
pub struct Tasks {
    pub tree: Tree,
    cut: u64,
    /// The weight of each open branch's children.
    weights: Vec<u64>,
    /// Whether the tree stands at a live node that has not been looked at.
    at_node: bool,
    passed: u64,
}

impl Tasks {
    /// Cuts `root` into about `wanted` tasks or more, if it has that many nodes.
    pub fn new(root: Tree, wanted: u64, watch: &mut Watch) -> Result<Tasks, Stopped> {
        let mut tasks = Tasks {
            tree: root,
            cut: wanted,
            weights: Vec::new(),
            at_node: true,
            passed: 0,
        };
        // Dead ends take their share of the weight with them.
        while wanted > 1 && tasks.cut < 1 << 50 {
            tasks.seek(wanted / 2, watch)?;
            let is_enough = tasks.passed > wanted / 2;
            tasks.tree.retreat(0);
            (tasks.at_node, tasks.passed) = (true, 0);
            if is_enough {
                break;
            }
            tasks.cut *= 8;
        }
        Ok(tasks)
    }

    /// Moves on to task `number`. Returns whether it is alive, or `None` if there is no such task.
    pub fn seek(&mut self, number: u64, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        loop {
            self.tree.check(watch)?;
            self.weights.truncate(self.tree.depth());
            let weight = self.weights.last().copied().unwrap_or(1);
            if std::mem::take(&mut self.at_node) {
                match self.tree.smallest_item().filter(|_| weight < self.cut) {
                    Some(item) => self
                        .weights
                        .push(weight.saturating_mul(self.tree.branch(item).into())),
                    None if self.pass() == number => return Ok(Some(true)),
                    None => {}
                }
            } else if !self.tree.has_child() {
                match self.tree.depth().checked_sub(1) {
                    Some(depth) => self.tree.retreat(depth),
                    None => return Ok(None),
                }
            } else if weight < self.cut {
                self.at_node = self.tree.enter_child().is_ok();
            } else if self.pass() == number {
                return Ok(Some(self.tree.enter_child().is_ok()));
            } else {
                self.tree.skip_children(1);
            }
        }
    }

    fn pass(&mut self) -> u64 {
        self.passed += 1;
        self.passed - 1
    }
}
