//! What `count` and `cover count` share: their options, and writing a count or an estimate.

use clap::Args;
use pavane::{Count, Estimate};
use serde_json::json;

use crate::options::{ShardOption, Style};
use crate::run::Sheet;
use crate::status::Status;

#[derive(Args, Clone, Copy, Debug)]
pub struct CountOptions {
    /// Stop at N solutions, and print N+
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Estimate the count in about a second, with its standard error
    #[arg(long, conflicts_with_all = ["limit", "shard"])]
    pub estimate: bool,
    /// With --estimate, which random samples to take
    #[arg(long, value_name = "N", requires = "estimate", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub shard: ShardOption,
    /// The most memory for remembering subproblems, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    memory: u32,
}

impl CountOptions {
    pub fn memory(&self) -> usize {
        (self.memory as usize).saturating_mul(1 << 20)
    }
}

pub fn status(count: &Count) -> &'static str {
    if count.stopped().is_none() {
        "exact"
    } else {
        "at-least"
    }
}

#[inline]
pub fn write_count(sheet: &mut Sheet, style: Style, count: &Count) {
    sheet.raise(count.stopped().map_or(Status::Answered, Status::from));
    match style {
        Style::Line => sheet.line(count),
        Style::Json => sheet.json(&json!({"status": status(count), "count": count.decimal()})),
        Style::Pretty => {
            let noun = if count.at_least() == 1 {
                "solution"
            } else {
                "solutions"
            };
            sheet.line(format_args!(
                "{}{} {noun}",
                count.stopped().map_or("", |_| "at least "),
                count.decimal()
            ));
        }
        Style::Csv => {}
    }
}

pub fn write_estimate(sheet: &mut Sheet, style: Style, estimate: &Estimate) {
    let (number, error, samples) = (
        estimate.scientific(),
        estimate.relative_error(),
        estimate.samples(),
    );
    match style {
        Style::Line => sheet.line(format_args!("{number}\t{error:.4}")),
        Style::Json => {
            sheet.json(&json!({"status": "estimate", "estimate": number, "relative_error": error, "samples": samples}))
        }
        Style::Pretty if error.is_infinite() => {
            sheet.line(format_args!("none of {samples} samples met a solution: there are few, or none"))
        }
        Style::Pretty => {
            sheet.line(format_args!("about {estimate} solutions (standard error, from {samples} samples)"))
        }
        Style::Csv => {}
    }
}
