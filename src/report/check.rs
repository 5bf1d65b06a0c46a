//! Whether a puzzle is unique, why not, and whether its stated solution is right.

use serde::{Serialize, Serializer};

use super::interface::Report;
use super::status::Status;
use super::text::{GridLine, joined, or_empty};
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::board::Candidate;
use crate::format::Record;
use crate::solve::{Diagnosis, Verdict, verify};

/// The answer of `check`: `status`, `puzzle`, and `stated_solution` if the record has one.
///
/// A diagnosis adds `clashes` and `suspects` for an unsolvable puzzle, and `solutions` and `fixes`
/// for one with several solutions.
#[derive(Clone, Debug)]
pub struct CheckReport<'a> {
    status: Status,
    record: &'a Record,
    /// What is wrong with the stated solution.
    fault: Option<String>,
    diagnosis: Option<&'a Diagnosis>,
}

#[derive(Serialize)]
struct Object<'a> {
    status: Status,
    puzzle: GridLine<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<&'static str>,
    #[serde(flatten)]
    reasons: Option<Reasons<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reasons<'a> {
    Unsolvable {
        clashes: Vec<Candidate>,
        suspects: &'a [Candidate],
    },
    Multiple {
        solutions: [GridLine<'a>; 2],
        fixes: &'a [Candidate],
    },
}

impl<'a> CheckReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["stated_solution"];

    /// The same with a diagnosis.
    pub const DIAGNOSIS_COLUMNS: &'static [&'static str] =
        &["stated_solution", "clashes", "suspects", "fixes"];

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
        })
    }

    /// With the reasons, as `check --why` gives them.
    pub fn diagnosed(record: &'a Record, diagnosis: &'a Diagnosis) -> CheckReport<'a> {
        CheckReport {
            status: diagnosis.verdict().into(),
            record,
            fault: fault_of(record),
            diagnosis: Some(diagnosis),
        }
    }

    /// What is wrong with the record's stated solution, if it has one and that is wrong.
    #[inline]
    pub fn wrong_solution(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// What the diagnosis says to do, in a sentence; `None` without one, or for a unique puzzle.
    pub fn advice(&self) -> Option<String> {
        let diagnosis = self.diagnosis?;
        Some(match (diagnosis.verdict(), diagnosis.suspects()) {
            (Verdict::Unique(_), _) => return None,
            (Verdict::Multiple(..), _) => {
                let fixes = joined(diagnosis.fixes(), " ");
                format!("Adding {fixes} makes the first one unique.")
            }
            (_, []) if self.record.puzzle().rules().is_ordinary() => {
                "Removing any one clue is not enough: there is more than one mistake.".into()
            }
            (_, []) => "Removing any one clue is not enough: a rule may be at fault.".into(),
            (_, [suspect]) => format!(
                "Only removing {suspect} makes it solvable, so that clue is probably mistyped."
            ),
            (_, suspects) => {
                let suspects = joined(suspects, " ");
                format!("Removing any one of these clues makes it solvable: {suspects}")
            }
        })
    }

    fn stated_solution(&self) -> Option<&'static str> {
        let word = if self.fault.is_some() {
            "wrong"
        } else {
            "right"
        };
        self.record.stated_solution().map(|_| word)
    }

    fn reasons(&self) -> Option<Reasons<'a>> {
        let diagnosis = self.diagnosis?;
        match diagnosis.verdict() {
            Verdict::Unique(_) => None,
            Verdict::Unsolvable => {
                let is_in_clash = |clue: &Candidate| {
                    let mut clashes = diagnosis.clashes().iter();
                    clashes.any(|clash| clash.cells().contains(&clue.cell))
                };
                let clues = self.record.puzzle().clues().filled();
                Some(Reasons::Unsolvable {
                    clashes: clues.filter(is_in_clash).collect(),
                    suspects: diagnosis.suspects(),
                })
            }
            Verdict::Multiple(first, second) => Some(Reasons::Multiple {
                solutions: [first, second].map(|grid| GridLine::like(self.record, grid)),
                fixes: diagnosis.fixes(),
            }),
        }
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

/// The lists of a diagnosis in words, each with its label.
fn lists(diagnosis: &Diagnosis) -> [(&'static str, String); 3] {
    [
        ("clashes", joined(diagnosis.clashes(), "; ")),
        ("suspects", joined(diagnosis.suspects(), " ")),
        ("fixes", joined(diagnosis.fixes(), " ")),
    ]
}

impl Serialize for CheckReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = Object {
            status: self.status,
            puzzle: GridLine::clues_of(self.record),
            stated_solution: self.stated_solution(),
            reasons: self.reasons(),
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
        let Some(diagnosis) = self.diagnosis else {
            return;
        };
        for (label, list) in lists(diagnosis) {
            if !list.is_empty() {
                out.extend_from_slice(format!("\t{label}: {list}").as_bytes());
            }
        }
    }

    fn cells(&self) -> Vec<String> {
        let mut cells = vec![or_empty(self.stated_solution())];
        if let Some(diagnosis) = self.diagnosis {
            cells.extend(lists(diagnosis).map(|(_, list)| list));
        }
        cells
    }
}
