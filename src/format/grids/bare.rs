//! The fastest path: a run of lines that are each 81 digits or dots, and nothing else.
//!
//! Such lines have one length, so their ends need no search, and their records can be built in
//! place. [`line`](super::line) would read them alike.

use crate::board::Grid;
use crate::format::Record;
use crate::format::record::{Records, clues_only};

/// Reads such lines from the start of `bytes`, the first of which has this `number`. Gives how many
/// there were, and what is left.
pub fn read_run<'a>(bytes: &'a [u8], number: u64, out: &mut Records) -> (usize, &'a [u8]) {
    match bytes.get(81) {
        Some(b'\r') => read_lines::<83>(bytes, b"\r\n", number, out),
        _ => read_lines::<82>(bytes, b"\n", number, out),
    }
}

#[inline(always)]
fn read_lines<'a, const LENGTH: usize>(
    bytes: &'a [u8],
    end: &[u8],
    number: u64,
    out: &mut Records,
) -> (usize, &'a [u8]) {
    // No early exit within a line, so that it is checked by vector.
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let is_bare = |line: &&[u8; LENGTH]| {
        line.ends_with(end) && (line[..81].iter()).fold(true, |all, &byte| all & is_cell(byte))
    };
    let lines = bytes.as_chunks::<LENGTH>().0;
    let count = lines.iter().take_while(is_bare).count();
    out.extend(lines[..count].iter().enumerate().map(|(index, line)| {
        // A dot comes before the digits in ASCII.
        let values = std::array::from_fn(|cell| line[cell].saturating_sub(b'0'));
        Ok(Record::new(
            clues_only(Grid::nine(values)),
            number + index as u64,
        ))
    }));
    (count, &bytes[count * LENGTH..])
}
