//! The formats of problems, by name.

use std::path::Path;

use crate::base::input::extension;
use crate::base::names::named;

/// How a problem is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The text of Knuth's DLX programs.
    Dlx,
    /// A table. Its content tells whether it is a matrix or a list of sets.
    Csv,
    /// JSON. Its content tells the same.
    Json,
    /// A 0/1 matrix with a row for each option, as a table or in JSON.
    Matrix,
    /// The items of each option, as a table or in JSON.
    Sets,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = {
        use Format::*;
        &[Dlx, Csv, Json, Matrix, Sets]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Format::Dlx => "dlx",
            Format::Csv => "csv",
            Format::Json => "json",
            Format::Matrix => "matrix",
            Format::Sets => "sets",
        }
    }

    /// The format of a file whose name ends in `.dlx`, `.csv`, `.tsv` or `.json`, and perhaps then
    /// in `.gz`.
    pub fn implied_by(path: &Path) -> Option<Format> {
        match extension(path)?.as_str() {
            "dlx" => Some(Format::Dlx),
            "csv" | "tsv" => Some(Format::Csv),
            "json" => Some(Format::Json),
            _ => None,
        }
    }
}

named!(Format, "format");
