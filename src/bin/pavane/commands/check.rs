//! `pavane check`.

use clap::Args;
use pavane::Solver;
use pavane::format::Record;
use pavane::report::{CheckReport, Report, Status};

use super::diagnosis;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, SearchOptions};
use crate::presentation::Style;
use crate::run::{Answers, Run};
use crate::terminal::{BAD, GOOD};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Show the clues that clash, may be mistyped, or are missing
    #[arg(long)]
    why: bool,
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
    let why = options.why;
    let columns = if why {
        CheckReport::DIAGNOSIS_COLUMNS
    } else {
        CheckReport::COLUMNS
    };
    let look = options.output.presentation(options.format, columns);
    run.over_records(&options.input, look, move |answers| {
        let solver = solver.clone().threads(answers.records.share_of(threads));
        if why || (look.style == Style::Pretty && answers.records.is_alone) {
            diagnose(&solver, answers);
        } else {
            check(&solver, answers);
        }
    })
}

fn check(solver: &Solver, answers: &mut Answers) {
    let ink = answers.look.ink;
    let counts = solver.count_batch(answers.records.puzzles(), Some(2));
    answers.each(counts.iter().map(Ok), |answers, record, count| {
        // By reference: a copy of the report would stall on the stores that made it.
        let checked = CheckReport::new(record, count);
        let report = match &checked {
            Ok(report) => report,
            Err(why) => return answers.stopped(record, *why),
        };
        let status = report.status();
        if status == Status::Unsolvable {
            diagnosis::tell_clashes(answers, record);
        }
        judge(answers, record, report);
        answers.write(record, report, || {
            let style = if status == Status::Unique { GOOD } else { BAD };
            format!("line {}: {}\n", record.line(), ink.paint(style, status))
        });
    });
}

fn diagnose(solver: &Solver, answers: &mut Answers) {
    let ink = answers.look.ink;
    let diagnoses = answers
        .records
        .puzzles()
        .map(|puzzle| solver.diagnose(puzzle));
    answers.each(diagnoses, |answers, record, diagnosis| {
        let report = CheckReport::diagnosed(record, &diagnosis);
        judge(answers, record, &report);
        answers.write(record, &report, || {
            let picture = diagnosis::picture(record.puzzle(), &diagnosis, ink);
            match report.advice() {
                Some(advice) => format!("{picture}{advice}\n"),
                None => picture,
            }
        });
    });
}

/// A puzzle passes if it is unique, and any solution that it states is right.
#[inline]
fn judge(answers: &mut Answers, record: &Record, report: &CheckReport) {
    if report.status() != Status::Unique {
        answers.output.raise(Exit::Negative);
    }
    if let Some(fault) = report.wrong_solution() {
        answers.output.raise(Exit::Negative);
        diagnosis::tell_fault(answers, record, fault);
    }
}
