//! Reading a problem from a file.
//!
//! ```text
//! detect -+-> dlx -----------------------------------------------+
//!         +-> table -+-> matrix ---------------------------------+-> builder -> names
//!         |          +-> doubts, set_table -> set_header -+      |
//!         +-> json -> json_fields ------------------------+ sets +
//! ```
//!
//! `cell` tells what a single field stands for.

mod builder;
mod cell;
mod detect;
mod dlx;
mod doubts;
mod json;
mod json_fields;
mod kind;
mod matrix;
mod names;
mod set_header;
mod set_table;
mod sets;
mod table;

pub use kind::Format;
