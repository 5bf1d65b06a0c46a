//! `pavane techniques`, and the options with which `explain` and `hint` choose among them.

use std::io::IsTerminal;

use clap::Args;
use pavane::logic::Technique;

use crate::exit::{Exit, Failure};
use crate::terminal::print;

#[derive(Args, Debug)]
pub struct TechniqueOptions {
    /// Use only these techniques; `pavane techniques` lists them
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    technique: Vec<Technique>,
    /// Do not use these techniques
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    without: Vec<Technique>,
    /// Stop where logic does, without trial and error
    #[arg(long)]
    no_guess: bool,
}

impl TechniqueOptions {
    pub fn allowed(&self) -> Vec<Technique> {
        let named = if self.technique.is_empty() {
            Technique::ALL
        } else {
            &self.technique
        };
        let is_barred = |technique: &Technique| {
            self.without.contains(technique)
                || self.no_guess && *technique == Technique::TrialAndError
        };
        named
            .iter()
            .copied()
            .filter(|technique| !is_barred(technique))
            .collect()
    }
}

pub fn run() -> Result<Exit, Failure> {
    let mut width = 0;
    if std::io::stdout().is_terminal() {
        let lengths = Technique::ALL.iter().map(|technique| technique.id().len());
        width = lengths.max().unwrap_or(0);
    }
    let mut table = String::new();
    for technique in Technique::ALL {
        let (rating, description) = (technique.rating(), technique.description());
        table += &format!("{technique:width$}\t{rating:.1}\t{description}\n");
    }
    print(table.as_bytes())?;
    Ok(Exit::Answered)
}
