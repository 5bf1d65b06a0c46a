//! From bytes to numbered lines, for any format.

mod decode;
mod error;
mod lines;

pub(crate) use decode::Decoder;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use lines::Lines;

/// The longest line, and the longest record that spans lines, in bytes.
pub(crate) const MAX_RECORD: usize = 16 << 20;
