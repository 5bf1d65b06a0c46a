//! `pavane rate`.

use clap::Args;
use pavane::logic::{Technique, Tutor, Unrated};
use pavane::report::RateReport;

use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, WorkOptions};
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
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let tutor = Tutor::new().limits(options.search.timeout.limits(run.limits()));
    let look = options
        .output
        .presentation(options.format, RateReport::COLUMNS);
    run.over_records(&options.input, look, move |answers| {
        let ratings = answers.records.puzzles().map(|puzzle| tutor.rate(puzzle));
        answers.each(ratings.map(Ok), |answers, record, rating| match rating {
            Ok(rating) => answers.write(record, &RateReport::new(rating), || {
                let hardest = rating.technique().map_or("none", Technique::title);
                format!(
                    "{rating}, {}. Hardest technique: {hardest}\n",
                    rating.level()
                )
            }),
            Err(Unrated::Stopped(why)) => answers.stopped(record, why),
            Err(why) => answers.refuse(record, why.into(), why),
        });
    })
}
