//! `pavane hint`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pavane::logic::{Outcome, Stage, Tutor};

use super::lesson::{self, TechniqueOptions};
use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, WorkOptions, prose_style};
use crate::run::Run;
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// How much to give away
    #[arg(long, default_value = "step", value_parser = stage_parser())]
    stage: Stage,
    /// List every step that can be taken in the position exactly as given
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    techniques: TechniqueOptions,
    /// How to write the hints [default: pretty at a terminal, else line]
    #[arg(short, long, value_parser = prose_style())]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
}

fn stage_parser() -> impl TypedValueParser<Value = Stage> {
    let values = [
        PossibleValue::new(Stage::Where.name()).help("Where to look"),
        PossibleValue::new(Stage::Technique.name()).help("Also which technique"),
        PossibleValue::new(Stage::Step.name()).help("The whole step"),
    ];
    PossibleValuesParser::new(values).try_map(|name| {
        let found = Stage::ALL.iter().find(|stage| stage.name() == name);
        found.copied().ok_or("no such stage")
    })
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let tutor = Tutor::new()
        .limits(options.search.timeout.limits(run.limits()))
        .techniques(options.techniques.allowed());
    let (all, stage, form) = (
        options.all,
        options.stage,
        options.output.form(options.format, &[]),
    );
    let tutor = if all { tutor.trusting() } else { tutor };
    run.over_records(&options.input, form, move |answers| {
        let positions = answers
            .records
            .all()
            .iter()
            .flatten()
            .map(|record| record.position());
        let lessons = positions.map(|position| {
            if all {
                tutor.all_hints(position)
            } else {
                tutor.hint(position)
            }
        });
        answers.each(lessons, |answers, record, lesson| {
            answers.raise(lesson::status(&lesson));
            let remark = (lesson.outcome() != Outcome::Hint).then(|| lesson.summary());
            let sentences: Vec<String> = remark
                .into_iter()
                .chain(lesson.steps().iter().map(|step| stage.tell(step)))
                .collect();
            match (form.style, lesson.steps()) {
                (Style::Json, _) => answers.json(&lesson::to_json(&lesson, stage)),
                (Style::Pretty, [step]) if stage == Stage::Step => {
                    answers.line(
                        draw::step(record.puzzle(), lesson.start(), step, form.ink)
                            + &sentences.join("\n"),
                    );
                }
                (Style::Pretty, _) => answers.line(sentences.join("\n")),
                (Style::Line | Style::Csv, _) => answers.line(sentences.join("\t")),
            }
        });
    })
}
