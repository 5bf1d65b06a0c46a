//! The `pavane` command line. It alone prints, exits and reads the environment.

mod autosave;
mod checkpoint;
mod commands;
mod draw;
mod exit;
mod folders;
mod frame;
mod legend;
mod options;
mod overlay;
mod play;
mod presentation;
mod repl;
mod rim;
mod run;
mod saves;
mod signals;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use exit::{Exit, Failure};

fn main() -> ExitCode {
    let cli = Cli::parse_from(std::env::args_os().map(unlike_a_flag));
    let status = match cli.run() {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => Exit::Answered,
        Err(Failure::Message(message)) => {
            terminal::complain(&message);
            Exit::Failed
        }
    };
    ExitCode::from(status.code())
}

/// A puzzle whose blanks are dashes may begin with one, and must not be taken for a flag.
fn unlike_a_flag(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.len() >= 16
                && text.starts_with('-')
                && !text.contains(|c: char| c.is_ascii_lowercase()) =>
        {
            text.replacen('-', ".", 1).into()
        }
        _ => argument,
    }
}
