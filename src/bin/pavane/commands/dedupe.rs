//! `pavane dedupe`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use pavane::Puzzle;
use pavane::format::{Format, Record, Table};
use serde_json::json;

use crate::options::{InputOptions, OutputOptions, ReadOptions, Style, ThreadOptions};
use crate::run::{Answers, Form, Note, Run, StandIn, only_record, read_all};
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// Also drop, and name, each record that is equivalent to one of FILE; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    against: Vec<OsString>,
    /// Print the records that are in both sets, rather than the rest
    #[arg(long, requires = "against", conflicts_with = "format")]
    overlap: bool,
    /// Print every record's status, and where it was first seen, rather than the records that stay
    #[arg(short, long, value_parser = PossibleValuesParser::new(["json", "csv"]).try_map(|name| Style::from_str(&name, false)))]
    format: Option<Style>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

/// What equivalent puzzles share. It is no hash, so different puzzles never do.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The canonical form, at two cells a byte.
    Classic([u8; 41]),
    /// Any other puzzle is equivalent only to itself.
    Other(Box<str>),
}

impl Key {
    fn of(puzzle: &Puzzle) -> Key {
        let Some(smallest) = pavane::canonical(puzzle) else {
            return Key::Other(Format::Fpuzzles.write(&puzzle.clone().into()).into());
        };
        let values = smallest.clues().values();
        Key::Classic(std::array::from_fn(|pair| {
            values[2 * pair] << 4 | values.get(2 * pair + 1).unwrap_or(&0)
        }))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    New,
    Duplicate,
    Overlap,
}

#[derive(Default)]
struct Seen {
    /// Where each was first: an index into `names`, and a line.
    first: HashMap<Key, (usize, u64)>,
    names: Vec<Arc<str>>,
    /// How many of the names are those of `--against`.
    others: usize,
    /// The table that the last records came from, and whether they were JSON.
    layout: Option<(Option<Arc<Table>>, bool)>,
    /// By standing.
    counts: [u64; 3],
}

impl Seen {
    fn enter(&mut self, name: &str) {
        if self.names[self.others..]
            .last()
            .is_none_or(|last| **last != *name)
        {
            self.names.push(name.into());
        }
    }

    /// Notes a record of the input last entered, and tells where its like was first.
    fn meet(&mut self, key: Key, line: u64) -> (Standing, Option<(&str, u64)>) {
        let (standing, first) = match self.first.entry(key) {
            Entry::Vacant(entry) => (Standing::New, entry.insert((self.names.len() - 1, line))),
            Entry::Occupied(entry) if entry.get().0 < self.others => {
                (Standing::Overlap, entry.into_mut())
            }
            Entry::Occupied(entry) => (Standing::Duplicate, entry.into_mut()),
        };
        self.counts[standing as usize] += 1;
        (
            standing,
            (standing != Standing::New).then(|| (&*self.names[first.0], first.1)),
        )
    }

    fn summary(&self) -> String {
        let [new, duplicate, overlap] = self.counts;
        let overlap = if self.others > 0 {
            format!(", {overlap} in the other set")
        } else {
            String::new()
        };
        format!("{new} new, {duplicate} like an earlier one{overlap}")
    }
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let (threads, mut seen) = (options.threads.count(), Seen::default());
    let run = Run::new(&options.output, threads)
        .keeping_text()
        .also_reading(&options.against);
    for other in &options.against {
        // The other set need not be laid out like the inputs.
        let (asked, plain) = (
            &options.input.reading,
            ReadOptions {
                from: None,
                column: None,
                ..options.input.reading.clone()
            },
        );
        let is_unlike = Path::new(other).is_file()
            && only_record(other, asked).is_err()
            && only_record(other, &plain).is_ok();
        read_all(
            other,
            if is_unlike { &plain } else { asked },
            |name, records| {
                seen.enter(name);
                keys(&records, threads)
                    .into_iter()
                    .zip(&records)
                    .for_each(|(key, record)| _ = seen.meet(key, record.line()));
            },
        )?;
    }
    (seen.others, seen.counts) = (seen.names.len(), [0; 3]);

    let (seen, wanted) = (
        Arc::new(Mutex::new(seen)),
        if options.overlap {
            Standing::Overlap
        } else {
            Standing::New
        },
    );
    let at_end = seen.clone();
    let run = run.ending(move |sheet| {
        sheet.remark(Note::Summary, || {
            at_end
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .summary()
        })
    });
    let stand_in = match options.format {
        Some(_) => StandIn::Status,
        None if options.overlap => StandIn::Nothing,
        None => StandIn::Itself,
    };
    let form = Form {
        stand_in,
        ..options.output.form(
            options.format.or(Some(Style::Line)),
            &["first_file", "first_line"],
        )
    };
    run.over_records(&options.input, form, move |answers| {
        let keys: Vec<Key> = answers.records.puzzles().map(Key::of).collect();
        if let (Style::Line, Some(heading)) =
            (form.style, answers.records.table.as_ref().and_then(|table| table.heading()))
        {
            answers.head(&form.quoted(heading));
        }
        if answers.await_turn() {
            let mut seen = seen.lock().unwrap_or_else(PoisonError::into_inner);
            seen.enter(&answers.records.name);
            if let Some(record) = answers.records.all().iter().flatten().next().filter(|_| form.style == Style::Line) {
                let layout = (answers.records.table.clone(), record.text().is_none_or(|text| text.starts_with(b"{")));
                if seen.layout.replace(layout.clone()).is_some_and(|earlier| earlier != layout) {
                    answers.note(
                        Note::Omitted,
                        record,
                        || "the format or heading changes here, so the output will not read back as one file",
                    );
                }
            }
            answers.each(keys.into_iter().map(Ok), |answers, record, key| {
                let (standing, first) = seen.meet(key, record.line());
                write(answers, record, standing, first, wanted);
            });
        }
    })
}

fn keys(records: &[Record], threads: usize) -> Vec<Key> {
    std::thread::scope(|scope| {
        let shares = records.chunks(records.len().div_ceil(threads).max(256));
        let workers: Vec<_> = shares
            .map(|share| {
                scope.spawn(|| {
                    share
                        .iter()
                        .map(Record::puzzle)
                        .map(Key::of)
                        .collect::<Vec<_>>()
                })
            })
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}

fn write(
    answers: &mut Answers,
    record: &Record,
    standing: Standing,
    first: Option<(&str, u64)>,
    wanted: Standing,
) {
    let (status, (file, line)) = (
        ["new", "duplicate", "overlap"][standing as usize],
        first.unzip(),
    );
    match answers.form.style {
        Style::Json => {
            answers.json(&json!({"status": status, "line": record.line(), "first_file": file, "first_line": line}))
        }
        Style::Csv => {
            answers.row(record, status, &[file.unwrap_or(""), &line.map_or(String::new(), |line| line.to_string())])
        }
        _ if standing == wanted => {
            let line = record
                .text()
                .map_or_else(|| Format::Json.write(record.position()).into(), |text| answers.form.quoted(text));
            answers.bytes().extend(line);
        }
        _ => {
            if let (Standing::Overlap, Some((file, line))) = (standing, first) {
                answers.note(Note::Overlap, record, || format!("equivalent to {file}:{line}"));
            }
        }
    }
}
