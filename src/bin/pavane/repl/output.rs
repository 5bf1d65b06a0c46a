//! Printing replies.

use std::fmt::Display;

use crate::exit::Failure;
use crate::terminal::print;

/// Prints `text` with one line end after it, unless it is empty.
pub fn say(text: impl Display) -> Result<(), Failure> {
    let text = text.to_string();
    if text.is_empty() {
        return Ok(());
    }
    print(format!("{}\n", text.trim_end_matches('\n')).as_bytes())
}
