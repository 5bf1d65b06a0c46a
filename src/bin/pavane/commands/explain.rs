//! `pavane explain`.

use clap::Args;
use pavane::Puzzle;
use pavane::logic::{Lesson, Outcome, Tutor};
use pavane::report::ExplainReport;

use super::techniques::TechniqueOptions;
use crate::draw;
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, WorkOptions, prose_style};
use crate::presentation::Style;
use crate::run::Run;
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

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let limits = options.search.timeout.limits(run.limits());
    let tutor = Tutor::new()
        .limits(limits)
        .techniques(options.techniques.allowed());
    let grids = options.grids;
    let look = options.output.presentation(Some(options.format), &[]);
    run.over_records(&options.input, look, move |answers| {
        let lessons = answers
            .records
            .readable()
            .map(|record| tutor.explain(record.position()));
        answers.each(lessons, |answers, record, lesson| {
            answers.output.raise(lesson.outcome().into());
            answers.write(record, &ExplainReport::new(record, &lesson), || {
                narrate(record.puzzle(), &lesson, grids, look.ink) + "\n"
            });
        });
    })
}

fn narrate(puzzle: &Puzzle, lesson: &Lesson, grids: bool, ink: Ink) -> String {
    let mut text = String::new();
    // The steps name the constraints, and take their rules as known.
    for sentence in puzzle.rules().in_words() {
        text += &format!("Rule: {sentence}\n");
    }
    let mut grid = lesson.start().clone();
    for (number, step) in (1..).zip(lesson.steps()) {
        if grids && !step.eliminations().is_empty() {
            text += &draw::step(puzzle, &grid, step, ink);
        }
        text += &format!("{number:3}. {step}\n");
        step.apply(&mut grid);
    }
    match lesson.outcome() {
        Outcome::Solved => text += &draw::grid(puzzle, &grid.solved(), &[], ink),
        Outcome::Stuck | Outcome::Multiple => {
            text += &draw::candidates(puzzle, &grid, |_| None, ink)
        }
        _ => {}
    }
    text += &lesson.summary();
    if let (Outcome::Multiple, Some(solution)) = (lesson.outcome(), lesson.solution()) {
        text += " One way to finish:\n";
        text += &draw::grid(puzzle, solution, &[], ink);
    }
    text
}
