//! Text as rows of fields, whether those are split by a delimiter, by white space or not at all.

use std::borrow::Cow;

use crate::base::input::{Fields, Lines, ReadError, ReadErrorKind};

/// A later one may stand within the fields of an earlier, as a decimal comma does.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub type Field<'a> = Cow<'a, [u8]>;

/// Rows are cut into fields anew each time, since a field takes far more room than its text.
pub struct Table {
    /// There is at least one.
    pub rows: Vec<Row>,
    /// The last comment above the rows, which is where numpy writes a header.
    pub comment: Option<Row>,
    delimiter: Option<u8>,
}

pub struct Row {
    pub line: u64,
    pub text: Box<[u8]>,
}

impl Row {
    pub fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::record(self.line, cause)
    }

    /// The first of the delimiters that stands outside quotes.
    fn delimiter(&self) -> Option<u8> {
        let unquoted = || self.text.split(|&byte| byte == b'"').step_by(2);
        let is_used = |delimiter: &u8| unquoted().any(|part| part.contains(delimiter));
        DELIMITERS.into_iter().find(is_used)
    }
}

impl Table {
    pub fn new(text: &[u8]) -> Result<Table, ReadError> {
        let (mut rows, mut comment) = (Vec::new(), None);
        let is_array = is_printed_array(text);
        let mut take = |text: &[u8], line| {
            let row = |text: &[u8]| Row {
                line,
                text: text.into(),
            };
            match text.trim_ascii() {
                text if text.contains(&0) => return Err(row(text).error("the line is not text")),
                [b'#', b' ', rest @ ..] if rows.is_empty() => comment = Some(row(rest)),
                [] | [b'#'] | [b'#', b' ', ..] => {}
                // Excel's note of the delimiter.
                [b's', b'e', b'p', b'=', _] if rows.is_empty() => {}
                text if text.iter().all(|byte| b",;\t \"".contains(byte)) => {}
                text if is_array => match unbracketed(text) {
                    Some(entries) => rows.push(row(entries)),
                    None => return Err(row(text).error("the row is not in one pair of brackets")),
                },
                _ => rows.push(row(text)),
            }
            Ok(())
        };
        let mut lines = Lines::default();
        lines.push(text, &mut take)?;
        lines.finish(&mut take)?;
        if rows.is_empty() {
            return Err(ReadError::new(
                ReadErrorKind::NoPuzzle,
                None,
                "no rows found",
            ));
        }
        let table = Table {
            delimiter: rows.iter().find_map(Row::delimiter),
            rows,
            comment,
        };
        table
            .rows
            .iter()
            .try_for_each(|row| table.check_quotes(row))?;
        Ok(table)
    }

    fn check_quotes(&self, row: &Row) -> Result<(), ReadError> {
        if !row.text.contains(&b'"') {
            return Ok(());
        }
        let mut fields = Fields::new(&row.text, self.delimiter.unwrap_or(b' '));
        fields.by_ref().for_each(drop);
        if fields.is_open || fields.has_stray_quote {
            return Err(row.error("a quote is not closed at the end of its field"));
        }
        Ok(())
    }

    pub fn has_delimiter(&self) -> bool {
        self.delimiter.is_some()
    }

    /// Whether commas or semicolons split the fields. Tabs do not tell a table from DLX text.
    pub fn has_commas(&self) -> bool {
        matches!(self.delimiter, Some(b',' | b';'))
    }

    /// Whether they do, and the first row has no space within a field, as a line of items would.
    pub fn is_of_bare_words(&self) -> bool {
        let first = &self.rows[0];
        let is_quoted = first.text.starts_with(b"\"");
        self.has_commas() && (is_quoted || self.fields(first).all(|field| !field.contains(&b' ')))
    }

    /// The fields of a row, trimmed.
    pub fn fields<'a>(&self, row: &'a Row) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let keeps_blanks = self.has_delimiter();
        Fields::new(&row.text, self.delimiter.unwrap_or(b' '))
            .map(|field| match field {
                Cow::Borrowed(field) => field.trim_ascii().into(),
                Cow::Owned(field) => Field::from(field.trim_ascii().to_vec()),
            })
            .filter(move |field| keeps_blanks || !field.is_empty())
    }

    /// The same, but a last field such as `0110` is one for each digit, where there is no delimiter.
    pub fn entries<'a>(&self, row: &'a Row) -> Vec<Field<'a>> {
        let mut fields: Vec<Field> = self.fields(row).collect();
        if let [.., Cow::Borrowed(digits)] = fields[..]
            && !self.has_delimiter()
            && fields.len() <= 2
            && digits.iter().all(|digit| b"01".contains(digit))
        {
            fields.pop();
            fields.extend(digits.chunks(1).map(Field::from));
        }
        fields
    }
}

/// Whether this is an array as numpy prints it: `[[1 0]`, and then ` [0 1]]`.
pub fn is_printed_array(text: &[u8]) -> bool {
    match text.trim_ascii() {
        [b'[', b'[', inner @ .., b']', b']'] => !inner.contains(&b',') && inner.contains(&b'['),
        _ => false,
    }
}

/// The entries in a line of such an array, if the line is a whole row.
fn unbracketed(line: &[u8]) -> Option<&[u8]> {
    let line = line.strip_prefix(b"[[").or(line.strip_prefix(b"["))?;
    line.strip_suffix(b"]]").or(line.strip_suffix(b"]"))
}
