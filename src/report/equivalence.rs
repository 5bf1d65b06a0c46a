//! Canonical forms, and duplicates.

use serde::Serialize;

use super::interface::Report;
use super::status::Status;
use super::text::{GridLine, or_empty};
use crate::board::Puzzle;
use crate::dedupe::Occurrence;
use crate::format::Record;

/// The answer of `canon`: `status`, `puzzle` and `canonical`. Its line is the canonical form.
#[derive(Clone, Debug, Serialize)]
pub struct CanonReport<'a> {
    status: Status,
    puzzle: GridLine<'a>,
    canonical: GridLine<'a>,
}

impl<'a> CanonReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["canonical"];

    /// From what [`canonical`](crate::canonical) gave for the puzzle of `record`.
    pub fn new(record: &'a Record, canonical: &'a Puzzle) -> CanonReport<'a> {
        CanonReport {
            status: Status::Canonical,
            puzzle: GridLine::clues_of(record),
            canonical: GridLine::like(record, canonical.clues()),
        }
    }
}

impl Report for CanonReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        self.canonical.append_to(out);
    }

    fn cells(&self) -> Vec<String> {
        vec![self.canonical.text()]
    }
}

/// The answer of `dedupe` about one record: `status`, `line`, `first_file` and `first_line`. Its
/// line is the status.
#[derive(Clone, Debug, Serialize)]
pub struct DedupeReport<'a> {
    status: Status,
    line: u64,
    first_file: Option<&'a str>,
    first_line: Option<u64>,
}

impl<'a> DedupeReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["first_file", "first_line"];

    /// From what a [`Deduplicator`](crate::dedupe::Deduplicator) said of `record`.
    pub fn new(record: &Record, occurrence: Occurrence<'a>) -> DedupeReport<'a> {
        let status = match occurrence {
            Occurrence::New => Status::New,
            Occurrence::Duplicate(_) => Status::Duplicate,
            Occurrence::Overlap(_) => Status::Overlap,
        };
        DedupeReport {
            status,
            line: record.line(),
            first_file: occurrence.first().map(|origin| origin.source),
            first_line: occurrence.first().map(|origin| origin.line),
        }
    }
}

impl Report for DedupeReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn cells(&self) -> Vec<String> {
        vec![or_empty(self.first_file), or_empty(self.first_line)]
    }
}
