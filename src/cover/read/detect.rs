//! Picking the reader for an input.

use std::io::BufRead;

use super::dlx::DlxReader;
use super::kind::Format;
use super::matrix::Matrix;
use super::table::Table;
use super::{json, set_table};
use crate::base::input::{Decoder, ReadError, ReadErrorKind};
use crate::cover::text::DlxText;

/// A table or JSON is held whole, and its values take up to twenty times the room of their text.
const MAX_DOCUMENT: usize = 128 << 20;

impl DlxText {
    /// Reads the whole of `input` as DLX text. It may be gzipped, and in UTF-8 or UTF-16; a byte
    /// that is not part of a character stands for itself.
    ///
    /// # Errors
    /// At the first fault, with its line and cause.
    pub fn read(input: impl BufRead) -> Result<DlxText, ReadError> {
        let mut reader = DlxReader::default();
        Decoder::read_all(input, |bytes| reader.push(bytes))?;
        reader.finish()
    }

    /// Reads the whole of `input` in any format. With none given, whatever is right as DLX text is
    /// taken as that, and the content of anything else must leave no doubt.
    ///
    /// ```
    /// use pavane::cover::{DlxText, Format, Solver};
    ///
    /// let json = r#"{"Ada": ["Mon", "Tue"], "Ben": ["Tue", "Wed"], "Cy": ["Wed"]}"#;
    /// let text = DlxText::read_as(json.as_bytes(), Some(Format::Json))?;
    /// assert_eq!(text.model().solve(&Solver::new())?.unwrap(), ["Ada", "Cy"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first fault, with its place and cause; if a table could be read in several ways; or
    /// if a table or JSON is longer than 128 MiB.
    pub fn read_as(input: impl BufRead, format: Option<Format>) -> Result<DlxText, ReadError> {
        let format = match format {
            None => return read_any(input),
            Some(Format::Dlx) => return DlxText::read(input),
            Some(format) => format,
        };
        let mut text = Vec::new();
        Decoder::read_all(input, |bytes| hold(&mut text, bytes))?;
        if format == Format::Json || format != Format::Csv && begins_as_json(&text) {
            return json::read(&text, format);
        }
        let table = Table::new(&text)?;
        if format == Format::Sets {
            return set_table::read(&table);
        }
        let matrix = Matrix::new(&table);
        if format == Format::Matrix || !set_table::is_announced(&table) && matrix.is_likely() {
            return matrix.read();
        }
        set_table::refuse_doubts(&table)?;
        set_table::read(&table)
    }
}

/// Reads DLX text as it arrives, and keeps a copy for as long as it may prove to be something else.
fn read_any(input: impl BufRead) -> Result<DlxText, ReadError> {
    let mut reader = DlxReader::default();
    let (mut text, mut fault) = (Vec::new(), None);
    Decoder::read_all(input, |bytes| {
        if fault.is_none() {
            fault = reader.push(bytes).err();
        }
        match &fault {
            Some(fault) if reader.is_convinced() => Err(fault.clone()),
            Some(fault) => hold(&mut text, bytes).map_err(|_| fault.clone()),
            None if reader.is_convinced() || text.len() > MAX_DOCUMENT => Ok(()),
            None => hold(&mut text, bytes).or(Ok(())),
        }
    })?;
    let fault = match fault.map_or_else(|| reader.finish(), Err) {
        Err(fault) if !reader.is_convinced() && text.len() <= MAX_DOCUMENT => fault,
        read => return read,
    };
    if begins_as_json(&text) {
        return json::read(&text, Format::Json);
    }
    let Ok(table) = Table::new(&text) else {
        return Err(fault);
    };
    let matrix = Matrix::new(&table);
    if set_table::is_announced(&table) && table.has_delimiter() {
        set_table::read(&table)
    } else if matrix.is_plain() {
        matrix.read()
    } else if table.is_of_bare_words() {
        // With commas in its names, faulty DLX text looks just the same.
        let cause = format!("{}; if this is a table, give --from csv", fault.cause());
        Err(ReadError::new(fault.kind(), fault.line(), cause))
    } else {
        Err(fault)
    }
}

fn hold(text: &mut Vec<u8>, bytes: &[u8]) -> Result<(), ReadError> {
    text.extend_from_slice(bytes);
    if text.len() > MAX_DOCUMENT {
        let limit = MAX_DOCUMENT >> 20;
        let cause = format!("the input is longer than the limit of {limit} MiB; DLX text has none");
        return Err(ReadError::new(ReadErrorKind::Limit, None, cause));
    }
    Ok(())
}

fn begins_as_json(text: &[u8]) -> bool {
    matches!(text.trim_ascii_start(), [b'[' | b'{', ..])
}
