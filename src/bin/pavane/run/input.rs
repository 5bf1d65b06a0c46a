//! The inputs of a command, as a stream of records.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pavane::format::{Format, ReadError, Reader, Record, Table};
use pavane::{Position, Puzzle};
use same_file::Handle;

use super::Source;
use crate::options::{InputOptions, ReadOptions};
use crate::status::Failure;

const BUFFER: usize = 128 << 10;

pub(super) enum Input {
    Stdin,
    File(PathBuf),
    Text(String),
}

impl Input {
    /// A file's name wins; what names no file is a puzzle if it could be one.
    fn new(argument: &OsString) -> Input {
        let could_be_puzzle = |text: &str| {
            let cells = text
                .chars()
                .filter(|&c| c.is_ascii_digit() || ".-_*|".contains(c) || c.is_whitespace())
                .count();
            text.len() >= 16 && 5 * cells >= 4 * text.chars().count()
                || text.starts_with(['{', '[', ':'])
                || text.contains("://")
                || text.len() > 255 && !text.contains(['/', '\\'])
                || text.starts_with("N4Ig")
                || text.parse::<Position>().is_ok()
        };
        match argument.to_str() {
            Some("-") => Input::Stdin,
            Some(text) if fs::symlink_metadata(text).is_err() && could_be_puzzle(text) => {
                Input::Text(text.into())
            }
            _ => Input::File(argument.into()),
        }
    }

    fn name(&self) -> String {
        match self {
            Input::Stdin => "stdin".into(),
            Input::File(path) => path.display().to_string(),
            Input::Text(_) => "argument".into(),
        }
    }

    pub(super) fn is(&self, file: &Handle) -> bool {
        match self {
            Input::Stdin => Handle::stdin().is_ok_and(|stdin| stdin == *file),
            Input::File(path) => {
                path.is_file() && Handle::from_path(path).is_ok_and(|input| input == *file)
            }
            Input::Text(_) => false,
        }
    }

    fn length(&self) -> Option<u64> {
        match self {
            Input::Stdin => None,
            Input::File(path) => fs::metadata(path)
                .ok()
                .filter(fs::Metadata::is_file)
                .map(|file| file.len()),
            Input::Text(text) => Some(text.len() as u64),
        }
    }

    fn reader(self, options: &ReadOptions, count: Arc<AtomicU64>) -> Reader<BufReader<Metered>> {
        let implied = if let Input::File(path) = &self {
            Format::implied_by(path)
        } else {
            None
        };
        let bytes: io::Result<Box<dyn Read + Send>> = match self {
            Input::Stdin => Ok(Box::new(io::stdin())),
            Input::File(path) => File::open(path).map(|file| Box::new(file) as _),
            Input::Text(text) => Ok(Box::new(Cursor::new(text))),
        };
        let reader = Reader::new(BufReader::with_capacity(BUFFER, Metered { bytes, count }));
        let reader = options
            .from
            .or(implied)
            .into_iter()
            .fold(reader, Reader::format);
        let reader = options.symbols.into_iter().fold(reader, Reader::symbols);
        let reader = options
            .rules
            .boxes
            .into_iter()
            .fold(reader, |reader, (rows, cols)| reader.boxes(rows, cols));
        let reader = options
            .rules
            .rules
            .iter()
            .copied()
            .fold(reader, Reader::rule);
        options
            .column
            .as_deref()
            .into_iter()
            .fold(reader, Reader::column)
    }
}

/// Counts the bytes read, and puts off a failure to open until the first read, so that it is
/// reported in its turn.
struct Metered {
    bytes: io::Result<Box<dyn Read + Send>>,
    count: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self
            .bytes
            .as_mut()
            .map_err(|error| io::Error::new(error.kind(), error.to_string()))?;
        bytes
            .read(buffer)
            .inspect(|&length| _ = self.count.fetch_add(length as u64, Relaxed))
    }
}

/// Some consecutive records of one input.
#[derive(Clone, Default)]
pub struct Records {
    /// The input's name, for messages.
    pub name: Arc<str>,
    pub table: Option<Arc<Table>>,
    /// How many records of the run came before these.
    pub before: u64,
    /// Whether this is, as far as can be told, the run's only record.
    pub is_alone: bool,
    batch: Arc<Vec<Result<Record, ReadError>>>,
    range: Range<usize>,
}

impl Records {
    pub fn all(&self) -> &[Result<Record, ReadError>] {
        &self.batch[self.range.clone()]
    }

