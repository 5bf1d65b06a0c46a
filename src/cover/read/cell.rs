//! What a field of a table, or a number in JSON, stands for.

use super::names::quoted;

/// Whole numbers from here on may have lost digits on their way through floating point.
const MAX_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// What people head a column with. The blank is pandas' heading of its index, and the last is what
/// it makes of that when it reads it back.
const NAME_HEADINGS: &[&str] = &[
    "name",
    "option",
    "set",
    "subset",
    "id",
    "index",
    "label",
    "row",
    "_row",
    "#",
    "",
    "unnamed: 0",
];
const COST_HEADINGS: &[&str] = &["cost", "costs", "weight", "price"];

pub fn is_one_of(field: &[u8], words: &[&str]) -> bool {
    (words.iter()).any(|word| field.eq_ignore_ascii_case(word.as_bytes()))
}

pub fn heads_names(field: &[u8]) -> bool {
    is_one_of(field, NAME_HEADINGS)
}

pub fn heads_costs(field: &[u8]) -> bool {
    is_one_of(field, COST_HEADINGS)
}

/// A whole number from 0 up: `7`, `7.0` or `7.000e+00`.
pub fn whole_number(field: &[u8]) -> Option<u64> {
    let text = str::from_utf8(field).ok()?;
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    exact(text.parse().ok()?)
}

/// The whole number from 0 up that a float is sure to stand for.
pub fn exact(number: f64) -> Option<u64> {
    (number.fract() == 0.0 && (0.0..MAX_EXACT).contains(&number)).then_some(number as u64)
}

/// An entry of a matrix that is a number. `01` is none, but two entries.
#[inline]
pub fn numeric_bit(field: &[u8]) -> Option<bool> {
    match field {
        b"0" | b"0.0" | b"0,0" => Some(false),
        b"1" | b"1.0" | b"1,0" => Some(true),
        [b'0' | b'1', b'.' | b'e' | b'E', ..] | [b'-', b'0', b'.', ..] => {
            whole_number(field).filter(|&n| n <= 1).map(|n| n == 1)
        }
        _ => None,
    }
}

/// An entry of a matrix, as a number or a word.
#[inline]
pub fn bit(field: &[u8]) -> Option<bool> {
    numeric_bit(field)
        .or_else(|| is_one_of(field, &["true", "yes", "x"]).then_some(true))
        .or_else(|| is_one_of(field, &["false", "no"]).then_some(false))
}

/// A cost. `1.000` is refused: in much of the world it is a thousand.
pub fn cost(field: &[u8]) -> Result<u64, String> {
    let shown = || quoted(field);
    match field {
        [b'1'..=b'9', .., b'.', b'0', b'0', b'0'] if field.len() <= "999.000".len() => {
            Err(format!(
                "the cost {} may have decimals or thousands; write it without the point",
                shown()
            ))
        }
        _ => whole_number(field).ok_or_else(|| {
            format!(
                "{} is no cost: that is a whole number from 0 up, below 2^64",
                shown()
            )
        }),
    }
}

/// An item's name. `7.0` is `7`, since pandas makes floats of any column that has a gap.
pub fn item(field: &[u8]) -> &[u8] {
    let is_integer = |digits: &&[u8]| {
        let digits = digits.strip_prefix(b"-").unwrap_or(digits);
        !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
    };
    field
        .strip_suffix(b".0")
        .filter(is_integer)
        .unwrap_or(field)
}

/// Whether the fields are 0, 1, 2 and so on, or 1, 2 and so on, which entries of a matrix are not.
pub fn count_up(fields: impl Iterator<Item = impl AsRef<[u8]>>) -> bool {
    let mut last = None;
    for field in fields {
        match (last, whole_number(field.as_ref())) {
            (None, Some(first @ 0..=1)) => last = Some(first),
            (Some(before), Some(number)) if number == before + 1 => last = Some(number),
            _ => return false,
        }
    }
    last > Some(1)
}

/// Whether a list shows that spaces do not split it: `a;b`, `a,b` or Python's `['a']`.
pub fn has_marks(list: &[u8]) -> bool {
    let inner = unbracketed(list);
    let is_one_quoted = inner.iter().filter(|byte| b"'\"".contains(byte)).count() == 2
        && matches!(inner, [b'\'' | b'"', .., b'\'' | b'"']);
    is_one_quoted || inner.iter().any(|byte| b",;|".contains(byte))
}

fn unbracketed(list: &[u8]) -> &[u8] {
    match list {
        [b'[' | b'{' | b'(', inner @ .., b']' | b'}' | b')'] => inner,
        _ => list,
    }
}

/// The items of a list, split by marks or else by spaces.
pub fn list(list: &[u8], by_marks: bool) -> impl Iterator<Item = &[u8]> {
    let splitters: &[u8] = if by_marks { b",;|" } else { b" \t" };
    let parts = unbracketed(list).split(|byte| splitters.contains(byte));
    parts.filter_map(|part| match part.trim_ascii() {
        [] => None,
        [b'\'' | b'"', name @ .., b'\'' | b'"'] | name => Some(item(name)),
    })
}
