//! Picking the reader for an input.

use std::io::BufRead;

use super::dlx::DlxReader;
use super::kind::Format;
use super::matrix::Matrix;
use super::table::{Table, is_printed_array};
use super::{doubts, json, set_table};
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

    /// Reads the whole of `input` in any format. With none given, whatever is right as DLX text and
    /// has options is taken as that, and the content of anything else must leave no doubt.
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
        match format {
            Format::Sets => set_table::read(&table),
            Format::Matrix => Matrix::new(&table).read(),
            _ => read_table(&table),
        }
    }
}

fn read_table(table: &Table) -> Result<DlxText, ReadError> {
    if !set_table::is_announced(table) {
        let matrix = Matrix::new(table);
        if matrix.is_likely() {
            return matrix.read();
        }
        // What is doubtful as sets, and begins as a matrix, is more likely one with a slip in it.
        let slip = || matrix.begins_with_entries().then(|| matrix.read().err())?;
        doubts::refuse(table).map_err(|doubt| slip().unwrap_or(doubt))?;
    }
    set_table::read(table)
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
    let as_dlx = fault.map_or_else(|| reader.finish(), Err);
    let has_options = (as_dlx.as_ref()).is_ok_and(|text| !text.model().options().is_empty());
    if has_options || reader.is_convinced() || text.len() > MAX_DOCUMENT {
        return as_dlx;
    } else if begins_as_json(&text) {
        return json::read(&text, Format::Json);
    }
    let table = match Table::new(&text) {
        Ok(table) if !text.trim_ascii_start().starts_with(b"|") => table,
        _ => return as_dlx,
    };
    let is_matrix = Matrix::new(&table).is_plain();
    match as_dlx {
        // A single line is a line of items, whatever else it is.
        Ok(_) if is_matrix && table.is_of_bare_words() => read_table(&table),
        Ok(text) => Ok(text),
        Err(_) if is_matrix || table.is_of_bare_words() || set_table::is_announced(&table) => {
            read_table(&table)
        }
        // With commas in its names, faulty DLX text looks just like a table with spaces in them.
        Err(fault) if table.has_commas() => {
            let cause = format!("{}; if this is a table, give --from csv", fault.cause());
            Err(ReadError::new(fault.kind(), fault.line(), cause))
        }
        Err(fault) => Err(fault),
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

/// A bracket is not enough: an item may be called `[1,2]` or `{a}`.
fn begins_as_json(text: &[u8]) -> bool {
    let mut marks = text.iter().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b'['), Some(b'[')) => !is_printed_array(text),
        (Some(b'['), Some(b'{' | b']')) | (Some(b'{'), Some(b'"' | b'\'' | b'}')) => true,
        _ => false,
    }
}
