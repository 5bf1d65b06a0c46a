//! `pavane check`.

use clap::Args;
use pavane::Solver;
use pavane::format::Record;
use pavane::report::{CheckReport, Report, Status};

use super::{diagnosis, spare};
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, SearchOptions};
use crate::presentation::Style;
use crate::run::{Answers, Run};
use crate::terminal::{BAD, GOOD};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Show the clues and rules that clash, may be mistyped, or are missing
    #[arg(long)]
    why: bool,
    /// As --why, and give up no search for a rule or a contradiction, however long
    #[arg(long)]
    thorough: bool,
    /// List each clue and rule that a unique puzzle can do without
    #[arg(long)]
    spare: bool,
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
    let (why, thorough, spare) = (
        options.why || options.thorough,
        options.thorough,
        options.spare,
    );
    let columns = match (why, spare) {
        (false, false) => CheckReport::COLUMNS,
        (true, false) => CheckReport::DIAGNOSIS_COLUMNS,
        (false, true) => CheckReport::SPARE_COLUMNS,
        (true, true) => CheckReport::DIAGNOSIS_AND_SPARE_COLUMNS,
    };
    let look = options.output.presentation(options.format, columns);
    run.over_records(&options.input, look, move |answers| {
        let solver = solver.clone().threads(answers.records.share_of(threads));
        let why = why || (look.style == Style::Pretty && answers.records.is_alone);
        match (why, spare) {
            (false, false) => check(&solver, answers),
            (false, true) => find_spare(&solver, answers),
            (true, _) => diagnose(&solver, answers, thorough, spare),
        }
    })
}

fn check(solver: &Solver, answers: &mut Answers) {
    let counts = solver.count_batch(answers.records.puzzles(), Some(2));
    answers.each(counts.iter().map(Ok), |answers, record, count| {
        // By reference: a copy of the report would stall on the stores that made it.
        let checked = CheckReport::new(record, count);
        let report = match &checked {
            Ok(report) => report,
            Err(why) => return answers.stopped(record, *why),
        };
        write_briefly(answers, record, report, String::new);
    });
}

fn find_spare(solver: &Solver, answers: &mut Answers) {
    let found = solver.spare_batch(answers.records.puzzles());
    answers.each(found, |answers, record, found| {
        let report = CheckReport::spared(record, &found);
        write_briefly(answers, record, &report, || spare::in_brief(&found));
    });
}

/// People get one line, which ends with `more`.
#[inline(always)]
fn write_briefly(
    answers: &mut Answers,
    record: &Record,
    report: &CheckReport,
    more: impl FnOnce() -> String,
) {
    let (ink, status) = (answers.look.ink, report.status());
    if status == Status::Unsolvable {
        diagnosis::tell_clashes(answers, record);
    }
    judge(answers, record, report);
    answers.write(record, report, || {
        let style = if status == Status::Unique { GOOD } else { BAD };
        format!(
            "line {}: {}{}\n",
            record.line(),
            ink.paint(style, status),
            more()
        )
    });
}

fn diagnose(solver: &Solver, answers: &mut Answers, thorough: bool, with_spare: bool) {
    let ink = answers.look.ink;
    let examine = |puzzle| {
        let diagnosis = match thorough {
            true => solver.diagnose_thoroughly(puzzle)?,
            false => solver.diagnose(puzzle)?,
        };
        let spare = with_spare.then(|| solver.spare(puzzle));
        Ok((diagnosis, spare.transpose()?))
    };
    let findings = answers.records.puzzles().map(examine);
    answers.each(findings, |answers, record, (diagnosis, spare)| {
        let report = match &spare {
            Some(spare) => CheckReport::spared(record, spare).with_diagnosis(&diagnosis),
            None => CheckReport::diagnosed(record, &diagnosis),
        };
        judge(answers, record, &report);
        answers.write(record, &report, || match &spare {
            Some(spare) if report.status() == Status::Unique => {
                spare::picture(record.puzzle(), spare, ink)
            }
            _ => diagnosis::picture(record.puzzle(), &diagnosis, report.advice(), ink),
        });
        answers.cut_short(record, diagnosis.stopped());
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
