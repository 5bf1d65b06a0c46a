//! From bytes to numbered lines, for any format.

mod decode;
mod error;
mod lines;

pub(crate) use decode::Decoder;
pub(crate) use error::MAX_RECORD;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use lines::Lines;
