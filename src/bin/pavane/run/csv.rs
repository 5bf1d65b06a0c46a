//! Writing CSV: the user's columns as they were, and then ours.

use std::borrow::Cow;

use pavane::format::Table;

use super::Form;
use crate::terminal::harmless;

pub struct Rows<'a> {
    /// The input's table. Without one, the user has a single column: the puzzle.
    pub table: Option<&'a Table>,
    pub form: &'a Form,
}

impl Rows<'_> {
    pub fn heading(&self) -> Vec<u8> {
        let theirs: Vec<&[u8]> = self
            .table
            .map_or(vec![b"puzzle"], |table| table.names().collect());
        let ours = ["status"]
            .iter()
            .chain(self.form.columns)
            .chain(&["error"])
            .map(|name| format!("pavane_{name}"));
        let mut heading = Vec::new();
        self.join(
            &mut heading,
            theirs
                .into_iter()
                .map(Cow::from)
                .chain(ours.map(|name| name.into_bytes().into())),
        );
        heading
    }

    pub fn write(
        &self,
        out: &mut Vec<u8>,
        theirs: &[u8],
        status: &str,
        values: &[&str],
        error: &str,
    ) {
        let mut fields: Vec<Cow<[u8]>> = self
            .table
            .map_or(vec![theirs.into()], |table| table.fields(theirs).collect());
        let width = self.table.map_or(1, |table| table.names().count());
        // Fields beyond the heading go last, so that ours stay under their names.
        let mut surplus = fields.split_off(width.min(fields.len()));
        while surplus.pop_if(|field| field.is_empty()).is_some() {}
        fields.resize(width, Cow::default());
        let values =
            (0..self.form.columns.len()).map(|index| values.get(index).copied().unwrap_or(""));
        let ours = [status]
            .into_iter()
            .chain(values)
            .chain([error])
            .map(|text| text.as_bytes().into());
        self.join(out, fields.into_iter().chain(ours).chain(surplus));
    }

    fn join<'f>(&self, out: &mut Vec<u8>, fields: impl Iterator<Item = Cow<'f, [u8]>>) {
        let delimiter = self.table.map_or(b',', Table::delimiter);
        for mut field in fields {
            if self.form.to_terminal {
                field = harmless(&String::from_utf8_lossy(&field))
                    .into_bytes()
                    .into();
            }
            // Any delimiter is quoted, since a spreadsheet may split on another than ours.
            let is_quoted = field
                .iter()
                .any(|&byte| byte == delimiter || b"\",;\t\r\n".contains(&byte));
            out.extend(is_quoted.then_some(b'"'));
            out.extend(is_formula(&field).then_some(b'\''));
            for part in field.split_inclusive(|&byte| byte == b'"') {
                out.extend_from_slice(part);
                out.extend(part.ends_with(b"\"").then_some(b'"'));
            }
            out.extend(is_quoted.then_some(b'"'));
            out.push(delimiter);
        }
        out.pop();
        out.push(b'\n');
    }
}

/// Whether a spreadsheet would run the field. A signed number, or a puzzle with dashes for blanks,
/// can do no harm.
fn is_formula(field: &[u8]) -> bool {
    match field.trim_ascii_start() {
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', rest @ ..] => !rest.iter().all(|byte| b"0123456789.,-eE".contains(byte)),
        _ => false,
    }
}
