//! `pavane completions` and `pavane man`.

use clap::{Command, CommandFactory};

use super::Cli;
use crate::status::{Failure, Status};
use crate::terminal::print;

pub fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pavane", &mut script);
    print(&script).map(|()| Status::Answered)
}

pub fn man(names: &[String]) -> Result<Status, Failure> {
    let mut top = Cli::command().disable_help_subcommand(true);
    top.build();
    let inner = |outer: Command, name: &String| {
        outer
            .find_subcommand(name)
            .cloned()
            .ok_or(format!("there is no command {name:?}"))
    };
    let command = names.iter().try_fold(top, inner)?;
    let mut page = Vec::new();
    clap_mangen::Man::new(command)
        .render(&mut page)
        .map_err(|error| error.to_string())?;
    print(&page).map(|()| Status::Answered)
}
