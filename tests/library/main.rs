//! The library, through its public interface.

mod board;
mod corpus;
mod cover;
mod engines;
mod game;
mod propagate;
mod reading;
#[path = "../support/mod.rs"]
mod support;
