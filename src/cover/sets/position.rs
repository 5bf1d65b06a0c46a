//! The tree over the sets: what the children of a node are, and the stack of branches.

use std::sync::Arc;

use super::inference::Inference;
use super::masks;
use super::moves::{Current, Starved};
use super::node::Node;
use super::parts::{self, Splitter};
use super::picker::Picker;
use super::table::Table;
use super::weights::{ITEM_BITS, Weights};
use crate::base::cpu::Backend;
use crate::cover::Problem;
use crate::cover::position::{Fork, MAX_CHILDREN, Position};
use crate::cover::style::{Preference, Style};

/// An item with more options than this has them tried in turn, in any style. To drop them one by
/// one would take a look at the whole node for each.
const MAX_BINARY_SIZE: i32 = 32;

/// The most memory that the stack of the deepest possible search may take. Each method and
/// each thread has one.
const MAX_STACK_BYTES: u64 = 256 << 20;

const STEPS_A_UNIT: usize = 10;

/// What the children of a node are.
#[derive(Clone, Copy)]
enum Choice {
    /// Each option of an item, as listed in `Sets::listed`.
    Options { item: usize },
    /// The options of an item before the middle one, or the others.
    Halves { item: usize, middle: usize },
    /// An option, which an item may have asked for, is chosen; or it is dropped.
    Option { item: Option<usize>, option: usize },
    /// Each part, as a row in `Sets::listed`.
    Parts,
}

#[derive(Clone)]
struct Branch {
    /// Where `Sets::nodes` has its node.
    slot: usize,
    choice: Choice,
    /// What `Sets::listed` has for it.
    start: usize,
    end: usize,
}

#[derive(Clone)]
pub struct Sets {
    table: Arc<Table>,
    backend: Backend,
    style: Style,
    current: Current,
    /// Whether `current` is still the node of the last branch.
    is_at_branch: bool,
    inference: Inference,
    weights: Weights,
    picker: Picker,
    splitter: Splitter,
    branches: Vec<Branch>,
    /// Those before `free_slot` may be returned to. The others are kept for their memory.
    nodes: Vec<Node>,
    free_slot: usize,
    listed: Vec<u64>,
}

impl Sets {
    /// Whether the problem is small enough to be copied at each branch.
    pub fn can_take(problem: &Problem) -> bool {
        let (items, options) = (problem.item_count() as u64, problem.option_count() as u64);
        let fits = |depth: u64| depth.min(options) * (options / 8 + 16 * items) <= MAX_STACK_BYTES;
        // A cover has at most as many options as the shortest goes into the room of all items.
        let primary = problem.primary_count();
        let room: u64 = (0..primary)
            .map(|item| u64::from(problem.bounds_of(item).most))
            .sum();
        let length = |option| {
            problem
                .option(option)
                .filter(|&item| item < primary)
                .count()
        };
        let shortest = || {
            (0..problem.option_count())
                .map(length)
                .min()
                .unwrap_or(0)
                .max(1)
        };
        items < 1 << ITEM_BITS && (fits(room) || fits(room / shortest() as u64))
    }

    /// The root in the plain style, with its forced moves made; `None` if those lead to a dead end.
    pub fn new(table: Arc<Table>, backend: Backend) -> Option<Sets> {
        let (current, weights) = (
            Current::new(Node::root(&table)),
            Weights::new(table.primary),
        );
        Sets::at(table, backend, Style::PLAIN, current, weights)
    }

    fn at(
        table: Arc<Table>,
        backend: Backend,
        style: Style,
        mut current: Current,
        mut weights: Weights,
    ) -> Option<Sets> {
        weights.weighting = style.weighting;
        let mut sets = Sets {
            inference: Inference::new(&table, style, &mut current.node),
            picker: Picker::new(style.preference),
            table,
            backend,
            style,
            current,
            is_at_branch: false,
            weights,
            splitter: Splitter::default(),
            branches: Vec::new(),
            nodes: Vec::new(),
            free_slot: 0,
            listed: Vec::new(),
        };
        sets.settle().is_ok().then_some(sets)
    }

    /// One copy of the hot loops for each backend.
    fn settle(&mut self) -> Result<(), Starved> {
        self.current.forced.clear();
        self.backend.run(
            #[inline(always)]
            || self.inference.settle(&self.table, &mut self.current),
        )
    }

    #[inline(always)]
    fn choose_branch(&mut self) -> Option<(Choice, Fork)> {
        let (table, node) = (&*self.table, &self.current.node);
        let Some(item) = self.weights.best_item(node) else {
            // Nothing is needed, so what is left may be chosen or not.
            let option = masks::members(&node.live).next()?;
            return Some((Choice::Option { item: None, option }, Fork::even(2)));
        };
        let (count, need) = (node.options_of(item), node.needs[item]);
        if node.rooms[item] > 1 || self.style.is_binary && count <= MAX_BINARY_SIZE {
            let option = self.picker.first_option(table, &mut self.current, item)?;
            let fork = Fork {
                children: 2,
                first_share: f64::from(need) / f64::from(count),
            };
            return Some((
                Choice::Option {
                    item: Some(item),
                    option,
                },
                fork,
            ));
        }
        let start = self.listed.len();
        let mut options = masks::common(&node.live, &table.holders[item]);
        if count as u32 > MAX_CHILDREN && self.style.preference == Preference::Given {
            let middle = options.nth(count as usize / 2)?;
            return Some((Choice::Halves { item, middle }, Fork::even(2)));
        }
        options.for_each(|option| self.listed.push(option as u64));
        self.picker.shuffle(&mut self.listed[start..]);
        Some((Choice::Options { item }, Fork::even(count as u32)))
    }

