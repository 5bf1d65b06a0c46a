//! The header of a table of sets, and a row as read by it.

use super::cell;
use super::names::quoted;
use super::sets::{Set, Text};
use super::table::{Field, Row, Table};

/// The headings of a column with a list of items in each field, and with one item in each.
const LIST_HEADINGS: &[&str] = &["items", "elements", "members"];
const PAIR_HEADINGS: &[&str] = &["item", "element", "member"];

/// What the header says of the columns.
#[derive(Default)]
pub struct Header {
    width: usize,
    /// The columns that tell the rows apart. The last of them has the names.
    labels: Vec<usize>,
    costs: Option<usize>,
    /// The column of lists, or of single items. Without one, each other column has an item.
    items: Option<usize>,
    /// The first heading that we do not know, and that is not numbered as `item 1` or `V1` is.
    pub unknown: Option<String>,
    pub is_of_pairs: bool,
}

impl Header {
    pub fn of(table: &Table) -> Option<Header> {
        let mut header = Header::default();
        for (column, field) in table.fields(&table.rows[0]).enumerate() {
            let is_of_pairs = cell::is_one_of(&field, PAIR_HEADINGS);
            if field.is_empty() && column > 0 {
                continue;
            } else if is_of_pairs || cell::is_one_of(&field, LIST_HEADINGS) {
                (header.items, header.is_of_pairs) = (Some(column), is_of_pairs);
            } else if cell::heads_names(&field) {
                header.labels.push(column);
            } else if cell::heads_costs(&field) {
                header.costs = Some(column);
            } else if !field.last().is_some_and(u8::is_ascii_digit) {
                header.unknown.get_or_insert_with(|| quoted(&field));
            }
            header.width = column + 1;
        }
        let is_header =
            header.items.is_some() || header.costs.is_some() || header.labels.first() == Some(&0);
        is_header.then_some(header)
    }

    pub fn has_names(&self) -> bool {
        !self.labels.is_empty()
    }

    pub fn says_where_items_are(&self) -> bool {
        self.items.is_some() && (!self.is_of_pairs || self.has_names())
    }

    pub fn read<'a>(&self, table: &Table, row: &'a Row) -> Result<Set<'a>, String> {
        let mut set = Set::default();
        for (column, field) in table.fields(row).enumerate() {
            let is_extra = column >= self.width;
            if field.is_empty() {
                continue;
            } else if Some(&column) == self.labels.last() {
                set.name = Some(field);
            } else if Some(column) == self.costs {
                set.cost = Some(cell::cost(&field)?);
            } else if self.items == Some(column) && !self.is_of_pairs {
                set.list = field;
            } else if self.items == Some(column) || self.items.is_none() || is_extra {
                if is_extra && self.items.is_some_and(|items| items + 1 < self.width) {
                    return Err(format!("{} is beyond the last heading", quoted(&field)));
                } else if self.labels.binary_search(&column).is_err() {
                    set.items.push(item(field));
                }
            }
        }
        if self.costs.is_some() && set.cost.is_none() && !self.is_of_pairs {
            return Err("the cost is missing".into());
        }
        Ok(set)
    }
}

pub fn item(field: Field) -> Text {
    match field {
        Field::Borrowed(field) => cell::item(field).into(),
        owned => owned,
    }
}
