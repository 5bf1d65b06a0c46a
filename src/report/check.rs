//! Whether a puzzle is unique, why not, what is spare, and whether its stated solution is right.

use serde::{Serialize, Serializer};

use super::givens::{Place, RuleObject, lists};
use super::interface::Report;
use super::reasons::{self, Reasons};
use super::status::Status;
use super::text::{GridLine, or_empty};
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::board::Candidate;
use crate::format::Record;
use crate::solve::{Diagnosis, Spare, verify};

/// The answer of `check`: `status`, `puzzle`, and `stated_solution` if the record has one.
///
/// For an unsolvable puzzle, a diagnosis adds `clashes`, `suspects`, `suspect_rules`,
/// `suspect_marks`, `undecided` and `contradiction`. For one with several solutions it adds
/// `solutions`, `fixes` and `differences`. What is spare adds `spare`, `spare_rules`, `spare_marks`
/// and `minimal`.
#[derive(Clone, Debug)]
pub struct CheckReport<'a> {
    status: Status,
    record: &'a Record,
    /// What is wrong with the stated solution.
    fault: Option<String>,
    diagnosis: Option<&'a Diagnosis>,
    spare: Option<&'a Spare>,
}

#[derive(Serialize)]
struct Object<'a> {
    status: Status,
    puzzle: GridLine<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<&'static str>,
    #[serde(flatten)]
    reasons: Option<Reasons<'a>>,
    #[serde(flatten)]
    spare: Option<SpareFields<'a>>,
}

#[derive(Serialize)]
struct SpareFields<'a> {
    spare: &'a [Candidate],
    spare_rules: Vec<RuleObject>,
    spare_marks: Vec<Place>,
    minimal: bool,
}

/// The columns of a diagnosis and of what is spare, with the stated solution before either.
const ALL_COLUMNS: [&str; 13] = [
    "stated_solution",
    "clashes",
    "suspects",
    "fixes",
    "suspect_rules",
    "suspect_marks",
    "undecided",
    "contradiction",
    "differences",
    "spare",
    "spare_rules",
    "spare_marks",
    "minimal",
];

impl<'a> CheckReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["stated_solution"];

    /// The same with a diagnosis.
    pub const DIAGNOSIS_COLUMNS: &'static [&'static str] =
        ALL_COLUMNS.split_at(1 + reasons::LISTS).0;

    /// The same with what is spare.
    pub const SPARE_COLUMNS: &'static [&'static str] = &[
        "stated_solution",
        "spare",
        "spare_rules",
        "spare_marks",
        "minimal",
    ];

    /// The same with both.
    pub const DIAGNOSIS_AND_SPARE_COLUMNS: &'static [&'static str] = &ALL_COLUMNS;

    /// From a count with a limit of 2 or more: [`Solver::count_batch`](crate::Solver::count_batch)
    /// is the fastest way to check.
    ///
    /// # Errors
    /// If the count was stopped before it could tell.
    #[inline]
    pub fn new(record: &'a Record, count: &Count) -> Result<CheckReport<'a>, Stopped> {
        let status = match (count.at_least(), count.stopped()) {
            (2.., _) => Status::Multiple,
            (_, Some(why)) => return Err(why),
            (1, None) => Status::Unique,
            (0, None) => Status::Unsolvable,
        };
        Ok(CheckReport {
            status,
            record,
            fault: fault_of(record),
            diagnosis: None,
            spare: None,
        })
    }

    /// With the reasons, as `check --why` gives them.
    pub fn diagnosed(record: &'a Record, diagnosis: &'a Diagnosis) -> CheckReport<'a> {
        CheckReport {
            status: diagnosis.verdict().into(),
            record,
            fault: fault_of(record),
            diagnosis: Some(diagnosis),
            spare: None,
        }
    }

    /// With what is spare, as `check --spare` gives it.
    pub fn spared(record: &'a Record, spare: &'a Spare) -> CheckReport<'a> {
        CheckReport {
            status: spare.verdict().into(),
            record,
            fault: fault_of(record),
            diagnosis: None,
            spare: Some(spare),
        }
    }

    /// Adds the reasons to a report of the same puzzle, as `check --spare --why` does.
    #[must_use]
    pub fn with_diagnosis(self, diagnosis: &'a Diagnosis) -> CheckReport<'a> {
        let diagnosis = Some(diagnosis);
        CheckReport { diagnosis, ..self }
    }

    /// What is wrong with the record's stated solution, if it has one and that is wrong.
    #[inline]
    pub fn wrong_solution(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// What the diagnosis says to do, in a sentence; `None` without one, or for a unique puzzle.
    pub fn advice(&self) -> Option<String> {
        reasons::advice(self.diagnosis?, self.record.puzzle().rules())
    }

    fn stated_solution(&self) -> Option<&'static str> {
        let word = if self.fault.is_some() {
            "wrong"
        } else {
            "right"
        };
        self.record.stated_solution().map(|_| word)
    }
}

#[inline(always)]
pub fn fault_of(record: &Record) -> Option<String> {
    match record.stated_solution()? {
        Ok(grid) => verify(record.puzzle(), grid)
            .err()
            .map(|fault| fault.to_string()),
        Err(unreadable) => Some(unreadable.into()),
    }
}

impl Serialize for CheckReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = Object {
            status: self.status,
            puzzle: GridLine::clues_of(self.record),
            stated_solution: self.stated_solution(),
            reasons: (self.diagnosis).and_then(|diagnosis| Reasons::new(self.record, diagnosis)),
            spare: self.spare.map(|spare| SpareFields {
                spare: spare.givens().clues(),
                spare_rules: RuleObject::all(spare.givens().rules(), self.record),
                spare_marks: Place::all(spare.givens().marks()),
                minimal: spare.is_minimal(),
            }),
        };
        object.serialize(serializer)
    }
}

impl Report for CheckReport<'_> {
    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn append_line(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.status.name().as_bytes());
        if self.fault.is_some() {
            out.extend_from_slice(b"\twrong-solution");
        }
        if let Some(diagnosis) = self.diagnosis {
            let labels = &Self::DIAGNOSIS_COLUMNS[1..];
            append_lists(out, labels, &reasons::lists(diagnosis));
        }
        match self.spare {
            Some(spare) if spare.is_minimal() => out.extend_from_slice(b"\tminimal"),
            Some(spare) => append_lists(out, &Self::SPARE_COLUMNS[1..], &lists(spare.givens())),
            None => {}
        }
    }

    fn cells(&self) -> Vec<String> {
        let mut cells = vec![or_empty(self.stated_solution())];
        if let Some(diagnosis) = self.diagnosis {
            cells.extend(reasons::lists(diagnosis));
        }
        if let Some(spare) = self.spare {
            cells.extend(lists(spare.givens()));
            cells.push(spare.is_minimal().to_string());
        }
        cells
    }
}

/// A field for each list that is not empty.
fn append_lists(out: &mut Vec<u8>, labels: &[&str], lists: &[String]) {
    for (label, list) in labels.iter().zip(lists) {
        if !list.is_empty() {
            out.extend_from_slice(format!("\t{label}: {list}").as_bytes());
        }
    }
}
