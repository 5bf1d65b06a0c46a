//! Cutting a row of CSV into fields.

use std::borrow::Cow;

/// The fields of a row, as in RFC 4180. A quote that does not begin its field is an ordinary
/// character.
pub struct Fields<'a> {
    rest: Option<&'a [u8]>,
    delimiter: u8,
    /// Whether the row ended inside quotes, and so goes on in the next line.
    pub is_open: bool,
    /// Whether text came straight after a closing quote, which suggests that the quotes were never
    /// a pair.
    pub has_stray_quote: bool,
}

impl<'a> Fields<'a> {
    #[inline]
    pub fn new(row: &'a [u8], delimiter: u8) -> Fields<'a> {
        Fields {
            rest: Some(row),
            delimiter,
            is_open: false,
            has_stray_quote: false,
        }
    }

    #[inline]
    fn up_to_delimiter(&mut self, text: &'a [u8]) -> &'a [u8] {
        let end = memchr::memchr(self.delimiter, text);
        self.rest = end.map(|end| &text[end + 1..]);
        &text[..end.unwrap_or(text.len())]
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Cow<'a, [u8]>;

    #[inline]
    fn next(&mut self) -> Option<Cow<'a, [u8]>> {
        let text = self.rest.take()?;
        let Some(mut quoted) = text
            .strip_prefix(b"\"")
            .or_else(|| text.strip_prefix(b" \""))
        else {
            return Some(self.up_to_delimiter(text).into());
        };
        let mut field = Cow::Borrowed(&[][..]);
        let mut add = |part: &'a [u8]| match field.is_empty() {
            true => field = part.into(),
            false if part.is_empty() => {}
            false => field.to_mut().extend_from_slice(part),
        };
        loop {
            match memchr::memchr(b'"', quoted) {
                Some(quote) if quoted.get(quote + 1) == Some(&b'"') => {
                    add(&quoted[..=quote]);
                    quoted = &quoted[quote + 2..];
                }
                Some(quote) => {
                    add(&quoted[..quote]);
                    let after = self.up_to_delimiter(&quoted[quote + 1..]);
                    self.has_stray_quote |= !after.trim_ascii().is_empty();
                    add(after);
                    break;
                }
                None => {
                    add(quoted);
                    self.is_open = true;
                    break;
                }
            }
        }
        Some(field)
    }
}
