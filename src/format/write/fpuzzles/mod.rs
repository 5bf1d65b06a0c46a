//! A position as an f-puzzles document, or as a link to one.

mod caption;
mod constraints;
mod custom;
mod document;
mod fields;
mod pictures;

pub use document::{document, link, lossless_document, pictured_document};
