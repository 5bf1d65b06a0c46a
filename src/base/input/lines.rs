//! Cutting a stream of bytes into numbered lines, as the bytes arrive.

use std::io::BufRead;

use super::{Decoder, MAX_RECORD, ReadError, ReadErrorKind};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a [u8],
    pub number: u64,
    /// How the line before it ended. Within quotes, that is a part of a field.
    pub end_above: &'a [u8],
}

/// Lines end in LF, CRLF or CR.
#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    ended: u64,
    after_cr: bool,
    last_end: &'static [u8],
}

impl Lines {
    /// Decodes the whole of `input`, and gives `take` each line with its number.
    pub fn read_all(
        input: impl BufRead,
        mut take: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let failed = |error| ReadError::new(ReadErrorKind::Io, None, error);
        let mut decoder = Decoder::new(input).map_err(failed)?;
        let mut lines = Lines::default();
        loop {
            match decoder.next(|bytes| lines.push(bytes, &mut take)) {
                Ok(Some(taken)) => taken?,
                Ok(None) => return lines.finish(take),
                Err(error) => return Err(failed(error)),
            }
        }
    }

    /// Gives `take` each line that `bytes` completes, with its number.
    pub fn push(
        &mut self,
        bytes: &[u8],
        mut take: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.push_lines(bytes, |line| take(line.text, line.number))
    }

    #[inline]
    pub fn push_lines(
        &mut self,
        bytes: &[u8],
        mut take: impl FnMut(Line) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let line = &bytes[std::mem::replace(&mut start, end + 1)..end];
            let after_cr = std::mem::replace(&mut self.after_cr, bytes[end] == b'\r');
            if after_cr && line.is_empty() && bytes[end] == b'\n' {
                self.last_end = b"\r\n";
                continue;
            }
            if self.partial.is_empty() && line.len() <= MAX_RECORD {
                self.ended += 1;
                take(self.numbered(line))?;
            } else {
                self.hold(line)?;
                self.last_line(&mut take)?;
            }
            self.last_end = if self.after_cr { b"\r" } else { b"\n" };
        }
        self.after_cr &= start == bytes.len();
        self.hold(&bytes[start..])
    }

    /// Lets `take` read whole lines that end in LF from the start of `bytes`, if a line starts
    /// there. It is given the number of the first, and says how many it took and what is left.
    pub fn skip_by<'a>(
        &mut self,
        bytes: &'a [u8],
        take: impl FnOnce(&'a [u8], u64) -> (usize, &'a [u8]),
    ) -> &'a [u8] {
        if !self.partial.is_empty() || self.after_cr {
            return bytes;
        }
        let (taken, rest) = take(bytes, self.ended + 1);
        self.ended += taken as u64;
        rest
    }

    /// Gives `take` the line that has no end, if there is one.
    pub fn finish(
        &mut self,
        mut take: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.last_line(|line| take(line.text, line.number))
    }

    pub fn last_line(
        &mut self,
        mut take: impl FnMut(Line) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if !self.partial.is_empty() {
            self.ended += 1;
            take(self.numbered(&self.partial))?;
            self.partial.clear();
        }
        Ok(())
    }

    #[inline]
    fn numbered<'a>(&self, text: &'a [u8]) -> Line<'a> {
        Line {
            text,
            number: self.ended,
            end_above: self.last_end,
        }
    }

    fn hold(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if self.partial.len() + bytes.len() > MAX_RECORD {
            return Err(ReadError::too_long("the line", self.ended + 1));
        }
        self.partial.extend_from_slice(bytes);
        Ok(())
    }
}
