//! `pavane explain`.

use clap::{Args, ValueEnum};
use pavane::logic::Tutor;
use pavane::render::Walkthrough;
use pavane::report::ExplainReport;

use super::techniques::TechniqueOptions;
use crate::exit::{Exit, Failure};
use crate::file_names::Content;
use crate::options::{InputOptions, OutputOptions, WorkOptions};
use crate::presentation::{Placeholder, Presentation, Style};
use crate::run::Run;
use crate::{file_names, telling};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    techniques: TechniqueOptions,
    /// Take the steps that `rate` takes, which include the technique that it names, rather than a
    /// short path
    #[arg(long, conflicts_with_all = ["technique", "without"])]
    rated: bool,
    /// Draw the candidates before each step that removes some, with its pattern and eliminations
    /// marked
    #[arg(long)]
    grids: bool,
    /// How to write the steps [default: pretty; html if -o names such a file]
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    /// Numbered sentences
    Pretty,
    /// The outcome and all steps on one line, split by tabs
    Line,
    /// One JSON object for each record
    Json,
    /// One page for a browser, with each step drawn
    Html,
}

impl Format {
    fn suiting(output: &OutputOptions) -> Format {
        match &output.output {
            Some(path) if file_names::asks_for_html(path) => Format::Html,
            _ => Format::Pretty,
        }
    }

    fn presentation(self, output: &OutputOptions) -> Presentation {
        let in_style = |style| output.presentation(Some(style), &[]);
        match self {
            Format::Pretty => in_style(Style::Pretty),
            Format::Line => in_style(Style::Line),
            Format::Json => in_style(Style::Json),
            Format::Html => {
                let (heading, footer) = Walkthrough::surround();
                Presentation {
                    heading,
                    footer,
                    placeholder: Placeholder::Nothing,
                    ..in_style(Style::Pretty)
                }
            }
        }
    }
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let mut run = Run::new(&options.output, options.search.threads.count());
    let limits = options.search.timeout.limits(run.limits());
    let tutor = Tutor::new()
        .limits(limits)
        .techniques(options.techniques.allowed());
    let explain = match options.rated {
        true => Tutor::explain_rating,
        false => Tutor::explain,
    };
    let grids = options.grids;
    let format = (options.format).unwrap_or_else(|| Format::suiting(&options.output));
    if format == Format::Html {
        run.content = Content::Html;
    }
    let look = format.presentation(&options.output);
    run.over_records(&options.input, look, move |answers| {
        let positions = answers.records.readable().map(|record| record.position());
        let lessons = positions.map(|position| explain(&tutor, position));
        answers.each(lessons, |answers, record, lesson| {
            answers.output.raise(lesson.outcome().into());
            let number = answers.earlier + 1;
            let report = ExplainReport::new(record, &lesson);
            answers.write(record, &report, || match format {
                Format::Html => Walkthrough::new(record.position(), &lesson).section(number),
                _ => telling::lesson(record.puzzle(), &lesson, grids, look.ink),
            });
        });
    })
}
