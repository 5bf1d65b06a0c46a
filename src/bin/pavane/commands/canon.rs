//! `pavane canon`.

use clap::Args;
use serde_json::json;

use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, ThreadOptions};
use crate::run::Run;
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// How to write the answers
    #[arg(short, long)]
    format: Option<Style>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let form = options.output.form(options.format, &["canonical"]);
    Run::new(&options.output, options.threads.count()).over_records(&options.input, form, move |answers| {
        answers.each(answers.records.puzzles().map(pavane::canonical).map(Ok), |answers, record, smallest| {
            let Some(smallest) = smallest else {
                return answers.refuse(record, "unsupported", "only an ordinary 9x9 without pencil marks has a canonical form");
            };
            match form.style {
                Style::Line => answers.line(smallest),
                Style::Json => answers.json(&json!({"status": "canonical", "puzzle": record.puzzle().to_string(), "canonical": smallest.to_string()})),
                Style::Csv => answers.row(record, "canonical", &[&smallest.to_string()]),
                Style::Pretty => answers.line(format_args!("{}{smallest}", draw::grid(&smallest, smallest.clues(), &[], form.ink))),
            }
        });
    })
}
