//! The reader: bytes in, records out, without waiting for more input than a record needs.

use std::io::{BufRead, ErrorKind};
use std::iter::FusedIterator;
use std::str::FromStr;
use std::{fmt, vec};

use super::lines::Lines;
use super::text::Text;
use super::{ReadError, ReadErrorKind};
use crate::board::Puzzle;

/// At most this many bytes are parsed at a time, which bounds the records held.
const STEP: usize = 128 << 10;

/// One puzzle of an input, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    puzzle: Puzzle,
    line: u64,
}

impl Record {
    #[inline]
    pub(super) fn new(puzzle: Puzzle, line: u64) -> Record {
        Record { puzzle, line }
    }

    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, without the rest.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The line on which the record begins, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

pub(super) type Outbox = Vec<Result<Record, ReadError>>;

/// An iterator over the puzzles of an input, in constant memory. A malformed record gives an error in its place.
pub struct Reader<R> {
    /// `None` once the input has ended.
    input: Option<R>,
    lines: Lines,
    text: Text,
    ready: vec::IntoIter<Result<Record, ReadError>>,
    has_spoken: bool,
}

impl<R: BufRead> Reader<R> {
    /// Reads `input`, finding its format from its content.
    pub fn new(input: R) -> Reader<R> {
        let (lines, text, ready) = Default::default();
        Reader { input: Some(input), lines, text, ready, has_spoken: false }
    }

    /// The records that the input has ready, for a batch call: at least one, or none at the end.
    ///
    /// It waits only while it has no record to give, so a program that writes one puzzle to a pipe and waits for the
    /// answer is never kept waiting.
    pub fn next_batch(&mut self) -> Vec<Result<Record, ReadError>> {
        let mut batch: Outbox = self.ready.by_ref().collect();
        while batch.is_empty() && self.input.is_some() {
            if let Err(error) = self.step(&mut batch) {
                batch.push(Err(error));
                self.input = None;
            }
        }
        if !std::mem::replace(&mut self.has_spoken, true) && batch.is_empty() {
            batch.push(Err(ReadError::new(ReadErrorKind::NoPuzzle, None, "no puzzle found")));
        }
        batch
    }

    fn step(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        let Some(input) = &mut self.input else { return Ok(()) };
        let bytes = match input.fill_buf() {
            Ok(bytes) => &bytes[..bytes.len().min(STEP)],
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(ReadError::new(ReadErrorKind::Io, None, error)),
        };
        let length = bytes.len();
        out.reserve(length / 82 + 1);
        let take = |line: &[u8], number| {
            self.text.line(line, number, out);
            Ok(())
        };
        if length == 0 {
            self.lines.finish(take)?;
            self.text.finish(out);
            self.input = None;
        } else {
            self.lines.push(bytes, take)?;
            input.consume(length);
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            self.ready = self.next_batch().into_iter();
        }
        self.ready.next()
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Reads the one record of `text`.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().unwrap_or_else(|| unreachable!("an input with no record gives an error"))?;
        match reader.next().transpose()? {
            Some(second) => Err(ReadError::record(second.line, "a second puzzle, where one was expected")),
            None => Ok(first),
        }
    }
}

/// Reads the one puzzle of `text`, in any format that a [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = ReadError;

    #[inline]
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        match text.as_bytes().try_into().ok().and_then(super::symbols::classic_line) {
            Some(grid) => Ok(Puzzle::new(grid)),
            None => text.parse().map(Record::into_puzzle),
        }
    }
}
