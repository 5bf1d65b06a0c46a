//! What a command writes its answers on.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::notes::{Jottings, Note};
use super::{Form, StandIn};
use crate::options::Style;
use crate::status::Status;

/// The output of one job, or a part of it.
#[derive(Default)]
pub struct Page {
    /// Written before the bytes, unless it was the last heading written.
    pub heading: Vec<u8>,
    pub bytes: Vec<u8>,
    pub notes: Jottings,
    pub status: Status,
    /// Whether the run ends here, with work left undone.
    pub is_last: bool,
}

pub struct Sheet<'a> {
    pub(super) page: Page,
    pub(super) last_spill: Instant,
    /// Waits for this job's turn and writes a page early. Returns false if the run is over.
    pub(super) deliver: &'a dyn Fn(Page) -> bool,
}

impl Sheet<'_> {
    #[inline]
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.page.bytes
    }

    /// Sets what must stand above this job's answers.
    pub fn head(&mut self, heading: &[u8]) {
        self.page.heading = heading.into();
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

    pub fn text(&mut self, text: &str) {
        self.page.bytes.extend_from_slice(text.as_bytes());
    }

    pub fn quote(&mut self, text: &[u8], form: &Form) {
        self.page.bytes.extend(form.quoted(text));
    }

    pub fn json(&mut self, object: &Value) {
        let _ = serde_json::to_writer(&mut self.page.bytes, object);
        self.page.bytes.push(b'\n');
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.page.status = self.page.status.max(status);
    }

    /// A message for standard error.
    #[inline]
    pub fn remark(&mut self, note: Note, text: impl FnOnce() -> String) {
        self.page.notes.add(note, text);
    }

    /// Reports a bad record or input, and gives a record its place in the styles that need no more
    /// for that.
    pub fn invalid(&mut self, form: &Form, name: &str, line: Option<u64>, cause: &str, kind: Note) {
        self.raise(Status::Failed);
        self.remark(kind, || {
            format!(
                "{name}{}: {cause}",
                line.map_or(String::new(), |line| format!(":{line}"))
            )
        });
        match (kind, form.style) {
            _ if form.stand_in != StandIn::Status => {}
            (Note::BadRecord, Style::Json) => {
                self.json(&json!({"status": "invalid", "error": cause, "line": line}))
            }
            (Note::BadRecord, Style::Line) => self.word("invalid"),
            _ => {}
        }
    }

    /// Ends the run after this job's answers, for this reason.
    pub fn give_up(&mut self, status: Status, cause: String) {
        self.raise(status);
        self.remark(Note::GaveUp, || cause);
        self.page.is_last = true;
    }

    /// Waits until all earlier jobs are written. No later one gets past this until this one ends,
    /// so what follows happens in the order of the input. Returns whether the run goes on.
    pub fn await_turn(&self) -> bool {
        (self.deliver)(Page::default())
    }

    /// For a job with much to say: writes what it has, if that is a good deal or has waited long.
    /// Returns whether the run goes on.
    #[inline]
    pub fn spill(&mut self) -> bool {
        if self.page.bytes.len() >= 1 << 16
            || self.last_spill.elapsed() > Duration::from_millis(100)
        {
            if !(self.deliver)(std::mem::take(&mut self.page)) {
                self.raise(Status::Interrupted);
            }
            self.last_spill = Instant::now();
        }
        self.page.status != Status::Interrupted
    }
}
