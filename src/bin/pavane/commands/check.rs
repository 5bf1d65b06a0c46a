//! `pavane check`.

use clap::Args;
use pavane::format::Record;
use pavane::{Clash, Count, Diagnosis, Grid, Puzzle, Stopped};
use serde_json::json;

use super::{verdict, why};
use crate::options::{InputOptions, OutputOptions, SearchOptions, Style};
use crate::run::{Answers, Form, Note, Run};
use crate::status::{Failure, Status};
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

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let (solver, why) = (options.search.solver(run.limits()), options.why);
    let columns: &[&str] = if why {
        &["stated_solution", "clashes", "suspects", "fixes"]
    } else {
        &["stated_solution"]
    };
    run.over_records(
        &options.input,
        options.output.form(options.format, columns),
        move |answers| {
            let puzzles = answers.records.puzzles();
            if why || answers.form.style == Style::Pretty && answers.records.is_alone {
                answers.each(
                    puzzles.map(|puzzle| solver.diagnose(puzzle)),
                    |answers, record, diagnosis| {
                        write(
                            answers,
                            record,
                            verdict::name(diagnosis.verdict()),
                            Some(&diagnosis),
                        );
                    },
                );
            } else {
                let name = |count: Count| match count.stopped() {
                    None | Some(Stopped::Enough) => {
                        Ok(["unsolvable", "unique", "multiple"][count.at_least() as usize])
                    }
                    Some(why) => Err(why),
                };
                let names = solver.count_batch(puzzles, Some(2)).into_iter().map(name);
                answers.each(names, |answers, record, name| {
                    write(answers, record, name, None)
                });
            }
        },
    )
}

/// `right` or `wrong`, if the record states a solution.
#[inline]
fn judge_stated(answers: &mut Answers, record: &Record) -> Option<&'static str> {
    let stated = record.stated_solution()?;
    if stated.is_ok_and(|grid| record.puzzle().is_solved_by(grid)) {
        return Some("right");
    }
    answers.raise(Status::Negative);
    answers.note(Note::WrongSolution, record, || {
        let fault = stated.map_or_else(String::from, |grid| fault(record.puzzle(), grid));
        format!("the stated solution is wrong: {fault}")
    });
    Some("wrong")
}

fn fault(puzzle: &Puzzle, stated: &Grid) -> String {
    let given = puzzle.candidates();
    let misfit = puzzle
        .rules()
        .cells()
        .find_map(|cell| match stated.get(cell) {
            None => Some(format!("{cell} is blank")),
            Some(digit) if given.get(cell).contains(digit) => None,
            Some(digit) => Some(format!(
                "{cell} is {digit}, where the puzzle has {}",
                given.get(cell)
            )),
        });
    misfit
        .or_else(|| {
            Puzzle::new(stated.clone())
                .with_rules(puzzle.rules().clone())
                .ok()?
                .clashes()
                .first()
                .map(Clash::to_string)
        })
        .unwrap_or("it breaks a rule".into())
}

#[inline]
fn write(answers: &mut Answers, record: &Record, name: &str, diagnosis: Option<&Diagnosis>) {
    let Form { style, ink, .. } = *answers.form;
    answers.raise(if name == "unique" {
        Status::Answered
    } else {
        Status::Negative
    });
    if name == "unsolvable" && diagnosis.is_none() {
        verdict::note_clashes(answers, record);
    }
    let stated = judge_stated(answers, record);
    match style {
        Style::Line => {
            answers.text(name);
            if stated == Some("wrong") {
                answers.text("\twrong-solution");
            }
            for (label, list) in diagnosis
                .into_iter()
                .flat_map(why::fields)
                .filter(|(_, list)| !list.is_empty())
            {
                answers.text(&format!("\t{label}: {list}"));
            }
            answers.word("");
        }
        Style::Csv => {
            let fields: Vec<String> = diagnosis
                .into_iter()
                .flat_map(why::fields)
                .map(|(_, list)| list)
                .collect();
            let values: Vec<&str> = [stated.unwrap_or("")]
                .into_iter()
                .chain(fields.iter().map(String::as_str))
                .collect();
            answers.row(record, name, &values);
        }
        Style::Json => {
            let mut object =
                json!({"status": name, "puzzle": record.symbols().line(record.puzzle().clues())});
            stated.inspect(|&stated| object["stated_solution"] = stated.into());
            diagnosis.inspect(|diagnosis| why::add_to(&mut object, record, diagnosis));
            answers.json(&object);
        }
        Style::Pretty => answers.line(match diagnosis {
            Some(diagnosis) => why::picture(record.puzzle(), diagnosis, ink),
            None => format!(
                "line {}: {}",
                record.line(),
                ink.paint(if name == "unique" { GOOD } else { BAD }, name)
            ),
        }),
    }
}
