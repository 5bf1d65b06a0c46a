//! `pavane minimize`.

use clap::Args;
use pavane::generate::{MinimizeError, Minimizer, Symmetry};
use pavane::report::PuzzleReport;

use super::export::ExportOptions;
use crate::exit::{Exit, Failure};
use crate::options::{BackendOption, InputOptions, OutputOptions, WorkOptions, one_of};
use crate::run::Run;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Take clues out only together with their images
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Take them out in this seed's random order [default: reading order]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// After the clues, take out each cage, line or other rule that is spare
    #[arg(long)]
    drop_rules: bool,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
    #[command(flatten)]
    backend: BackendOption,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let mut run = Run::new(&options.output, options.search.threads.count());
    let mut minimizer = Minimizer::new()
        .symmetry(options.symmetry)
        .drop_rules(options.drop_rules)
        .backend(options.backend.get())
        .limits(options.search.timeout.limits(run.limits()));
    if let Some(seed) = options.seed {
        minimizer = minimizer.seed(seed);
    }
    let exporter = options.export.exporter(
        &mut run,
        &options.output,
        &options.search.timeout,
        PuzzleReport::COLUMNS,
    )?;
    run.over_records(&options.input, exporter.look, move |answers| {
        let minimal = minimizer.minimize_batch(answers.records.puzzles());
        answers.each(
            minimal.into_iter().map(Ok),
            |answers, record, minimal| match minimal {
                Ok(puzzle) => {
                    let position = puzzle.into();
                    let report = PuzzleReport::minimized(&position, record.symbols());
                    exporter.answer(answers, record, &position, &report);
                }
                Err(MinimizeError::Stopped(why)) => answers.stopped(record, why),
                Err(why) => answers.refuse(record, why.into(), why),
            },
        );
    })
}
