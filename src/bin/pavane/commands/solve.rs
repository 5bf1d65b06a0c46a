//! `pavane solve`.

use std::time::{Duration, Instant};

use clap::Args;
use pavane::format::Record;
use pavane::{Grid, Solver, Stopped, Verdict};
use serde_json::json;

use super::verdict;
use crate::draw;
use crate::options::{InputOptions, OutputOptions, SearchOptions, Style};
use crate::run::{Note, Records, Run, Sheet};
use crate::status::{Failure, Status};
use crate::terminal::Ink;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Stop at the first solution, without checking that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,
    /// List every solution
    #[arg(long)]
    all: bool,
    /// With --all, list at most N solutions of each puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to write the answers
    #[arg(short, long)]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let run = Run::new(&options.output, options.search.threads.count());
    let solve = Solve {
        solver: options.search.solver(run.limits()),
        style: options.output.style(options.format),
        ink: options.output.ink(),
    };
    let (first, all, limit) = (options.first, options.all, options.limit.unwrap_or(u64::MAX));
    run.over_records(&options.input, move |records, sheet| match (first, all) {
        (true, _) => solve.first(records, sheet),
        (_, true) => solve.all(records, sheet, limit),
        _ => solve.checked(records, sheet),
    })
}

struct Solve {
    solver: Solver,
    style: Style,
    ink: Ink,
}

impl Solve {
    fn checked(&self, records: &Records, sheet: &mut Sheet) {
        let verdicts = self.solver.check_batch(records.puzzles());
        sheet.answers(records, self.style, &verdicts, |sheet, record, verdict| match verdict {
            Ok(verdict) => {
                self.write(sheet, records, record, verdict.solution(), verdict::name(verdict));
                if let Verdict::Multiple(..) = verdict {
                    sheet.note(Note::Multiple, records, record, || "the puzzle has more than one solution");
                }
            }
            Err(why) => sheet.stopped(records, record, self.style, *why),
        });
    }

    fn first(&self, records: &Records, sheet: &mut Sheet) {
        let solutions = self.solver.solve_batch(records.puzzles());
        sheet.answers(records, self.style, &solutions, |sheet, record, solution| match solution {
            Ok(solution) => self.write(sheet, records, record, solution.as_ref(), "solved"),
            Err(why) => sheet.stopped(records, record, self.style, *why),
        });
    }

    fn all(&self, records: &Records, sheet: &mut Sheet, limit: u64) {
        let listings = records.puzzles().map(|puzzle| self.solver.solutions(puzzle));
        sheet.answers(records, self.style, listings, |sheet, record, listing| {
            let (mut found, mut written) = (false, Instant::now());
            for (_, solution) in (0..limit).zip(listing) {
                match solution {
                    Ok(solution) => self.write(sheet, records, record, Some(&solution), "solved"),
                    Err(why) => return sheet.stopped(records, record, self.style, why),
                }
                found = true;
                let is_late = written.elapsed() > Duration::from_millis(100);
                if !sheet.spill(is_late) {
                    return sheet.raise(Stopped::Cancelled.into());
                }
                written = if is_late { Instant::now() } else { written };
            }
            if !found {
                self.write(sheet, records, record, None, "unsolvable");
            }
        });
    }

    /// Writes a solution, with `status` if it is JSON; or else that there is none.
    #[inline]
    fn write(&self, sheet: &mut Sheet, records: &Records, record: &Record, solution: Option<&Grid>, status: &str) {
        let puzzle = record.puzzle();
        if solution.is_none() {
            sheet.raise(Status::Negative);
            if self.style != Style::Pretty {
                verdict::note_clashes(sheet, records, record);
            }
        }
        match (self.style, solution) {
            (Style::Line, Some(solution)) => {
                solution.append_line(sheet.bytes());
                sheet.bytes().push(b'\n');
            }
            (Style::Line, None) => sheet.word("unsolvable"),
            (Style::Json, _) => sheet.json(&json!({
                "status": solution.map_or("unsolvable", |_| status),
                "puzzle": puzzle.to_string(),
                "solution": solution.map(Grid::to_string),
            })),
            (Style::Pretty, Some(solution)) => {
                sheet.bytes().extend(draw::grid(puzzle, solution, &[], self.ink).bytes())
            }
            (Style::Pretty, None) => sheet.line(verdict::picture_unsolvable(puzzle, self.ink)),
        }
    }
}
