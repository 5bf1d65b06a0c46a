//! Dancing links: a sparse matrix from which options are taken out and put back in place.
//!
//! The method and its words are Knuth's. The columns of the matrix are *items* and its rows are
//! *options*. Algorithm X looks for options that have each item exactly once:
//!
//! ```text
//! if no item is open, the chosen options are a cover
//! pick the open item with the fewest options
//! for each of its options:
//!     cover each item of the option       every option that has one of them is hidden
//!     search what is left
//!     uncover them                        the hidden options return
//! ```
//!
//! That loop is in [`position`] and [`walk`](super::walk). Nearly all of its time goes to hiding and unhiding, so
//! this module makes them cost a few stores for each node, with nothing copied or allocated.
//!
//! # The arena and its rings
//!
//! Take four items and five options. Each item has a *head*, each 1 of the matrix is a *node*, and
//! both are numbered in reading order:
//!
//! ```text
//!               A   B   C   D                       A   B   C   D
//!                                     heads         0   1   2   3
//! option 0      1   1   .   .         option 0      4   5   |   |
//! option 1      .   1   1   .         option 1      |   6   7   |
//! option 2      1   .   1   .         option 2      8   |   9   |
//! option 3      .   .   1   1         option 3      |   |  10  11
//! option 4      .   1   .   1         option 4      |  12   |  13
//!                                     size          2   3   3   2
//! ```
//!
//! Each column on the right is a *ring*: `down` leads from the head through the item's nodes and
//! back to the head, and `up` goes the other way. All of them lie in one array, the *arena*. An
//! option's nodes are neighbours there, so they need no links sideways.
//!
//! ```text
//! node      0   1   2   3   4   5   6   7   8   9  10  11  12  13
//! item      A   B   C   D   A   B   B   C   A   C   C   D   B   D
//! option    -   -   -   -   0   0   1   1   2   2   3   3   4   4
//! up        8  12  10  13   0   1   5   2   4   7   9   3   6  11
//! down      4   5   7  11   8   6  12   9   0  10   2  13   1   3
//! ```
//!
//! # The dance
//!
//! To *hide* an option is to make the rings bypass its nodes. A bypassed node keeps its own links,
//! which are all that it takes to *unhide* it:
//!
//! ```text
//!                      hide 9:    down[7] = 10, up[10] = 7
//!  7 <-> 9 <-> 10    ------------------------------------->    7 <-------> 10
//!                    <-------------------------------------    ^           ^
//!                      unhide 9:  down[7] = 9,  up[10] = 9     '---- 9 ----'
//! ```
//!
//! To *cover* an item is to close it and hide all of its options. Covering A hides 0 and 2:
//!
//! ```text
//!               A   B   C   D
//! heads         0   1   2   3
//! option 0      |   |   |   |
//! option 1      |   6   7   |
//! option 2      |   |   |   |
//! option 3      |   |  10  11
//! option 4      |  12   |  13
//! size          -   2   2   2
//!
//! node      0   1   2   3   4   5   6   7   8   9  10  11  12  13
//! up        0* 12  10  13   0   1   1*  2   0*  7   7*  3   6  11      * has changed
//! down      0*  6*  7  11   8   6  12  10*  0  10   2  13   1   3
//! ```
//!
//! To *choose* option 0 is to cover B as well, which hides 1 and 4. That leaves C and D with option
//! 3 alone. It is *forced*, and completes the cover.
//!
//! Two things differ from Knuth's programs. A hidden option leaves every ring, that of the covered
//! item too, and is noted on a *trail*. Uncovering then needs no walk of a ring: it unhides the
//! trail back to a [`Mark`](moves::Mark), however many items were covered since. And an item whose size falls
//! to 1 or 0 is noted as *urgent*, so that forced moves and dead ends are found without a scan.
//!
//! # Invariants
//!
//! 1. An option is either *live*, with each node in its item's ring, or on the trail, with none.
//! 2. A ring has its nodes in the order of their options.
//! 3. Options are unhidden in the reverse of the order in which they were hidden. So when a node
//!    returns, the two that it points at are neighbours again.
//! 4. No live option conflicts with a chosen one.
//! 5. The *size* of an open item is the number of ways to branch on it. Without bounds, that is the
//!    number of nodes in its ring. 0 is a dead end, and 1 is forced.
//!
//! A *secondary* item may stay uncovered. It has a ring like any other, but is never open.
//!
//! # The files
//!
//! | File | Has |
//! | --- | --- |
//! | [`arena`] | The nodes and rings: hide and unhide. All unchecked indexing is here |
//! | [`matrix`] | The open items and the trail: cover, uncover and choose |
//! | [`stack`] | The stack of the trail and of the urgent items, whose pushes do not branch |
//! | [`sharing`] | Colours and bounds: purify, and items that take several options |
//! | [`moves`] | Take a branch, take what is forced, undo |
//! | [`position`] | [`Dance`], which a walk sees: the item to branch on, and the stack of branches |
//! | [`trace`] | The same search in slow motion, for people to watch |

mod arena;
mod matrix;
mod moves;
mod position;
mod sharing;
mod stack;
#[cfg(test)]
mod tests;
mod trace;

pub use position::Dance;
pub use trace::{Event, Trace};
