//! `pavane solve`.

use clap::Args;
use pavane::format::{Record, Symbols};
use pavane::{Grid, Solver, Verdict};
use serde_json::json;

use super::verdict;
use crate::draw;
use crate::options::{InputOptions, ListOptions, OutputOptions, SearchOptions, Style};
use crate::run::{Answers, Form, Note, Run};
use crate::status::{Failure, Status};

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

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let solver = options.search.solver(run.limits());
    let (only_first, list_all, limit) = (options.first, options.list.all, options.list.limit());
    let form = options.output.form(options.format, &["solution"]);
    run.over_records(&options.input, form, move |answers| {
        match (only_first, list_all) {
            (true, _) => first(&solver, answers),
            (_, true) => all(&solver, answers, limit),
            _ => checked(&solver, answers),
        }
    })
}

fn checked(solver: &Solver, answers: &mut Answers) {
    let verdicts = solver.check_batch(answers.records.puzzles());
    answers.each(
        verdicts
            .iter()
            .map(|verdict| verdict.as_ref().map_err(|&why| why)),
        |answers, record, verdict| {
            write(answers, record, verdict.solution(), verdict::name(verdict));
            if let Verdict::Multiple(..) = verdict {
                answers.note(
                    Note::Multiple,
                    record,
                    || "the puzzle has more than one solution",
                );
            }
        },
    );
}

fn first(solver: &Solver, answers: &mut Answers) {
    answers.each(
        solver.solve_batch(answers.records.puzzles()),
        |answers, record, solution| {
            write(answers, record, solution.as_ref(), "solved");
        },
    );
}

fn all(solver: &Solver, answers: &mut Answers, limit: u64) {
    answers.each(
        answers
            .records
            .puzzles()
            .map(|puzzle| Ok(solver.solutions(puzzle))),
        |answers, record, listing| {
            let mut found = false;
            for (_, solution) in (0..limit).zip(listing) {
                match solution {
                    Ok(solution) => write(answers, record, Some(&solution), "solved"),
                    Err(why) => return answers.stopped(record, why),
                }
                found = true;
                if !answers.spill() {
                    return;
                }
            }
            if !found {
                write(answers, record, None, "unsolvable");
            }
        },
    );
}

/// Writes a solution with its status, or else that there is none.
#[inline]
fn write(answers: &mut Answers, record: &Record, solution: Option<&Grid>, status: &str) {
    let (puzzle, Form { style, ink, .. }) = (record.puzzle(), *answers.form);
    let line = |grid: &Grid| record.symbols().line(grid);
    let status = solution.map_or("unsolvable", |_| status);
    if solution.is_none() {
        answers.raise(Status::Negative);
        if style != Style::Pretty {
            verdict::note_clashes(answers, record);
        }
    }
    match (style, solution) {
        (Style::Line, Some(solution)) => {
            match record.symbols() {
                Symbols::FromOne => solution.append_line(answers.bytes()),
                symbols => answers.text(&symbols.line(solution)),
            }
            answers.bytes().push(b'\n');
        }
        (Style::Line, None) => answers.word(status),
        (Style::Json, _) => {
            answers.json(&json!({"status": status, "puzzle": line(puzzle.clues()), "solution": solution.map(line)}));
        }
        (Style::Csv, _) => answers.row(record, status, &[&solution.map(line).unwrap_or_default()]),
        (Style::Pretty, Some(solution)) => answers.text(&draw::grid(
            puzzle,
            solution,
            &[],
            ink.spelling(record.symbols()),
        )),
        (Style::Pretty, None) => answers.line(verdict::picture_unsolvable(puzzle, &[], ink)),
    }
}