    /// Opens a branch, which has all that was listed since `start`.
    #[inline(always)]
    fn open(&mut self, choice: Choice, start: usize) {
        let (slot, end) = (self.free_slot, self.listed.len());
        if slot == self.nodes.len() {
            self.nodes.push(Node::default());
        }
        self.nodes[slot].copy_from(&self.current.node);
        self.free_slot += 1;
        self.branches.push(Branch {
            slot,
            choice,
            start,
            end,
        });
        self.is_at_branch = true;
        self.current.steps += 40 + self.table.items / 2 + self.table.words / 4;
    }

    /// Drops the branches below `depth`, and returns to the node of the one there.
    #[inline(always)]
    fn return_to(&mut self, depth: usize) {
        let Branch { slot, end, .. } = self.branches[depth];
        if !(self.is_at_branch && self.branches.len() == depth + 1) {
            self.current.return_to(&self.nodes[slot]);
            self.current.steps += 30 + self.table.items / 4 + self.table.words / 4;
        }
        self.listed.truncate(end);
        self.branches.truncate(depth + 1);
        (self.free_slot, self.is_at_branch) = (slot + 1, false);
    }

    /// Makes the move that leads to a child. Returns the item that this is a try for.
    #[inline(always)]
    fn make_move(&mut self, depth: usize, child: usize) -> Option<usize> {
        let (table, current) = (&*self.table, &mut self.current);
        let Branch { choice, start, .. } = self.branches[depth];
        match (choice, child) {
            (Choice::Options { item }, _) => {
                current.choose(table, self.listed[start + child] as usize);
                return Some(item);
            }
            (Choice::Option { item, option }, 0) => {
                current.choose(table, option);
                return item;
            }
            (Choice::Option { option, .. }, _) => {
                masks::remove_one(&mut current.node.live, option);
                // Only the root is returned to after its last child. So the stack grows with the
                // options that are chosen, however many are dropped.
                self.free_slot -= usize::from(depth > 0);
            }
            (Choice::Halves { item, middle }, _) => {
                for mask in &table.holders[item] {
                    let before = masks::before(middle, mask.word);
                    let half = if child == 0 { !before } else { before };
                    current.node.live[mask.word] &= !(mask.bits & half);
                }
            }
            (Choice::Parts, _) => {
                let part = &self.listed[start + child * table.words..][..table.words];
                parts::focus(table, current, part);
            }
        }
        None
    }
}

impl Position for Sets {
    fn branch(&mut self) -> Option<Fork> {
        let start = self.listed.len();
        self.backend.run(
            #[inline(always)]
            || {
                let (choice, fork) = self.choose_branch()?;
                self.open(choice, start);
                Some(fork)
            },
        )
    }

    fn branch_on(&mut self, option: usize) -> Option<Fork> {
        let (item, option) = (None, self.table.places[option] as usize);
        self.open(Choice::Option { item, option }, self.listed.len());
        Some(Fork::even(2))
    }

    fn split(&mut self) -> Option<Fork> {
        let start = self.listed.len();
        let parts = self.backend.run(
            #[inline(always)]
            || (self.splitter).split(&self.table, &mut self.current, &mut self.listed),
        );
        if parts < 2 {
            self.listed.truncate(start);
            return None;
        }
        self.open(Choice::Parts, start);
        Some(Fork::even(parts))
    }

    fn enter(&mut self, depth: usize, child: u32) -> bool {
        let tried = self.backend.run(
            #[inline(always)]
            || {
                self.return_to(depth);
                self.make_move(depth, child as usize)
            },
        );
        let settled = self.settle();
        if let Some(item) = tried {
            self.weights.note_try(item, settled.is_err());
        }
        if let Err(Starved(item)) = settled {
            self.weights.note_starved(item);
        }
        settled.is_ok()
    }

    fn retreat(&mut self) {
        if !self.branches.is_empty() {
            self.return_to(0);
            self.branches.clear();
            self.listed.clear();
            self.free_slot = 0;
        }
    }

    fn drop_options(&mut self, options: &[usize]) -> bool {
        for &option in options {
            masks::remove_one(
                &mut self.current.node.live,
                self.table.places[option] as usize,
            );
        }
        self.is_at_branch = false;
        self.settle().is_ok()
    }

    fn chosen(&self) -> &[usize] {
        &self.current.chosen
    }

    fn live_count(&self) -> usize {
        self.current.node.live_count
    }

    fn list_live(&self, options: &mut Vec<usize>) {
        let live = masks::members(&self.current.node.live);
        options.extend(live.map(|option| self.table.options[option]));
    }

    /// The live options tell which items are open, and what colours are left. Only bounds add more.
    fn write_key(&mut self, key: &mut Vec<u64>) -> bool {
        let node = &self.current.node;
        for words in node.live.chunks(masks::BITS) {
            let header = key.len();
            key.push(0);
            for (place, &word) in words.iter().enumerate().filter(|&(_, &word)| word != 0) {
                key[header] |= 1 << place;
                key.push(word);
            }
        }
        if self.table.has_bounds {
            for item in (0..self.table.primary).filter(|&item| parts::binds(node, item)) {
                let room = node.rooms[item].min(node.options_of(item));
                let (need, room) = (node.needs[item] as u64, room as u64);
                key.push((item as u64) << (64 - ITEM_BITS) | need << 25 | room);
            }
        }
        self.current.steps += self.table.words + 2 * key.len();
        true
    }

    fn take_work(&mut self) -> usize {
        let work = self.current.steps / STEPS_A_UNIT;
        self.current.steps %= STEPS_A_UNIT;
        work
    }

    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>> {
        let (table, weights) = (self.table.clone(), self.weights.clone());
        let sets = Sets::at(table, self.backend, style, self.current.clone(), weights)?;
        Some(Box::new(sets))
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
