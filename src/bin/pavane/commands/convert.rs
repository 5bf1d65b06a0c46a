//! `pavane convert`.

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, ThreadOptions};
use crate::run::Run;
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: pretty at a terminal, else line]
    #[arg(short, long)]
    format: Option<Target>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Pretty,
    Line,
    Grid,
    Json,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let target = options.format.unwrap_or(if options.output.is_for_people() { Target::Pretty } else { Target::Line });
    let style = match target {
        Target::Pretty => Style::Pretty,
        Target::Json => Style::Json,
        Target::Line | Target::Grid => Style::Line,
    };
    let ink = options.output.ink();
    Run::new(&options.output, options.threads.count()).over_records(&options.input, move |records, sheet| {
        sheet.answers(records, style, records.puzzles(), |sheet, _, puzzle| match target {
            Target::Pretty => sheet.bytes().extend(draw::grid(puzzle, puzzle.clues(), &[], ink).bytes()),
            Target::Line => sheet.line(puzzle),
            Target::Grid => {
                puzzle.to_string().as_bytes().chunks(9).for_each(|row| sheet.line(String::from_utf8_lossy(row)));
                sheet.word("");
            }
            Target::Json => sheet.json(&json!({"status": "ok", "puzzle": puzzle.to_string()})),
        });
    })
}
