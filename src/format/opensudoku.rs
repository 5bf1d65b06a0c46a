//! OpenSudoku's XML. Each `<game data="...">` holds 81 digits, or `version: N` and 81 times
//! `value|notes|editable|`.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::candidates::{self, Square};
use super::record::{Outbox, Parsed, located};
use super::{MAX_RECORD, ReadError, line};
use crate::board::{Digit, DigitSet, Position};

pub const SURROUND: (&str, &str) = (
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
    "</opensudoku>\n",
);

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
    pub fn push(&mut self, bytes: &[u8], out: &mut Outbox) -> Result<(), ReadError> {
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

    pub fn finish(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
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

    fn read_tags(&mut self, out: &mut Outbox) {
        let mut done = 0;
        loop {
            let start = memchr::memchr(b'<', &self.pending[done..])
                .map_or(self.pending.len(), |offset| done + offset);
            self.lines_before +=
                memchr::memchr_iter(b'\n', &self.pending[done..start]).count() as u64;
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
            self.lines_before +=
                memchr::memchr_iter(b'\n', &self.pending[start..done]).count() as u64;
        }
        self.pending.drain(..done);
        self.unfinished = self.pending.len();
    }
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
        return line::one_field(data.trim());
    }
    let (version, cells) = match data.trim_start().strip_prefix("version:") {
        Some(rest) => rest
            .trim_start()
            .split_once(char::is_whitespace)
            .unwrap_or_default(),
        None => ("1", &*data),
    };
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    if fields.len() != 243 {
        return Err(format!(
            "the game's data has {} fields, expected 81 times value, notes and editable",
            fields.len()
        ));
    }
    let square = |(index, cell): (usize, &[&str])| {
        square(cell[0], cell[1], cell[2], version == "1")
            .ok_or_else(|| format!("cell {} of the game is malformed", index + 1))
    };
    Ok(candidates::position(
        &fields
            .chunks(3)
            .enumerate()
            .map(square)
            .collect::<Result<Vec<_>, _>>()?,
        true,
    ))
}

/// Version 1 lists the notes as `1,2,`; later ones give them as bits.
fn square(value: &str, notes: &str, editable: &str, notes_are_listed: bool) -> Option<Square> {
    let notes = match notes {
        "-" | "0" | "" => DigitSet::EMPTY,
        _ if notes_are_listed => candidates::group(&notes.replace(',', ""))?,
        _ => DigitSet::from_bits(notes.parse().ok()?, 9)?,
    };
    match (
        Digit::new(value.parse().ok().filter(|&value| value <= 9)?),
        editable,
    ) {
        (Some(digit), "0") => Some(Square::Digit(digit)),
        (Some(digit), "1") => Some(Square::Entry(digit)),
        (None, "0" | "1") => Some(if notes.is_empty() {
            Square::Blank
        } else {
            Square::Marks(notes)
        }),
        _ => None,
    }
}

pub fn write(position: &Position) -> String {
    let (puzzle, filled) = (position.puzzle(), position.filled());
    let triple = |cell| {
        let (value, notes) = (
            filled.get(cell).map_or(0, Digit::get),
            position.notes(cell).map_or(0, DigitSet::bits),
        );
        format!(
            "{value}|{notes}|{}|",
            u8::from(puzzle.clues().get(cell).is_none())
        )
    };
    let data = match position.has_work() {
        true => format!(
            "version: 3&#10;{}",
            puzzle.rules().cells().map(triple).collect::<String>()
        ),
        false => puzzle.to_string().replace('.', "0"),
    };
    format!("  <game data=\"{data}\" />\n")
}
