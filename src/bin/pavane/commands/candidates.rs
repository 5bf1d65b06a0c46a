//! `pavane candidates`.

use clap::Args;
use pavane::Stopped;
use pavane::report::{CandidatesReport, Report, Status};

use super::{diagnosis, shading};
use crate::exit::{Exit, Failure};
use crate::options::{InputOptions, OutputOptions, SearchOptions};
use crate::presentation::Style;
use crate::run::Run;

/// For the memos of all counts together, as `count` has by default.
const MEMORY: usize = 512 << 20;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Also tell how many solutions have each
    #[arg(long)]
    counts: bool,
    /// With --counts, stop each count at N, which is far quicker for a loose puzzle
    #[arg(long, value_name = "N", requires = "counts", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to write the answers
    #[arg(short, long)]
    format: Option<Style>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let threads = options.search.threads.count();
    let run = Run::new(&options.output, threads);
    let solver = options.search.solver(run.limits());
    let (with_counts, limit) = (options.counts, options.limit);
    let columns = match with_counts {
        true => CandidatesReport::COUNT_COLUMNS,
        false => CandidatesReport::COLUMNS,
    };
    let look = options.output.presentation(options.format, columns);
    run.over_records(&options.input, look, move |answers| {
        let own = answers.records.share_of(threads);
        let solver = solver.clone().threads(own).memory(MEMORY / threads * own);
        let all = match with_counts {
            true => solver.count_candidates_batch(answers.records.puzzles(), limit),
            false => solver.candidates_batch(answers.records.puzzles()),
        };
        answers.each(all.iter().map(Ok), |answers, record, found| {
            if let Some(why @ Stopped::TooLarge) = found.stopped() {
                return answers.stopped(record, why);
            }
            let report = CandidatesReport::new(record, found);
            let status = report.status();
            if status == Status::Unsolvable && look.style != Style::Pretty {
                diagnosis::tell_clashes(answers, record);
            }
            answers.write(record, &report, || match status {
                Status::Unsolvable => diagnosis::unsolvable(record.puzzle(), &[], look.ink),
                _ => shading::picture(record.puzzle(), found, status, look.ink),
            });
            answers.cut_short(record, found.stopped());
        });
    })
}
