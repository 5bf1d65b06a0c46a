//! `pavane cover`: its subcommands, and what they share.

mod count;
mod solve;

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};
use pavane::Stopped;
use pavane::cover::{DlxText, Solver};
use pavane::report::{Report, Unanswered};

use super::counting::CountOptions;
use crate::exit::{Exit, Failure};
use crate::options::{ListOptions, OutputOptions, SearchOptions, ShardOption, prose_style};
use crate::presentation::{Presentation, Style};
use crate::run::{Output, Run, Topic};

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Print a cover of each problem: its options, split by tabs
    #[command(mut_arg("shard", |shard| shard.requires("all")))]
    Solve {
        #[command(flatten)]
        list: ListOptions,
        #[command(flatten)]
        shard: ShardOption,
        #[command(flatten)]
        options: Options,
    },
    /// Count each problem's covers
    Count {
        #[command(flatten)]
        count: CountOptions,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Args, Debug)]
pub struct Options {
    /// A problem in Knuth's DLX format, or `-` for standard input [default: standard input]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// How to write the answers [default: pretty at a terminal, else line]
    #[arg(short, long, value_parser = prose_style())]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: SearchOptions,
}

/// One problem being answered.
struct Job<'a, 'b> {
    name: &'a str,
    text: &'a DlxText,
    look: Presentation,
    output: &'a mut Output<'b>,
}

pub fn run(command: &Command) -> Result<Exit, Failure> {
    match *command {
        Command::Solve {
            list,
            shard,
            ref options,
        } if list.all => each_problem(options, move |job, solver| {
            job.list(solver, list.limit(), shard)
        }),
        Command::Solve { ref options, .. } => {
            each_problem(options, |job, solver| job.solve(solver))
        }
        Command::Count { count, ref options } => {
            each_problem(options, move |job, solver| job.count(solver, count))
        }
    }
}

fn each_problem(
    options: &Options,
    answer: impl Fn(&mut Job, Solver) + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    // The threads go to one problem at a time.
    let run = Run::new(&options.output, 1);
    let solver = options.search.cover_solver(run.limits());
    let look = options.output.presentation(options.format, &[]);
    run.over_problems(&options.files, move |(name, text), output| match text {
        Ok(text) => {
            let mut job = Job {
                name,
                text,
                look,
                output,
            };
            job.tell_flaws();
            answer(&mut job, solver.clone());
        }
        Err(error) => output.invalid(&look, name, error, Topic::BadRecord),
    })
}

impl Job<'_, '_> {
    fn tell_flaws(&mut self) {
        let name = self.name;
        for line in self.text.dropped_lines() {
            self.output.message(Topic::Cover, || {
                format!("{name}:{line}: the option has no primary item, and is dropped")
            });
        }
        let model = self.text.model();
        for item in model.problem().uncoverable_items() {
            let item = &model.items()[item];
            self.output.message(Topic::Cover, || {
                format!("{name}: item {item} cannot be covered: too few options have it")
            });
        }
    }

    fn write(&mut self, report: &impl Report, pretty: impl FnOnce() -> String) {
        match self.look.style {
            Style::Pretty => self.output.text(&pretty()),
            style => self.output.report(style, report),
        }
    }

    fn stopped(&mut self, why: Stopped, more: &str) {
        self.output.raise(why.into());
        self.output
            .message(Topic::Timeout, || format!("{}: {why}{more}", self.name));
        if why == Stopped::TimedOut {
            self.output
                .report(self.look.style, &Unanswered::problem(why));
        }
    }
}
