//! How a search is run: its threads, time, engine and share.

use std::hash::{BuildHasher, RandomState};
use std::thread;
use std::time::Duration;

use clap::Args;
use pavane::packing::Packer;
use pavane::{Backend, Engine, Limits, Shard, Solver, cover};

use super::parsers::{backend, one_of, seconds};

#[derive(Args, Debug)]
pub struct ThreadOptions {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadOptions {
    pub fn count(&self) -> usize {
        match self.threads {
            Some(threads) => threads.into(),
            None => thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    #[command(flatten)]
    pub threads: ThreadOptions,
    #[command(flatten)]
    pub timeout: Timeout,
    /// Pick the fastest algorithm, or run everything on dancing links
    #[arg(long, default_value = "auto", value_parser = one_of(Engine::ALL, Engine::name))]
    pub engine: Engine,
    #[command(flatten)]
    backend: BackendOption,
}

#[derive(Args, Debug)]
pub struct BackendOption {
    /// Force a set of SIMD instructions: avx512, avx2 or portable [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = backend)]
    backend: Option<Backend>,
}

impl BackendOption {
    pub fn get(&self) -> Backend {
        self.backend.unwrap_or_default()
    }
}

/// The search options of a command that has no choice of engine.
#[derive(Args, Debug)]
#[command(next_help_heading = "Search")]
pub struct WorkOptions {
    #[command(flatten)]
    pub threads: ThreadOptions,
    #[command(flatten)]
    pub timeout: Timeout,
}

#[derive(Args, Debug)]
pub struct Timeout {
    /// Give up on each puzzle or problem after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Timeout {
    pub fn is_given(&self) -> bool {
        self.timeout.is_some()
    }

    /// `base` with the timeout added.
    pub fn limits(&self, base: Limits) -> Limits {
        match self.timeout {
            Some(timeout) => base.timeout(timeout),
            None => base,
        }
    }
}

impl SearchOptions {
    pub fn solver(&self, base: Limits) -> Solver {
        Solver::new()
            .engine(self.engine)
            .backend(self.backend.get())
            .limits(self.timeout.limits(base))
    }

    pub fn packer(&self, base: Limits) -> Packer {
        Packer::new()
            .threads(self.threads.count())
            .engine(self.engine)
            .backend(self.backend.get())
            .limits(self.timeout.limits(base))
    }

    pub fn cover_solver(&self, base: Limits) -> cover::Solver {
        let solver = cover::Solver::new()
            .engine(self.engine)
            .backend(self.backend.get());
        solver
            .limits(self.timeout.limits(base))
            .threads(self.threads.count())
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct ListOptions {
    /// List every solution
    #[arg(long)]
    pub all: bool,
    /// With --all, list at most N solutions of each
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
}

impl ListOptions {
    pub fn limit(&self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct ShardOption {
    /// Do only share I of N of the solutions; the shares add up exactly
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl ShardOption {
    pub fn get(self) -> Shard {
        self.shard.unwrap_or_default()
    }

    pub fn is_given(self) -> bool {
        self.shard.is_some()
    }

    pub fn is_whole(self) -> bool {
        self.get() == Shard::WHOLE
    }
}

/// A seed that differs on each run, and is short enough to copy.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 16
}
