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
    let (style, limit) = (options.output.style(options.format), options.limit);
    run.over_records(&options.input, move |records, sheet| {
        sheet.answers(records, style, solver.count_batch(records.puzzles(), limit), |sheet, record, count| {
            write(sheet, style, &count);
            match count.stopped() {
                Some(why @ Stopped::TimedOut) => sheet.note(Note::Timeout, records, record, || why),
                None if count.at_least() == 0 => verdict::note_clashes(sheet, records, record),
                _ => {}
            }
        });
    })
}

fn write(sheet: &mut Sheet, style: Style, count: &Count) {
    sheet.raise(count.stopped().map_or(Status::Answered, Status::from));
    let is_exact = count.stopped().is_none();
    match style {
        Style::Line => sheet.line(count),
        Style::Json => {
            sheet.json(&json!({"status": if is_exact { "exact" } else { "at-least" }, "count": count.decimal()}))
        }
        Style::Pretty => {
            let noun = if count.at_least() == 1 { "solution" } else { "solutions" };
            sheet.line(format_args!("{}{} {noun}", if is_exact { "" } else { "at least " }, count.decimal()));
        }
    }
}
