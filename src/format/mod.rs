//! Reading and writing puzzles as people save them. A [`Reader`] finds the format from the content.
//!
//! ```
//! use pavane::format::{Format, Reader};
//!
//! let text = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7\n\
//!             ...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..\n";
//! let records: Vec<_> = Reader::new(text.as_bytes()).collect();
//! assert_eq!(records[1].as_ref().unwrap_err().to_string(), "line 2: 80 cells, expected 81");
//!
//! let position = records[0].as_ref().unwrap().position();
//! assert!(Format::Grid.write(position).starts_with("...1..29.\n..3.2.6..\n"));
//! ```

mod any_size;
mod candidates;
mod csv;
mod document;
pub(crate) mod fpuzzles;
mod glyphs;
mod heading;
mod hodoku;
mod json;
mod json_split;
mod kind;
mod line;
mod link;
mod lz;
mod measuring;
mod opensudoku;
mod reader;
mod record;
mod rows;
pub(crate) mod saved;
mod sized;
mod spreadsheet;
mod sukaku;
mod symbols;
mod table;
mod text;
mod tokens;
mod transcript;
mod views;

pub use kind::Format;
pub use reader::Reader;
pub use record::Record;
pub use symbols::Symbols;
pub use table::Table;

use crate::base::input::MAX_RECORD;
pub use crate::base::input::{ReadError, ReadErrorKind};
mod interim;
pub(crate) use interim::JsonPosition;
