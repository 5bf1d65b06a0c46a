//! `pavane generate`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::Args;
use pavane::Stopped;
use pavane::format::Symbols;
use pavane::generate::{GenerateError, Generated, Generator, Symmetry};
use pavane::logic::{Level, Technique, Tutor};
use serde_json::{Value, json};

use super::export::{ExportOptions, Exporter, Item};
use crate::options::{
    BackendOption, OutputOptions, RuleOptions, Style, WorkOptions, fresh_seed, one_of,
};
use crate::run::{Form, Note, Run, Sheet};
use crate::status::{Failure, Status};
use crate::terminal::complain;

#[derive(Args, Debug)]
pub struct Options {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Which series of puzzles to take them from [default: a new one, which is told]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Leave out this many from the start of the series
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    skip: u64,
    /// Their difficulty
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Their rating, such as 4.2, 3-4.5 or 8-
    #[arg(long, value_name = "MIN-MAX", conflicts_with = "level", allow_hyphen_values = true, value_parser = |text: &str| range(text, 0.0..=f64::INFINITY))]
    rating: Option<RangeInclusive<f64>>,
    /// A technique that they need; `pavane techniques` lists them
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// What the pattern of clues keeps
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Their number of clues, such as 30, 28-32 or -23 [default: no spare one]
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, value_parser = |text: &str| range(text, 0..=usize::MAX))]
    clues: Option<RangeInclusive<usize>>,
    /// The side of the grid, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    size: Option<usize>,
    #[command(flatten)]
    rules: RuleOptions,
    /// How to spell digits in a grid that is not 9x9
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = one_of(Symbols::ALL, Symbols::name))]
    symbols: Option<Symbols>,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    search: WorkOptions,
    /// Give up after this many attempts at a puzzle [default: 200000, or fewer where they are slow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    attempts: Option<u64>,
    #[command(flatten)]
    backend: BackendOption,
}

/// One value or two, of which one may be left to `widest`.
fn range<T: Copy + FromStr + PartialOrd>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let (least, most) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    let end = |text: &str, default: &T| {
        if text.is_empty() {
            Some(*default)
        } else {
            text.parse().ok()
        }
    };
    let ends = end(least, widest.start())
        .zip(end(most, widest.end()))
        .filter(|(least, most)| least <= most);
    ends.map(|(least, most)| least..=most)
        .ok_or("expected a number, or MIN-MAX with the smaller first")
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let rules = options
        .rules
        .build(options.size)
        .map_err(|error| error.to_string())?;
    let run = Run::new(&options.output, options.search.threads.count());
    let (seed, limits) = (
        options.seed.unwrap_or_else(fresh_seed),
        options.search.timeout.limits(run.limits()),
    );
    let symbols = options
        .symbols
        .filter(|_| rules.size() != 9)
        .unwrap_or_default();
    let generator = Generator::new(seed)
        .rules(rules)
        .symmetry(options.symmetry)
        .backend(options.backend.get())
        .limits(limits);
    let generator = options.level.into_iter().fold(generator, Generator::level);
    let generator = options
        .rating
        .clone()
        .into_iter()
        .fold(generator, Generator::rating);
    let generator = options
        .technique
        .into_iter()
        .fold(generator, Generator::technique);
    let generator = options
        .clues
        .clone()
        .into_iter()
        .fold(generator, Generator::clues);
    let generator = options
        .attempts
        .into_iter()
        .fold(generator, Generator::attempts);

    let (exporter, run) = options.export.exporter(run, &options.output, &[])?;
    exporter.check_count(options.count)?;
    let numbers = options.skip
        ..options
            .skip
            .checked_add(options.count)
            .ok_or("--skip and -n are too large together")?;
    if options.seed.is_none() && !options.output.quiet {
        complain(&format!("--seed {seed} makes these again"));
    }
    let form = if exporter.form.style == Style::Csv {
        Form {
            surround: (CSV_HEADING, ""),
            ..exporter.form
        }
    } else {
        exporter.form
    };
    let series = Series {
        exporter,
        seed,
        symbols,
        skipped: options.skip,
        wants_minimal: options.clues.is_none(),
    };
    run.over_numbers(numbers, form, move |numbers, sheet| {
        for (number, made) in numbers.clone().zip(generator.puzzles(numbers.clone())) {
            match made {
                Ok(made) => series.write(sheet, number, &made),
                Err(GenerateError::Stopped(why @ Stopped::Cancelled)) => sheet.raise(why.into()),
                Err(GenerateError::Stopped(why)) => {
                    sheet.give_up(why.into(), format!("puzzle {}: {why}", number + 1))
                }
                Err(why @ GenerateError::NotFound(_)) => {
                    sheet.give_up(
                        Status::Failed,
                        format!(
                            "puzzle {}: {why}; ask for less, or raise --attempts",
                            number + 1
                        ),
                    );
                }
                Err(why) => sheet.give_up(Status::Failed, why.to_string()),
            }
        }
    })
}

const CSV_HEADING: &str = "puzzle,solution,clues,rating,level,technique\n";

struct Series {
    exporter: Exporter,
    seed: u64,
    symbols: Symbols,
    skipped: u64,
    wants_minimal: bool,
}

impl Series {
    fn write(&self, sheet: &mut Sheet, number: u64, made: &Generated) {
        let (puzzle, origin) = (made.puzzle(), &|| format!("puzzle {}", number + 1));
        let (clues, rating) = (
            || puzzle.clues().filled().count(),
            || Tutor::new().rate(puzzle).ok(),
        );
        let describe = &|object: &mut Value| {
            let rating = rating();
            let fields = json!({
                "status": "generated",
                "solution": self.symbols.line(made.solution()),
                "clues": clues(),
                "minimal": made.is_minimal(),
                "rating": rating.map(|rating| rating.value()),
                "level": rating.map(|rating| rating.level().name()),
                "technique": rating.and_then(|rating| rating.technique()).map(Technique::id),
                "seed": self.seed.to_string(),
                "number": number + 1,
            });
            fields
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(name, value)| object[name] = value.clone());
        };
        let position = &puzzle.clone().into();
        self.exporter.write(
            sheet,
            &Item {
                position,
                symbols: self.symbols,
                earlier: number - self.skipped,
                origin,
                describe,
            },
        );
        match self.exporter.form.style {
            Style::Csv => {
                let symbols = if self.symbols == Symbols::Commas {
                    Symbols::Numbers
                } else {
                    self.symbols
                };
                let rated = rating().map_or(",,".into(), |rating| {
                    format!(
                        "{rating},{},{}",
                        rating.level(),
                        rating.technique().map_or("", Technique::id)
                    )
                });
                sheet.line(format_args!(
                    "{},{},{},{rated}",
                    symbols.line(puzzle.clues()),
                    symbols.line(made.solution()),
                    clues()
                ));
            }
            Style::Pretty => {
                let rated = rating().map_or(String::new(), |rating| {
                    format!(", {} ({rating})", rating.level())
                });
                sheet.line(format_args!(
                    "{}\n{} clues{rated}",
                    self.symbols.line(puzzle.clues()),
                    clues()
                ));
            }
            Style::Line | Style::Json => {}
        }
        if self.wants_minimal && !made.is_minimal() {
            sheet.remark(Note::NotMinimal, || {
                format!(
                    "{} is unique, but may have spare clues: proving otherwise takes too long",
                    origin()
                )
            });
        }
    }
}
