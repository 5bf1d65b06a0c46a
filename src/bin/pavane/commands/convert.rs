//! `pavane convert`.

use clap::Args;
use pavane::report::PuzzleReport;

use super::export::ExportOptions;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, WorkOptions};
use crate::run::Run;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let mut run = Run::new(&options.output, options.search.threads.count());
    let exporter =
        options
            .export
            .exporter(&mut run, &options.output, &options.search.timeout, &[])?;
    run.over_records(&options.input, exporter.look, move |answers| {
        answers.each(std::iter::repeat(Ok(())), |answers, record, ()| {
            let report = PuzzleReport::converted(record.position(), record.symbols());
            exporter.answer(answers, record, record.position(), &report);
        });
    })
}
