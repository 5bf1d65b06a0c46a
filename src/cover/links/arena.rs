//! The nodes and their rings: hiding an option, and unhiding it.
//!
//! These are the innermost loops of the search, where bounds checks cost a fifth of the time, so
//! they follow links unchecked. That is sound because all of this is always true:
//!
//! - every `up` and `down` is less than `nodes.len()`;
//! - every `item` is less than `sizes.len()`;
//! - every `option + 1` is less than `starts.len()`;
//! - every entry of `starts` is at most `nodes.len()`.
//!
//! [`Arena::new`] establishes it with checked indexing. After that only links and sizes change, and
//! a link is only overwritten by another link or by the number of a node. The fields are private
//! and every argument is checked, so a caller that hides and unhides in the wrong order gets
//! tangled rings, but no access out of bounds.

use std::ops::Range;

use crate::cover::Problem;

/// A 1 of the matrix, or the head of an item.
#[derive(Clone, Copy)]
pub struct Node {
    pub up: u32,
    pub down: u32,
    pub item: u32,
    pub option: u32,
}

#[derive(Clone)]
pub struct Arena {
    /// The heads, which have the numbers of their items, and then each option's nodes.
    nodes: Vec<Node>,
    /// Where each option's nodes begin, and where the last one's end. The heads belong to one more
    /// option, which has no nodes.
    starts: Vec<u32>,
    /// By item: the nodes in its ring, plus whatever [`Arena::add_to_size`] has added.
    sizes: Vec<i32>,
}

impl Arena {
    pub fn new(problem: &Problem) -> Arena {
        let items = problem.item_count();
        let mut nodes = Vec::with_capacity(items + problem.entries().len());
        let mut starts = Vec::with_capacity(problem.option_count() + 2);
        let mut sizes = vec![0; items];

        nodes.extend((0..items as u32).map(|item| Node {
            up: item,
            down: item,
            item,
            option: problem.option_count() as u32,
        }));
        for option in 0..problem.option_count() {
            starts.push(nodes.len() as u32);
            for &item in &problem.entries()[problem.span(option)] {
                // The new node goes at the bottom of the ring, between the last one and the head.
                let new = nodes.len() as u32;
                let last = std::mem::replace(&mut nodes[item as usize].up, new);
                nodes[last as usize].down = new;
                nodes.push(Node {
                    up: last,
                    down: item,
                    item,
                    option: option as u32,
                });
                sizes[item as usize] += 1;
            }
        }
        starts.extend([nodes.len() as u32; 2]);
        Arena {
            nodes,
            starts,
            sizes,
        }
    }

    #[inline]
    pub fn node(&self, node: usize) -> Node {
        self.nodes[node]
    }

    /// The next node of the ring. An item's head lies above its first node and below its last.
    #[inline]
    pub fn below(&self, node: usize) -> usize {
        self.nodes[node].down as usize
    }

    /// The numbers of an option's nodes.
    #[inline]
    pub fn nodes_of(&self, option: u32) -> Range<usize> {
        // The end first, so that one bounds check serves for both.
        let end = self.starts[option as usize + 1];
        self.starts[option as usize] as usize..end as usize
    }

    #[inline]
    pub fn size(&self, item: usize) -> i32 {
        self.sizes[item]
    }

    #[inline]
    pub fn add_to_size(&mut self, item: usize, amount: i32) {
        self.sizes[item] += amount;
    }

    /// Shows `visit` each item of an option, and lets it change that item's size.
    #[inline(always)]
    pub fn for_each_item(&mut self, option: u32, mut visit: impl FnMut(usize, &mut i32)) {
        let own_nodes = self.nodes_of(option);
        let sizes = &mut self.sizes[..];
        for node in &self.nodes[own_nodes] {
            visit(node.item as usize, &mut sizes[node.item as usize]);
        }
    }

    /// Takes a live option out of its rings, and tells `shrunk` each item and its new size.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn hide(&mut self, option: u32, shrunk: impl FnMut(u32, i32)) {
        let own_nodes = self.nodes_of(option);
        // SAFETY: the range ends at an entry of `starts`.
        unsafe { bypass(&mut self.nodes, &mut self.sizes, own_nodes, shrunk) }
    }

    /// Hides each option of an item's ring, from the top, and tells `hidden` which.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn hide_ring(
        &mut self,
        item: usize,
        mut hidden: impl FnMut(u32),
        mut shrunk: impl FnMut(u32, i32),
    ) {
        let (nodes, sizes, starts) = (&mut self.nodes[..], &mut self.sizes[..], &self.starts[..]);
        let mut node = nodes[item].down as usize;
        while node != item {
            // SAFETY: `node` is a link, `option` comes from a node, and the range ends at an entry
            // of `starts`.
            unsafe {
                let Node { down, option, .. } = *nodes.get_unchecked(node);
                hidden(option);
                let start = *starts.get_unchecked(option as usize) as usize;
                let end = *starts.get_unchecked(option as usize + 1) as usize;
                bypass(nodes, sizes, start..end, &mut shrunk);
                node = down as usize;
            }
        }
    }

    /// Puts the option that was hidden last back in its rings.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn unhide(&mut self, option: u32) {
        let own_nodes = self.nodes_of(option);
        let (nodes, sizes) = (&mut self.nodes[..], &mut self.sizes[..]);
        for node in own_nodes {
            // SAFETY: `node` is less than an entry of `starts`, and the other indices come from a
            // node.
            unsafe {
                let Node { up, down, item, .. } = *nodes.get_unchecked(node);
                nodes.get_unchecked_mut(up as usize).down = node as u32;
                nodes.get_unchecked_mut(down as usize).up = node as u32;
                *sizes.get_unchecked_mut(item as usize) += 1;
            }
        }
    }
}

/// Makes the rings bypass some nodes, which keep their own links.
///
/// # Safety
/// `nodes` and `sizes` are those of an [`Arena`], and `range` lies within `nodes`.
#[inline(always)]
#[allow(unsafe_code)]
unsafe fn bypass(
    nodes: &mut [Node],
    sizes: &mut [i32],
    range: Range<usize>,
    mut shrunk: impl FnMut(u32, i32),
) {
    for node in range {
        // SAFETY: the caller vouches for `node`, and the other indices come from a node.
        let (item, size) = unsafe {
            let Node { up, down, item, .. } = *nodes.get_unchecked(node);
            nodes.get_unchecked_mut(up as usize).down = down;
            nodes.get_unchecked_mut(down as usize).up = up;
            (item, sizes.get_unchecked_mut(item as usize))
        };
        *size -= 1;
        shrunk(item, *size);
    }
}
