//! The first choice about an input, from its first characters: JSON, XML, or lines of text.

use super::any_size::AnySize;
use super::json::Json;
use super::opensudoku::Xml;
use super::record::Outbox;
use super::transcript::Transcript;
use super::{Format, ReadError, Symbols, Table};
use crate::base::input::Lines;
use crate::board::Rule;

/// An input that has shown nothing in this many bytes is text.
const LONGEST_LOOK: usize = 4096;

/// What the user has said about an input.
#[derive(Clone, Default)]
pub struct Settings {
    pub format: Option<Format>,
    pub column: Option<String>,
    pub keep_text: bool,
    pub symbols: Option<Symbols>,
    pub boxes: Option<(usize, usize)>,
    pub rules: Vec<Rule>,
}

pub enum Document {
    Undecided(Vec<u8>),
    Text(Lines, Box<AnySize>, Option<Transcript>),
    Json(Json),
    Xml(Xml),
}

impl Document {
    pub fn push(
        &mut self,
        bytes: &[u8],
        settings: &Settings,
        out: &mut Outbox,
    ) -> Result<(), ReadError> {
        match self {
            Document::Undecided(start) => {
                start.extend_from_slice(bytes);
                let look = &start[..start.len().min(LONGEST_LOOK)];
                match settings
                    .format
                    .or_else(|| sniff(look))
                    .or((look.len() == LONGEST_LOOK).then_some(Format::Line))
                {
                    Some(format) => self.decide(format, settings, out),
                    None => Ok(()),
                }
            }
            Document::Text(lines, text, transcript) => lines.push(bytes, |line, number| {
                read_line(text, transcript, line, number, out)
            }),
            Document::Json(json) => json.push(bytes, out),
            Document::Xml(xml) => xml.push(bytes, out),
        }
    }

    pub fn finish(&mut self, settings: &Settings, out: &mut Outbox) -> Result<(), ReadError> {
        match self {
            Document::Undecided(_) => {
                self.decide(settings.format.unwrap_or(Format::Line), settings, out)?;
                self.finish(settings, out)
            }
            Document::Text(lines, text, transcript) => {
                lines.finish(|line, number| read_line(text, transcript, line, number, out))?;
                let (start, ended) = (out.len(), text.finish(out));
                transcript
                    .iter_mut()
                    .for_each(|transcript| transcript.annotate(out, start, true));
                ended
            }
            Document::Json(json) => json.finish(out),
            Document::Xml(xml) => xml.finish(out),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Document::Text(_, text, _) = self {
            text.table()
        } else {
            None
        }
    }

    fn decide(
        &mut self,
        format: Format,
        settings: &Settings,
        out: &mut Outbox,
    ) -> Result<(), ReadError> {
        let decided = match format {
            Format::Json | Format::Fpuzzles => Document::Json(Json::new(settings)),
            Format::OpenSudoku => Document::Xml(Xml::default()),
            _ => Document::Text(
                Lines::default(),
                Box::new(AnySize::new(settings)),
                settings.keep_text.then(Transcript::default),
            ),
        };
        match std::mem::replace(self, decided) {
            Document::Undecided(start) => self.push(&start, settings, out),
            _ => Ok(()),
        }
    }
}

#[inline]
fn read_line(
    text: &mut AnySize,
    transcript: &mut Option<Transcript>,
    line: &[u8],
    number: u64,
    out: &mut Outbox,
) -> Result<(), ReadError> {
    let (start, read) = (out.len(), text.line(line, number, out));
    // A table keeps its own rows.
    transcript.take_if(|_| text.table().is_some());
    if let Some(transcript) = transcript {
        transcript.see(line, number);
        transcript.annotate(out, start, false);
    }
    read
}

/// `Format::Line` stands for all text; `None` means that more is needed to tell.
fn sniff(start: &[u8]) -> Option<Format> {
    let start = start.trim_ascii_start();
    Some(match start.first()? {
        b'{' => Format::Json,
        b'<' => Format::OpenSudoku,
        // Past the brackets and the first number, JSON has a comma. NumPy has not, nor has
        // `[Puzzle]`.
        b'[' => {
            let first = start
                .iter()
                .position(|&byte| byte != b'[' && !byte.is_ascii_whitespace())?;
            let length = start[first..]
                .iter()
                .position(|byte| !b"-.0123456789nul ".contains(byte))?;
            if length <= 5 && matches!(start[first + length], b',' | b'{' | b'"') {
                Format::Json
            } else {
                Format::Line
            }
        }
        _ => Format::Line,
    })
}
