//! `pavane cover`: its subcommands, and what they share.

mod cheapest;
mod count;
mod solve;

use std::io::BufRead;
use std::path::{Path, PathBuf};

use clap::builder::Resettable;
use clap::{ArgGroup, Args, Subcommand, ValueHint};
use pavane::Stopped;
use pavane::cover::{DlxText, Format, Solver};
use pavane::report::{Report, Unanswered};

use super::counting::CountOptions;
use crate::exit::{Exit, Failure};
use crate::options::{ListOptions, OutputOptions, SearchOptions, ShardOption, one_of, prose_style};
use crate::presentation::{Presentation, Style};
use crate::run::{Output, Run, Topic};

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Print a cover of each problem: its options, split by tabs
    #[command(
        group = ArgGroup::new("several").args(["all", "cheapest"]),
        mut_arg("shard", |shard| shard.requires("all").conflicts_with("cheapest")),
        mut_arg("limit", |limit| limit
            .requires(Resettable::Reset)
            .requires("several")
            .help("With --all or --cheapest, list at most N covers of each")),
    )]
    Solve {
        /// Print the cover that costs least, after its cost; on a timeout, the best so far
        #[arg(long)]
        cheapest: bool,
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
    /// A problem as DLX text, a 0/1 matrix or lists of sets; or `-` for standard input [default: standard input]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// The input's format [default: by its extension, else by its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    from: Option<Format>,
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
            cheapest: true,
            list,
            ref options,
            ..
        } => each_problem(options, move |job, solver| {
            job.cheapest(solver, list.limit.unwrap_or(1))
        }),
        Command::Solve {
            list,
            shard,
            ref options,
            ..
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
    let from = options.from;
    let read = move |input: &mut dyn BufRead, path: Option<&Path>| {
        DlxText::read_as(input, from.or(path.and_then(Format::implied_by)))
    };
    run.over_files(
        &options.files,
        read,
        move |(name, text), output| match text {
            Ok(text) => {
                let mut job = Job {
                    name,
                    text,
                    look,
                    output,
                };
                if from.is_none() {
                    job.tell_other_reading();
                }
                job.tell_flaws();
                answer(&mut job, solver.clone());
            }
            Err(error) => output.invalid(&look, name, error, Topic::BadRecord),
        },
    )
}

impl Job<'_, '_> {
    /// A matrix of two columns with one 1 in each row is right as DLX text too, and is taken as that.
    fn tell_other_reading(&mut self) {
        let model = self.text.model();
        let options = model.options();
        let is_row = |option: &String| option == "0 1" || option == "1 0";
        if model.items().len() == 2 && !options.is_empty() && options.iter().all(is_row) {
            self.output.message(Topic::Cover, || {
                format!(
                    "{}: 0 and 1 are taken as items; give --from matrix if they are entries",
                    self.name
                )
            });
        }
    }

    fn tell_flaws(&mut self) {
        let name = self.name;
        for line in self.text.dropped_lines() {
            self.output.message(Topic::Cover, || {
                format!("{name}:{line}: the option has no primary item, and is dropped")
            });
        }
        let model = self.text.model();
        // JSON has no lines to tell.
        if self.text.dropped_lines().is_empty() {
            let problem = model.problem();
            for (number, option) in model.options().iter().enumerate() {
                if (problem.option(number)).all(|item| item >= problem.primary_count()) {
                    self.output.message(Topic::Cover, || {
                        format!("{name}: option {option:?} has no primary item, and is dropped")
                    });
                }
            }
        }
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

    fn tell_stopped(&mut self, why: Stopped, more: &str) {
        self.output.raise(why.into());
        self.output
            .message(Topic::Timeout, || format!("{}: {why}{more}", self.name));
    }

    /// Also puts a timeout in the place of the answer.
    fn stopped(&mut self, why: Stopped, more: &str) {
        self.tell_stopped(why, more);
        if why == Stopped::TimedOut {
            self.output
                .report(self.look.style, &Unanswered::problem(why));
        }
    }
}
