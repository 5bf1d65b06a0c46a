//! The steps of Algorithm X: choosing an option, covering its items, and uncovering them.

use fixedbitset::FixedBitSet;

use super::arena::Arena;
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
    primary: usize,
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
            urgent.push_if(arena.size(item) <= 1, item as u32);
        }
        Matrix {
            arena,
            primary,
            open,
            chosen: Vec::with_capacity(primary.min(USUAL_DEPTH)),
            trail: Stack::with_room(problem.option_count()),
            urgent,
        }
    }

    #[inline]
    pub fn height(&self) -> Height {
        Height {
            hidden: self.trail.len,
            chosen: self.chosen.len(),
        }
    }

    /// Puts a live option in the cover, and covers its items. It is hidden along with its rivals.
    #[inline]
    pub fn choose(&mut self, option: u32) {
        self.chosen.push(option as usize);
        // All are closed first, so that none of them looks starved as its options go.
        for node in self.arena.nodes_of(option) {
            let item = self.arena.node(node).item as usize;
            if item < self.primary {
                self.close(item);
            }
        }
        for node in self.arena.nodes_of(option) {
            self.cover(self.arena.node(node).item as usize);
        }
    }

    /// Covers an item that is closed or secondary: hides every option that has it.
    #[inline(always)]
    pub fn cover(&mut self, item: usize) {
        let mut node = self.arena.below(item);
        while node != item {
            let rival = self.arena.node(node);
            self.hide(rival.option);
            node = rival.down as usize;
        }
    }

    #[inline(always)]
    fn hide(&mut self, option: u32) {
        self.trail.push(option);
        // Whether an item becomes urgent is too erratic for the CPU to predict.
        self.arena
            .hide(option, |item, size| self.urgent.push_if(size <= 1, item));
    }

    /// Undoes every [`Matrix::choose`] since `height`.
    #[inline]
    pub fn uncover_to(&mut self, height: Height) {
        for index in height.chosen..self.chosen.len() {
            for node in self.arena.nodes_of(self.chosen[index] as u32) {
                let item = self.arena.node(node).item as usize;
                if item < self.primary {
                    self.reopen(item);
                }
            }
        }
        self.unhide_to(height);
    }

    /// Unhides the options hidden since `height`, the latest first, and forgets those chosen since.
    #[inline]
    pub fn unhide_to(&mut self, height: Height) {
        for &option in self.trail.as_slice()[height.hidden..].iter().rev() {
            self.arena.unhide(option);
        }
        self.trail.len = height.hidden;
        self.chosen.truncate(height.chosen);
        self.urgent.clear();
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

/// A stack whose room is made beforehand, so that a push needs no branch.
#[derive(Clone)]
pub struct Stack {
    slots: Vec<u32>,
    len: usize,
}

impl Stack {
    fn with_room(room: usize) -> Stack {
        Stack {
            slots: vec![0; room],
            len: 0,
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        &self.slots[..self.len]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The room that is left.
    #[inline]
    pub fn spare(&self) -> usize {
        self.slots.len() - self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<u32> {
        (index < self.len).then(|| self.slots[index])
    }

    #[inline]
    pub fn push(&mut self, value: u32) {
        self.push_if(true, value);
    }

    /// There must be room for `value` either way.
    #[inline]
    fn push_if(&mut self, condition: bool, value: u32) {
        self.slots[self.len] = value;
        self.len += usize::from(condition);
    }

    /// Pushes, and makes more room if there is none.
    #[inline]
    pub fn push_growing(&mut self, value: u32) {
        if self.spare() == 0 {
            self.slots.push(0);
        }
        self.push(value);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}
