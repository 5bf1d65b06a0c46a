//! Reading Knuth's DLX text.
//!
//! Many problems take less time to solve than to read. So each line is tidied, to have one space
//! between tokens, which makes it the option's text as well; and then a word at a time is searched
//! for the end of a name, which leaves the CPU no lengths to guess.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::names::{Name, WORD, quoted, spelled};
use crate::base::input::{Lines, ReadError, ReadErrorKind};
use crate::cover::text::DlxText;

/// Takes the text in pieces, as they arrive.
#[derive(Default)]
pub struct DlxReader {
    lines: Lines,
    parser: Parser,
}

impl DlxReader {
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        self.lines
            .push(bytes, |line, number| self.parser.take(line, number))
    }

    /// Whether the items and an option were read, and are not the start of a table or of JSON.
    pub fn is_convinced(&self) -> bool {
        self.parser.is_convinced
    }

    pub fn finish(&mut self) -> Result<DlxText, ReadError> {
        self.lines
            .finish(|line, number| self.parser.take(line, number))?;
        let builder = self.parser.builder.take();
        builder
            .map(Builder::finish)
            .ok_or_else(|| ReadError::new(ReadErrorKind::NoPuzzle, None, "no line of items found"))
    }
}

#[derive(Default)]
struct Parser {
    /// There is one once the items are known.
    builder: Option<Builder>,
    /// The line in hand, and then a word of spaces.
    tidy: Vec<u8>,
    is_convinced: bool,
}

impl Parser {
    /// The first line that is not blank or a comment has the items, and each later one an option.
    fn take(&mut self, line: &[u8], number: u64) -> Result<(), ReadError> {
        let line = line.trim_ascii();
        if line.starts_with(b"|") {
            return Ok(());
        }
        let failed = |cause| ReadError::record(number, cause);
        tidy(line, &mut self.tidy).map_err(failed)?;
        match &mut self.builder {
            _ if self.tidy.is_empty() => {}
            None => self.builder = Some(read_items(&self.tidy).map_err(failed)?),
            Some(builder) => {
                self.tidy.extend_from_slice(&[b' '; WORD]);
                read_option(builder, &self.tidy, number).map_err(failed)?;
                self.is_convinced = self.is_convinced || are_unlike_a_row(builder.items());
            }
        }
        Ok(())
    }
}

/// `0 1` may be a row of a matrix, and `a, b, c` a set. A longer row of a matrix repeats a token.
fn are_unlike_a_row(items: &[String]) -> bool {
    matches!(items, [first, _, _, ..] if !first.ends_with([',', ';']))
}

/// Copies the tokens of `line`, with one space between them.
#[inline]
fn tidy(line: &[u8], out: &mut Vec<u8>) -> Result<(), String> {
    out.clear();
    if is_tidy_ascii(line) {
        out.extend_from_slice(line);
        return Ok(());
    }
    let add = |token: &[u8]| {
        out.extend_from_slice(token);
        out.push(b' ');
    };
    match str::from_utf8(line) {
        Ok(text) => text.split_whitespace().map(str::as_bytes).for_each(add),
        Err(_) if line.contains(&0) => return Err("the line is not text".into()),
        // Knuth's generators go on beyond ASCII when they run out of letters. Each such byte stands
        // for itself, also one that is white space in Latin-1.
        Err(_) => line
            .split(|byte| matches!(byte, b'\t'..=b'\r' | b' '))
            .filter(|token| !token.is_empty())
            .for_each(add),
    }
    out.pop();
    Ok(())
}

/// Whether a trimmed line has only single spaces and the visible characters of ASCII.
#[inline]
fn is_tidy_ascii(line: &[u8]) -> bool {
    let is_odd = |byte: u8| (byte as i8) < b' ' as i8;
    let Some((&first, rest)) = line.split_first() else {
        return true;
    };
    // Without an early way out, the loop is compiled to SIMD.
    let mut is_untidy = is_odd(first);
    for (&before, &byte) in line.iter().zip(rest) {
        is_untidy |= is_odd(byte) | (before == b' ') & (byte == b' ');
    }
    !is_untidy
}

