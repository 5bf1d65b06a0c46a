//! How many solutions there are, or about how many.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::interface::Report;
use super::status::Status;
use crate::base::checkpoint::{Checkpoint, Label};
use crate::base::count::Count;
use crate::base::estimate::Estimate;

/// The answer of `count`: `status`, and `count` as a decimal string, since it may pass 2^53. Its
/// line is `288`, or `288+` for a lower bound.
#[derive(Clone, Debug, Serialize)]
pub struct CountReport<'a> {
    status: Status,
    #[serde(serialize_with = "decimal")]
    count: &'a Count,
}

fn decimal<S: Serializer>(count: &&Count, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&count.decimal())
}

impl<'a> CountReport<'a> {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["count"];

    /// The report of `count`.
    #[inline]
    pub fn new(count: &'a Count) -> CountReport<'a> {
        let status = count.stopped().map_or(Status::Exact, |_| Status::AtLeast);
        CountReport { status, count }
    }
}

impl Report for CountReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn append_line(&self, out: &mut Vec<u8>) {
        // Writing to a vector cannot fail.
        let _ = write!(out, "{}", self.count);
    }

    fn cells(&self) -> Vec<String> {
        vec![self.count.decimal()]
    }

    fn doubts_uniqueness(&self) -> bool {
        self.count.exact() != Some(1)
    }
}

/// The answer of `count --shard`: a [`CountReport`] whose JSON also has `problem`, `shard`, `engine`
/// and `cut`, by which a [`ShardSum`](crate::ShardSum) checks it.
#[derive(Clone, Debug, Serialize)]
pub struct ShardReport<'a> {
    #[serde(flatten)]
    report: CountReport<'a>,
    #[serde(flatten)]
    label: Label,
}

impl<'a> ShardReport<'a> {
    /// The report of `count`. `checkpoint` tells what was counted: it is the one that was resumed,
    /// or else a new one from the same solver.
    pub fn new(count: &'a Count, checkpoint: &Checkpoint) -> ShardReport<'a> {
        ShardReport {
            report: CountReport::new(count),
            label: checkpoint.label(),
        }
    }
}

impl Report for ShardReport<'_> {
    fn status(&self) -> Status {
        self.report.status()
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        self.report.append_line(out);
    }

    fn cells(&self) -> Vec<String> {
        self.report.cells()
    }

    fn doubts_uniqueness(&self) -> bool {
        self.report.doubts_uniqueness()
    }
}

/// The answer of `count --estimate`: `status`, `estimate`, `relative_error` and `samples`. Its line
/// is the estimate and its error.
#[derive(Clone, Debug, Serialize)]
pub struct EstimateReport {
    status: Status,
    estimate: String,
    /// JSON has `null` for an infinite one.
    relative_error: f64,
    samples: u64,
}

impl EstimateReport {
    /// The names of its [cells](Report::cells).
    pub const COLUMNS: &'static [&'static str] = &["estimate", "relative_error"];

    /// The report of `estimate`.
    pub fn new(estimate: &Estimate) -> EstimateReport {
        EstimateReport {
            status: Status::Estimate,
            estimate: estimate.scientific(),
            relative_error: estimate.relative_error(),
            samples: estimate.samples(),
        }
    }
}

impl Report for EstimateReport {
    fn status(&self) -> Status {
        self.status
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.cells().join("\t").as_bytes());
    }

    fn cells(&self) -> Vec<String> {
        vec![self.estimate.clone(), format!("{:.4}", self.relative_error)]
    }
}
