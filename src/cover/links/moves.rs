//! What a search does with the matrix: take a branch, take what that forces, and undo.

use fixedbitset::FixedBitSet;

use super::arena::Arena;
use super::matrix::{Height, Matrix};
use super::sharing::{self, Sharing};
use crate::cover::Problem;

/// A state that [`Links::undo_to`] can return to.
#[derive(Clone, Copy)]
pub struct Mark {
    height: Height,
    /// How many items [`Sharing`] had closed.
    closed: usize,
}

/// A dead end: this open item has no way left to be covered.
pub struct Starved(pub usize);

/// A problem, part of the way through a search.
#[derive(Clone)]
pub struct Links {
    matrix: Matrix,
    /// Only a problem with colours or bounds pays for them.
    sharing: Option<Box<Sharing>>,
}

impl Links {
    pub fn new(problem: &Problem) -> Links {
        let mut arena = Arena::new(problem);
        let is_shared = problem.has_colors() || problem.has_bounds();
        let sharing = is_shared.then(|| Box::new(Sharing::new(problem, &mut arena)));
        Links {
            matrix: Matrix::new(problem, arena),
            sharing,
        }
    }

    /// Takes the child of `item` that belongs to `node`, one of its ring: chooses that node's
    /// option. With bounds, the head has a child too, in which the item takes no more options.
    #[inline]
    pub fn take(&mut self, item: usize, node: usize) {
        match &mut self.sharing {
            None => self.matrix.choose(self.matrix.arena.node(node).option),
            Some(sharing) => sharing.take(&mut self.matrix, item, node),
        }
    }

    /// Whether an open item must take one more option, and no further one.
    pub fn takes_just_one(&self, item: usize) -> bool {
        (self.sharing.as_ref()).is_none_or(|sharing| sharing.takes_just_one(item))
    }

    /// Hides an item's options but for half number 0 or 1.
    #[cold]
    pub fn keep_half(&mut self, item: usize, half: u32) {
        let options: Vec<usize> = self.options(item).collect();
        let (first, second) = options.split_at(options.len() / 2);
        for &option in if half == 0 { second } else { first } {
            sharing::hide(&mut self.matrix, option as u32);
        }
    }

    /// Takes the only child of each item that has just one, until no item does.
    #[inline]
    pub fn take_forced(&mut self) -> Result<(), Starved> {
        let mut next = 0;
        while let Some(item) = self.next_forced(&mut next)? {
            self.take(item, self.below(item));
        }
        Ok(())
    }

    /// The first urgent item from number `next` on that has just one child. Moves `next` past it.
    #[inline(always)]
    pub fn next_forced(&mut self, next: &mut usize) -> Result<Option<usize>, Starved> {
        while let Some(item) = self.matrix.urgent.get(*next) {
            let item = item as usize;
            *next += 1;
            match self.matrix.arena.size(item) {
                ..=0 => return Err(Starved(item)),
                1 => return Ok(Some(item)),
                _ => {} // It was closed in the meantime, or has come to need less.
            }
        }
        self.matrix.urgent.clear();
        Ok(None)
    }

    /// The present state, in which nothing may be forced.
    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            height: self.matrix.height(),
            closed: self.sharing.as_deref().map_or(0, Sharing::closed_count),
        }
    }

    #[inline]
    pub fn undo_to(&mut self, mark: Mark) {
        match &mut self.sharing {
            None => self.matrix.uncover_to(mark.height),
            Some(sharing) => sharing.undo_to(&mut self.matrix, mark.height, mark.closed),
        }
    }

    /// The options chosen so far, oldest first.
    #[inline]
    pub fn chosen(&self) -> &[usize] {
        &self.matrix.chosen
    }

    #[inline]
    pub fn open_items(&self) -> &FixedBitSet {
        &self.matrix.open
    }

    /// After [`Links::take_forced`] has failed: the items that became urgent on the way.
    #[inline]
    pub fn urgent_items(&self) -> &[u32] {
        self.matrix.urgent.as_slice()
    }

    /// The number of ways to branch on an open item.
    #[inline]
    pub fn size(&self, item: usize) -> u32 {
        self.matrix.arena.size(item) as u32
    }

    /// The number of options that are not hidden.
    #[inline]
    pub fn live_count(&self) -> usize {
        self.matrix.trail.spare()
    }

    /// The next node of a ring. An item's number is also that of its head.
    #[inline]
    pub fn below(&self, node: usize) -> usize {
        self.matrix.arena.below(node)
    }

    /// An item's live options.
    #[inline]
    pub fn options(&self, item: usize) -> impl Iterator<Item = usize> + '_ {
        let arena = &self.matrix.arena;
        let mut next = arena.below(item);
        std::iter::from_fn(move || {
            if next == item {
                return None;
            }
            let node = arena.node(next);
            next = node.down as usize;
            Some(node.option as usize)
        })
    }

    /// The number of options hidden since `mark`: a measure of work.
    #[inline]
    pub fn hidden_since(&self, mark: Mark) -> usize {
        self.matrix.trail.len() - mark.height.hidden
    }

    /// The open items that have lost an option since `mark`, perhaps repeatedly.
    pub fn touched_since(&self, mark: Mark) -> impl Iterator<Item = usize> + '_ {
        let Matrix { arena, open, .. } = &self.matrix;
        let hidden = &self.matrix.trail.as_slice()[mark.height.hidden..];
        let nodes = hidden.iter().flat_map(|&option| arena.nodes_of(option));
        let items = nodes.map(|node| arena.node(node).item as usize);
        items.filter(|&item| open.contains(item))
    }
}
