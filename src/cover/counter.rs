//! Counting the covers under a node: dancing links on top, with a memo while that pays, and bitsets
//! below.

use super::bitset::Bitsets;
use super::memo::{Memo, Subtree};
use super::payoff::Payoff;
use super::tree::Tree;
use crate::base::count::Natural;
use crate::base::limits::{Stopped, Watch};

/// The bitsets take a node whose children have fewer nodes than this under them. A larger child is
/// better squeezed into bitsets of its own.
const SMALL_SUBTREE: f64 = 2000.0;

/// Until a subtree at its depth has been measured, a node is small if its live options fit one word
/// of the bitsets.
const FEW_OPTIONS: usize = 32;

/// A subtree counts as at most this large, so that the mean soon recovers from one giant.
const MAX_NOTED_SIZE: f64 = 16.0 * SMALL_SUBTREE;

/// The weight of the latest subtree in the mean. Sizes drift as the search moves on, so it is high.
const LATEST_WEIGHT: f64 = 0.25;

pub struct Counter<'a> {
    memo: Option<Memo>,
    payoff: Payoff,
    bitsets: Option<Bitsets<'a>>,
    /// For each open branch of this count, its children so far.
    sums: Vec<Subtree>,
    child_sizes: ChildSizes,
    /// Of all calls, what lies in no open branch.
    total: Natural,
    /// Everything found, until it saturates.
    found: u128,
}

impl<'a> Counter<'a> {
    pub fn new(memo: Option<Memo>, bitsets: Option<Bitsets<'a>>) -> Counter<'a> {
        Counter {
            memo,
            payoff: Payoff::new(bitsets.is_some()),
            bitsets,
            sums: Vec::new(),
            child_sizes: ChildSizes::default(),
            total: Natural::ZERO,
            found: 0,
        }
    }

    /// All that was counted, also by a call that was stopped.
    pub fn into_total(mut self) -> Natural {
        for sum in &self.sums {
            self.total += &sum.covers;
        }
        self.total
    }

    /// Counts under the live node at which `tree` stands, until this counter has found `limit`
    /// covers.
    pub fn count(
        &mut self,
        tree: &mut Tree,
        limit: Option<u64>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let mut is_alive = true;
        loop {
            if is_alive {
                self.count_or_branch(tree, limit, watch)?;
            } else {
                self.add_found(&Subtree::node(0));
            }
            if limit.is_some_and(|limit| self.found >= limit.into()) {
                return Err(Stopped::Enough);
            }
            while !self.sums.is_empty() && !tree.has_child() {
                self.close_branch(tree);
            }
            if self.sums.is_empty() {
                return Ok(());
            }
            is_alive = tree.enter_child().is_ok();
            watch.count_nodes(1);
            tree.check(watch)?;
        }
    }

    /// Counts a live node at once, if that can be done; otherwise opens a branch on it.
    fn count_or_branch(
        &mut self,
        tree: &mut Tree,
        limit: Option<u64>,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let Some(item) = tree.smallest_item() else {
            self.add_found(&Subtree::node(1));
            return Ok(());
        };
        if let Some(memo) = &mut self.memo
            && self.payoff.is_memo_on()
        {
            self.payoff.note_lookup();
            // If a look is due, the next `Tree::check` takes it.
            watch.is_due(memo.work());
            if let Some(known) = memo.get(tree.links()).cloned() {
                self.payoff.note_hit(known.nodes);
                self.add_found(&known);
                return Ok(());
            }
        } else if let Some(bitsets) = &mut self.bitsets
            && self.child_sizes.are_small(tree)
            && Bitsets::can_take(tree.links())
        {
            let wanted = limit.map_or(u64::MAX, |limit| limit - self.found as u64);
            let (totals, outcome) = bitsets.count(tree, wanted, watch);
            let (covers, nodes) = (totals.covers.into(), totals.nodes as f64);
            let children = f64::from(tree.links().size(item));
            self.child_sizes.note(tree.depth(), nodes / children);
            self.payoff.note_plain_search(nodes);
            self.add_found(&Subtree { covers, nodes });
            return outcome;
        } else {
            self.payoff.note_plain_search(1.0);
        }
        tree.branch(item);
        self.sums.push(Subtree::node(0));
        Ok(())
    }

    /// Leaves the last branch, all of whose children are counted.
    fn close_branch(&mut self, tree: &mut Tree) {
        let Some(sum) = self.sums.pop() else { return };
        let (depth, children) = (tree.depth() - 1, tree.children());
        tree.retreat(depth);
        self.child_sizes
            .note(depth, sum.nodes / f64::from(children));
        self.add_to_parent(&sum);
        if let Some(memo) = &mut self.memo
            && self.payoff.is_memo_on()
        {
            memo.insert(tree.links(), sum);
        }
    }

    #[inline]
    fn add_found(&mut self, subtree: &Subtree) {
        self.found = self.found.saturating_add(subtree.covers.saturated());
        self.add_to_parent(subtree);
    }

    fn add_to_parent(&mut self, subtree: &Subtree) {
        match self.sums.last_mut() {
            Some(sum) => {
                sum.covers += &subtree.covers;
                sum.nodes += subtree.nodes;
            }
            None => self.total += &subtree.covers,
        }
    }
}

/// For each depth, a moving mean of the number of nodes under one of a node's children.
#[derive(Default)]
struct ChildSizes(Vec<Option<f64>>);

impl ChildSizes {
    fn note(&mut self, depth: usize, size: f64) {
        if self.0.len() <= depth {
            self.0.resize(depth + 1, None);
        }
        let size = size.min(MAX_NOTED_SIZE);
        self.0[depth] = Some(match self.0[depth] {
            Some(mean) => (1.0 - LATEST_WEIGHT) * mean + LATEST_WEIGHT * size,
            None => size,
        });
    }

    /// Whether the children of the node at which `tree` stands are likely to be small.
    fn are_small(&self, tree: &Tree) -> bool {
        match self.0.get(tree.depth()) {
            Some(&Some(mean)) => mean < SMALL_SUBTREE,
            _ => tree.links().live_count() <= FEW_OPTIONS,
        }
    }
}
