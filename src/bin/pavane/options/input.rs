//! Where puzzles come from, how they are read, and under which rules.

use std::ffi::OsString;

use clap::{Args, ValueHint};
use pavane::format::{Format, Symbols};
use pavane::{BoardError, Rule, Rules, RulesBuilder};

use super::parsers::{box_shape, one_of};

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
    /// anti-knight, anti-king, non-consecutive, negative-difference, negative-ratio, negative-xv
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
        let size = size.or(self.boxes.map(|(rows, cols)| rows * cols));
        self.add_to(Rules::builder(size.unwrap_or(9)))
    }

    pub fn add_to(&self, mut builder: RulesBuilder) -> Result<Rules, BoardError> {
        if let Some((rows, cols)) = self.boxes {
            builder = builder.boxes(rows, cols);
        }
        for &rule in &self.rules {
            builder = builder.rule(rule);
        }
        builder.build()
    }
}
