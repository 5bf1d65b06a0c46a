//! Reading and writing puzzles as text.
//!
//! ```
//! use pavane::format::Reader;
//!
//! let text = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7\n\
//!             ...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..\n";
//! let records: Vec<_> = Reader::new(text.as_bytes()).collect();
//! assert!(records[0].is_ok());
//! assert_eq!(records[1].as_ref().unwrap_err().to_string(), "line 2: 80 cells, expected 81");
//! ```

mod error;
mod line;
mod lines;
mod reader;
mod rows;
mod symbols;
mod text;

pub use error::{ReadError, ReadErrorKind};
pub use reader::{Reader, Record};
