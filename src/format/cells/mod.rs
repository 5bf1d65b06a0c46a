//! What characters and fields stand for. Nothing here keeps anything from one line to the next.

pub mod field;
pub mod glyphs;
pub mod marks;
pub mod square;
pub mod sukaku;
pub mod tokens;
