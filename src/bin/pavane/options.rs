//! The options that several commands share.

use std::ffi::OsString;
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum, ValueHint};
use pavane::format::Format;
use pavane::{Backend, Engine, Limits, Shard, Solver, cover};

use crate::run::Form;
use crate::terminal::Ink;

#[derive(Args, Debug)]
pub struct InputOptions {
    /// A file, `-` for standard input, or the puzzle itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadOptions,
}

#[derive(Args, Clone, Debug)]
pub struct ReadOptions {
    /// The input's format, where its content leaves that open
    #[arg(long, value_name = "FORMAT", help_heading = "Input", value_parser = format_named(&[]).try_map(|f| f.ok_or("no such format")))]
    pub from: Option<Format>,
    /// The CSV column (by name or number) or JSON field that holds the puzzles
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub column: Option<String>,
}

/// Parses the name of a format, or one of `others` as `None`.
pub fn format_named(others: &'static [&'static str]) -> impl TypedValueParser<Value = Option<Format>> {
    let names = others.iter().copied().chain(Format::ALL.iter().map(|format| format.name()));
    PossibleValuesParser::new(names).map(|name| Format::ALL.iter().copied().find(|format| format.name() == name))
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write to FILE, which appears only when it is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// When to use colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// Show no warnings, progress or summary; errors still appear
    #[arg(short, long)]
    pub quiet: bool,
}

impl OutputOptions {
    pub fn is_for_people(&self) -> bool {
        self.output.is_none() && stdout().is_terminal()
    }

    pub fn ink(&self) -> Ink {
        ink(if self.color == ColorChoice::Auto && self.output.is_some() { ColorChoice::Never } else { self.color })
    }

    /// The style asked for, or else the one that suits where the output goes, with the command's own CSV `columns`.
    pub fn form(&self, asked: Option<Style>, columns: &'static [&'static str]) -> Form {
        let to_terminal = self.is_for_people();
        let style = asked.unwrap_or(if to_terminal { Style::Pretty } else { Style::Line });
        Form { style, ink: self.ink(), columns, surround: ("", ""), to_terminal }
    }
}

/// The ink for standard output.
pub fn ink(choice: ColorChoice) -> Ink {
    let coloured = match choice {
        ColorChoice::Auto => anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    };
    // Older Windows consoles show colour only once asked to.
    let _ = coloured.then(|| anstream::AutoStream::always(stdout()));
    Ink { coloured }
}

/// How answers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// Framed grids and sentences; the default at a terminal
    Pretty,
    /// One line for each record; the default elsewhere
    Line,
    /// One JSON object for each record
    Json,
    /// The rows of a CSV input with the answers appended, or else a new table
    Csv,
}

/// The styles of a command whose answers do not fit a table.
pub fn prose_style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(["pretty", "line", "json"]).try_map(|name| Style::from_str(&name, false))
}

#[derive(Args, Debug)]
pub struct ThreadOptions {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadOptions {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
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
    #[arg(long, default_value = "auto", value_parser = PossibleValuesParser::new(["auto", "dlx"]).map(engine))]
    pub engine: Engine,
    /// Force a set of SIMD instructions: avx512, avx2 or portable [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = backend)]
    backend: Option<Backend>,
}

#[derive(Args, Debug)]
pub struct Timeout {
    /// Give up on a record after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Timeout {
    /// `base` with the timeout added.
    pub fn limits(&self, base: Limits) -> Limits {
        self.timeout.into_iter().fold(base, Limits::timeout)
    }
}

impl SearchOptions {
    pub fn solver(&self, base: Limits) -> Solver {
        Solver::new().engine(self.engine).backend(self.backend.unwrap_or_default()).limits(self.timeout.limits(base))
    }

    pub fn cover_solver(&self, base: Limits) -> cover::Solver {
        let solver = cover::Solver::new().engine(self.engine).backend(self.backend.unwrap_or_default());
        solver.limits(self.timeout.limits(base)).threads(self.threads.count())
    }
}

#[derive(Args, Clone, Copy, Debug)]
#[command(mut_arg("shard", |shard| shard.requires("all")))]
pub struct ListOptions {
    /// List every solution
    #[arg(long)]
    pub all: bool,
    /// With --all, list at most N solutions of each
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    pub shard: ShardOption,
}

impl ListOptions {
    pub fn limit(&self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct ShardOption {
    /// Do only share I of N of the solutions; the shares add up exactly
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
}

impl ShardOption {
    pub fn get(self) -> Shard {
        self.shard.unwrap_or_default()
    }

    pub fn is_whole(self) -> bool {
        self.get() == Shard::WHOLE
    }
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text.split_once('/').and_then(|(number, of)| Shard::new(number.parse().ok()?, of.parse().ok()?));
    shard.ok_or("expected I/N, with I from 1 to N, and N at most 1000000")
}

fn engine(name: String) -> Engine {
    if name == "dlx" { Engine::Dlx } else { Engine::Auto }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

fn backend(name: &str) -> Result<Backend, String> {
    Backend::available().find(|backend| backend.to_string() == name).ok_or_else(|| {
        let names: Vec<String> = Backend::available().map(|backend| backend.to_string()).collect();
        format!("this CPU has: {}", names.join(", "))
    })
}
