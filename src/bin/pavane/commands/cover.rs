//! `pavane cover solve` and `pavane cover count`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};
use pavane::Stopped;
use pavane::cover::{DlxText, Solver};
use pavane::report::{
    CountReport, CoverReport, EstimateReport, Report, Status, Unanswered, printable,
};

use super::counting::{self, CountOptions};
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

    fn solve(&mut self, solver: Solver) {
        match solver.solve(self.text.model().problem()) {
            Ok(Some(cover)) => self.write_cover(&cover),
            Ok(None) => self.unsolvable(),
            Err(why) => self.partial(why, 0),
        }
    }

    fn list(&mut self, solver: Solver, limit: u64, shard: ShardOption) {
        let mut sorted = Vec::new();
        let mut left = limit;
        let count = solver
            .shard(shard.get())
            .visit(self.text.model().problem(), |cover| {
                cover.clone_into(&mut sorted);
                sorted.sort_unstable();
                self.write_cover(&sorted);
                self.output.send()?;
                left -= 1;
                if left > 0 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        match count.stopped() {
            None if count.at_least() == 0 && shard.is_whole() => self.unsolvable(),
            None | Some(Stopped::Enough) => {}
            Some(why) => self.partial(why, count.at_least()),
        }
    }

    fn count(&mut self, solver: Solver, options: CountOptions) {
        let solver = solver.shard(options.shard.get()).memory(options.memory());
        let problem = self.text.model().problem();
        if options.estimate {
            return match solver.estimate(problem, options.seed) {
                Ok(estimate) => self.write(&EstimateReport::new(&estimate), || {
                    counting::estimate_in_words(&estimate)
                }),
                Err(why) => self.stopped(why, ""),
            };
        }
        let count = match options.limit {
            Some(limit) => solver.count_up_to(problem, limit),
            None => solver.count(problem),
        };
        self.write(&CountReport::new(&count), || {
            counting::count_in_words(&count)
        });
        self.output
            .raise(count.stopped().map_or(Exit::Answered, Exit::from));
        if let Some(why @ Stopped::TimedOut) = count.stopped() {
            self.output
                .message(Topic::Timeout, || format!("{}: {why}", self.name));
        }
    }

    fn write(&mut self, report: &impl Report, pretty: impl FnOnce() -> String) {
        match self.look.style {
            Style::Pretty => self.output.text(&pretty()),
            style => self.output.report(style, report),
        }
    }

    fn write_cover(&mut self, cover: &[usize]) {
        let report = CoverReport::new(self.text, cover);
        match self.look.style {
            Style::Pretty => {
                for option in self.text.model().decode(cover) {
                    self.output.line(printable(option));
                }
                self.output.text("\n");
            }
            Style::Line if self.look.to_terminal => {
                self.output
                    .bytes()
                    .extend(self.look.quoted(report.line().as_bytes()));
            }
            style => self.output.report(style, &report),
        }
    }

    fn unsolvable(&mut self) {
        self.output.raise(Exit::Negative);
        self.output
            .report(self.look.style, &Unanswered::problem(Status::Unsolvable));
    }

    fn partial(&mut self, why: Stopped, found: u128) {
        self.stopped(why, &format!("; the answer is partial, with {found} found"));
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
