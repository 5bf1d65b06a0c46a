//! `pavane cover solve` and `pavane cover count`.

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};
use pavane::Stopped;
use pavane::cover::{DlxText, Model, Solver};
use serde_json::json;

use super::tally::{self, CountOptions};
use crate::options::{ListOptions, OutputOptions, SearchOptions, ShardOption, Style, prose_style};
use crate::run::{Form, Note, Run, Sheet};
use crate::status::{Failure, Status};
use crate::terminal::harmless;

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
    model: &'a Model<String, String>,
    form: Form,
    sheet: &'a mut Sheet<'b>,
}

pub fn run(command: &Command) -> Result<Status, Failure> {
    match *command {
        Command::Solve {
            list,
            shard,
            ref options,
        } => each_problem(options, move |job, solver| job.solve(solver, list, shard)),
        Command::Count { count, ref options } => {
            each_problem(options, move |job, solver| job.count(solver, count))
        }
    }
}

fn each_problem(
    options: &Options,
    answer: impl Fn(&mut Job, Solver) + Send + Sync + 'static,
) -> Result<Status, Failure> {
    // The threads go to one problem at a time.
    let run = Run::new(&options.output, 1);
    let (solver, form) = (
        options.search.cover_solver(run.limits()),
        options.output.form(options.format, &[]),
    );
    run.over_problems(&options.files, move |(name, text), sheet| match text {
        Ok(text) => {
            note_flaws(name, text, sheet);
            answer(
                &mut Job {
                    name,
                    model: text.model(),
                    form,
                    sheet,
                },
                solver.clone(),
            );
        }
        Err((line, cause)) => sheet.invalid(&form, name, *line, cause, Note::BadRecord),
    })
}

fn note_flaws(name: &str, text: &DlxText, sheet: &mut Sheet) {
    for line in text.dropped_lines() {
        sheet.remark(Note::Cover, || {
            format!("{name}:{line}: the option has no primary item, and is dropped")
        });
    }
    for item in text.model().problem().uncoverable_items() {
        sheet.remark(Note::Cover, || {
            format!(
                "{name}: item {} cannot be covered: too few options have it",
                text.model().items()[item]
            )
        });
    }
}

impl Job<'_, '_> {
    fn solve(&mut self, solver: Solver, list: ListOptions, shard: ShardOption) {
        let (problem, mut sorted, mut left) = (self.model.problem(), Vec::new(), list.limit());
        let (found, stopped) = if list.all {
            let count = solver.shard(shard.get()).visit(problem, |cover| {
                sorted.clear();
                sorted.extend_from_slice(cover);
                sorted.sort_unstable();
                self.write(&sorted);
                left -= 1;
                if self.sheet.spill() && left > 0 {
                    Continue(())
                } else {
                    Break(())
                }
            });
            (count.at_least(), count.stopped())
        } else {
            match solver.solve(problem) {
                Ok(cover) => (
                    cover.inspect(|cover| self.write(cover)).map_or(0, |_| 1),
                    None,
                ),
                Err(why) => (0, Some(why)),
            }
        };
        match stopped {
            None if found == 0 && shard.is_whole() => {
                self.sheet.raise(Status::Negative);
                self.only_status("unsolvable");
            }
            None | Some(Stopped::Enough) => {}
            Some(why) => self.stopped(why, &format!("; the answer is partial, with {found} found")),
        }
    }

    fn count(&mut self, solver: Solver, options: CountOptions) {
        let (solver, problem) = (
            solver.shard(options.shard.get()).memory(options.memory()),
            self.model.problem(),
        );
        if options.estimate {
            return match solver.estimate(problem, options.seed) {
                Ok(estimate) => tally::write_estimate(self.sheet, self.form.style, &estimate),
                Err(why) => self.stopped(why, ""),
            };
        }
        let count = options.limit.map_or_else(
            || solver.count(problem),
            |limit| solver.count_up_to(problem, limit),
        );
        tally::write_count(self.sheet, self.form.style, &count);
        if let Some(why @ Stopped::TimedOut) = count.stopped() {
            self.sheet
                .remark(Note::Timeout, || format!("{}: {why}", self.name));
        }
    }

    fn write(&mut self, cover: &[usize]) {
        let options = cover
            .iter()
            .map(|&option| self.model.options()[option].as_str());
        match self.form.style {
            Style::Json => self
                .sheet
                .json(&json!({"status": "solved", "options": options.collect::<Vec<_>>()})),
            Style::Pretty => self.sheet.line(
                options
                    .map(|option| harmless(option) + "\n")
                    .collect::<String>(),
            ),
            Style::Line | Style::Csv => {
                for (index, option) in options.enumerate() {
                    self.sheet.text(if index == 0 { "" } else { "\t" });
                    if self.form.to_terminal {
                        self.sheet.text(&harmless(option))
                    } else {
                        self.sheet.text(option)
                    }
                }
                self.sheet.word("");
            }
        }
    }

    fn stopped(&mut self, why: Stopped, more: &str) {
        self.sheet.raise(why.into());
        self.sheet
            .remark(Note::Timeout, || format!("{}: {why}{more}", self.name));
        if why == Stopped::TimedOut {
            self.only_status("timeout");
        }
    }

    fn only_status(&mut self, status: &str) {
        if self.form.style == Style::Json {
            self.sheet.json(&json!({"status": status}))
        } else {
            self.sheet.word(status)
        }
    }
}
