//! `pavane count`.

use std::path::Path;

use clap::Args;
use pavane::format::Record;
use pavane::report::{CountReport, EstimateReport, ShardReport};
use pavane::{Checkpoint, Count, Solver, Stopped};

use super::counting::{self, CountOptions};
use super::diagnosis;
use crate::checkpoint;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, SearchOptions};
use crate::presentation::Style;
use crate::run::{Answers, Run, Topic};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    count: CountOptions,
    /// How to write the answers
    #[arg(short, long)]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let threads = options.search.threads.count();
    let asked = options.count;
    checkpoint::check_path(asked.checkpoint, &options.output)?;
    let run = Run::new(&options.output, threads);
    let solver = options.search.solver(run.limits()).shard(asked.shard.get());
    let columns = if asked.estimate {
        EstimateReport::COLUMNS
    } else {
        CountReport::COLUMNS
    };
    let look = options.output.presentation(options.format, columns);
    run.over_records(&options.input, look, move |answers| {
        let own = answers.records.share_of(threads);
        let solver = solver
            .clone()
            .threads(own)
            .memory(asked.memory() / threads * own);
        if asked.estimate {
            estimate(&solver, answers, asked.seed);
        } else if let Some(path) = asked.checkpoint {
            resume(&solver, answers, path, asked);
        } else {
            count(&solver, answers, asked);
        }
    })
}

fn count(solver: &Solver, answers: &mut Answers, asked: CountOptions) {
    let counts = solver.count_batch(answers.records.puzzles(), asked.limit);
    let is_labelled = asked.shard.is_given() && answers.look.style == Style::Json;
    answers.each(counts.iter().map(Ok), |answers, record, count| {
        let label = is_labelled.then(|| solver.checkpoint(record.puzzle()));
        write_count(answers, record, count, label.as_ref());
    });
}

fn resume(solver: &Solver, answers: &mut Answers, path: &Path, asked: CountOptions) {
    if !answers.records.is_alone {
        return (answers.output).give_up(Exit::Failed, checkpoint::ONLY_ONE.into());
    }
    answers.each([Ok(())], |answers, record, ()| {
        let fresh = solver.checkpoint(record.puzzle());
        let count = |kept: &Checkpoint| solver.resume(record.puzzle(), kept);
        if let Some((count, kept)) = checkpoint::count(path, fresh, answers.output, count) {
            write_count(
                answers,
                record,
                &count,
                asked.shard.is_given().then_some(&kept),
            );
        }
    });
}

/// A shard's count comes with a checkpoint, as its `label`.
#[inline]
fn write_count(answers: &mut Answers, record: &Record, count: &Count, label: Option<&Checkpoint>) {
    if let Some(why @ Stopped::TooLarge) = count.stopped() {
        return answers.stopped(record, why);
    }
    let words = || counting::count_in_words(count);
    match label {
        Some(label) => answers.write(record, &ShardReport::new(count, label), words),
        None => answers.write(record, &CountReport::new(count), words),
    }
    answers
        .output
        .raise(count.stopped().map_or(Exit::Answered, Exit::from));
    match count.stopped() {
        Some(why @ Stopped::TimedOut) => answers.message(Topic::Timeout, record, || why),
        None if count.at_least() == 0 => diagnosis::tell_clashes(answers, record),
        _ => {}
    }
}

fn estimate(solver: &Solver, answers: &mut Answers, seed: u64) {
    let estimates = answers
        .records
        .puzzles()
        .map(|puzzle| solver.estimate(puzzle, seed));
    answers.each(estimates, |answers, record, estimate| {
        answers.write(record, &EstimateReport::new(&estimate), || {
            counting::estimate_in_words(&estimate)
        });
    });
}
