//! Finding the puzzles that are equivalent to an earlier one, or to one of another set.
//!
//! Making a [`Key`] is the slow part, and any thread can do it. A [`Deduplicator`] then meets the
//! keys in order.
//!
//! ```
//! use pavane::dedupe::{Deduplicator, Key, Occurrence};
//! use pavane::Puzzle;
//!
//! let line = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";
//! let puzzle: Puzzle = line.parse()?;
//! let turned: Puzzle = line.chars().rev().collect::<String>().parse()?;
//!
//! let mut seen = Deduplicator::new();
//! assert_eq!(seen.add(Key::of(&puzzle), "train.txt", 1), Occurrence::New);
//! let again = seen.add(Key::of(&turned), "train.txt", 2);
//! assert_eq!(again.first().map(|origin| origin.line), Some(1));
//! # Ok::<(), pavane::format::ReadError>(())
//! ```

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::board::Puzzle;
use crate::canon::canonical;
use crate::format::Format;

/// What equivalent puzzles share. It is no hash, so puzzles that are not equivalent never do.
///
/// Ordinary 9x9 puzzles are equivalent if they have the same [`canonical`] form. Any other puzzle
/// is equivalent only to itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(Form);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// Two cells a byte, since millions of these are kept.
    Canonical([u8; 41]),
    /// As text, which is far smaller than the tables of a puzzle's rules.
    Exact(Box<str>),
}

impl Key {
    /// The key of `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Key {
        let Some(smallest) = canonical(puzzle) else {
            let text = Format::Fpuzzles.write(&puzzle.clone().into());
            return Key(Form::Exact(text.into()));
        };
        let mut packed = [0; 41];
        for (cell, value) in smallest.clues().values().iter().enumerate() {
            packed[cell / 2] |= value << (4 * (cell % 2));
        }
        Key(Form::Canonical(packed))
    }
}

/// Where a puzzle stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin<'a> {
    /// The name of its input.
    pub source: &'a str,
    /// Its line there.
    pub line: u64,
}

/// Whether a puzzle was met before, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occurrence<'a> {
    /// It is the first of its kind.
    New,
    /// One like it was added earlier.
    Duplicate(Origin<'a>),
    /// One like it was [excluded](Deduplicator::exclude).
    Overlap(Origin<'a>),
}

impl<'a> Occurrence<'a> {
    /// Where the first puzzle like it stood, unless it is new.
    pub fn first(self) -> Option<Origin<'a>> {
        match self {
            Occurrence::New => None,
            Occurrence::Duplicate(origin) | Occurrence::Overlap(origin) => Some(origin),
        }
    }
}

/// The puzzles met so far, by their keys.
#[derive(Clone, Debug, Default)]
pub struct Deduplicator {
    /// Where each key was first: an index into `sources`, and a line.
    first: HashMap<Key, (usize, u64)>,
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
struct Source {
    name: String,
    is_excluded: bool,
}

impl Deduplicator {
    /// It has met no puzzle yet.
    pub fn new() -> Deduplicator {
        Deduplicator::default()
    }

    /// Notes a puzzle of another set, such as a test set. Do this before any is added.
    pub fn exclude(&mut self, key: Key, source: &str, line: u64) {
        let source = self.index_of(source, true);
        self.first.entry(key).or_insert((source, line));
    }

    /// Notes a puzzle, and tells whether one like it came before.
    pub fn add(&mut self, key: Key, source: &str, line: u64) -> Occurrence<'_> {
        let source = self.index_of(source, false);
        let (source, line) = match self.first.entry(key) {
            Entry::Occupied(first) => *first.get(),
            Entry::Vacant(place) => {
                place.insert((source, line));
                return Occurrence::New;
            }
        };
        let Source { name, is_excluded } = &self.sources[source];
        let origin = Origin { source: name, line };
        if *is_excluded {
            Occurrence::Overlap(origin)
        } else {
            Occurrence::Duplicate(origin)
        }
    }

    /// Puzzles come an input at a time, so only the last name is compared.
    fn index_of(&mut self, name: &str, is_excluded: bool) -> usize {
        let is_same = |last: &Source| last.name == name && last.is_excluded == is_excluded;
        if !self.sources.last().is_some_and(is_same) {
            let name = name.into();
            self.sources.push(Source { name, is_excluded });
        }
        self.sources.len() - 1
    }
}
