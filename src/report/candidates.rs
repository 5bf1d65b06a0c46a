//! The digits that stand in some solution.

use serde::{Serialize, Serializer};

use super::interface::Report;
use super::status::Status;
use super::text::{GridLine, joined, or_empty};
use crate::base::count::Count;
use crate::board::{Candidate, CandidateGrid, DigitSet};
use crate::format::{Record, sukaku};
use crate::solve::TrueCandidates;

/// The answer of `candidates`: `status` as for `check`, `puzzle` and `candidates`. With counts, the
/// whole and each candidate have a `count`, and `at_least` if that is only a lower bound.
///
/// After a limit, `status` names it, `candidates` has those that are confirmed, and `unknown` those
/// that are undecided.
#[derive(Clone, Debug)]
pub struct CandidatesReport<'a> {
    record: &'a Record,
    found: &'a TrueCandidates,
}

#[derive(Serialize)]
struct Object<'a> {
    status: Status,
    puzzle: GridLine<'a>,
    #[serde(flatten)]
    total: Option<Number>,
    candidates: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<Vec<Candidate>>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    candidate: Candidate,
    #[serde(flatten)]
    count: Option<Number>,
}

#[derive(Serialize)]
struct Number {
    count: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    at_least: bool,
}

impl From<&Count> for Number {
    fn from(count: &Count) -> Number {
        Number {
            count: count.decimal(),
            at_least: count.stopped().is_some(),
        }
    }
}

impl<'a> CandidatesReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["candidates", "unknown"];

    /// The same with counts.
    pub const COUNT_COLUMNS: &'static [&'static str] = &["candidates", "unknown", "counts"];

    /// From what was `found` for the puzzle of `record`.
    pub fn new(record: &'a Record, found: &'a TrueCandidates) -> CandidatesReport<'a> {
        CandidatesReport { record, found }
    }

    fn unknown(&self) -> Option<CandidateGrid> {
        self.found.stopped().map(|_| self.found.unknown())
    }

    fn counts(&self) -> Option<String> {
        let counts = self.found.counted()?.iter().map(|(_, count)| count);
        Some(joined(counts, " "))
    }
}

/// A Sukaku at 9x9. At other sizes that would be long, or pass for a larger grid's clues, so there
/// each cell is a word.
fn spelled(grid: &CandidateGrid) -> String {
    let word = |set: &DigitSet| match set.is_empty() {
        true => ".".into(),
        false => set.to_string(),
    };
    match grid.rules().size() {
        9 => sukaku(grid),
        _ => joined(grid.sets().iter().map(word), " "),
    }
}

impl Serialize for CandidatesReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts = self.found.counted().unwrap_or_default();
        let entry = |(place, candidate): (usize, Candidate)| Entry {
            candidate,
            count: counts.get(place).map(|(_, count)| count.into()),
        };
        let confirmed = self.found.confirmed().iter();
        let object = Object {
            status: self.status(),
            puzzle: GridLine::clues_of(self.record),
            total: self.found.total().map(Number::from),
            candidates: confirmed.enumerate().map(entry).collect(),
            unknown: self.unknown().map(|grid| grid.iter().collect()),
        };
        object.serialize(serializer)
    }
}

impl Report for CandidatesReport<'_> {
    fn status(&self) -> Status {
        let sets = self.found.confirmed().sets();
        match self.found.stopped() {
            Some(why) => why.into(),
            None if sets[0].is_empty() => Status::Unsolvable,
            None if sets.iter().all(|set| set.at_most_one()) => Status::Unique,
            None => Status::Multiple,
        }
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        let mut append = |text: &str| out.extend_from_slice(text.as_bytes());
        let confirmed = spelled(self.found.confirmed());
        if let Some(unknown) = self.unknown() {
            let (status, unknown) = (self.status(), spelled(&unknown));
            append(&format!(
                "{status}\tconfirmed: {confirmed}\tunknown: {unknown}"
            ));
        } else if self.found.confirmed().sets()[0].is_empty() {
            return append(Status::Unsolvable.name());
        } else {
            append(&confirmed);
        }
        if let Some(counts) = self.counts() {
            append("\tcounts: ");
            append(&counts);
        }
    }

    fn cells(&self) -> Vec<String> {
        let unknown = self.unknown().map(|grid| spelled(&grid));
        let mut cells = vec![spelled(self.found.confirmed()), or_empty(unknown)];
        cells.extend(self.counts());
        cells
    }
}
