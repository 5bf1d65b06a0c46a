//! The reader: bytes in, records out, without waiting for more input than a record needs.

use std::io::{self, BufRead};
use std::iter::FusedIterator;
use std::str::FromStr;
use std::{fmt, vec};

use super::document::{Document, Settings};
use super::record::Outbox;
use super::{Format, ReadError, ReadErrorKind, Record, Symbols, Table, glyphs};
use crate::base::input::Decoder;
use crate::board::{BoardError, Position, Puzzle, Rule, Rules, RulesBuilder};

/// An iterator over the puzzles of an input, in constant memory. A malformed record gives an error
/// in its place.
///
/// The input may be gzipped, and in UTF-8 or UTF-16.
pub struct Reader<R> {
    input: Input<R>,
    settings: Settings,
    document: Document,
    ready: vec::IntoIter<Result<Record, ReadError>>,
    has_spoken: bool,
    /// The size of the first record, and the last rules that were met, with what the settings make
    /// of them.
    size: Option<usize>,
    varied: Option<(Rules, Rules)>,
}

enum Input<R> {
    Fresh(R),
    Open(Decoder<R>),
    Ended,
}

impl<R: BufRead> Reader<R> {
    /// Reads `input`, finding its format from its content.
    pub fn new(input: R) -> Reader<R> {
        let (settings, ready, document) = (
            Settings::default(),
            Vec::new().into_iter(),
            Document::Undecided(Vec::new()),
        );
        Reader {
            input: Input::Fresh(input),
            settings,
            document,
            ready,
            has_spoken: false,
            size: None,
            varied: None,
        }
    }

    /// Settles the format, where the content leaves it open.
    #[must_use]
    pub fn format(mut self, format: Format) -> Reader<R> {
        self.settings.format = Some(format);
        self
    }

    /// Names the CSV column or JSON field that holds the puzzles. A column may also be given by
    /// number, from 1.
    #[must_use]
    pub fn column(mut self, name: &str) -> Reader<R> {
        self.settings.column = Some(name.into());
        self
    }

    /// Settles the notation of a grid that is not 9x9, where its symbols leave that open.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Reader<R> {
        self.settings.symbols = Some(symbols);
        self
    }

    /// Gives each puzzle boxes of this shape, which also settles the size.
    #[must_use]
    pub fn boxes(mut self, rows: usize, cols: usize) -> Reader<R> {
        self.settings.boxes = Some((rows, cols));
        self
    }

    /// Adds a rule to each puzzle.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Reader<R> {
        self.settings.rules.push(rule);
        self
    }

    /// Keeps what each record was read from, for [`Record::text`] and [`ReadError::text`].
    #[must_use]
    pub fn keep_text(mut self) -> Reader<R> {
        self.settings.keep_text = true;
        self
    }

    /// The table that the records so far came from, if the input is CSV.
    pub fn table(&self) -> Option<&Table> {
        self.document.table()
    }

    /// The records that the input has ready, for a batch call: at least one, or none at the end.
    ///
    /// It waits only while it has no record to give, so a program that writes one puzzle to a pipe
    /// and waits for the answer is never kept waiting.
    pub fn next_batch(&mut self) -> Vec<Result<Record, ReadError>> {
        let mut batch: Outbox = self.ready.by_ref().collect();
        while batch.is_empty() && !matches!(self.input, Input::Ended) {
            if let Err(error) = self.step(&mut batch) {
                batch.push(Err(error));
            }
            batch.iter_mut().for_each(|read| self.conform(read));
        }
        if !std::mem::replace(&mut self.has_spoken, true) && batch.is_empty() {
            batch.push(Err(ReadError::new(
                ReadErrorKind::NoPuzzle,
                None,
                "no puzzle found",
            )));
        }
        batch
    }

    /// Holds a record to the input's size, and gives it the rules that were asked for.
    #[inline]
    fn conform(&mut self, read: &mut Result<Record, ReadError>) {
        let Ok(record) = read else { return };
        let size = record.puzzle().rules().size();
        let first = *self.size.get_or_insert(size);
        let fault = if size != first && !record.states_size {
            Some(format!(
                "{} cells, expected {} as in the first record",
                size * size,
                first * first
            ))
        } else if self.settings.boxes.is_some() || !self.settings.rules.is_empty() {
            self.vary(record).err().map(|error| error.to_string())
        } else {
            None
        };
        if let Some(cause) = fault {
            *read = Err(ReadError::record(record.line(), cause).with_text(record.text.take()));
        }
    }

    fn vary(&mut self, record: &mut Record) -> Result<(), BoardError> {
        let own = record.puzzle().rules();
        let (_, varied) = match self.varied.take().filter(|(met, _)| met == own) {
            Some(known) => self.varied.insert(known),
            None => {
                let builder = self
                    .settings
                    .boxes
                    .into_iter()
                    .fold(own.to_builder(), |builder, (rows, cols)| {
                        builder.boxes(rows, cols)
                    });
                self.varied.insert((
                    own.clone(),
                    self.settings
                        .rules
                        .iter()
                        .copied()
                        .fold(builder, RulesBuilder::rule)
                        .build()?,
                ))
            }
        };
        if record.is_saved_game && varied != record.puzzle().rules() {
            return Err(BoardError::Rules(
                "a saved game has rules of its own, which cannot be changed".into(),
            ));
        }
        record.position = record.position.clone().with_rules(varied.clone())?;
        Ok(())
    }

    /// Parses one piece of the input. An error leaves the input ended.
    fn step(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        let failed = |error: io::Error| ReadError::new(ReadErrorKind::Io, None, error);
        let mut decoder = match std::mem::replace(&mut self.input, Input::Ended) {
            Input::Fresh(input) => Decoder::new(input).map_err(failed)?,
            Input::Open(decoder) => decoder,
            Input::Ended => return Ok(()),
        };
        let parse = |bytes: &[u8]| {
            out.reserve(bytes.len() / 82);
            self.document.push(bytes, &self.settings, out)
        };
        match decoder.next(parse).map_err(failed)? {
            Some(parsed) => parsed.map(|()| self.input = Input::Open(decoder)),
            None => self.document.finish(&self.settings, out),
        }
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

/// Reads the one position of `text`, in any format that a [`Reader`] knows.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Position, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader
            .next()
            .unwrap_or_else(|| unreachable!("an input with no record gives an error"))?;
        match reader.next().transpose()? {
            Some(second) => Err(ReadError::record(
                second.line(),
                "a second puzzle, where one was expected",
            )),
            None => Ok(first.into_position()),
        }
    }
}

/// Reads the one puzzle of `text`, in any format that a [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = ReadError;

    #[inline]
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        match text
            .as_bytes()
            .try_into()
            .ok()
            .and_then(glyphs::classic_line)
        {
            Some(grid) => Ok(Puzzle::new(grid)),
            None => text.parse().map(Position::into_puzzle),
        }
    }
}
