//! `pavane convert`.

use clap::Args;

use super::export::ExportOptions;
use crate::options::{InputOptions, OutputOptions, ThreadOptions};
use crate::run::Run;
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.threads.count());
    let (exporter, run) = options.export.exporter(run, &options.output, &[])?;
    run.over_records(&options.input, exporter.form, move |answers| {
        answers.each(std::iter::repeat(Ok(())), |answers, record, ()| {
            exporter.answer(answers, record, record.position(), "converted");
        });
    })
}
