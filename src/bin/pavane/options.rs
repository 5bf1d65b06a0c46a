//! The options that several commands share.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum, ValueHint};
use pavane::format::{Format, Symbols};
use pavane::{
    Backend, BoardError, Engine, Limits, Rule, Rules, RulesBuilder, Shard, Solver, cover,
};

use crate::run::{Form, StandIn};
use crate::terminal::Ink;

#[derive(Args, Debug)]
pub struct InputOptions {
    /// A file, `-` for standard input, or the puzzle itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadOptions,
}

#[derive(Args, Clone, Debug, Default)]
pub struct ReadOptions {
    /// The input's format, where its content leaves that open
    #[arg(long, value_name = "FORMAT", help_heading = "Input", value_parser = one_of(Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// The CSV column (by name or number) or JSON field that holds the puzzles
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub column: Option<String>,
    /// How digits are spelled in a grid that is not 9x9, where its symbols leave that open
    #[arg(long, value_name = "NOTATION", help_heading = "Input", ignore_case = true, value_parser = one_of(Symbols::ALL, Symbols::name))]
    pub symbols: Option<Symbols>,
    #[command(flatten)]
    pub rules: RuleOptions,
}

#[derive(Args, Clone, Debug, Default)]
pub struct RuleOptions {
    /// The shape of the boxes, such as 2x3, which also settles the size
    #[arg(long = "box", value_name = "ROWSxCOLS", help_heading = "Rules", value_parser = box_shape)]
    pub boxes: Option<(usize, usize)>,
    /// Further rules: diagonal, rising-diagonal, falling-diagonal, windoku, disjoint-groups, latin,
    /// anti-knight, anti-king, non-consecutive
    #[arg(
        long,
        value_name = "RULE,...",
        help_heading = "Rules",
        value_delimiter = ','
    )]
    pub rules: Vec<Rule>,
}

impl RuleOptions {
    /// The rules for a grid of this size, or else of the size of the boxes, or else 9x9.
    pub fn build(&self, size: Option<usize>) -> Result<Rules, BoardError> {
        let builder = Rules::builder(
            size.or(self.boxes.map(|(rows, cols)| rows * cols))
                .unwrap_or(9),
        );
        let builder = self
            .boxes
            .into_iter()
            .fold(builder, |builder, (rows, cols)| builder.boxes(rows, cols));
        self.rules
            .iter()
            .copied()
            .fold(builder, RulesBuilder::rule)
            .build()
    }
}

fn box_shape(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(rows, cols)| Some((rows.parse::<u8>().ok()?, cols.parse::<u8>().ok()?)));
    let (rows, cols) = sides
        .map(|(rows, cols)| (rows.into(), cols.into()))
        .ok_or("expected ROWSxCOLS, such as 2x3")?;
    Rules::builder(rows * cols)
        .build()
        .map(|_| (rows, cols))
        .map_err(|error| error.to_string())
}

/// Parses the name of one of `all`.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |asked: String| {
        all.iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&asked))
            .ok_or("no such value")
    };
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(find)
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
        ink(
            if self.color == ColorChoice::Auto && self.output.is_some() {
                ColorChoice::Never
            } else {
                self.color
            },
        )
    }

    /// The style asked for, or else the one that suits where the output goes, with the command's
    /// own CSV `columns`.
    pub fn form(&self, asked: Option<Style>, columns: &'static [&'static str]) -> Form {
        let to_terminal = self.is_for_people();
        let style = asked.unwrap_or(if to_terminal {
            Style::Pretty
        } else {
            Style::Line
        });
        Form {
            style,
            ink: self.ink(),
            columns,
            surround: ("", ""),
            to_terminal,
            stand_in: StandIn::Status,
        }
    }
}

/// The ink for standard output.
pub fn ink(choice: ColorChoice) -> Ink {
    let coloured = match choice {
        ColorChoice::Auto => {
            anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never
        }
        choice => choice == ColorChoice::Always,
    };
    // Older Windows consoles show colour only once asked to.
    let _ = coloured.then(|| anstream::AutoStream::always(stdout()));
    Ink::new(coloured)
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
    PossibleValuesParser::new(["pretty", "line", "json"])
        .try_map(|name| Style::from_str(&name, false))
}

#[derive(Args, Debug)]
pub struct ThreadOptions {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadOptions {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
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
    /// `base` with the timeout added.
    pub fn limits(&self, base: Limits) -> Limits {
        self.timeout.into_iter().fold(base, Limits::timeout)
    }
}

impl SearchOptions {
    pub fn solver(&self, base: Limits) -> Solver {
        Solver::new()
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
    limit: Option<u64>,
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
    let shard = text
        .split_once('/')
        .and_then(|(number, of)| Shard::new(number.parse().ok()?, of.parse().ok()?));
    shard.ok_or("expected I/N, with I from 1 to N, and N at most 1000000")
}

fn engine(name: String) -> Engine {
    if name == "dlx" {
        Engine::Dlx
    } else {
        Engine::Auto
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0")
}

fn backend(name: &str) -> Result<Backend, String> {
    Backend::available()
        .find(|backend| backend.to_string() == name)
        .ok_or_else(|| {
            let names: Vec<String> = Backend::available()
                .map(|backend| backend.to_string())
                .collect();
            format!("this CPU has: {}", names.join(", "))
        })
}

/// A seed that differs on each run, and is short enough to copy.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 16
}
