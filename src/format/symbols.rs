//! The characters that stand for cells.

use crate::board::Grid;
use crate::words;

#[inline(always)]
fn is_blank(byte: u8) -> bool {
    // No short circuit, so that the loop in `classic_line` is vectorised.
    (byte == b'.') | (byte == b'_') | (byte == b'*') | (byte == b'-') | (byte | 0x20 == b'x')
}

/// The value of a cell's character, where 0 is a blank.
pub fn value(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '·' => Some(0),
        _ => u8::try_from(symbol).is_ok_and(is_blank).then_some(0),
    }
}

/// The fast path of the line format: 81 cells in ASCII.
#[inline]
pub fn classic_line(bytes: &[u8; 81]) -> Option<Grid> {
    let (mut values, mut valid) = ([0; 81], 1);
    for (value, &byte) in values.iter_mut().zip(bytes) {
        let digit = byte.wrapping_sub(b'0');
        *value = if digit <= 9 { digit } else { 0 };
        valid &= u8::from((digit <= 9) | is_blank(byte));
    }
    (valid == 1).then(|| Grid::nine(values))
}

/// Exactly `N` cells, or what is wrong with them.
pub fn cells<const N: usize>(symbols: impl IntoIterator<Item = char>) -> Result<[u8; N], String> {
    let (mut values, mut count) = ([0; N], 0);
    for symbol in symbols {
        count += 1;
        let value = value(symbol).ok_or_else(|| format!("cell {count} is {symbol:?}, expected a digit or a blank"))?;
        if let Some(slot) = values.get_mut(count - 1) {
            *slot = value;
        }
    }
    if count == N { Ok(values) } else { Err(format!("{}, expected {N}", words::count(count, "cell"))) }
}

/// Whether there are at least `least` characters, and four in five of them are cells: a try at a puzzle, not prose.
pub fn mostly_cells(symbols: impl IntoIterator<Item = char>, least: usize) -> bool {
    let count = |(all, cells), symbol| (all + 1, cells + usize::from(value(symbol).is_some()));
    let (all, cells) = symbols.into_iter().fold((0, 0), count);
    all >= least && 5 * cells >= 4 * all
}
