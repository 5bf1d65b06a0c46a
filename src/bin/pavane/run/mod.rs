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

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use pavane::{Cancel, Limits, Progress};

pub use answers::{Answers, Form};
pub use input::{Records, only_record};
pub use notes::Note;
pub use problems::NamedProblem;
pub use sheet::Sheet;

use crate::options::{InputOptions, OutputOptions, Style};
use crate::status::{Failure, Status};
use destination::Destination;
use input::Inputs;

/// Hands out the work of a run, in order.
pub trait Source: Send + 'static {
    type Job: Send;
    /// Up to `most` pieces of work, and how many that is. It waits only if it has none.
    fn take(&mut self, most: usize) -> Option<(Self::Job, usize)>;
    /// How many pieces there will be in all, as far as that can be told yet.
    fn expected(&self) -> Option<u64>;
}

/// One run of a command.
pub struct Run<'a> {
    output: &'a OutputOptions,
    threads: usize,
    cancel: Cancel,
    progress: Progress,
}

impl<'a> Run<'a> {
    pub fn new(output: &'a OutputOptions, threads: usize) -> Run<'a> {
        Run { output, threads, cancel: Cancel::new(), progress: Progress::new() }
    }

    /// The limits through which an interrupt reaches a search, and its progress reaches the bar.
    pub fn limits(&self) -> Limits {
        Limits::new().cancel(self.cancel.clone()).progress(self.progress.clone())
    }

    /// Has `answer` write the answers to all records of the inputs.
    pub fn over_records(
        self,
        input: &InputOptions,
        form: Form,
        answer: impl Fn(&mut Answers) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let inputs = Inputs::new(input, form.style == Style::Csv)?;
        let destination = Destination::open(self.output.output.as_deref(), |file| inputs.include(file))?;
        let footer = form.surround.1;
        self.over(inputs, destination, footer, move |records, sheet| answer(&mut Answers::new(sheet, records, &form)))
    }

    /// Has `answer` write the answer to the exact-cover problem of each file.
    pub fn over_problems(
        self,
        paths: &[PathBuf],
        answer: impl Fn(&NamedProblem, &mut Sheet) + Send + Sync + 'static,
    ) -> Result<Status, Failure> {
        let problems = problems::Problems::new(paths)?;
        let destination = Destination::open(self.output.output.as_deref(), |file| problems.include(file))?;
        self.over(problems, destination, "", answer)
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
        let writer = pipeline::Writer::new(destination, footer, notes::Notes::new(self.output.quiet), bar);
        pipeline::run(source, answer, writer, self.threads, self.cancel)
    }
}
