//! How a run's answers look.

use clap::ValueEnum;
use pavane::report::printable;

use crate::terminal::Ink;

/// How answers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// Framed grids and sentences; the default at a terminal
    Pretty,
    /// One line for each record; the default elsewhere
    Line,
    /// One JSON object for each record
    Json,
    /// The rows of a CSV input with the answers appended, or else a new table
    Csv,
}

/// What takes the place of a record that has no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Placeholder {
    /// A word such as `invalid`.
    Status,
    /// The output is one document, which a word would spoil.
    Nothing,
    /// The record as it was written, where that is at hand.
    Itself,
}

#[derive(Clone, Copy)]
pub struct Presentation {
    pub style: Style,
    pub ink: Ink,
    /// The command's own columns in CSV.
    pub columns: &'static [&'static str],
    /// What comes before the first answer, unless that is a row of CSV, and after the last.
    pub heading: &'static str,
    pub footer: &'static str,
    pub to_terminal: bool,
    pub placeholder: Placeholder,
}

impl Presentation {
    /// The user's text with a line end, unchanged unless it could drive a terminal.
    pub fn quoted(&self, text: &[u8]) -> Vec<u8> {
        if !self.to_terminal {
            return [text, b"\n"].concat();
        }
        let mut shown = String::new();
        for line in String::from_utf8_lossy(text).split('\n') {
            let fields: Vec<String> = line.split('\t').map(printable).collect();
            shown += &fields.join("\t");
            shown.push('\n');
        }
        shown.into_bytes()
    }
}

/// The same JSON. A user's words may hold characters that it need not escape, and that would
/// drive a terminal.
pub fn harmless(json: &str) -> String {
    let shown = |c: char| match c.to_string() {
        text if c == '\n' || printable(&text) == text => text,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    json.chars().map(shown).collect()
}
