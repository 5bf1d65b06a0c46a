//! Reading a problem from a file.
//!
//! ```text
//! detect -+-> dlx ----------------------------+
//!         +-> matrix ----+-> table -> cell    +-> builder -> names
//!         +-> set_table -+                    |
//!         +-> json ------+-> sets ------------+
//! ```

mod builder;
mod cell;
mod detect;
mod dlx;
mod json;
mod kind;
mod matrix;
mod names;
mod set_table;
mod sets;
mod table;

pub use kind::Format;
