//! The numbers of items and nodes, and tables that are indexed by them.
//!
//! Bounds checks would slow the search by a fifth, so the tables have none. That is sound because
//! only this file makes numbers: an [`Item`] is always below [`ITEMS`], and a [`Node`] below
//! [`NODES`].

use std::ops::{Index, IndexMut};

pub const ITEMS: usize = 4 * 81;
pub const OPTIONS: usize = 9 * 81;

/// The heads, which have the numbers of their items, and then four nodes for each option.
pub const NODES: usize = ITEMS + 4 * OPTIONS;

/// A column of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item(u16);

impl Item {
    /// # Panics
    /// If there is no such item.
    #[inline]
    pub const fn new(number: usize) -> Item {
        assert!(number < ITEMS);
        Item(number as u16)
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Item> {
        (0..ITEMS).map(Item::new)
    }

    #[inline]
    pub const fn head(self) -> Node {
        Node(self.0)
    }
}

/// A 1 of the matrix, or the head of an item. Any of its four nodes stands for an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    /// The nodes of the option that puts `digit` in `cell`, both counted from 0: those of the
    /// cell, the row, the column and the box.
    ///
    /// # Panics
    /// If there is no such option.
    #[inline(always)]
    pub const fn of_option(cell: usize, digit: usize) -> [Node; 4] {
        assert!(cell < 81 && digit < 9);
        let first = (ITEMS + 4 * (9 * cell + digit)) as u16;
        [
            Node(first),
            Node(first + 1),
            Node(first + 2),
            Node(first + 3),
        ]
    }

    /// The cell and the digit of its option. It must not be a head.
    #[inline]
    pub fn placement(self) -> (usize, usize) {
        let option = (usize::from(self.0) - ITEMS) / 4;
        (option / 9, option % 9)
    }

    #[inline(always)]
    pub fn item(self) -> Item {
        ITEM_OF[self]
    }

    /// The other nodes of its option. They are in range, since `NODES` is a multiple of four.
    #[inline(always)]
    pub fn siblings(self) -> [Node; 3] {
        [Node(self.0 ^ 1), Node(self.0 ^ 2), Node(self.0 ^ 3)]
    }
}

static ITEM_OF: ByNode<Item> = {
    let mut items = [Item(0); NODES];
    let mut node = 0;
    while node < NODES {
        items[node] = Item::new(item_of(node));
        node += 1;
    }
    ByNode(items)
};

const fn item_of(node: usize) -> usize {
    if node < ITEMS {
        return node;
    }
    let option = (node - ITEMS) / 4;
    let (cell, digit) = (option / 9, option % 9);
    let (row, column) = (cell / 9, cell % 9);
    match node % 4 {
        0 => cell,
        1 => 81 + 9 * row + digit,
        2 => 162 + 9 * column + digit,
        _ => 243 + 9 * (row / 3 * 3 + column / 3) + digit,
    }
}

/// Declares an array with an entry for every value of a number type.
macro_rules! table {
    ($table:ident, $number:ident, $len:ident) => {
        #[derive(Clone, Copy)]
        pub struct $table<T>(pub [T; $len]);

        #[allow(unsafe_code)]
        impl<T> Index<$number> for $table<T> {
            type Output = T;

            #[inline(always)]
            fn index(&self, number: $number) -> &T {
                // SAFETY: every number of this type is below the table's length.
                unsafe { self.0.get_unchecked(usize::from(number.0)) }
            }
        }

        #[allow(unsafe_code)]
        impl<T> IndexMut<$number> for $table<T> {
            #[inline(always)]
            fn index_mut(&mut self, number: $number) -> &mut T {
                // SAFETY: every number of this type is below the table's length.
                unsafe { self.0.get_unchecked_mut(usize::from(number.0)) }
            }
        }
    };
}
table!(ByItem, Item, ITEMS);
table!(ByNode, Node, NODES);
