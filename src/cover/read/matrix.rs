//! A table as a 0/1 matrix: a row for each option, and a column for each item.
//!
//! ```text
//! ,name,Mon,Tue,cost      a header, perhaps
//! 0,Ada,1,0,90
//! 1,Ben,1,1,150
//! \___/ \_/ \_/
//! labels,   costs,
//! perhaps   perhaps
//! ```

use super::builder::Builder;
use super::cell::{self, bit, numeric_bit};
use super::names::{quoted, spelled};
use super::sets;
use super::table::{Field, Row, Table};
use crate::base::input::ReadError;
use crate::base::words;
use crate::cover::text::DlxText;

/// An index and a name. More would each cost a pass over the table.
const MAX_LABELS: usize = 2;

pub struct Matrix<'a> {
    table: &'a Table,
    /// A heading for each column, or none at all.
    header: Vec<Field<'a>>,
    body: &'a [Row],
    /// The columns, but for blank ones at the end.
    width: usize,
    /// How many columns at the left tell the rows apart.
    labels: usize,
    /// The last of those, unless a later column is headed as the names.
    names: Option<usize>,
    costs: Option<usize>,
}

impl<'a> Matrix<'a> {
    /// Works out which rows and columns hold the entries.
    pub fn new(table: &'a Table) -> Matrix<'a> {
        let mut header = table.entries(&table.rows[0]);
        let mut body = &table.rows[..];
        let first = without_blank_end(&header).len();
        if body.len() > 1 && is_header(&header[..first]) {
            body = &body[1..];
            header.truncate(first);
            // R, and a table that pandas prints, have nothing above the labels.
            if without_blank_end(&table.entries(&body[0])).len() == first + 1 {
                header.insert(0, Field::default());
            }
        } else {
            let comment = table.comment.iter();
            header = comment.flat_map(|row| table.fields(row)).collect();
            if header.len() != first {
                header.clear();
            }
        }
        let mut matrix = Matrix {
            table,
            width: header.len().max(first),
            costs: header.iter().position(|field| cell::heads_costs(field)),
            header,
            body,
            labels: 0,
            names: None,
        };
        while matrix.labels < MAX_LABELS && matrix.has_labels_in(matrix.labels) {
            matrix.labels += 1;
        }
        let has_names = |&column: &usize| {
            let heading = &matrix.header[column];
            !heading.is_empty()
                && cell::heads_names(heading)
                && !matrix.column(column).any(is_entry)
        };
        let headed = (matrix.labels..matrix.header.len()).find(has_names);
        matrix.names = headed.or(matrix.labels.checked_sub(1));
        matrix
    }

    fn column(&self, column: usize) -> impl Iterator<Item = Field<'a>> {
        let field = move |row| self.table.fields(row).nth(column).unwrap_or_default();
        self.body.iter().map(field)
    }

    fn has_labels_in(&self, column: usize) -> bool {
        if column + 1 >= self.width || self.costs == Some(column) {
            return false;
        }
        let fields = || self.column(column);
        match self.header.get(column) {
            // An item may be called `row`, too.
            Some(heading) if cell::heads_names(heading) => {
                self.body.len() <= 2 && column == 0 && sets::are_distinct(fields())
                    || !fields().all(is_entry)
            }
            _ if column > 0 => !fields().any(|field| is_number(&field) || is_entry(field)),
            // Rows of digits without spaces have no fields to look at.
            _ if self.table.fields(&self.body[0]).count() == 1 => false,
            _ => {
                let is_numeric_entry = |field: Field| numeric_bit(&field).is_some();
                // A name may be `x`, but a column of marks with a slip in it has no names.
                let are_words = !fields().any(is_entry)
                    || !fields().any(is_numeric_entry)
                        && !fields().all(is_entry)
                        && sets::are_distinct(fields());
                are_words || cell::count_up(fields())
            }
        }
    }

