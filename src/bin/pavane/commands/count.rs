//! `pavane count`.

use clap::Args;
use pavane::{Solver, Stopped};

use super::tally::{self, CountOptions};
use super::verdict;
use crate::options::{InputOptions, OutputOptions, SearchOptions, Style};
use crate::run::{Answers, Note, Run};
use crate::status::{Failure, Status};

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

pub fn run(options: &Options) -> Result<Status, Failure> {
    let (threads, asked) = (options.search.threads.count(), options.count);
    let run = Run::new(&options.output, threads);
    let solver = options.search.solver(run.limits()).shard(asked.shard.get());
    let columns: &[&str] = if asked.estimate {
        &["estimate", "relative_error"]
    } else {
        &["count"]
    };
    run.over_records(
        &options.input,
        options.output.form(options.format, columns),
        move |answers| {
            // Many records keep the threads busy by themselves; few share them.
            let own = threads.div_ceil(answers.records.read_together());
            let solver = solver
                .clone()
                .threads(own)
                .memory(asked.memory() / threads * own);
            if asked.estimate {
                estimate(&solver, answers, asked.seed)
            } else {
                count(&solver, answers, asked.limit)
            }
        },
    )
}

fn count(solver: &Solver, answers: &mut Answers, limit: Option<u64>) {
    let (counts, style) = (
        solver.count_batch(answers.records.puzzles(), limit),
        answers.form.style,
    );
    answers.each(counts.into_iter().map(Ok), |answers, record, count| {
        tally::write_count(answers, style, &count);
        if style == Style::Csv {
            answers.row(record, tally::status(&count), &[&count.decimal()]);
        }
        match count.stopped() {
            Some(why @ Stopped::TimedOut) => answers.note(Note::Timeout, record, || why),
            None if count.at_least() == 0 => verdict::note_clashes(answers, record),
            _ => {}
        }
    });
}

fn estimate(solver: &Solver, answers: &mut Answers, seed: u64) {
    answers.each(
        answers
            .records
            .puzzles()
            .map(|puzzle| solver.estimate(puzzle, seed)),
        |answers, record, estimate| match answers.form.style {
            Style::Csv => answers.row(
                record,
                "estimate",
                &[
                    &estimate.scientific(),
                    &format!("{:.4}", estimate.relative_error()),
                ],
            ),
            style => tally::write_estimate(answers, style, &estimate),
        },
    );
}
