//! What a command writes its answers on.

use std::fmt::Display;
use std::io::Write;

use pavane::Stopped;
use pavane::format::{ReadErrorKind, Record};
use serde_json::{Value, json};

use super::Records;
use super::notes::{Jottings, Note};
use crate::options::Style;
use crate::status::Status;

/// The output of one job, or a part of it.
#[derive(Default)]
pub struct Page {
    pub bytes: Vec<u8>,
    pub notes: Jottings,
    pub status: Status,
}

pub struct Sheet<'a> {
    pub(super) page: Page,
    /// Waits for this job's turn and writes a page early. Returns false if the run is over.
    pub(super) deliver: &'a dyn Fn(Page) -> bool,
}

impl Sheet<'_> {
    #[inline]
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.page.bytes
    }

    #[inline]
    pub fn word(&mut self, word: &str) {
        self.page.bytes.extend_from_slice(word.as_bytes());
        self.page.bytes.push(b'\n');
    }

    pub fn line(&mut self, text: impl Display) {
        // Writing to a vector cannot fail.
        let _ = writeln!(self.page.bytes, "{text}");
    }

    pub fn json(&mut self, object: &Value) {
        let _ = serde_json::to_writer(&mut self.page.bytes, object);
        self.page.bytes.push(b'\n');
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.page.status = self.page.status.max(status);
    }

    /// A message for standard error about one record.
    #[inline]
    pub fn note<T: Display>(&mut self, note: Note, records: &Records, record: &Record, text: impl FnOnce() -> T) {
        self.page.notes.add(note, || format!("{}:{}: {}", records.name, record.line(), text()));
    }

    /// For a job with much to say: writes what it has now, or if not `now`, once that is a good deal.
    /// Returns whether the run goes on.
    #[inline]
    pub fn spill(&mut self, now: bool) -> bool {
        !now && self.page.bytes.len() < 1 << 16 || (self.deliver)(std::mem::take(&mut self.page))
    }

    /// Goes through the records in order: reports each bad one, and has `write` set down the answer to each good one.
    #[inline]
    pub fn answers<A>(
        &mut self,
        records: &Records,
        style: Style,
        answers: impl IntoIterator<Item = A>,
        mut write: impl FnMut(&mut Self, &Record, A),
    ) {
        let mut answers = answers.into_iter();
        for record in records.all() {
            if self.page.status == Status::Interrupted {
                return;
            }
            let error = match record {
                Ok(record) => {
                    let Some(answer) = answers.next() else { return };
                    write(self, record, answer);
                    continue;
                }
                Err(error) => error,
            };
            self.raise(Status::Failed);
            let is_record = error.kind() == ReadErrorKind::Record;
            self.page.notes.add(if is_record { Note::BadRecord } else { Note::BadInput }, || {
                let line = error.line().map_or(String::new(), |line| format!(":{line}"));
                format!("{}{line}: {}", records.name, error.cause())
            });
            match style {
                _ if !is_record => {}
                Style::Json => self.json(&json!({"status": "invalid", "error": error.cause(), "line": error.line()})),
                Style::Line => self.word("invalid"),
                Style::Pretty => {}
            }
        }
    }

    /// The answer to a record whose search was stopped.
    pub fn stopped(&mut self, records: &Records, record: &Record, style: Style, why: Stopped) {
        self.raise(why.into());
        if why == Stopped::TimedOut {
            self.note(Note::Timeout, records, record, || why);
            match style {
                Style::Json => self.json(&json!({"status": "timeout", "puzzle": record.puzzle().to_string()})),
                Style::Line | Style::Pretty => self.word("timeout"),
            }
        }
    }
}
