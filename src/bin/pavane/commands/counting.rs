//! What `count` and `cover count` share: their options, and their words for people.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use pavane::{Count, Estimate};

use crate::options::ShardOption;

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
    /// Keep the count's progress in FILE, and go on from there if it exists
    #[arg(
        long,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        value_parser = lasting_path(),
        conflicts_with_all = ["limit", "estimate"]
    )]
    pub checkpoint: Option<&'static Path>,
    /// The most memory for remembering subproblems, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    memory: u32,
}

/// An argument is needed until the process ends, and so the options can be copied to any thread.
fn lasting_path() -> impl TypedValueParser<Value = &'static Path> {
    PathBufValueParser::new().map(|path: PathBuf| &*Box::leak(path.into_boxed_path()))
}

impl CountOptions {
    pub fn memory(&self) -> usize {
        (self.memory as usize).saturating_mul(1 << 20)
    }
}

pub fn count_in_words(count: &Count) -> String {
    let bound = if count.stopped().is_some() {
        "at least "
    } else {
        ""
    };
    let noun = if count.at_least() == 1 {
        "solution"
    } else {
        "solutions"
    };
    format!("{bound}{} {noun}\n", count.decimal())
}

pub fn estimate_in_words(estimate: &Estimate) -> String {
    let samples = estimate.samples();
    if estimate.relative_error().is_infinite() {
        format!("none of {samples} samples met a solution: there are few, or none\n")
    } else {
        format!("about {estimate} solutions (standard error, from {samples} samples)\n")
    }
}
