//! Text, passed to the reader for 9x9 or to that for other sizes once its first record shows which
//! it is.

use super::document::Settings;
use super::measuring::{Finding, find_size};
use super::record::{Outbox, declared};
use super::sized::Sized;
use super::text::Text;
use super::{Format, ReadError, ReadErrorKind, Table, fpuzzles, glyphs};

pub struct AnySize {
    settings: Settings,
    nine: Text,
    other: Option<Sized>,
    /// Lines that may begin a grid of another size; `None` once the size is settled.
    held: Option<Vec<(Vec<u8>, u64)>>,
    /// How many records have been broken so far.
    doubts: usize,
    /// About how many bytes have been looked at for the size. Held lines are looked at again with
    /// each new one.
    effort: usize,
}

impl AnySize {
    pub fn new(settings: &Settings) -> AnySize {
        let is_open = matches!(
            settings.format,
            None | Some(Format::Line | Format::Grid | Format::Sdk | Format::Ss)
        ) && settings.column.is_none();
        AnySize {
            settings: settings.clone(),
            nine: Text::new(settings.clone()),
            other: None,
            held: is_open.then(Vec::new),
            doubts: 0,
            effort: 0,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.nine.table()
    }

    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) -> Result<(), ReadError> {
        if self.held.is_none() && self.other.is_none() && bytes.len() < SHORTEST_LINK {
            return self.nine.line(bytes, number, out);
        }
        self.unusual_line(bytes, number, out)
    }

    fn unusual_line(
        &mut self,
        bytes: &[u8],
        number: u64,
        out: &mut Outbox,
    ) -> Result<(), ReadError> {
        let may_be_link = self.table().is_none() && memchr::memmem::find(bytes, b"N4Ig").is_some();
        if let Some(parsed) = may_be_link
            .then(|| fpuzzles::read_link(&String::from_utf8_lossy(bytes)))
            .flatten()
        {
            self.decide(true, out)?;
            self.nine.flush(out);
            out.push(declared(parsed, number));
            return Ok(());
        }
        match &mut self.held {
            Some(held) if held.is_empty() && (bytes.is_empty() || glyphs::is_comment(bytes)) => {
                let read = self.nine.line(bytes, number, out);
                self.held.take_if(|_| self.nine.has_begun());
                read
            }
            Some(held) if bytes.len() <= LONGEST_HELD && self.effort < MOST_EFFORT => {
                held.push((bytes.to_vec(), number));
                self.effort += held
                    .iter()
                    .map(|(bytes, _)| bytes.len() + 16)
                    .sum::<usize>();
                self.decide(false, out)
            }
            _ => {
                self.decide(true, out)?;
                self.held = None;
                match &mut self.other {
                    Some(other) if bytes.len() <= LONGEST_HELD => other.line(bytes, number, out),
                    _ => self.nine.line(bytes, number, out)?,
                }
                Ok(())
            }
        }
    }

    pub fn finish(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        self.decide(true, out)?;
        self.other.iter_mut().for_each(|other| other.finish(out));
        self.nine.finish(out)
    }

    fn decide(&mut self, has_ended: bool, out: &mut Outbox) -> Result<(), ReadError> {
        let Some(held) = self.held.take_if(|held| !held.is_empty()) else {
            return Ok(());
        };
        let size = match find_size(&held, &self.settings, has_ended) {
            // Under a heading, the lines are a table's.
            _ if self.nine.begins_table(&held[0].0) => None,
            Finding::Nine => None,
            Finding::Other(size) => Some(size),
            Finding::Undecided => {
                self.held = Some(held);
                return Ok(());
            }
        };
        let Some(size) = size else {
            // The first line may be a title or a broken record, and neither settles the size.
            let (mut lines, before) = (held.into_iter(), out.len());
            lines.next().map_or(Ok(()), |(bytes, number)| {
                self.nine.line(&bytes, number, out)
            })?;
            self.doubts += out.len() - before;
            let is_open = out[before..].iter().all(Result::is_err)
                && self.doubts < MOST_DOUBTS
                && !self.nine.has_begun();
            self.held = is_open.then(Vec::new);
            lines.try_for_each(|(bytes, number)| self.line(&bytes, number, out))?;
            return if has_ended {
                self.decide(true, out)
            } else {
                Ok(())
            };
        };
        let other = Sized::new(size, &self.settings)
            .map_err(|error| ReadError::new(ReadErrorKind::Limit, Some(held[0].1), error))?;
        self.nine.flush(out);
        self.nine = Text::new(self.settings.clone());
        let other = self.other.insert(other);
        held.iter()
            .for_each(|(bytes, number)| other.line(bytes, *number, out));
        Ok(())
    }
}

/// In bytes. No f-puzzles link is shorter, and no line of a grid is longer.
const SHORTEST_LINK: usize = 100;
const LONGEST_HELD: usize = 1 << 16;
/// After this many broken records, or this much effort, the size is 9.
const MOST_DOUBTS: usize = 3;
const MOST_EFFORT: usize = 1 << 20;
