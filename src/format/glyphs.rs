//! The characters that stand for the cells of a 9x9 grid.

use wide::u8x16;

use crate::base::words;
use crate::board::Grid;

/// What may stand for an empty cell, besides `0`.
const BLANKS: [u8; 6] = *b"._*-xX";

/// The value of a cell's character, where 0 is a blank.
pub fn value(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '·' => Some(0),
        _ => u8::try_from(symbol)
            .is_ok_and(|byte| BLANKS.contains(&byte))
            .then_some(0),
    }
}

/// The fast path of the line format: 81 cells in ASCII.
#[inline(always)]
pub fn classic_line(bytes: &[u8; 81]) -> Option<Grid> {
    let (mut values, mut valid) = ([0; 81], u8x16::splat(u8::MAX));
    // The last block overlaps the one before.
    for start in [0, 16, 32, 48, 64, 65] {
        let symbols = u8x16::from(*bytes[start..].first_chunk()?);
        let digits = symbols - u8x16::splat(b'0');
        let is_digit = digits.min(u8x16::splat(9)).simd_eq(digits);
        valid &= BLANKS.iter().fold(is_digit, |known, &blank| {
            known | symbols.simd_eq(u8x16::splat(blank))
        });
        values[start..][..16].copy_from_slice(&(digits & is_digit).to_array());
    }
    valid.all().then(|| Grid::nine(values))
}

/// Exactly `N` cells, or what is wrong with them.
pub fn cells<const N: usize>(symbols: impl IntoIterator<Item = char>) -> Result<[u8; N], String> {
    let (mut values, mut count) = ([0; N], 0);
    for symbol in symbols {
        count += 1;
        let value = value(symbol)
            .ok_or_else(|| format!("cell {count} is {symbol:?}, expected a digit or a blank"))?;
        if let Some(slot) = values.get_mut(count - 1) {
            *slot = value;
        }
    }
    if count == N {
        Ok(values)
    } else {
        Err(format!("{}, expected {N}", words::count(count, "cell")))
    }
}

/// Whether there are at least `least` characters, and four in five of them are cells: a try at a
/// puzzle, not prose.
pub fn mostly_cells(symbols: impl IntoIterator<Item = char>, least: usize) -> bool {
    let count = |(all, cells), symbol| (all + 1, cells + usize::from(value(symbol).is_some()));
    let (all, cells) = symbols.into_iter().fold((0, 0), count);
    all >= least && 5 * cells >= 4 * all
}

/// As much of a text as is worth quoting in a message.
pub fn start_of(text: &str) -> String {
    text.chars().take(20).collect()
}

pub fn is_comment(line: &[u8]) -> bool {
    ["#", "//", "%", "```"]
        .iter()
        .any(|mark| line.starts_with(mark.as_bytes()))
}
