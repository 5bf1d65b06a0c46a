//! Guessing by belief propagation, which estimates the share of all covers that have each option.
//!
//! An option's *odds* are the product of a *message* from each of its items. An item that takes
//! one option favours each by as much as the others are unlikely. A *pass* has every item renew its
//! messages, so what one item knows spreads through the whole problem. The estimates would be exact
//! if items and options formed a tree. They are good where options are short and overlap little, as
//! in a Latin square or a roster, and poor for tilings. Only the order of a search rests on them.
//!
//! | File | Has |
//! | --- | --- |
//! | [`odds`] | The messages, and their passes |
//! | [`guided`] | Any engine's tree, with the likeliest option tried first |

mod guided;
mod odds;

pub use guided::Guided;