    /// How many records arrived along with these, in all.
    pub fn read_together(&self) -> usize {
        self.batch.len()
    }

    /// The puzzles of the records that could be read.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.all().iter().flatten().map(Record::puzzle)
    }
}

pub struct Inputs {
    options: ReadOptions,
    keep_text: bool,
    waiting: VecDeque<Input>,
    reader: Option<Reader<BufReader<Metered>>>,
    /// What has been read and not yet handed out.
    ready: Records,
    records_read: u64,
    bytes_read: Arc<AtomicU64>,
    bytes_in_all: Option<u64>,
}

impl Inputs {
    pub fn new(options: &InputOptions, keep_text: bool) -> Result<Inputs, Failure> {
        let mut waiting: VecDeque<Input> = options.inputs.iter().map(Input::new).collect();
        if waiting.is_empty() {
            if io::stdin().is_terminal() {
                return Err("no puzzle given: name a file, paste the 81 cells as an argument, pipe them in, \
                            or give `-` to type them"
                    .into());
            }
            waiting.push_back(Input::Stdin);
        }
        let bytes_in_all = waiting.iter().map(Input::length).sum();
        let (reader, ready, records_read, bytes_read) = Default::default();
        Ok(Inputs {
            options: options.reading.clone(),
            keep_text,
            waiting,
            reader,
            ready,
            records_read,
            bytes_read,
            bytes_in_all,
        })
    }

    /// Whether `file` is one of the inputs, by whatever name.
    pub fn include(&self, file: &Handle) -> bool {
        self.waiting.iter().any(|input| input.is(file))
    }
}

pub fn names(argument: &OsString, file: &Handle) -> bool {
    Input::new(argument).is(file)
}

impl Source for Inputs {
    type Job = Records;

    fn take(&mut self, most: usize) -> Option<(Records, usize)> {
        while self.ready.range.is_empty() {
            let batch = self
                .reader
                .as_mut()
                .map(Reader::next_batch)
                .unwrap_or_default();
            if batch.is_empty() {
                let input = self.waiting.pop_front()?;
                self.ready.name = input.name().into();
                let reader = input.reader(&self.options, self.bytes_read.clone());
                self.reader = Some(if self.keep_text {
                    reader.keep_text()
                } else {
                    reader
                });
            }
            self.records_read += batch.len() as u64;
            self.ready.table = self
                .reader
                .as_ref()
                .and_then(Reader::table)
                .cloned()
                .map(Arc::new);
            self.ready.is_alone = self.records_read == 1 && self.waiting.is_empty();
            (self.ready.range, self.ready.batch) = (0..batch.len(), Arc::new(batch));
        }
        let Range { start, end } = self.ready.range;
        // Equal shares, so that no job is a sliver that leaves most lanes idle.
        let length = (end - start).div_ceil((end - start).div_ceil(most));
        let records = Records {
            range: start..start + length,
            ..self.ready.clone()
        };
        self.ready.range.start += length;
        self.ready.before += length as u64;
        Some((records, length))
    }

    fn expected(&self) -> Option<u64> {
        let share_read = self.bytes_read.load(Relaxed) as f64 / self.bytes_in_all? as f64;
        Some((self.records_read as f64 / share_read) as u64)
    }
}

/// The first record of an input, for a command that works on one puzzle; and a warning if it has
/// more.
pub fn only_record(
    argument: &OsString,
    options: &ReadOptions,
) -> Result<(Record, Option<String>), Failure> {
    let input = Input::new(argument);
    let name = input.name();
    let mut reader = input.reader(options, Arc::default());
    let first = reader
        .next()
        .ok_or("no puzzle found")?
        .map_err(|error| format!("{name}: {error}"))?;
    Ok((
        first,
        reader
            .next()
            .map(|_| format!("{name} holds more than one record; taking the first")),
    ))
}

/// Gives `take` the records of an input that must be read whole and without a fault, a batch at a
/// time, with its name.
pub fn read_all(
    argument: &OsString,
    options: &ReadOptions,
    mut take: impl FnMut(&str, Vec<Record>),
) -> Result<(), Failure> {
    let input = Input::new(argument);
    let name = input.name();
    let mut reader = input.reader(options, Arc::default());
    for batch in
        std::iter::repeat_with(|| reader.next_batch()).take_while(|batch| !batch.is_empty())
    {
        take(
            &name,
            batch
                .into_iter()
                .collect::<Result<_, _>>()
                .map_err(|error| format!("{name}: {error}"))?,
        );
    }
    Ok(())
}
