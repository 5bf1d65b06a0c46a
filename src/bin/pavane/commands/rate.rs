//! `pavane rate` and `pavane techniques`.

use std::io::IsTerminal;

use clap::Args;
use pavane::format::Record;
use pavane::logic::{Rating, Technique, Tutor, Unrated};
use serde_json::json;

use crate::options::{InputOptions, OutputOptions, Style, WorkOptions};
use crate::run::{Answers, Run};
use crate::status::{Failure, Status};
use crate::terminal::print;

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

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let tutor = Tutor::new().limits(options.search.timeout.limits(run.limits()));
    run.over_records(
        &options.input,
        options
            .output
            .form(options.format, &["rating", "level", "technique"]),
        move |answers| {
            answers.each(
                answers
                    .records
                    .puzzles()
                    .map(|puzzle| Ok(tutor.rate(puzzle))),
                |answers, record, rating| match rating {
                    Ok(rating) => write(answers, record, rating),
                    Err(Unrated::Stopped(why)) => answers.stopped(record, why),
                    Err(why @ Unrated::Multiple) => answers.refuse(record, "multiple", why),
                    Err(why @ Unrated::Unsolvable) => answers.refuse(record, "unsolvable", why),
                    Err(why) => answers.refuse(record, "unrated", why),
                },
            );
        },
    )
}

fn write(answers: &mut Answers, record: &Record, rating: Rating) {
    let (level, id) = (
        rating.level().to_string(),
        rating.technique().map(Technique::id),
    );
    match answers.form.style {
        Style::Line => answers.line(format_args!("{rating}\t{level}\t{}", id.unwrap_or("none"))),
        Style::Json => answers.json(
            &json!({"status": "rated", "rating": rating.value(), "level": level, "technique": id}),
        ),
        Style::Csv => answers.row(
            record,
            "rated",
            &[&rating.to_string(), &level, id.unwrap_or("")],
        ),
        Style::Pretty => {
            answers.line(format_args!(
                "{rating}, {level}. Hardest technique: {}",
                rating.technique().map_or("none", Technique::title)
            ));
        }
    }
}

pub fn techniques() -> Result<Status, Failure> {
    let width = if std::io::stdout().is_terminal() {
        21
    } else {
        0
    };
    let line = |technique: &Technique| {
        format!(
            "{technique:width$}\t{:.1}\t{}\n",
            technique.rating(),
            technique.description()
        )
    };
    print(
        Technique::ALL
            .iter()
            .map(line)
            .collect::<String>()
            .as_bytes(),
    )
    .map(|()| Status::Answered)
}
