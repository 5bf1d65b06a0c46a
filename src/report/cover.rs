//! A cover of an exact-cover problem, with or without its cost.

use serde::{Serialize, Serializer};

use super::interface::Report;
use super::status::Status;
use crate::cover::{Cheapest, CostedCover, DlxText};

/// The answer of `cover solve`: `status` and `options`. Its line is the options, as written.
#[derive(Clone, Debug, Serialize)]
pub struct CoverReport<'a> {
    status: Status,
    options: Options<'a>,
}

#[derive(Clone, Debug)]
struct Options<'a> {
    texts: &'a [String],
    chosen: &'a [usize],
}

impl Options<'_> {
    fn iter(&self) -> impl Iterator<Item = &String> {
        self.chosen
            .iter()
            .filter_map(|&option| self.texts.get(option))
    }
}

impl Serialize for Options<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'a> CoverReport<'a> {
    /// The options of `problem` that have the numbers in `cover`, in that order.
    #[inline]
    pub fn new(problem: &'a DlxText, cover: &'a [usize]) -> CoverReport<'a> {
        CoverReport {
            status: Status::Solved,
            options: Options {
                texts: problem.model().options(),
                chosen: cover,
            },
        }
    }
}

impl Report for CoverReport<'_> {
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn append_line(&self, out: &mut Vec<u8>) {
        for (index, option) in self.options.iter().enumerate() {
            if index > 0 {
                out.push(b'\t');
            }
            out.extend_from_slice(option.as_bytes());
        }
    }
}

/// The answer of `cover solve --cheapest`: `status`, `options`, `cost`, and `lower_bound`, which no
/// cover's cost is below. Its line is the cost, and then the options as written.
///
/// The status is `solved` if it is proved that no cheaper cover was left out, and else says what
/// stopped the search.
#[derive(Clone, Debug, Serialize)]
pub struct CheapestReport<'a> {
    #[serde(flatten)]
    cover: CoverReport<'a>,
    cost: u128,
    lower_bound: u128,
}

impl<'a> CheapestReport<'a> {
    /// One `cover` of the `cheapest` of `problem`.
    pub fn new(
        problem: &'a DlxText,
        cheapest: &Cheapest,
        cover: &'a CostedCover,
    ) -> CheapestReport<'a> {
        CheapestReport {
            cover: CoverReport {
                status: cheapest.stopped().map_or(Status::Solved, Status::from),
                ..CoverReport::new(problem, &cover.options)
            },
            cost: cover.cost,
            lower_bound: cheapest.lower_bound(),
        }
    }
}

impl Report for CheapestReport<'_> {
    fn status(&self) -> Status {
        self.cover.status
    }

    fn append_line(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(format!("{}\t", self.cost).as_bytes());
        self.cover.append_line(out);
    }
}
