//! Why input could not be read.

use std::fmt;

/// Why a record, or the rest of an input, could not be read. It prints as `line 2: 80 cells, expected 81`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    cause: String,
}

/// What a [`ReadError`] means for the rest of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// One record is malformed. The error stands in its place, and reading goes on.
    Record,
    /// The input passed a limit, such as the length of a line. Reading ends.
    Limit,
    /// The input held no puzzle, not even a broken one.
    NoPuzzle,
    /// The bytes could not be read. Reading ends.
    Io,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, line: Option<u64>, cause: impl ToString) -> ReadError {
        ReadError { kind, line, cause: cause.to_string() }
    }

    pub(crate) fn record(line: u64, cause: impl ToString) -> ReadError {
        ReadError::new(ReadErrorKind::Record, Some(line), cause)
    }

    /// What the error means for the rest of the input.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line, from 1, if the error has one.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause, without the line. Any text that it quotes from the input has its control characters escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
