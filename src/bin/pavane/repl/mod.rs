//! `pavane repl`: the prompt, at a terminal or fed by a pipe.
//!
//! `run` gets lines from the `editor` or a script, and hands each to the `session`. That parses it
//! by the `language`, acts on the game, and prints `reports`.

mod editor;
mod help;
mod language;
mod output;
mod reports;
mod run;
mod session;
mod trace;

pub use run::{Options, run};
