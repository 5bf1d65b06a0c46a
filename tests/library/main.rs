//! The library, through its public interface.

mod board;
mod corpus;
mod counting;
mod cover;
mod diagnosis;
mod engines;
mod formats;
mod game;
mod logic;
mod propagate;
mod reading;
#[path = "../support/mod.rs"]
mod support;
mod variants;
