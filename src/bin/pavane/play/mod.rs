//! `pavane play`: the game, full screen.
//!
//! ```text
//!     screen --event--> input --changes--> app --is drawn by--> view: board, pane, footer; or rulebook
//! ```
//!
//! Drawing changes nothing, and only `screen` touches the terminal, so tests can play without one.

mod run;
mod screen;

// The state, and what changes it.
mod app;
mod files;
mod hint;
mod input;
mod switching;

// The drawing.
mod board;
mod cell;
mod footer;
mod pane;
mod rulebook;
mod scale;
mod text;
mod view;

#[cfg(test)]
mod tests;

pub use run::{Options, run};
