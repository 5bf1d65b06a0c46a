//! A solution of a puzzle.

use serde::{Serialize, Serializer};

use super::check::fault_of;
use super::interface::Report;
use super::status::Status;
use super::text::GridLine;
use crate::board::Grid;
use crate::format::Record;
use crate::solve::Verdict;

/// The answer of `solve`: `status`, `puzzle`, `solution`, and `stated_solution` if the record has
/// one. Its line is the solution, or `unsolvable`.
#[derive(Clone, Debug, Serialize)]
pub struct SolveReport<'a> {
    status: Status,
    puzzle: GridLine<'a>,
    solution: Option<GridLine<'a>>,
    #[serde(
        rename = "stated_solution",
        skip_serializing_if = "states_none",
        serialize_with = "right_or_wrong"
    )]
    record: &'a Record,
}

fn states_none(record: &&Record) -> bool {
    record.stated_solution().is_none()
}

fn right_or_wrong<S: Serializer>(record: &&Record, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(fault_of(record).map_or("right", |_| "wrong"))
}

impl<'a> SolveReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["solution"];

    /// A solution of which it is not known whether it is the only one, or else that there is none.
    #[inline]
    pub fn new(record: &'a Record, solution: Option<&'a Grid>) -> SolveReport<'a> {
        SolveReport {
            status: solution.map_or(Status::Unsolvable, |_| Status::Solved),
            puzzle: GridLine::clues_of(record),
            solution: solution.map(|solution| GridLine::like(record, solution)),
            record,
        }
    }

    /// The solution of a verdict, with that verdict as its status.
    #[inline]
    pub fn checked(record: &'a Record, verdict: &'a Verdict) -> SolveReport<'a> {
        SolveReport {
            status: verdict.into(),
            ..SolveReport::new(record, verdict.solution())
        }
    }
}

impl Report for SolveReport<'_> {
    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn append_line(&self, out: &mut Vec<u8>) {
        match self.solution {
            Some(solution) => solution.append_to(out),
            None => out.extend_from_slice(self.status.name().as_bytes()),
        }
    }

    fn cells(&self) -> Vec<String> {
        self.solution.into_iter().map(GridLine::text).collect()
    }

    fn doubts_uniqueness(&self) -> bool {
        self.status != Status::Unique
    }
}
