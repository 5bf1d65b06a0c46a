//! Counting without visiting every cover: a subproblem is counted once, and independent parts are
//! counted apart and multiplied.

use super::memo::Memo;
use super::tree::Tree;
use crate::base::count::Natural;
use crate::base::limits::Stopped;
use crate::cover::position::{Fork, Position};
use crate::cover::turn::{Outcome, Turn};

/// The work of looking a key up and storing it, which mostly misses the CPU's cache.
const WORK_A_LOOKUP: usize = 20;

/// Looking for parts costs as much as the rest of a node, and parts that are missed are still there
/// at the next. So after every so many looks in vain, one more node goes without; up to a limit.
const FAILURES_A_SKIP: u32 = 16;
const MAX_SKIPS: u32 = 15;

/// What is known of the node of an open branch.
#[derive(Clone)]
struct Subtotal {
    /// Of the children that are finished.
    covers: Natural,
    /// If the children are parts, how many are unfinished. They multiply, and others add.
    parts_left: Option<u32>,
    /// Where the node's key begins.
    key_start: usize,
}

#[derive(Clone)]
pub struct Counter {
    tree: Tree,
    /// Whether the tree stands at a live node that has not been looked at.
    is_at_node: bool,
    pub memo: Memo,
    subtotals: Vec<Subtotal>,
    /// Of the open branches, end to end.
    keys: Vec<u64>,
    /// Of the root, once it is finished.
    total: Natural,
    /// The looks for parts since one found any, and the nodes to pass before the next.
    failures: u32,
    skips: u32,
}

impl Counter {
    /// The memo may come from a count of another node of the same problem.
    pub fn new(root: Box<dyn Position>, memo: Memo) -> Counter {
        Counter {
            tree: Tree::new(root),
            is_at_node: true,
            memo,
            subtotals: Vec::new(),
            keys: Vec::new(),
            total: Natural::ZERO,
            failures: 0,
            skips: 0,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The covers that there are at least; at the end, all of them.
    pub fn found(&self) -> Natural {
        let mut found = self.total.clone();
        for subtotal in self.subtotals.iter().rev() {
            match subtotal.parts_left {
                None => found += &subtotal.covers,
                Some(1) => found *= &subtotal.covers,
                // A part that is yet to come may have no cover.
                Some(_) => found = Natural::ZERO,
            }
        }
        found
    }

    pub fn run(&mut self, turn: &mut Turn) -> Result<Outcome, Stopped> {
        loop {
            if std::mem::take(&mut self.is_at_node) {
                self.count_or_branch();
                turn.spend(WORK_A_LOOKUP)?;
            }
            while let Some(subtotal) = self.subtotals.pop_if(|last| {
                !self.tree.has_child() || last.parts_left.is_some() && last.covers == Natural::ZERO
            }) {
                self.close_branch(subtotal);
            }
            if self.subtotals.is_empty() {
                return Ok(Outcome::Exhausted);
            } else if turn.is_over() {
                return Ok(Outcome::TurnOver);
            }
            self.is_at_node = self.tree.step(turn)?;
            if !self.is_at_node {
                self.add_to_parent(&Natural::ZERO);
            }
        }
    }

    /// Counts a live node at once, if that can be done; otherwise opens a branch on it.
    fn count_or_branch(&mut self) {
        let one = Natural::from(1u64);
        if self.tree.position().live_count() == 0 {
            return self.add_to_parent(&one);
        }
        let key_start = self.keys.len();
        if self.tree.write_key(&mut self.keys)
            && let Some(known) = self.memo.get(&self.keys[key_start..]).cloned()
        {
            self.keys.truncate(key_start);
            return self.add_to_parent(&known);
        }
        let is_a_part = self
            .subtotals
            .last()
            .is_some_and(|last| last.parts_left.is_some());
        let parts = if is_a_part { None } else { self.split() };
        if parts.is_none() && self.tree.branch().is_none() {
            self.keys.truncate(key_start);
            return self.add_to_parent(&one);
        }
        self.subtotals.push(Subtotal {
            covers: if parts.is_some() { one } else { Natural::ZERO },
            parts_left: parts.map(|fork| fork.children),
            key_start,
        });
    }

    fn split(&mut self) -> Option<Fork> {
        if let Some(skips) = self.skips.checked_sub(1) {
            self.skips = skips;
            return None;
        }
        let parts = self.tree.split();
        self.failures = parts.map_or(self.failures.saturating_add(1), |_| 0);
        self.skips = (self.failures / FAILURES_A_SKIP).min(MAX_SKIPS);
        parts
    }

    fn close_branch(
        &mut self,
        Subtotal {
            covers, key_start, ..
        }: Subtotal,
    ) {
        self.tree.close_branch();
        self.add_to_parent(&covers);
        if key_start < self.keys.len() {
            self.memo.insert(&self.keys[key_start..], covers);
            self.keys.truncate(key_start);
        }
    }

    fn add_to_parent(&mut self, covers: &Natural) {
        let Some(parent) = self.subtotals.last_mut() else {
            return self.total += covers;
        };
        match &mut parent.parts_left {
            Some(left) => {
                *left -= 1;
                parent.covers *= covers;
            }
            None => parent.covers += covers,
        }
    }
}
