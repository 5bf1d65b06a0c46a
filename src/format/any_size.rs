//! Text, passed to the reader for 9x9 or to that for other sizes once its first record shows which it is.

use super::document::Settings;
use super::record::{Outbox, declared};
use super::sized::{Finding, Sized, find_size};
use super::text::Text;
use super::{Format, ReadError, ReadErrorKind, Table, fpuzzles};

pub struct AnySize {
    settings: Settings,
    nine: Text,
    other: Option<Sized>,
    /// Lines that may begin a grid of another size; `None` once the size is settled.
    held: Option<Vec<(Vec<u8>, u64)>>,
}

impl AnySize {
    pub fn new(settings: &Settings) -> AnySize {
        let is_open = matches!(settings.format, None | Some(Format::Line | Format::Grid)) && settings.column.is_none();
        AnySize {
            settings: settings.clone(),
            nine: Text::new(settings.clone()),
            other: None,
            held: is_open.then(Vec::new),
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

    fn unusual_line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) -> Result<(), ReadError> {
        let may_be_link = self.table().is_none() && memchr::memmem::find(bytes, b"N4Ig").is_some();
        if let Some(parsed) = may_be_link.then(|| fpuzzles::read_link(&String::from_utf8_lossy(bytes))).flatten() {
            self.decide(true, out)?;
            self.nine.flush(out);
            out.push(declared(parsed, number));
            return Ok(());
        }
        match (&mut self.held, &mut self.other) {
            (Some(held), _) if bytes.len() <= LONGEST_HELD => {
                held.push((bytes.to_vec(), number));
                self.decide(false, out)
            }
            (_, Some(other)) if bytes.len() <= LONGEST_HELD => {
                other.line(bytes, number, out);
                Ok(())
            }
            _ => self.decide(true, out).and_then(|()| self.nine.line(bytes, number, out)),
        }
    }

    pub fn finish(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        self.decide(true, out)?;
        self.other.iter_mut().for_each(|other| other.finish(out));
        self.nine.finish(out)
    }

    fn decide(&mut self, has_ended: bool, out: &mut Outbox) -> Result<(), ReadError> {
        let Some(held) = self.held.take_if(|held| !held.is_empty()) else { return Ok(()) };
        let asked = self.settings.boxes.map(|(rows, cols)| rows.saturating_mul(cols));
        // Under a heading, the lines are a table's.
        let is_table = self.nine.begins_table(&held[0].0);
        let size = match (find_size(&held, has_ended), asked) {
            _ if is_table => None,
            (Finding::Nine, _) => None,
            (_, Some(size)) => Some(size).filter(|&size| size != 9),
            (Finding::Other(size), None) => Some(size),
            (Finding::Undecided, None) => {
                self.held = Some(held);
                return Ok(());
            }
        };
        let Some(size) = size else {
            // A title settles nothing, and so the first of several lines may be one.
            let (mut lines, before) = (held.into_iter(), out.len());
            lines.next().map_or(Ok(()), |(bytes, number)| self.nine.line(&bytes, number, out))?;
            self.held = (out.len() == before && !self.nine.has_begun()).then(Vec::new);
            lines.try_for_each(|(bytes, number)| self.line(&bytes, number, out))?;
            return if has_ended { self.decide(true, out) } else { Ok(()) };
        };
        let other = Sized::new(size, &self.settings)
            .map_err(|error| ReadError::new(ReadErrorKind::Limit, Some(held[0].1), error))?;
        self.nine = Text::new(self.settings.clone());
        let other = self.other.insert(other);
        held.iter().for_each(|(bytes, number)| other.line(bytes, *number, out));
        Ok(())
    }
}

/// In bytes. No f-puzzles link is shorter, and no line of a grid is longer.
const SHORTEST_LINK: usize = 100;
const LONGEST_HELD: usize = 1 << 16;
