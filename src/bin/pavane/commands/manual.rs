//! `pavane completions` and `pavane man`.

use clap::Command;

use crate::exit::{Exit, Failure};
use crate::terminal::print;

pub fn completions(mut top: Command, shell: clap_complete::Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut top, "pavane", &mut script);
    print(&script)?;
    Ok(Exit::Answered)
}

pub fn man(top: Command, names: &[String]) -> Result<Exit, Failure> {
    let mut command = top.disable_help_subcommand(true);
    command.build();
    for name in names {
        let Some(inner) = command.find_subcommand(name) else {
            return Err(format!("there is no command {name:?}").into());
        };
        command = inner.clone();
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(command)
        .render(&mut page)
        .map_err(|error| error.to_string())?;
    print(&page)?;
    Ok(Exit::Answered)
}
