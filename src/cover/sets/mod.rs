//! Algorithm X on sets of options, with all the inference that a [`Style`](super::style::Style) can
//! ask for.
//!
//! A node is a row of bits for the live options, and a size for each item. Choosing an option is a
//! few ANDs, and the sizes catch up by counting bits. A node is small, so it is copied where a
//! branch opens, and nothing is ever undone. That is what lets inference remove any option for any
//! reason, and a node serve as its own key in a memo.
//!
//! | File | Has |
//! | --- | --- |
//! | [`masks`], [`table`] | Sets of options, and the problem as such sets |
//! | [`node`], [`moves`] | What is left at a node; choosing an option, and what that forces |
//! | [`inference`], [`supports`], [`budget`] | Removing options by colours, by blocking, and by bounds |
//! | [`weights`], [`picker`] | Which item to branch on, and which of its options to try first |
//! | [`parts`] | Independent parts |
//! | [`position`] | The tree: the children of a node, and the stack of branches |

mod budget;
mod inference;
mod masks;
mod moves;
mod node;
mod parts;
mod picker;
mod position;
mod supports;
mod table;
mod weights;

pub use position::Sets;
pub use table::Table;
