//! The links that join each item's nodes in a ring.

use super::numbers::{ByNode, Item, NODES, Node};

#[derive(Clone, Copy)]
struct Links {
    up: Node,
    down: Node,
}

impl Links {
    const fn alone(head: Node) -> Links {
        Links {
            up: head,
            down: head,
        }
    }
}

#[derive(Clone)]
pub struct Rings(ByNode<Links>);

impl Rings {
    /// Of no use until [`Rings::clear`]. It is all zeros, which are quicker to write than to copy.
    pub const UNLINKED: Rings = Rings(ByNode([Links::alone(Item::new(0).head()); NODES]));

    /// Leaves each ring with its head alone.
    #[inline]
    pub fn clear(&mut self) {
        for head in Item::all().map(Item::head) {
            self.0[head] = Links::alone(head);
        }
    }

    /// The next node of the ring. An item's head lies above its first node and below its last.
    #[inline(always)]
    pub fn below(&self, node: Node) -> Node {
        self.0[node].down
    }

    /// Puts a node at the bottom of its item's ring.
    #[inline(always)]
    pub fn append(&mut self, node: Node) {
        let head = node.item().head();
        self.0[node] = Links {
            up: self.0[head].up,
            down: head,
        };
        self.restore(node);
    }

    /// Takes a node out of its ring. It keeps its own links.
    #[inline(always)]
    pub fn bypass(&mut self, node: Node) {
        let Links { up, down } = self.0[node];
        self.0[up].down = down;
        self.0[down].up = up;
    }

    /// Puts a node between the two that it points at.
    #[inline(always)]
    pub fn restore(&mut self, node: Node) {
        let Links { up, down } = self.0[node];
        self.0[up].down = node;
        self.0[down].up = node;
    }
}
