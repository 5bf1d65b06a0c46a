//! Colours and bounds: the two ways in which chosen options can share an item.
//!
//! # Colours
//!
//! Options may share a secondary item if they give it the same colour. So the first option to
//! colour an item does not cover it, but *purifies* it: only the options that disagree are hidden.
//! Those that remain all agree, and choosing one of them later leaves the item as it is.
//!
//! ```text
//! option 0    A      X:red
//! option 1    B      X:red         choose 0        option 1    B      X:red
//! option 2    B      X:blue        ------->
//! option 3    B      X
//! ```
//!
//! # Bounds
//!
//! A primary item with bounds must be in `least` to `most` chosen options. It stays open until it
//! has `most`, and is covered only then. To reach each set of its options once, a branch on it
//! asks which of them is the *first* in the set, and hides the ones above that. With options p, q
//! and r, and no use so far:
//!
//! ```text
//! child                                  bounds 2:3    bounds 1:3    bounds 0:3
//! choose p                                   yes           yes           yes
//! hide p, choose q                           yes           yes           yes
//! hide p and q, choose r                   too few         yes           yes
//! hide all, close the item as it is        too few       too few         yes
//! ```
//!
//! So an item's size, its number of children, is its live options, plus one, less the options that
//! it still needs. For bounds 1:1 that is the number of live options, as ever.

use super::arena::Arena;
use super::matrix::{Height, Matrix};
use crate::cover::problem::{Bounds, Problem};

#[derive(Clone)]
pub struct Sharing {
    /// By node.
    colors: Vec<Option<u32>>,
    /// By primary item.
    bounds: Vec<Bounds>,
    /// By item: how many chosen options it is in.
    uses: Vec<u32>,
    /// The primary items that take no more options, oldest first.
    closed: Vec<usize>,
}

impl Sharing {
    /// Also corrects the sizes in a new `arena` for the options that each item needs.
    pub fn new(problem: &Problem, arena: &mut Arena) -> Sharing {
        let mut bounds = Vec::with_capacity(problem.primary_count());
        for item in 0..problem.primary_count() {
            let Bounds { least, most } = problem.bounds_of(item);
            // Needing one more than there are is as hopeless as needing any more, and fits an
            // `i32`.
            let least = least.min(arena.size(item) as u32 + 1);
            arena.add_to_size(item, 1 - least as i32);
            bounds.push(Bounds { least, most });
        }
        let mut colors = vec![None; problem.item_count()];
        colors.extend((0..problem.entries().len()).map(|entry| problem.color(entry)));
        Sharing {
            colors,
            bounds,
            uses: vec![0; problem.item_count()],
            closed: Vec::new(),
        }
    }

    pub fn takes_just_one(&self, item: usize) -> bool {
        let Bounds { least, most } = self.bounds[item];
        least == most && self.uses[item] + 1 == most
    }

    pub fn closed_count(&self) -> usize {
        self.closed.len()
    }

    /// Takes the child of `item` in which `node` is the first to be chosen. If that is the head,
    /// none is.
    pub fn take(&mut self, matrix: &mut Matrix, item: usize, node: usize) {
        while matrix.arena.below(item) != node {
            let above = matrix.arena.below(item);
            hide(matrix, matrix.arena.node(above).option);
        }
        if node == item {
            self.close(matrix, item);
        } else {
            self.choose(matrix, matrix.arena.node(node).option);
        }
    }

    fn choose(&mut self, matrix: &mut Matrix, option: u32) {
        matrix.chosen.push(option as usize);
        hide(matrix, option);
        for node in matrix.arena.nodes_of(option) {
            let item = matrix.arena.node(node).item as usize;
            self.uses[item] += 1;
            let uses = self.uses[item];
            match self.bounds.get(item) {
                Some(&Bounds { least, most }) => {
                    // It has lost a live option, but if it needed one, it now needs one fewer.
                    matrix.arena.add_to_size(item, i32::from(uses <= least));
                    if uses == most {
                        self.close(matrix, item);
                        cover(matrix, item);
                    }
                }
                None if uses > 1 => {} // It is pure already.
                None => match self.colors[node] {
                    Some(color) => self.purify(matrix, item, color),
                    None => cover(matrix, item),
                },
            }
        }
    }

    /// Hides the options of `item` that do not give it `color`.
    #[inline]
    fn purify(&self, matrix: &mut Matrix, item: usize, color: u32) {
        let mut node = matrix.arena.below(item);
        while node != item {
            let rival = matrix.arena.node(node);
            if self.colors[node] != Some(color) {
                hide(matrix, rival.option);
            }
            node = rival.down as usize;
        }
    }

    fn close(&mut self, matrix: &mut Matrix, item: usize) {
        self.closed.push(item);
        matrix.close(item);
    }

    /// Undoes every [`Sharing::take`] since `height`, when `closed` items were closed.
    pub fn undo_to(&mut self, matrix: &mut Matrix, height: Height, closed: usize) {
        for item in self.closed.drain(closed..) {
            matrix.reopen(item);
        }
        for &option in &matrix.chosen[height.chosen..] {
            for node in matrix.arena.nodes_of(option as u32) {
                let item = matrix.arena.node(node).item as usize;
                if let Some(bounds) = self.bounds.get(item) {
                    let was_needed = self.uses[item] <= bounds.least;
                    matrix.arena.add_to_size(item, -i32::from(was_needed));
                }
                self.uses[item] -= 1;
            }
        }
        matrix.unhide_to(height);
    }
}

/// As [`cover`](super::matrix::cover), with the [`hide`] of this file.
#[inline]
fn cover(matrix: &mut Matrix, item: usize) {
    let mut node = matrix.arena.below(item);
    while node != item {
        let rival = matrix.arena.node(node);
        hide(matrix, rival.option);
        node = rival.down as usize;
    }
}

/// Here a size can rise as well as fall, so an item may become urgent any number of times.
#[inline]
pub fn hide(matrix: &mut Matrix, option: u32) {
    matrix.trail.push(option);
    matrix.arena.hide(option, |item, size| {
        if size <= 1 {
            matrix.urgent.push_growing(item);
        }
    });
}
