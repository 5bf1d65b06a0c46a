//! `pavane count`.

use clap::Args;
use pavane::{Count, Stopped};
use serde_json::json;

use super::verdict;
use crate::options::{InputOptions, OutputOptions, SearchOptions, Style};
use crate::run::{Note, Run, Sheet};
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Stop at N solutions, and print N+
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to write the answers
    #[arg(short, long)]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let solver = options.search.solver(run.limits());
    let limit = options.limit;
    run.over_records(&options.input, options.output.form(options.format, &["count"]), move |answers| {
        answers.each(
            solver.count_batch(answers.records.puzzles(), limit).into_iter().map(Ok),
            |answers, record, count| {
                match answers.form.style {
                    Style::Csv => answers.row(record, status(&count), &[&count.decimal()]),
                    style => write(answers, style, &count),
                }
                answers.raise(count.stopped().map_or(Status::Answered, Status::from));
                match count.stopped() {
                    Some(why @ Stopped::TimedOut) => answers.note(Note::Timeout, record, || why),
                    None if count.at_least() == 0 => verdict::note_clashes(answers, record),
                    _ => {}
                }
            },
        );
    })
}

fn status(count: &Count) -> &'static str {
    if count.stopped().is_none() { "exact" } else { "at-least" }
}

fn write(sheet: &mut Sheet, style: Style, count: &Count) {
    let is_exact = count.stopped().is_none();
    match style {
        Style::Line | Style::Csv => sheet.line(count),
        Style::Json => sheet.json(&json!({"status": status(count), "count": count.decimal()})),
        Style::Pretty => {
            let noun = if count.at_least() == 1 { "solution" } else { "solutions" };
            sheet.line(format_args!("{}{} {noun}", if is_exact { "" } else { "at least " }, count.decimal()));
        }
    }
}
