//! Cutting a stream of bytes into numbered lines, as the bytes arrive.

use std::io::BufRead;

use super::{Decoder, MAX_RECORD, ReadError, ReadErrorKind};

/// Lines end in LF, CRLF or CR.
#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    ended: u64,
    after_cr: bool,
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
    #[inline]
    pub fn push(
        &mut self,
        bytes: &[u8],
        mut take: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let line = &bytes[std::mem::replace(&mut start, end + 1)..end];
            let after_cr = std::mem::replace(&mut self.after_cr, bytes[end] == b'\r');
            if after_cr && line.is_empty() && bytes[end] == b'\n' {
                continue;
            }
            if self.partial.is_empty() && line.len() <= MAX_RECORD {
                self.ended += 1;
                take(line, self.ended)?;
            } else {
                self.hold(line)?;
                self.finish(&mut take)?;
            }
        }
        self.after_cr &= start == bytes.len();
        self.hold(&bytes[start..])
    }

    /// Gives `take` the line that has no end, if there is one.
    pub fn finish(
        &mut self,
        mut take: impl FnMut(&[u8], u64) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if !self.partial.is_empty() {
            self.ended += 1;
            take(&self.partial, self.ended)?;
            self.partial.clear();
        }
        Ok(())
    }

    fn hold(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        if self.partial.len() + bytes.len() > MAX_RECORD {
            return Err(ReadError::too_long("the line", self.ended + 1));
        }
        self.partial.extend_from_slice(bytes);
        Ok(())
    }
}
