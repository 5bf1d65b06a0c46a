//! A propagator removes the candidates that its relation rules out.
//!
//! It need not remove them all, nor all in one run: it runs again whenever one of its cells
//! changes. But it never removes one that a solution needs, and once each of its cells has one
//! digit, it fails unless the relation holds.
//!
//! Two are run in other ways. The table of a [`pair`] is so cheap that it is read at each change of
//! a cell, and [`singles`] goes by the digits that have changed.

pub mod automaton;
mod interface;
mod lanes;
pub mod locks;
pub mod pair;
mod sets;
pub mod singles;
pub mod sum;
pub mod table;

pub use interface::{Context, Propagator};
pub use sets::SetsBySum;
