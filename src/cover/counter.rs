//! Counting the covers under a node: dancing links on top, with a memo while that pays, and bitsets
//! below.

use super::bitset::Bitsets;
use super::memo::{Memo, Subtree};
use super::tree::Tree;
use super::{Problem, Solver};
use crate::base::count::Natural;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;

/// A node with a memo costs about this many nodes of the bitsets, or of dancing links where those
/// cannot serve.
const MEMO_COST: [f64; 2] = [60.0, 2.0];
/// The share of the time without a memo that may go to trying one again.
const TRIAL_SHARE: f64 = 0.02;
/// The nodes of the first trial. Each later one has twice as many.
const FIRST_TRIAL: f64 = 200.0;
/// The first hits save little, but promise much: so this many of them earn this many nodes each.
const EARLY_HITS: u32 = 1000;
const EARLY_BONUS: f64 = 6.0;
/// The bitsets take a node whose children have fewer nodes than this under them. A larger child is
/// better squeezed into bitsets of its own.
const SMALL_SUBTREE: f64 = 2000.0;

/// Whether the memo pays, in nodes with a memo: each costs one, and a hit earns what it saves.
struct Account {
    credit: f64,
    is_open: bool,
    trial: f64,
    cost: f64,
    hits: u32,
}

impl Account {
    fn earn(&mut self, plain_nodes: f64) {
        self.credit += plain_nodes / self.cost;
        self.is_open |= self.credit >= self.trial;
    }

    fn hit(&mut self, plain_nodes: f64) {
        self.hits = self.hits.saturating_add(1);
        self.earn(
            plain_nodes
                + if self.hits <= EARLY_HITS {
                    EARLY_BONUS * self.cost
                } else {
                    0.0
                },
        );
    }

    fn spend(&mut self) {
        self.credit -= 1.0;
        if self.credit < 0.0 {
            (self.is_open, self.trial) = (false, 2.0 * self.trial);
        }
    }
}

pub struct Counter<'a> {
    memo: Option<Memo>,
    account: Account,
    bitsets: Option<Bitsets<'a>>,
    /// For each open branch of this count, its children so far.
    sums: Vec<Subtree>,
    /// For each depth, about how many nodes lie under one of a node's children.
    child_sizes: Vec<Option<f64>>,
    /// Of all calls, what lies in no open branch.
    total: Natural,
    /// Everything found, until it saturates.
    found: u128,
}

impl<'a> Counter<'a> {
    pub fn new(problem: &'a Problem, solver: &Solver) -> Counter<'a> {
        let is_auto = solver.engine == Engine::Auto;
        let memo = (is_auto && solver.memory > 0)
            .then(|| Memo::new(problem, solver.memory / solver.threads));
        let bitsets = Bitsets::new(problem, solver);
        let cost = MEMO_COST[usize::from(bitsets.is_none())];
        let account = Account {
            credit: FIRST_TRIAL,
            is_open: true,
            trial: FIRST_TRIAL,
            cost,
            hits: 0,
        };
        Counter {
            memo,
            account,
            bitsets,
            sums: Vec::new(),
            child_sizes: Vec::new(),
            total: Natural::ZERO,
            found: 0,
        }
    }

    /// All that was counted, also by a call that was stopped.
    pub fn into_total(mut self) -> Natural {
        self.sums.iter().for_each(|sum| self.total += &sum.covers);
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
        let limit = limit.map(u128::from);
        let mut is_alive = true;
        loop {
            let (subtree, stopped) = match is_alive {
                true => self.settle(tree, limit, watch),
                false => (
                    Some(Subtree {
                        covers: Natural::ZERO,
                        nodes: 1.0,
                    }),
                    None,
                ),
            };
            if let Some(subtree) = subtree {
                self.found = self.found.saturating_add(subtree.covers.saturated());
                self.add(&subtree);
            }
            let is_enough = limit.is_some_and(|limit| self.found >= limit);
            stopped
                .or(is_enough.then_some(Stopped::Enough))
                .map_or(Ok(()), Err)?;
            while !self.sums.is_empty() && !tree.has_child() {
                self.close_branch(tree);
            }
            if self.sums.is_empty() {
                return Ok(());
            }
            is_alive = tree.enter_child().is_ok();
            tree.check(watch)?;
        }
    }

    fn add(&mut self, subtree: &Subtree) {
        match self.sums.last_mut() {
            Some(sum) => {
                sum.covers += &subtree.covers;
                sum.nodes += subtree.nodes;
            }
            None => self.total += &subtree.covers,
        }
    }

    /// Counts a live node at once, if that can be done; otherwise opens a branch on it.
    fn settle(
        &mut self,
        tree: &mut Tree,
        limit: Option<u128>,
        watch: &mut Watch,
    ) -> (Option<Subtree>, Option<Stopped>) {
        let Some(item) = tree.smallest_item() else {
            return (
                Some(Subtree {
                    covers: Natural::Small(1),
                    nodes: 1.0,
                }),
                None,
            );
        };
        let (depth, live) = (tree.depth(), tree.links().live_count());
        let is_small = self
            .child_sizes
            .get(depth)
            .copied()
            .flatten()
            .map_or(live <= 32, |size| size < SMALL_SUBTREE);
        match (&mut self.memo, &mut self.bitsets) {
            (Some(memo), _) if self.account.is_open => {
                self.account.spend();
                watch.is_due(memo.work());
                if let Some(known) = memo.get(tree.links()) {
                    self.account.hit(known.nodes);
                    return (Some(known.clone()), None);
                }
            }
            (_, Some(bitsets)) if is_small && Bitsets::can_take(tree.links()) => {
                let wanted = limit.map_or(u64::MAX, |limit| (limit - self.found) as u64);
                let (tally, stopped) = bitsets.count(tree, wanted, watch);
                self.note_size(
                    depth,
                    tally.nodes as f64 / f64::from(tree.links().size(item)),
                );
                self.account.earn(TRIAL_SHARE * tally.nodes as f64);
                return (
                    Some(Subtree {
                        covers: tally.covers.into(),
                        nodes: tally.nodes as f64,
                    }),
                    stopped,
                );
            }
            _ => self.account.earn(TRIAL_SHARE),
        }
        tree.branch(item);
        self.sums.push(Subtree {
            covers: Natural::ZERO,
            nodes: 1.0,
        });
        (None, None)
    }

    fn close_branch(&mut self, tree: &mut Tree) {
        let Some(sum) = self.sums.pop() else { return };
        let (depth, children) = (tree.depth() - 1, tree.children());
        tree.retreat(depth);
        self.note_size(depth, sum.nodes / f64::from(children));
        self.add(&sum);
        if let (Some(memo), true) = (&mut self.memo, self.account.is_open) {
            memo.insert(tree.links(), sum);
        }
    }

    fn note_size(&mut self, depth: usize, size: f64) {
        self.child_sizes
            .resize(self.child_sizes.len().max(depth + 1), None);
        let size = size.min(16.0 * SMALL_SUBTREE);
        self.child_sizes[depth] =
            Some(self.child_sizes[depth].map_or(size, |mean| 0.75 * mean + 0.25 * size));
    }
}
