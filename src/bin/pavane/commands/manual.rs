//! `pavane completions` and `pavane man`.

use clap::CommandFactory;

use super::Cli;
use crate::status::{Failure, Status};
use crate::terminal::print;

pub fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pavane", &mut script);
    print(&script).map(|()| Status::Answered)
}

pub fn man(name: Option<&str>) -> Result<Status, Failure> {
    let mut top = Cli::command().disable_help_subcommand(true);
    top.build();
    let command = match name {
        Some(name) => top.find_subcommand(name).cloned().ok_or(format!("there is no command {name:?}"))?,
        None => top,
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page).map_err(|error| error.to_string())?;
    print(&page).map(|()| Status::Answered)
}
