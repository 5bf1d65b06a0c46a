//! Unpacking LZ-String's base64. The `lz-str` crate packs it, but unpacks without a bound on the
//! output.

use std::ops::Range;

/// The most UTF-16 units that a link may unpack to. A few kilobytes could otherwise fill memory.
const MAX_UNPACKED: usize = 1 << 20;

fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// Unpacks `text` up to its first character that is not base64.
pub fn unpack(text: &str) -> Result<String, String> {
    let mut bits = text
        .bytes()
        .map_while(sextet)
        .flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut read = |width: u32| -> Result<usize, &str> {
        let mut number = 0;
        for place in 0..width {
            number |= bits.next().ok_or("it is cut short")? << place;
        }
        Ok(number)
    };

    // Codes 0 and 1 announce a new character, and 2 the end. Each later one is a stretch of the
    // output.
    let (mut out, mut phrases): (Vec<u16>, Vec<Range<usize>>) = (Vec::new(), vec![0..0; 3]);
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, code) = (out.len(), read(phrases.len().ilog2() + 1)?);
        match (code, phrases.get(code), &previous) {
            (0 | 1, ..) => {
                out.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            (2, ..) => return String::from_utf16(&out).map_err(|_| "it is not text".into()),
            (_, Some(phrase), _) => out.extend_from_within(phrase.clone()),
            // The phrase that is about to be defined: the last one, and its own first character.
            (_, None, Some(last)) if code == phrases.len() => {
                out.extend_from_within(last.clone());
                out.push(out[last.start]);
            }
            _ => return Err("it is damaged".into()),
        }
        if let Some(last) = previous.replace(start..out.len()) {
            phrases.push(last.start..last.end + 1);
        }
        if out.len() > MAX_UNPACKED {
            return Err(format!(
                "it holds more than the limit of {MAX_UNPACKED} characters"
            ));
        }
    }
}
