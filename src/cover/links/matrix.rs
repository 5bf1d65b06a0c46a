//! The steps of Algorithm X: choosing an option, covering its items, and uncovering them.

use fixedbitset::FixedBitSet;

use super::arena::Arena;
use super::stack::{Pusher, Stack};
use crate::cover::Problem;

/// Added to the size of an item that is not open, so that it never looks forced or starved. A
/// problem has fewer nodes than this.
const NOT_OPEN: i32 = 1 << 30;

/// Room for this many chosen options is made at once: enough for most covers, and little to waste.
const USUAL_DEPTH: usize = 1024;

/// The lengths of the matrix's stacks, to which they can be cut back.
#[derive(Clone, Copy)]
pub struct Height {
    pub hidden: usize,
    pub chosen: usize,
}

/// What is left of a problem after some options were chosen, and the way back.
#[derive(Clone)]
pub struct Matrix {
    pub arena: Arena,
    /// The primary items that may take another option.
    pub open: FixedBitSet,
    /// The chosen options, oldest first.
    pub chosen: Vec<usize>,
    /// The hidden options, oldest first.
    pub trail: Stack,
    /// The open items whose size has fallen to 1 or 0 since the last branch.
    pub urgent: Stack,
}

impl Matrix {
    /// Every option is live, and every primary item is open.
    pub fn new(problem: &Problem, mut arena: Arena) -> Matrix {
        let primary = problem.primary_count();
        for secondary in primary..problem.item_count() {
            arena.add_to_size(secondary, NOT_OPEN);
        }
        let mut open = FixedBitSet::with_capacity(primary);
        open.insert_range(..);
        // Without bounds, sizes only fall on the way down, so an item is urgent at 1 and again at
        // 0.
        let mut urgent = Stack::with_room(2 * primary + 1);
        for item in 0..primary {
            if arena.size(item) <= 1 {
                urgent.push(item as u32);
            }
        }
        Matrix {
            arena,
            open,
            chosen: Vec::with_capacity(primary.min(USUAL_DEPTH)),
            trail: Stack::with_room(problem.option_count()),
            urgent,
        }
    }

    #[inline]
    pub fn height(&self) -> Height {
        Height {
            hidden: self.trail.len(),
            chosen: self.chosen.len(),
        }
    }

    /// Puts a live option in the cover, and covers its items. It is hidden along with its rivals.
    #[inline]
    pub fn choose(&mut self, option: u32) {
        self.chosen.push(option as usize);
        // All are closed first, so that none of them looks starved as its options go.
        self.close_or_reopen_items(option);
        let (mut trail, mut urgent) = (self.trail.pusher(), self.urgent.pusher());
        for node in self.arena.nodes_of(option) {
            let item = self.arena.node(node).item as usize;
            cover(&mut self.arena, item, &mut trail, &mut urgent);
        }
    }

    /// Undoes every [`Matrix::choose`] since `height`.
    #[inline]
    pub fn uncover_to(&mut self, height: Height) {
        for index in height.chosen..self.chosen.len() {
            self.close_or_reopen_items(self.chosen[index] as u32);
        }
        self.unhide_to(height);
    }

    /// Unhides the options hidden since `height`, the latest first, and forgets those chosen since.
    #[inline]
    pub fn unhide_to(&mut self, height: Height) {
        for &option in self.trail.as_slice()[height.hidden..].iter().rev() {
            self.arena.unhide(option);
        }
        self.trail.truncate(height.hidden);
        self.chosen.truncate(height.chosen);
        self.urgent.clear();
    }

    /// Closes the primary items of an option if they are open, and reopens them if they are closed.
    #[inline(always)]
    fn close_or_reopen_items(&mut self, option: u32) {
        let primary = self.open.len();
        self.arena.for_each_item(option, |item, size| {
            if item < primary {
                *size ^= NOT_OPEN;
                self.open.toggle(item);
            }
        });
    }

    #[inline]
    pub fn close(&mut self, item: usize) {
        self.arena.add_to_size(item, NOT_OPEN);
        self.open.toggle(item);
    }

    #[inline]
    pub fn reopen(&mut self, item: usize) {
        self.arena.add_to_size(item, -NOT_OPEN);
        self.open.toggle(item);
    }
}

/// Covers an item that is closed or secondary: hides every option that has it.
#[inline(always)]
pub fn cover(arena: &mut Arena, item: usize, trail: &mut Pusher, urgent: &mut Pusher) {
    arena.hide_ring(
        item,
        |option| trail.push_if(true, option),
        // Whether an item becomes urgent is too erratic for the CPU to predict.
        |item, size| urgent.push_if(size <= 1, item),
    );
}
