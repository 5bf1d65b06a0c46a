//! Algorithm X over the links: which item to branch on, and the stack of branches.

use super::moves::{Links, Mark, Starved};
use crate::cover::Problem;
use crate::cover::position::{Fork, MAX_CHILDREN, Position};
use crate::cover::style::{Style, Weighting};

/// With more primary items than this, looking at all of them for each branch would make a deep
/// search quadratic.
const MAX_FULL_SCAN: usize = 8192;

/// In place of a full scan, this many open items are looked at, beside those that have just shrunk.
/// It is enough for a fair choice, and costs about as much as the move did.
const PARTIAL_SCAN: usize = 128;

/// The work of a node, in the units of a `Watch`, beside a unit for each option that it hides.
const WORK_A_NODE: usize = 4;

/// Looking for the smallest item costs about a unit of work for this many primary items.
const ITEMS_A_UNIT: usize = 32;

/// What a dead end adds to the weight of the item that starved. Those that led there get 1 each.
const STARVED_WEIGHT: u16 = 4;

/// An item whose ways to be covered, its children, are being tried in turn.
#[derive(Clone)]
struct Branch {
    item: usize,
    is_halved: bool,
    /// A node of the item's ring, and how far below the head it is.
    node: usize,
    walked: u32,
    /// The state in which the branch was opened.
    mark: Mark,
}

#[derive(Clone)]
pub struct Dance {
    pub(super) links: Links,
    branches: Vec<Branch>,
    /// By primary item: how much it has had to do with dead ends. Breaking ties towards the
    /// heaviest item halves the search on hard Sudoku.
    weights: Vec<u16>,
    is_weighing: bool,
    work: usize,
}

impl Dance {
    /// The root, with its forced moves made; `None` if those lead to a dead end.
    pub fn new(problem: &Problem, style: Style) -> Option<Dance> {
        let mut dance = Dance::unforced(problem, style);
        dance.links.take_forced().ok()?;
        Some(dance)
    }

    /// The root, before its forced moves.
    pub(super) fn unforced(problem: &Problem, style: Style) -> Dance {
        Dance {
            links: Links::new(problem),
            branches: Vec::new(),
            weights: vec![0; problem.primary_count()],
            is_weighing: style.weighting != Weighting::Fixed,
            work: 0,
        }
    }

    /// The item of the branch at `depth`.
    pub(super) fn item_at(&self, depth: usize) -> usize {
        self.branches[depth].item
    }

    /// Undoes all since the branch at `depth` was opened, and returns its mark.
    #[inline(always)]
    pub(super) fn return_to(&mut self, depth: usize) -> Mark {
        self.branches.truncate(depth + 1);
        let mark = self.branches[depth].mark;
        self.links.undo_to(mark);
        mark
    }

    /// Moves from the branch at `depth` to a child, but makes no forced move.
    #[inline(always)]
    pub(super) fn take_child(&mut self, depth: usize, child: u32) {
        let branch = &mut self.branches[depth];
        if branch.is_halved {
            self.links.keep_half(branch.item, child);
        } else {
            while branch.walked <= child {
                branch.node = self.links.below(branch.node);
                branch.walked += 1;
            }
            self.links.take(branch.item, branch.node);
        }
    }

    /// The open item of least size; of several, the heaviest, and then the first.
    #[inline]
    fn smallest_item(&self) -> Option<usize> {
        // One integer holds all three criteria, so that the scan needs no branch.
        let key = |item: usize| {
            let size = self.links.size(item).min(u16::MAX.into());
            u64::from(size) << 48 | u64::from(!self.weights[item]) << 32 | item as u64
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

    fn note_dead_end(&mut self, starved: usize) {
        let weights = &mut self.weights[..];
        for &item in self.links.urgent_items() {
            weights[item as usize] = weights[item as usize].saturating_add(1);
        }
        weights[starved] = weights[starved].saturating_add(STARVED_WEIGHT);
        if weights[starved] == u16::MAX {
            weights.iter_mut().for_each(|weight| *weight /= 2);
        }
    }
}

impl Position for Dance {
    fn branch(&mut self) -> Option<Fork> {
        let item = self.smallest_item()?;
        let size = self.links.size(item);
        let is_halved = size > MAX_CHILDREN && self.links.takes_just_one(item);
        self.branches.push(Branch {
            item,
            is_halved,
            node: item,
            walked: 0,
            mark: self.links.mark(),
        });
        Some(Fork::even(if is_halved { 2 } else { size }))
    }

    fn enter(&mut self, depth: usize, child: u32) -> bool {
        let mark = self.return_to(depth);
        self.take_child(depth, child);
        let forced = self.links.take_forced();
        let scan = self.links.open_items().len() / ITEMS_A_UNIT;
        self.work += WORK_A_NODE + self.links.hidden_since(mark) + scan;
        if let (Err(Starved(item)), true) = (&forced, self.is_weighing) {
            self.note_dead_end(*item);
        }
        forced.is_ok()
    }

    fn retreat(&mut self) {
        if let Some(first) = self.branches.first() {
            self.links.undo_to(first.mark);
            self.branches.clear();
        }
    }

    fn chosen(&self) -> &[usize] {
        self.links.chosen()
    }

    fn live_count(&self) -> usize {
        self.links.live_count()
    }

    fn list_live(&self, options: &mut Vec<usize>) {
        for item in self.links.open_items().ones() {
            options.extend(self.links.options(item));
        }
        options.sort_unstable();
        options.dedup();
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>> {
        Some(Box::new(Dance {
            links: self.links.clone(),
            branches: Vec::new(),
            weights: self.weights.clone(),
            is_weighing: style.weighting != Weighting::Fixed,
            work: 0,
        }))
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
