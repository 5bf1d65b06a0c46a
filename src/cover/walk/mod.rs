//! The walks over a search tree, for any engine that is a [`Position`](super::position::Position).
//!
//! The recursion is an explicit stack of branches, so a search can pause, be cloned, or skip
//! subtrees. Every walk is made of these steps:
//!
//! ```text
//! loop:
//!     at a live node:  branch()            there is none to open: this is a cover
//!     close_branch() while it has no child left        none is open: the walk is over
//!     enter_child()                        undo, make the next move, and make what that forces
//! ```
//!
//! Forced moves make no nodes of their own, so every branch has two children or more.
//!
//! | File | Walks |
//! | --- | --- |
//! | [`tree`] | The steps above, and the share that is done |
//! | [`walker`], [`finisher`] | Past every cover, handing small subtrees to the lanes |
//! | [`restarter`] | The same from the root, again and again |
//! | [`counter`], [`memo`] | Past every distinct subproblem, to count |
//! | [`tasks`] | The top alone, to share it among threads, shards and checkpoints |
//! | [`sampling`] | Random paths, to estimate |

mod counter;
mod finisher;
mod memo;
mod restarter;
mod sampling;
mod tasks;
mod tree;
mod walker;

pub use counter::Counter;
pub use finisher::{Finisher, Forecast};
pub use memo::Memo;
pub use restarter::Restarter;
pub use tasks::{Task, Tasks};
pub use tree::Tree;
pub use walker::Walker;
