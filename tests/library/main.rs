//! The library, through its public interface.

mod board;
mod canon;
mod corpus;
mod counting;
mod cover;
mod diagnosis;
mod engines;
mod formats;
mod game;
mod generate;
mod logic;
mod propagate;
mod reading;
mod render;
mod saves;
#[path = "../support/mod.rs"]
mod support;
mod variants;
