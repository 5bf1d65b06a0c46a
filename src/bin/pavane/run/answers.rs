//! Setting down one answer for each record of a job, with bad records in their places.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use pavane::Stopped;
use pavane::format::{Format, ReadError, ReadErrorKind, Record};
use serde_json::json;

use super::csv::Rows;
use super::{Note, Records, Sheet};
use crate::options::Style;
use crate::status::Status;
use crate::terminal::{Ink, harmless};

/// How a run's answers look.
#[derive(Clone, Copy)]
pub struct Form {
    pub style: Style,
    pub ink: Ink,
    /// The command's own columns in CSV.
    pub columns: &'static [&'static str],
    /// What comes before the first answer and after the last, in other styles.
    pub surround: (&'static str, &'static str),
    pub to_terminal: bool,
    pub stand_in: StandIn,
}

impl Form {
    /// The user's text with a line end, unchanged unless it could drive a terminal.
    pub fn quoted(&self, text: &[u8]) -> Vec<u8> {
        let tamed = |part: &str| {
            if matches!(part, "\n" | "\t") {
                part.into()
            } else {
                harmless(part)
            }
        };
        let tamed = self.to_terminal.then(|| {
            String::from_utf8_lossy(text)
                .matches(|_| true)
                .map(tamed)
                .collect::<String>()
        });
        [tamed.as_ref().map_or(text, String::as_bytes), b"\n"].concat()
    }
}

/// What takes the place of a record that has no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum StandIn {
    /// A word such as `invalid`.
    Status,
    /// The output is one document, which a word would spoil.
    Nothing,
    /// The record as it was written, where that is at hand.
    Itself,
}

/// A sheet, with the records that it is for.
pub struct Answers<'a, 'b> {
    sheet: &'a mut Sheet<'b>,
    pub records: &'a Records,
    pub form: &'a Form,
    /// How many records of the run came before the one in hand.
    pub earlier: u64,
}

impl<'b> Deref for Answers<'_, 'b> {
    type Target = Sheet<'b>;
    fn deref(&self) -> &Sheet<'b> {
        self.sheet
    }
}

impl DerefMut for Answers<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.sheet
    }
}

impl<'a, 'b> Answers<'a, 'b> {
    pub fn new(sheet: &'a mut Sheet<'b>, records: &'a Records, form: &'a Form) -> Self {
        let answers = Answers {
            sheet,
            records,
            form,
            earlier: records.before,
        };
        if records.all().iter().any(|record| {
            record
                .as_ref()
                .err()
                .is_none_or(|error| error.kind() == ReadErrorKind::Record)
        }) {
            answers.sheet.page.heading = if form.style == Style::Csv {
                answers.rows().heading()
            } else {
                form.surround.0.into()
            };
        }
        answers
    }

    /// Goes through the records in order, and has `write` set down the next of `outcomes` for each
    /// that was read.
    #[inline]
    pub fn each<A>(
        &mut self,
        outcomes: impl IntoIterator<Item = Result<A, Stopped>>,
        mut write: impl FnMut(&mut Self, &Record, A),
    ) {
        let mut outcomes = outcomes.into_iter();
        for record in self.records.all() {
            match record {
                _ if self.page.status == Status::Interrupted || self.page.is_last => return,
                Ok(record) => match outcomes.next() {
                    Some(Ok(answer)) => write(self, record, answer),
                    Some(Err(why)) => self.stopped(record, why),
                    None => return,
                },
                Err(error) => self.unreadable(error),
            }
            self.earlier += 1;
        }
    }

    /// A message for standard error about one record.
    #[inline]
    pub fn note<T: Display>(&mut self, note: Note, record: &Record, text: impl FnOnce() -> T) {
        let name = &self.records.name;
        self.sheet
            .page
            .notes
            .add(note, || format!("{name}:{}: {}", record.line(), text()));
    }

    /// A row of CSV, with values for the first of the command's columns.
    pub fn row(&mut self, record: &Record, status: &str, values: &[&str]) {
        let row = record.text().filter(|_| self.records.table.is_some());
        let own = row
            .is_none()
            .then(|| Format::Csv.write_in(record.position(), record.symbols()));
        let theirs = row.or(own.as_ref().map(|puzzle| puzzle.trim_end().as_bytes()));
        self.rows().write(
            self.sheet.bytes(),
            theirs.unwrap_or_default(),
            status,
            values,
            "",
        );
    }

    /// The answer to a record whose search was stopped.
    pub fn stopped(&mut self, record: &Record, why: Stopped) {
        self.raise(why.into());
        if why == Stopped::TimedOut {
            self.note(Note::Timeout, record, || why);
            self.only_status(record, "timeout");
        }
    }

    /// The answer to a puzzle that the command is not for, such as one without exactly one
    /// solution.
    pub fn refuse(&mut self, record: &Record, status: &str, why: impl Display) {
        self.raise(Status::Negative);
        if self.form.style == Style::Pretty {
            return self.line(format_args!("{status}: {why}"));
        } else if self.form.stand_in != StandIn::Status
            || !matches!(status, "multiple" | "unsolvable")
        {
            self.note(Note::Unfit, record, || why);
        }
        self.only_status(record, status);
    }

    fn only_status(&mut self, record: &Record, status: &str) {
        match self.form.style {
            _ if self.form.stand_in != StandIn::Status => {}
            Style::Json => {
                self.json(&json!({"status": status, "puzzle": record.symbols().line(record.puzzle().clues())}))
            }
            Style::Csv => self.row(record, status, &[]),
            Style::Line | Style::Pretty => self.word(status),
        }
    }

    fn rows(&self) -> Rows<'a> {
        Rows {
            table: self.records.table.as_deref(),
            form: self.form,
        }
    }

    fn unreadable(&mut self, error: &ReadError) {
        let kind = if error.kind() == ReadErrorKind::Record {
            Note::BadRecord
        } else {
            Note::BadInput
        };
        self.sheet.invalid(
            self.form,
            &self.records.name,
            error.line(),
            error.cause(),
            kind,
        );
        if let (StandIn::Itself, Some(text)) = (self.form.stand_in, error.text()) {
            self.sheet.quote(text, self.form);
        } else if self.form.style == Style::Csv && kind == Note::BadRecord {
            let row = error.text().filter(|_| self.records.table.is_some());
            self.rows().write(
                self.sheet.bytes(),
                row.unwrap_or_default(),
                "invalid",
                &[],
                error.cause(),
            );
        }
    }
}
