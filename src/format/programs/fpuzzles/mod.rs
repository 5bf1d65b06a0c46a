//! f-puzzles' JSON and links: the form in which variant rules travel between programs.

mod constraints;
pub mod custom;
mod document;
pub mod entry;
mod grid;
mod link;
mod lz;
pub mod outside;

pub use constraints::NEGATIVES;
pub use document::{document_in, read};
pub use grid::{NO_MARKS, NO_NOTES};
pub use link::{may_have_link, read_link};
