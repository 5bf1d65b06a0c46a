//! `pavane solve`.

use clap::Args;
use pavane::format::Record;
use pavane::report::SolveReport;
use pavane::{Grid, Solver, Verdict};

use super::diagnosis;
use crate::draw;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, ListOptions, OutputOptions, SearchOptions};
use crate::presentation::Style;
use crate::run::{Answers, Run, Topic};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Stop at the first solution, without checking that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,
    #[command(flatten)]
    list: ListOptions,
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
    let run = Run::new(&options.output, threads);
    let solver = options.search.solver(run.limits());
    let Options { first, list, .. } = *options;
    let look = options
        .output
        .presentation(options.format, SolveReport::COLUMNS);
    run.over_records(&options.input, look, move |answers| {
        let solver = solver.clone().threads(answers.records.share_of(threads));
        if first {
            solve_unchecked(&solver, answers);
        } else if list.all {
            list_all(&solver, answers, list.limit());
        } else {
            solve_and_check(&solver, answers);
        }
    })
}

fn solve_and_check(solver: &Solver, answers: &mut Answers) {
    let verdicts = solver.check_batch(answers.records.puzzles());
    // By reference, since a verdict is two grids large.
    let verdicts = verdicts
        .iter()
        .map(|verdict| verdict.as_ref().map_err(|&why| why));
    answers.each(verdicts, |answers, record, verdict| {
        diagnosis::tell_wrong_solution(answers, record);
        write(
            answers,
            record,
            verdict.solution(),
            &SolveReport::checked(record, verdict),
        );
        if let Verdict::Multiple(..) = verdict {
            answers.message(
                Topic::Multiple,
                record,
                || "the puzzle has more than one solution",
            );
        }
    });
}

fn solve_unchecked(solver: &Solver, answers: &mut Answers) {
    let solutions = solver.solve_batch(answers.records.puzzles());
    answers.each(solutions, |answers, record, solution| {
        diagnosis::tell_wrong_solution(answers, record);
        write_unchecked(answers, record, solution.as_ref());
    });
}

fn list_all(solver: &Solver, answers: &mut Answers, limit: u64) {
    let listings = answers
        .records
        .puzzles()
        .map(|puzzle| solver.solutions(puzzle));
    answers.each(listings.map(Ok), |answers, record, mut listing| {
        diagnosis::tell_wrong_solution(answers, record);
        let mut has_solution = false;
        for left in (0..limit).rev() {
            match &listing.next() {
                Some(Ok(solution)) => write_unchecked(answers, record, Some(solution)),
                Some(Err(why)) => return answers.stopped(record, *why),
                None => break,
            }
            has_solution = true;
            // Sending each solution would cost more than finding it, but none may wait for a search.
            let may_take_long = left == 0 || listing.size_hint().0 == 0;
            if (may_take_long || answers.output.is_full()) && answers.output.send().is_break() {
                return;
            }
        }
        if !has_solution {
            write_unchecked(answers, record, None);
        }
    });
}

#[inline]
fn write_unchecked(answers: &mut Answers, record: &Record, solution: Option<&Grid>) {
    write(
        answers,
        record,
        solution,
        &SolveReport::new(record, solution),
    );
}

#[inline]
fn write(answers: &mut Answers, record: &Record, solution: Option<&Grid>, report: &SolveReport) {
    if solution.is_none() {
        answers.output.raise(Exit::Negative);
        if answers.look.style != Style::Pretty {
            diagnosis::tell_clashes(answers, record);
        }
    }
    let ink = answers.look.ink;
    answers.write(record, report, || match solution {
        Some(solution) => draw::grid(
            record.puzzle(),
            solution,
            &[],
            ink.spelling(record.symbols()),
        ),
        None => diagnosis::unsolvable(record.puzzle(), &[], ink),
    });
}
