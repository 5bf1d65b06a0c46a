//! Setting up one run of a command.

use std::ffi::OsString;
use std::io::BufRead;
use std::ops::Range;
use std::path::{Path, PathBuf};

use pavane::format::ReadError;
use pavane::{Cancel, Limits, Progress};
use same_file::Handle;

use super::answers::Answers;
use super::destination::Destination;
use super::input::Input;
use super::messages::MessageLog;
use super::output::{Deferred, Output};
use super::pipeline;
use super::problems::{NamedProblem, Problems};
use super::progress::Bar;
use super::records::{Inputs, Needs};
use super::source::{Numbers, Source};
use super::writer::Writer;
use crate::exit::{Exit, Failure};
use crate::file_names::Content;
use crate::options::{InputOptions, OutputOptions};
use crate::presentation::{Presentation, Style};
use crate::signals;

pub struct Run<'a> {
    output: &'a OutputOptions,
    threads: usize,
    interrupt: Cancel,
    progress: Progress,
    /// Whether the records keep the text that they were read from.
    pub keep_text: bool,
    /// Whether they have answers to be graded, and in which column if not in the usual one.
    pub answers: Option<Option<String>>,
    /// Further files that the output may not replace.
    pub other_inputs: &'a [OsString],
    /// Writes what comes after the last answer, even in a run that is cut short.
    pub ending: Option<Deferred>,
    /// What the name of the output may promise.
    pub content: Content,
}

impl<'a> Run<'a> {
    pub fn new(output: &'a OutputOptions, threads: usize) -> Run<'a> {
        signals::exit_on_interrupt();
        Run {
            output,
            threads,
            interrupt: Cancel::new(),
            progress: Progress::new(),
            keep_text: false,
            answers: None,
            other_inputs: &[],
            ending: None,
            content: Content::Text,
        }
    }

    /// The limits through which an interrupt reaches a search, and its progress reaches the bar.
    pub fn limits(&self) -> Limits {
        Limits::new()
            .cancel(self.interrupt.clone())
            .progress(self.progress.clone())
    }

    /// Has `answer` write the answers to all records of the inputs.
    pub fn over_records(
        self,
        input: &InputOptions,
        look: Presentation,
        answer: impl Fn(&mut Answers) + Send + Sync + 'static,
    ) -> Result<Exit, Failure> {
        let needs = Needs {
            text: look.style == Style::Csv || self.keep_text,
            other_fields: look.style == Style::Json,
            answers: self.answers.clone(),
        };
        let inputs = Inputs::new(input, needs)?;
        let destination = self.destination(|file| inputs.include(file))?;
        self.over(inputs, destination, look.footer, move |records, output| {
            answer(&mut Answers::new(output, records, &look));
        })
    }

    /// Has `answer` write the answer to the problem that `read` finds in each file.
    pub fn over_files<P>(
        self,
        paths: &[PathBuf],
        read: impl Fn(&mut dyn BufRead, Option<&Path>) -> Result<P, ReadError> + Send + 'static,
        answer: impl Fn(&NamedProblem<P>, &mut Output) + Send + Sync + 'static,
    ) -> Result<Exit, Failure> {
        let problems = Problems::new(paths, read)?;
        let destination = self.destination(|file| problems.include(file))?;
        self.over(problems, destination, "", answer)
    }

    /// Has `answer` write an answer for each of `numbers`.
    pub fn over_numbers(
        self,
        numbers: Range<u64>,
        look: Presentation,
        answer: impl Fn(&Range<u64>, &mut Output) + Send + Sync + 'static,
    ) -> Result<Exit, Failure> {
        let destination = self.destination(|_| false)?;
        self.over(
            Numbers::new(numbers),
            destination,
            look.footer,
            move |numbers, output| {
                output.head(look.heading.into());
                answer(numbers, output);
            },
        )
    }

    fn destination(&self, is_input: impl Fn(&Handle) -> bool) -> Result<Destination, Failure> {
        self.output.check_name(self.content)?;
        self.output.warn_of_name(self.content);
        Destination::open(self.output.output.as_deref(), |file| {
            let mut others = self.other_inputs.iter();
            is_input(file) || others.any(|other| Input::new(other).is(file))
        })
    }

    fn over<S: Source>(
        self,
        source: S,
        destination: Destination,
        footer: &'static str,
        answer: impl Fn(&S::Job, &mut Output) + Send + Sync + 'static,
    ) -> Result<Exit, Failure> {
        signals::cancel_on_interrupt(&self.interrupt);
        let quiet = self.output.quiet;
        let bar = Bar::new(!quiet, self.progress);
        let writer = Writer::new(
            destination,
            footer,
            self.ending,
            MessageLog::new(quiet),
            bar,
        );
        pipeline::run(source, answer, writer, self.threads)
    }
}
