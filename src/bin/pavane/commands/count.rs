//! `pavane count`.

use clap::Args;
use pavane::report::{CountReport, EstimateReport};
use pavane::{Solver, Stopped};

use super::counting::{self, CountOptions};
use super::diagnosis;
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
        } else {
            count(&solver, answers, asked.limit);
        }
    })
}

fn count(solver: &Solver, answers: &mut Answers, limit: Option<u64>) {
    let counts = solver.count_batch(answers.records.puzzles(), limit);
    answers.each(counts.iter().map(Ok), |answers, record, count| {
        if let Some(why @ Stopped::TooLarge) = count.stopped() {
            return answers.stopped(record, why);
        }
        answers.write(record, &CountReport::new(count), || {
            counting::count_in_words(count)
        });
        answers
            .output
            .raise(count.stopped().map_or(Exit::Answered, Exit::from));
        match count.stopped() {
            Some(why @ Stopped::TimedOut) => answers.message(Topic::Timeout, record, || why),
            None if count.at_least() == 0 => diagnosis::tell_clashes(answers, record),
            _ => {}
        }
    });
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