    fn item_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|&column| self.is_of_an_item(column))
    }

    fn is_of_an_item(&self, column: usize) -> bool {
        column >= self.labels && ![self.names, self.costs].contains(&Some(column))
    }

    /// The fields of a row that are in the columns of items.
    fn entries(&self, row: &'a Row) -> impl Iterator<Item = Field<'a>> {
        let fields = self.table.entries(row).into_iter().enumerate();
        fields.filter_map(|(column, field)| self.is_of_an_item(column).then_some(field))
    }

    /// Whether the table is a matrix, perhaps a faulty one, rather than a list of sets.
    pub fn is_likely(&self) -> bool {
        let repeats_an_entry = |row| {
            let entries = self.entries(row).filter(|field| bit(field).is_some());
            !sets::are_distinct(entries)
        };
        self.body.iter().any(repeats_an_entry) || self.is_full_of_entries()
    }

    /// Whether it is so even by the look of its first row of entries, which DLX text would not have.
    pub fn is_plain(&self) -> bool {
        self.begins_with_entries() && self.is_likely()
    }

    pub fn begins_with_entries(&self) -> bool {
        let mut entries = self.entries(&self.body[0]);
        self.item_columns().count() > 1
            && self.table.entries(&self.body[0]).len() >= self.width
            && entries.all(is_entry)
    }

    /// Whether every entry is one, and no number was taken for a heading or a label to make it so.
    fn is_full_of_entries(&self) -> bool {
        let has_corner = self.header.first().is_some_and(|it| cell::heads_names(it));
        let first = self.table.fields(&self.body[0]).next().unwrap_or_default();
        let is_guessed = self.header.iter().any(|heading| is_number(heading))
            || self.header.is_empty() && self.labels > 0 && is_number(&first);
        let is_full =
            |row| self.table.entries(row).len() >= self.width && self.entries(row).all(is_entry);
        (has_corner || !is_guessed) && self.body.iter().all(is_full)
    }

    pub fn read(&self) -> Result<DlxText, ReadError> {
        let name = |(item, column): (usize, usize)| match self.header.get(column) {
            Some(heading) if !heading.is_empty() => heading.to_vec(),
            _ => column_name(item).into_bytes(),
        };
        let names: Vec<Vec<u8>> = self.item_columns().enumerate().map(name).collect();
        let mut builder =
            Builder::new(&names, names.len()).map_err(|cause| self.table.rows[0].error(cause))?;
        // Where 0 is written out, a blank is an entry that went missing.
        let has_zero = |row| self.entries(row).any(|field| bit(&field) == Some(false));
        let blank = (!self.body.iter().any(has_zero)).then_some(false);
        for (index, row) in self.body.iter().enumerate() {
            self.read_row(&mut builder, index, blank)
                .map_err(|cause| row.error(cause))?;
        }
        Ok(builder.finish())
    }

    fn read_row(
        &self,
        builder: &mut Builder,
        index: usize,
        blank: Option<bool>,
    ) -> Result<(), String> {
        let row = &self.body[index];
        let fields = self.table.entries(row);
        if fields.len() < self.width || without_blank_end(&fields).len() > self.width {
            let (found, first) = (words::count(fields.len(), "column"), &self.table.rows[0]);
            return Err(format!(
                "{found}, but line {} has {}",
                first.line, self.width
            ));
        }
        for (item, column) in self.item_columns().enumerate() {
            let field = &fields[column];
            match if field.is_empty() { blank } else { bit(field) } {
                Some(true) => builder.add_numbered_item(item),
                Some(false) => {}
                None => {
                    let (field, column) = (quoted(field), column + 1);
                    return Err(format!("{field} in column {column} is not 0 or 1"));
                }
            }
        }
        let cost = (self.costs).map_or(Ok(0), |column| cell::cost(&fields[column]))?;
        let text = match self.names.map(|column| &fields[column]) {
            Some(name) if !name.is_empty() => sets::on_one_line(&spelled(name)),
            _ => row_name(index),
        };
        builder.end_option(text, cost, Some(row.line))
    }
}

/// What an item without a name is called.
pub fn column_name(index: usize) -> String {
    format!("column {}", index + 1)
}

/// What an option without a name is called.
pub fn row_name(index: usize) -> String {
    format!("row {}", index + 1)
}

/// A row with a slip in it must not pass for a header. So 0 and 1 are headings only among numbers
/// that count up, or beside a heading of labels or costs.
fn is_header(row: &[Field]) -> bool {
    let [corner, rest @ ..] = row else {
        return false;
    };
    let has_known_heading = cell::heads_names(corner) || row.iter().any(|it| cell::heads_costs(it));
    let is_all_entries = rest.iter().all(is_entry);
    let has_no_entries = !is_all_entries && !row.iter().any(|it| numeric_bit(it).is_some());
    has_no_entries
        || has_known_heading && sets::are_distinct(row.iter())
        || cell::count_up(row.iter())
        || !is_number(corner) && cell::count_up(rest.iter())
}

fn is_entry(field: impl AsRef<[u8]>) -> bool {
    field.as_ref().is_empty() || bit(field.as_ref()).is_some()
}

fn is_number(field: &[u8]) -> bool {
    cell::whole_number(field).is_some()
}

fn without_blank_end<'a, 'b>(fields: &'a [Field<'b>]) -> &'a [Field<'b>] {
    let last = fields.iter().rposition(|field| !field.is_empty());
    &fields[..last.map_or(0, |last| last + 1)]
}
