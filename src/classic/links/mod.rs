//! Dancing links on the matrix of the classic Sudoku, with its shape known to the compiler.
//!
//! This is Algorithm X as [`cover`](crate::cover) has it for any matrix, on the 324 items and 729
//! options that [`encode`](crate::encode) derives. It shares no code with the SIMD engines,
//! which are tested against it.
//!
//! # The nodes
//!
//! Every option has four nodes, so a node's number says all about it but its place in a ring:
//!
//! ```text
//!              cell            row has         column has      box has
//!            r1c1 r1c2 ...    r1:1 r1:2 ...   c1:1 c1:2 c2:1   b1:1 b1:2 ...
//!   heads      0    1          81   82        162  163  171    243  244
//!              |    |           |    |          |    |    |      |    |
//!   r1c1=1    324 --|--------- 325 --|-------- 326 --|----|---- 327   |
//!   r1c1=2    328 --|-----------|-- 329 --------|-- 330 --|------|-- 331
//!     ...      |    |           |    |          |    |    |      |    |
//!   r1c2=1     |   360 ------- 361 --|----------|----|-- 362 -- 363   |
//! ```
//!
//! The lines across need no storage: the *siblings* of node `n` are `n ^ 1`, `n ^ 2` and `n ^ 3`.
//! Which item a node has is the same in every puzzle. That leaves the lines down, the *rings*, at
//! two 16-bit links a node: 13 kB, which stay in the first cache. Options that are ruled out
//! [beforehand](places) are never linked.
//!
//! # The dance
//!
//! To *choose* an option is to close its four items, and to *hide* every option in their rings.
//! An option is hidden from the ring in which it was met: its three siblings are bypassed, and keep
//! their own links, so that they can return. Choosing `r1c1=1` meets `r1c2=1` at node 361:
//!
//! ```text
//!          r1c2   r1:1   c2:1   b1:1                 r1c2   r1:1   c2:1   b1:1
//!            |      |      |      |       hide         |      |      |      |
//!           360 -- 361 -- 362 -- 363    ------->       |     361     |      |
//!            |      |      |      |                    |      |      |      |
//! ```
//!
//! The node that stays goes on the *trail*. An item that is left with one option is *forced*, and
//! one that is left with none is *starved*, which is a dead end.
//!
//! # Invariants
//!
//! Between moves, short of a dead end:
//!
//! 1. An option is *live* if all four of its items are open. The ring of an open item has the nodes
//!    of its live options, in order, and its *size* is their number.
//! 2. Every open item of size 1 is on the stack of forced items, and none has size 0.
//! 3. Options return in the reverse of the trail's order. So when a node returns, the two that it
//!    points at are neighbours again.
//!
//! # The files
//!
//! | File | Has |
//! | --- | --- |
//! | [`numbers`] | Items and nodes, and tables of them. All unchecked indexing is here |
//! | [`places`] | The candidates that the clues leave, as bits |
//! | [`rings`] | The links: append, bypass and restore |
//! | [`matrix`] | The moves: choose, take what is forced, undo |
//! | [`stack`] | The stack of the trail and of the forced items, whose pushes do not branch |
//! | [`weights`] | The item to branch on |
//! | [`search`] | The stack of branches, from one solution to the next |

mod matrix;
mod numbers;
mod places;
mod rings;
mod search;
mod stack;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use search::Search;
