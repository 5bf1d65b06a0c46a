//! Algorithm X on bitsets of options, a node in each SIMD lane.
//!
//! A node is its set of live options and its number of open items. Choosing an option is one AND
//! with the set of options that are compatible with it, and nothing is ever undone. The search
//! takes a block of nodes at a time, in loops whose branches do not depend on the nodes, so the
//! compiler vectorises them and the CPU predicts them:
//!
//! ```text
//! moves --make--> block of nodes --choose--> an item each --spread--> moves of the next level
//! ```
//!
//! A block is stored by word, so that one vector holds the same word of many nodes:
//!
//! ```text
//!                      node 0   node 1   node 2   ...   node 255
//! options  0 to 31   [  word     word     word    ...    word   ]
//! options 32 to 63   [  word     word     word    ...    word   ]
//! ```
//!
//! | File | Has |
//! | --- | --- |
//! | [`residue`] | What a tree has left of the problem, as tables of bitsets |
//! | [`words`], `x86` | The vector operations. All `unsafe` is in `x86` |
//! | [`ranking`] | The smallest item of each node |
//! | [`level`] | A block, and the three steps above |
//! | [`search`] | The walk over blocks, depth first |

mod level;
mod ranking;
mod residue;
mod search;
mod words;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use residue::MAX_OPTIONS;
pub use search::Lanes;
