//! Running a command over its inputs: reading, sharing out, and writing the answers in order.

mod answers;
mod csv;
mod destination;
mod input;
mod notes;
mod pipeline;
mod problems;
mod progress;
mod sheet;

use std::ffi::OsString;
use std::io::{IsTerminal, stderr};
use std::ops::Range;
use std::path::PathBuf;

use pavane::{Cancel, Limits, Progress};
use same_file::Handle;

pub use answers::{Answers, Form, StandIn};
pub use destination::Destination;
pub use input::{Records, only_record, read_all};
pub use notes::Note;
pub use problems::NamedProblem;
pub use sheet::Sheet;

use crate::options::{InputOptions, OutputOptions, Style};
use crate::status::{Failure, Status};
use input::Inputs;

/// Hands out the work of a run, in order.
pub trait Source: Send + 'static {
    type Job: Send;
    /// Up to `most` pieces of work, and how many that is. It waits only if it has none.
    fn take(&mut self, most: usize) -> Option<(Self::Job, usize)>;
    /// How many pieces there will be in all, as far as that can be told yet.
    fn expected(&self) -> Option<u64>;
}

struct Numbers {
    left: Range<u64>,
    in_all: u64,
}

impl Source for Numbers {
    type Job = Range<u64>;

    fn take(&mut self, most: usize) -> Option<(Range<u64>, usize)> {
        let length = (self.left.end - self.left.start).min(most as u64);
        self.left.start += length;
        (length > 0).then_some((self.left.start - length..self.left.start, length as usize))
    }

    fn expected(&self) -> Option<u64> {
        Some(self.in_all)
    }
}

/// One run of a command.
pub struct Run<'a> {
    output: &'a OutputOptions,
    threads: usize,
    cancel: Cancel,
    progress: Progress,
    keep_text: bool,
    other_inputs: &'a [OsString],
    ending: pipeline::Ending,
}

impl<'a> Run<'a> {
    pub fn new(output: &'a OutputOptions, threads: usize) -> Run<'a> {
        Run {
            output,
            threads,
            cancel: Cancel::new(),
            progress: Progress::new(),
            keep_text: false,
            other_inputs: &[],
            ending: Box::new(|_| {}),
        }
    }

    /// Has the records keep the text that they were read from.
    pub fn keeping_text(self) -> Run<'a> {
        Run {
            keep_text: true,
            ..self
        }
    }

    /// Names further files that the output may not replace.
    pub fn also_reading(self, other_inputs: &'a [OsString]) -> Run<'a> {
        Run {
            other_inputs,
            ..self
        }
    }

    /// Has `ending` write what comes after the last answer, unless the run is interrupted.
    pub fn ending(self, ending: impl FnOnce(&mut Sheet) + Send + 'static) -> Run<'a> {
        Run {
            ending: Box::new(ending),
            ..self
        }
    }

    /// The limits through which an interrupt reaches a search, and its progress reaches the bar.
    pub fn limits(&self) -> Limits {
        Limits::new()
            .cancel(self.cancel.clone())
            .progress(self.progress.clone())
    }

    /// Has `answer` write the answers to all records of the inputs.
    pub fn over_records(
        self,
        input: &InputOptions,
        form: Form,
        answer: impl Fn(&mut Answers) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let inputs = Inputs::new(input, form.style == Style::Csv || self.keep_text)?;
        let is_input = |file: &Handle| {
            inputs.include(file)
                || self
                    .other_inputs
                    .iter()
                    .any(|other| input::names(other, file))
        };
        let destination = Destination::open(self.output.output.as_deref(), is_input)?;
        self.over(
            inputs,
            destination,
            form.surround.1,
            move |records, sheet| answer(&mut Answers::new(sheet, records, &form)),
        )
    }

    /// Has `answer` write the answer to the exact-cover problem of each file.
    pub fn over_problems(
        self,
        paths: &[PathBuf],
        answer: impl Fn(&NamedProblem, &mut Sheet) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let problems = problems::Problems::new(paths)?;
        let destination =
            Destination::open(self.output.output.as_deref(), |file| problems.include(file))?;
        self.over(problems, destination, "", answer)
    }

    /// Has `answer` write an answer for each of `numbers`.
    pub fn over_numbers(
        self,
        numbers: Range<u64>,
        form: Form,
        answer: impl Fn(&Range<u64>, &mut Sheet) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let destination = Destination::open(self.output.output.as_deref(), |_| false)?;
        let source = Numbers {
            in_all: numbers.end - numbers.start,
            left: numbers,
        };
        self.over(
            source,
            destination,
            form.surround.1,
            move |numbers, sheet| {
                sheet.head(form.surround.0.as_bytes());
                answer(numbers, sheet);
            },
        )
    }

    fn over<S: Source>(
        self,
        source: S,
        destination: Destination,
        footer: &'static str,
        answer: impl Fn(&S::Job, &mut Sheet) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let cancel = self.cancel.clone();
        // Without a handler an interrupt still ends the run, only less tidily.
        let _ = ctrlc::set_handler(move || match cancel.is_cancelled() {
            true => std::process::exit(Status::Interrupted.code().into()),
            false => cancel.cancel(),
        });
        let bar = progress::Bar::new(!self.output.quiet && stderr().is_terminal(), self.progress);
        let writer = pipeline::Writer::new(
            destination,
            footer,
            self.ending,
            notes::Notes::new(self.output.quiet),
            bar,
        );
        pipeline::run(source, answer, writer, self.threads, self.cancel)
    }
}
