//! What stands in the place of an answer.

use serde::Serialize;

use super::interface::Report;
use super::status::Status;
use super::text::GridLine;
use crate::format::{ReadError, Record};

/// A search that was stopped, or a puzzle that the command is not for: `status`, and `puzzle` if
/// there is one. Its line is the status.
#[derive(Clone, Debug, Serialize)]
pub struct Unanswered<'a> {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<GridLine<'a>>,
}

impl<'a> Unanswered<'a> {
    /// For a puzzle. A [`Stopped`](crate::Stopped), an [`Unrated`](crate::logic::Unrated) or a
    /// [`MinimizeError`](crate::generate::MinimizeError) serves as the reason.
    pub fn new(record: &'a Record, why: impl Into<Status>) -> Unanswered<'a> {
        Unanswered {
            status: why.into(),
            puzzle: Some(GridLine::clues_of(record)),
        }
    }

    /// For an exact-cover problem.
    pub fn problem(why: impl Into<Status>) -> Unanswered<'a> {
        Unanswered {
            status: why.into(),
            puzzle: None,
        }
    }
}

impl Report for Unanswered<'_> {
    fn status(&self) -> Status {
        self.status
    }
}

/// A record that could not be read: `status`, `error` and `line`. Its line is `invalid`.
#[derive(Clone, Debug, Serialize)]
pub struct Invalid<'a> {
    status: Status,
    error: &'a str,
    line: Option<u64>,
}

impl<'a> Invalid<'a> {
    /// The report of `error`.
    pub fn new(error: &'a ReadError) -> Invalid<'a> {
        Invalid {
            status: Status::Invalid,
            error: error.cause(),
            line: error.line(),
        }
    }
}

impl Report for Invalid<'_> {
    fn status(&self) -> Status {
        self.status
    }
}
