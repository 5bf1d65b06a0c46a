//! The moves of Algorithm X: choose an option, take what that forces, and undo.

use super::numbers::{ByItem, ITEMS, Item, Node, OPTIONS};
use super::places::Places;
use super::rings::Rings;
use super::stack::Stack;

/// No open item is larger.
pub const MAX_SIZE: u8 = 9;

/// The size that an item is given when it is closed. It may lose its options after that, and still
/// stays above [`MAX_SIZE`].
const CLOSED: u8 = u8::MAX;

/// A dead end: this open item has no option left.
pub struct Starved(pub Item);

/// A state that [`Matrix::undo_to`] can return to.
#[derive(Clone)]
pub struct Mark {
    hidden: usize,
    /// To copy them all back is cheaper than to count each one up again, and it reopens the items.
    sizes: ByItem<u8>,
}

/// What is left of a puzzle after some options were chosen, and the way back.
#[derive(Clone)]
pub struct Matrix {
    rings: Rings,
    sizes: ByItem<u8>,
    /// For each hidden option, the node that stayed in its ring.
    trail: Stack<Node, OPTIONS>,
    /// The items whose size has fallen to 1. Some have been closed since.
    forced: Stack<Item, { ITEMS + 1 }>,
    /// By cell: its digit, if its item is closed.
    values: [u8; 81],
}

impl Matrix {
    const UNLINKED: Matrix = Matrix {
        rings: Rings::UNLINKED,
        sizes: ByItem([0; ITEMS]),
        trail: Stack::new(Item::new(0).head()),
        forced: Stack::new(Item::new(0)),
        values: [0; 81],
    };

    /// The matrix of the blank cells; `None` if an item starves.
    pub fn new(places: &Places) -> Option<Box<Matrix>> {
        let mut matrix = Box::new(Matrix::UNLINKED);
        matrix.link(places).then_some(matrix)
    }

    /// Links an option for each candidate. Returns false if an item starves.
    fn link(&mut self, places: &Places) -> bool {
        self.values = places.values;
        self.rings.clear();
        places.for_each_candidate(|cell, digit| {
            for node in Node::of_option(cell, digit) {
                self.rings.append(node);
                self.sizes[node.item()] += 1;
            }
        });
        // Each filled cell has closed four items. Any further one without an option has starved.
        let mut open = 0u16;
        for size in &mut self.sizes.0 {
            open += u16::from(*size != 0);
            *size = if *size == 0 { CLOSED } else { *size };
        }
        // No item of a house has just one option, or its cell would have been filled.
        for cell in (0..81).map(Item::new) {
            self.forced.push_if(self.sizes[cell] == 1, cell);
        }
        usize::from(open) == 4 * places.blank_count()
    }

    /// Those above [`MAX_SIZE`] are of closed items.
    #[inline]
    pub fn sizes(&self) -> &ByItem<u8> {
        &self.sizes
    }

    #[inline]
    pub fn below(&self, node: Node) -> Node {
        self.rings.below(node)
    }

    /// The number of options that were hidden, the chosen ones among them.
    #[inline]
    pub fn hidden_count(&self) -> usize {
        self.trail.as_slice().len()
    }

    /// After a dead end: the items that were forced, and not reached.
    #[inline]
    pub fn forced(&self) -> &[Item] {
        self.forced.as_slice()
    }

    /// Once every item is closed: the solution.
    pub fn values(&self) -> [u8; 81] {
        self.values
    }

    /// Hides the other options of a node's item, chooses its own, and takes what that forces.
    pub fn guess(&mut self, node: Node) -> Result<(), Starved> {
        let head = node.item().head();
        let mut rival = self.below(head);
        while rival != head {
            if rival != node {
                self.hide(rival)?;
            }
            rival = self.below(rival);
        }
        self.choose(node)?;
        self.take_forced()
    }

    /// Chooses the only option of each item that has just one, until no item does. The latest goes
    /// first, which is quicker than taking them in order.
    #[inline]
    pub fn take_forced(&mut self) -> Result<(), Starved> {
        while let Some(item) = self.forced.pop() {
            if self.sizes[item] == 1 {
                self.choose(self.below(item.head()))?;
            }
        }
        Ok(())
    }

    /// Puts an option in the cover, by the node of an item that has no other.
    #[inline(always)]
    fn choose(&mut self, node: Node) -> Result<(), Starved> {
        let (cell, digit) = node.placement();
        self.values[cell] = digit as u8 + 1;
        // All four items are closed first, so that none of them starves as its options go.
        let [first, second, third] = node.siblings().map(Node::item);
        for item in [node.item(), first, second, third] {
            self.sizes[item] = CLOSED;
        }
        self.unlink(node);
        // Written out, since the CPU predicts three loops better than one that runs thrice.
        self.cover(first)?;
        self.cover(second)?;
        self.cover(third)
    }

    /// Hides every option of a closed item.
    #[inline(always)]
    fn cover(&mut self, item: Item) -> Result<(), Starved> {
        let mut node = self.below(item.head());
        while node != item.head() {
            let next = self.below(node);
            self.hide(node)?;
            node = next;
        }
        Ok(())
    }

    /// Hides an option from the ring of this node, and shrinks its other three items.
    #[inline(always)]
    fn hide(&mut self, node: Node) -> Result<(), Starved> {
        self.unlink(node);
        for sibling in node.siblings() {
            let item = sibling.item();
            let size = self.sizes[item] - 1;
            if size == 0 {
                return Err(Starved(item));
            }
            self.sizes[item] = size;
            // Whether an item becomes forced is too erratic for the CPU to predict.
            self.forced.push_if(size == 1, item);
        }
        Ok(())
    }

    /// Bypasses a node's siblings, and notes that on the trail.
    #[inline(always)]
    fn unlink(&mut self, node: Node) {
        self.trail.push(node);
        for sibling in node.siblings() {
            self.rings.bypass(sibling);
        }
    }

    /// The present state, in which nothing may be forced.
    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            hidden: self.trail.as_slice().len(),
            sizes: self.sizes,
        }
    }

    #[inline]
    pub fn undo_to(&mut self, mark: &Mark) {
        for node in self.trail.as_slice()[mark.hidden..].iter().rev() {
            for sibling in node.siblings() {
                self.rings.restore(sibling);
            }
        }
        self.trail.truncate(mark.hidden);
        self.sizes = mark.sizes;
        self.forced.truncate(0);
    }
}
