//! A position as an f-puzzles document, or as a link to one.

mod constraints;
mod custom;
mod document;
mod fields;

pub use document::{document, link, lossless_document};
