//! `pavane pack`.

mod count;
mod job;
mod picture;
mod solve;

use clap::Subcommand;

use crate::exit::{Exit, Failure};

const FILE_HELP: &str = "\
A file, such as:
  board 5x8               // or 3x4x5; or draw it below, with . for a hole
  pieces tetrominoes 0..2 // or pentominoes, or soma
  piece V any one-sided   // copies: 3, 0..2, 1.., any; fixed, one-sided, free or mirrored
  #.
  ##";

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Print a packing of each puzzle
    #[command(after_help = FILE_HELP)]
    Solve(solve::Options),
    /// Count each puzzle's packings: all, and those that are distinct under its symmetries
    #[command(after_help = FILE_HELP)]
    Count(count::Options),
}

pub fn run(command: &Command) -> Result<Exit, Failure> {
    match command {
        Command::Solve(options) => solve::run(options),
        Command::Count(options) => count::run(options),
    }
}
