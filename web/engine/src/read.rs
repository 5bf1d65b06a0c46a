//! Puzzles from text and files, and in other formats.

use pavane::Position;
use pavane::format::{Format, Reader, Record};
use pavane::game::{Elimination, Game};
use pavane::report::printable;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::values::{Result, named, or_default};

/// How to read an input.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// The notation of a grid that is not 9x9, where its symbols leave that open.
    #[tsify(optional, type = "'1-9A-P' | '0-9A-F' | 'A-Y' | 'numbers' | 'commas'")]
    symbols: Option<String>,
    /// The CSV column or JSON field that holds the puzzles.
    #[tsify(optional)]
    column: Option<String>,
    /// No more records than this are read.
    #[tsify(optional)]
    limit: Option<usize>,
}

/// One record of an input: a puzzle, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Entry {
    Read {
        /// As text that every call takes.
        puzzle: String,
        title: Option<String>,
        /// The line on which it begins, from 1.
        line: u64,
        /// A saved game, if the record is one or has a player's entries or notes.
        game: Option<String>,
    },
    Refused {
        error: String,
    },
}

impl Entry {
    fn new(record: Record) -> std::result::Result<Entry, String> {
        let has_game = record.is_saved_game() || record.position().has_work();
        let save = || Game::open(&record, Elimination::Manual)?.save();
        Ok(Entry::Read {
            puzzle: record.puzzle().to_text(),
            title: record.puzzle().title().map(String::from),
            line: record.line(),
            game: (has_game.then(save).transpose())
                .map_err(|why| record.refusal(why).to_string())?,
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Entries(Vec<Entry>);

/// The records of a file in any format. One that cannot be read has an error in its place.
#[wasm_bindgen]
pub fn read(input: &[u8], options: Option<Ts<ReadOptions>>) -> Result<Ts<Entries>> {
    let options = or_default(options)?;
    let mut reader = Reader::new(input);
    if let Some(symbols) = named(options.symbols.as_deref())? {
        reader = reader.symbols(symbols);
    }
    if let Some(column) = &options.column {
        reader = reader.column(column);
    }
    let mut entries = Vec::new();
    for record in reader.take(options.limit.unwrap_or(usize::MAX)) {
        let entry = record
            .map_err(|error| error.to_string())
            .and_then(Entry::new);
        entries.push(entry.unwrap_or_else(|error| Entry::Refused {
            error: printable(&error),
        }));
    }
    Ok(Entries(entries).into_ts()?)
}

/// A puzzle in another format. It throws if that cannot hold all of the puzzle.
#[wasm_bindgen]
pub fn convert(
    puzzle: &str,
    #[wasm_bindgen(
        unchecked_param_type = "'line' | 'grid' | 'candidates' | 'sukaku' | 'sdk' | 'ss' | 'hodoku' | 'json' | 'fpuzzles' | 'fpuzzles-link'"
    )]
    format: &str,
) -> Result<String> {
    let (position, format): (Position, Format) = (puzzle.parse()?, format.parse()?);
    match format.omits(&position) {
        Some(lost) => Err(JsError::new(&format!(
            "the {format} format cannot hold {lost}"
        ))),
        None => Ok(format.write(&position).trim_end().into()),
    }
}
