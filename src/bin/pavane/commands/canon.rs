//! `pavane canon`.

use clap::Args;
use pavane::report::{CanonReport, Status};

use crate::draw;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, ThreadOptions};
use crate::presentation::Style;
use crate::run::Run;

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

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let run = Run::new(&options.output, options.threads.count());
    let look = options
        .output
        .presentation(options.format, CanonReport::COLUMNS);
    run.over_records(&options.input, look, move |answers| {
        let forms = answers.records.puzzles().map(pavane::canonical);
        answers.each(forms.map(Ok), |answers, record, smallest| {
            let Some(smallest) = smallest else {
                let why = "only an ordinary 9x9 without pencil marks has a canonical form";
                return answers.refuse(record, Status::Unsupported, why);
            };
            answers.write(record, &CanonReport::new(record, &smallest), || {
                let grid = draw::grid(&smallest, smallest.clues(), &[], look.ink);
                format!("{grid}{smallest}\n")
            });
        });
    })
}
