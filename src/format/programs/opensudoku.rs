//! OpenSudoku's XML. Each `<game data="...">` holds 81 digits, or `version: N` and 81 times
//! `value|notes|editable|`.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::base::input::MAX_RECORD;
use crate::board::{Digit, DigitSet};
use crate::format::ReadError;
use crate::format::cells::square::{self, MarksAre, Square};
use crate::format::cells::{field, marks};
use crate::format::record::{Parsed, Records, located};

/// Reads tags as they arrive. Their nesting does not matter, and no entity is ever expanded.
#[derive(Default)]
pub struct Xml {
    pending: Vec<u8>,
    lines_before: u64,
    /// What was left over last time. Waiting for as much again keeps a long tag from taking
    /// quadratic time.
    unfinished: usize,
}

impl Xml {
    pub fn push(&mut self, bytes: &[u8], out: &mut Records) -> Result<(), ReadError> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= (2 * self.unfinished).min(MAX_RECORD) {
            self.read_tags(out);
        }
        if self.pending.len() > MAX_RECORD {
            Err(ReadError::too_long("the tag", self.lines_before + 1))
        } else {
            Ok(())
        }
    }

    pub fn finish(&mut self, out: &mut Records) -> Result<(), ReadError> {
        self.read_tags(out);
        if self.pending.is_empty() {
            Ok(())
        } else {
            Err(ReadError::record(
                self.lines_before + 1,
                "the XML is cut short or malformed from here on",
            ))
        }
    }

    fn read_tags(&mut self, out: &mut Records) {
        let mut done = 0;
        loop {
            let start = memchr::memchr(b'<', &self.pending[done..])
                .map_or(self.pending.len(), |offset| done + offset);
            self.lines_before += line_ends(&self.pending[done..start]);
            done = start;
            let mut reader = quick_xml::Reader::from_reader(&self.pending[start..]);
            reader.config_mut().allow_unmatched_ends = true;
            match reader.read_event() {
                Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => break,
                Ok(Event::Start(tag) | Event::Empty(tag))
                    if tag.local_name().as_ref() == "game" =>
                {
                    out.push(located(game(&tag), self.lines_before + 1));
                }
                Err(_) if self.pending[start..].starts_with(b"<game") => {
                    out.push(located(
                        Err("the tag is not in UTF-8".into()),
                        self.lines_before + 1,
                    ));
                }
                _ => {}
            }
            done += (reader.buffer_position() as usize).max(1);
            self.lines_before += line_ends(&self.pending[start..done]);
        }
        self.pending.drain(..done);
        self.unfinished = self.pending.len();
    }
}

fn line_ends(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

fn game(tag: &BytesStart) -> Parsed {
    let data = tag
        .try_get_attribute("data")
        .ok()
        .flatten()
        .ok_or("the game has no `data` attribute")?;
    let data = data
        .normalized_value(XmlVersion::Explicit1_0)
        .map_err(|_| "the game's data has an unknown entity")?;
    if !data.contains('|') {
        return field::read(data.trim());
    }
    let (version, cells) = match data.trim_start().strip_prefix("version:") {
        Some(rest) => rest
            .trim_start()
            .split_once(char::is_whitespace)
            .unwrap_or_default(),
        None => ("1", &*data),
    };
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    if fields.len() != 3 * 81 {
        return Err(format!(
            "the game's data has {} fields, expected 81 times value, notes and editable",
            fields.len()
        ));
    }
    let mut squares = Vec::new();
    for (cell, place) in fields.chunks(3).zip(1..) {
        let square = square(cell[0], cell[1], cell[2], version == "1");
        squares.push(square.ok_or_else(|| format!("cell {place} of the game is malformed"))?);
    }
    Ok(square::position(&squares, MarksAre::Notes))
}

/// Version 1 lists the notes as `1,2,`; later ones give them as bits.
fn square(value: &str, notes: &str, editable: &str, notes_are_listed: bool) -> Option<Square> {
    let notes = match notes {
        "-" | "0" | "" => DigitSet::EMPTY,
        _ if notes_are_listed => marks::group(&notes.replace(',', ""))?,
        _ => DigitSet::from_bits(notes.parse().ok()?, 9)?,
    };
    let value: u8 = value.parse().ok().filter(|&value| value <= 9)?;
    match (Digit::new(value), editable) {
        (Some(digit), "0") => Some(Square::Digit(digit)),
        (Some(digit), "1") => Some(Square::Entry(digit)),
        (None, "0" | "1") => Some(Square::from_notes(notes)),
        _ => None,
    }
}