fn read_items(line: &[u8]) -> Result<Builder, String> {
    let mut names = Vec::new();
    let mut bounded = Vec::new();
    // The number of primary items, once the bar after them was seen.
    let mut primary = None;
    for mut token in line.split(|&byte| byte == b' ') {
        while let Some(rest) = token.strip_prefix(b"|") {
            if primary.replace(names.len()).is_some() {
                return Err("a second `|` among the items".into());
            }
            token = rest;
        }
        if token.is_empty() {
            continue;
        }
        let (name, bounds) = parse_item(token)?;
        bounded.extend(bounds.map(|bounds| (name, bounds)));
        names.push(name);
    }
    let mut builder = Builder::new(&names, primary.unwrap_or(names.len()))?;
    for (name, bounds) in bounded {
        builder.set_bounds(Name::new(name), bounds)?;
    }
    Ok(builder)
}

/// An item as it is declared: `name`, `b|name` or `a:b|name`.
fn parse_item(token: &[u8]) -> Result<(&[u8], Option<RangeInclusive<u32>>), String> {
    let (bounds, name) = match token.iter().position(|&byte| byte == b'|') {
        Some(bar) => (Some(spelled(&token[..bar])), &token[bar + 1..]),
        None => (None, token),
    };
    if name.is_empty() || name.iter().any(|byte| b":|".contains(byte)) {
        return Err(format!(
            "{} is no item: a name is not empty, and holds no `:` or `|`",
            quoted(token)
        ));
    }
    let Some(bounds) = bounds.as_deref() else {
        return Ok((name, None));
    };
    let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) => Ok((name, Some(least..=most))),
        _ => Err(format!(
            "the bounds in {} are not `b` or `a:b`, with numbers below 2^32",
            quoted(token)
        )),
    }
}

/// `padded` is a tidy line, and then a word of spaces.
#[inline]
fn read_option(builder: &mut Builder, padded: &[u8], number: u64) -> Result<(), String> {
    let mut cost: u64 = 0;
    let mut rest = padded;
    while rest.len() > WORD {
        let mut length;
        if rest[0] == b'|' {
            let token = name_before(rest, [b' ']).bytes;
            cost = cost
                .checked_add(parse_cost(token)?)
                .ok_or("the option's costs come to 2^64 or more")?;
            length = token.len();
        } else {
            let item = name_before(rest, [b' ', b':']);
            length = item.bytes.len();
            if rest[length] == b':' {
                let color = name_before(&rest[length + 1..], [b' ']);
                if color.bytes.is_empty() {
                    let item = quoted(item.bytes);
                    return Err(format!("item {item} has a `:` and no colour"));
                }
                builder.add_colored_item(item, color)?;
                length += 1 + color.bytes.len();
            } else {
                builder.add_item(item)?;
            }
        }
        rest = &rest[length + 1..];
    }
    let text = spelled(&padded[..padded.len() - WORD]);
    builder.end_option(text, cost, Some(number))
}

/// The start of `padded`, up to the first of `ends`, which include the space.
#[inline(always)]
fn name_before<const N: usize>(padded: &[u8], ends: [u8; N]) -> Name<'_> {
    const ONES: u64 = u64::from_le_bytes([1; WORD]);
    let word = padded.first_chunk().copied().map_or(0, u64::from_le_bytes);
    // Taking 1 from each byte sets the top bit of those that were 0. A borrow may set others too,
    // but only later ones.
    let mut found = 0;
    for end in ends {
        let differences = word ^ (ONES * u64::from(end));
        found |= differences.wrapping_sub(ONES) & !differences & ONES << 7;
    }
    let length = match found {
        0 => (padded.iter().take_while(|byte| !ends.contains(byte))).count(),
        _ => found.trailing_zeros() as usize / 8,
    };
    Name::starting(&padded[..length], word)
}

/// A cost as an option gives it: `|n`.
fn parse_cost(token: &[u8]) -> Result<u64, String> {
    let digits = str::from_utf8(&token[1..]).unwrap_or_default();
    digits.parse().map_err(|_| {
        format!(
            "{} is no cost: after the `|` comes a whole number from 0 up, below 2^64",
            quoted(token)
        )
    })
}
