//! `pavane explain`.

use clap::Args;
use pavane::logic::{Lesson, Outcome, Stage, Step, Tutor};
use pavane::{CandidateGrid, Puzzle};

use super::lesson::{self, TechniqueOptions};
use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, WorkOptions, prose_style};
use crate::run::Run;
use crate::status::{Failure, Status};
use crate::terminal::Ink;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    techniques: TechniqueOptions,
    /// Draw the candidates before each step that removes some, with its pattern and eliminations
    /// marked
    #[arg(long)]
    grids: bool,
    /// How to write the steps; `line` puts the outcome and all steps on one line, split by tabs
    #[arg(short, long, value_parser = prose_style(), default_value = "pretty")]
    format: Style,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let (tutor, grids) = (
        Tutor::new()
            .limits(options.search.timeout.limits(run.limits()))
            .techniques(options.techniques.allowed()),
        options.grids,
    );
    let form = options.output.form(Some(options.format), &[]);
    run.over_records(&options.input, form, move |answers| {
        let lessons = answers
            .records
            .all()
            .iter()
            .flatten()
            .map(|record| tutor.explain(record.position()));
        answers.each(lessons, |answers, record, lesson| {
            answers.raise(lesson::status(&lesson));
            match form.style {
                Style::Json => {
                    let mut object = lesson::to_json(&lesson, Stage::Step);
                    object["solution"] = lesson
                        .solution()
                        .map(|solution| record.symbols().line(solution))
                        .into();
                    answers.json(&object);
                }
                Style::Pretty => answers.line(narrate(record.puzzle(), &lesson, grids, form.ink)),
                Style::Line | Style::Csv => {
                    let steps: String = lesson
                        .steps()
                        .iter()
                        .map(|step| format!("\t{step}"))
                        .collect();
                    answers.line(format_args!("{}{steps}", lesson.outcome()));
                }
            }
        });
    })
}

fn narrate(puzzle: &Puzzle, lesson: &Lesson, grids: bool, ink: Ink) -> String {
    let (mut text, mut grid): (String, CandidateGrid) = (String::new(), lesson.start().clone());
    for (number, step) in lesson.steps().iter().enumerate() {
        if grids && !step.eliminations().is_empty() {
            text += &draw::step(puzzle, &grid, step, ink);
        }
        text += &format!("{:3}. {step}\n", number + 1);
        Step::apply(step, &mut grid);
    }
    text += &match lesson.outcome() {
        Outcome::Solved => draw::grid(puzzle, &grid.solved(), &[], ink),
        Outcome::Stuck | Outcome::Multiple => draw::candidates(puzzle, &grid, |_| None, ink),
        _ => String::new(),
    };
    text += &lesson.summary();
    match lesson
        .solution()
        .filter(|_| lesson.outcome() == Outcome::Multiple)
    {
        Some(solution) => format!(
            "{text} One way to finish:\n{}",
            draw::grid(puzzle, solution, &[], ink)
        ),
        None => text,
    }
}
