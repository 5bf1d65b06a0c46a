//! The library, through its public interface.

mod batches;
mod board;
mod canon;
mod checkpoints;
mod constraints;
mod corpus;
mod counting;
mod cover;
mod dedupe;
mod diagnosis;
mod effort;
mod engines;
mod formats;
mod fpuzzles;
mod game;
mod generate;
mod kinds;
mod layers;
mod limits;
mod logic;
mod names;
mod parallel;
mod pictures;
mod propagate;
mod reading;
mod render;
mod rules;
mod saves;
mod searches;
#[path = "../support/mod.rs"]
mod support;
mod techniques;
mod values;
mod variant_logic;
mod variants;
mod warnings;
