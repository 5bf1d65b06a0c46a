//! `pavane sum`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueHint};
use pavane::ShardSum;
use pavane::report::{CountReport, Report};

use super::counting;
use crate::exit::{Exit, Failure};
use crate::file_names::Content;
use crate::options::{OutputOptions, prose_style};
use crate::presentation::Style;
use crate::run::{Destination, Input};
use crate::signals;

#[derive(Args, Debug)]
pub struct Options {
    /// What `count --shard` or `cover count --shard` wrote with `--format json`, or its finished
    /// checkpoint [default: standard input]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// How to write the totals [default: pretty at a terminal, else line]
    #[arg(short, long, value_parser = prose_style())]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Options {
    fn inputs(&self) -> impl Iterator<Item = Input> {
        let named = self.files.iter().map(|path| Input::at(path));
        named.chain(self.files.is_empty().then_some(Input::Stdin))
    }
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    if options.files.is_empty() && io::stdin().is_terminal() {
        return Err("no shards given: name their files, or pipe them in".into());
    }
    options.output.check_name(Content::Text)?;
    options.output.warn_of_name(Content::Text);
    signals::exit_on_interrupt();
    let mut sum = ShardSum::new();
    for input in options.inputs() {
        (sum.add(&input.name(), input.open(Arc::default()))).map_err(|error| error.to_string())?;
    }
    let totals = sum.totals().map_err(|error| error.to_string())?;

    let style = options.output.presentation(options.format, &[]).style;
    let mut destination = Destination::open(options.output.output.as_deref(), |file| {
        options.inputs().any(|input| input.is(file))
    })?;
    let mut text = String::new();
    for total in &totals {
        let report = CountReport::new(total);
        text += &match style {
            Style::Pretty => counting::count_in_words(total),
            Style::Json => {
                serde_json::to_string(&report).map_err(|error| error.to_string())? + "\n"
            }
            _ => report.line() + "\n",
        };
    }
    destination.write(text.as_bytes())?;
    destination.commit()?;
    Ok(Exit::Answered)
}
