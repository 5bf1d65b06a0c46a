//! `pavane check`.

use clap::Args;
use pavane::Stopped;
use serde_json::json;

use super::verdict;
use crate::options::{InputOptions, OutputOptions, SearchOptions, Style};
use crate::run::Run;
use crate::status::{Failure, Status};
use crate::terminal::{DOUBTFUL, GOOD};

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
    search: SearchOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let solver = options.search.solver(run.limits());
    let (style, ink) = (options.output.style(options.format), options.output.ink());
    run.over_records(&options.input, move |records, sheet| {
        sheet.answers(records, style, solver.count_batch(records.puzzles(), Some(2)), |sheet, record, count| {
            if let Some(why) = count.stopped().filter(|&why| why != Stopped::Enough) {
                return sheet.stopped(records, record, style, why);
            }
            let found = count.at_least();
            let name = ["unsolvable", "unique", "multiple"][found as usize];
            sheet.raise(if found == 1 { Status::Answered } else { Status::Negative });
            if found == 0 && style != Style::Pretty {
                verdict::note_clashes(sheet, records, record);
            }
            match (style, found) {
                (Style::Line, _) => sheet.word(name),
                (Style::Json, _) => sheet.json(&json!({"status": name, "puzzle": record.puzzle().to_string()})),
                (Style::Pretty, 0) => sheet.line(verdict::picture_unsolvable(record.puzzle(), ink)),
                (Style::Pretty, 1) => sheet.line(format!("{}: exactly one solution", ink.paint(GOOD, name))),
                (Style::Pretty, _) => sheet.line(format!("{}: two solutions or more", ink.paint(DOUBTFUL, name))),
            }
        });
    })
}
