//! A table as a list of sets. It has one of three shapes:
//!
//! ```text
//! Mon,Tue        name,cost,items         option,item
//! Wed            Ada,90,Mon Tue          Ada,Mon
//!                Cy,40,Wed               Ada,Tue
//!                                        Cy,Wed
//! ```

use foldhash::HashMap;

use super::builder::Builder;
use super::cell;
use super::names::{Name, Names, quoted};
use super::sets::{self, Set, Text};
use super::table::{Field, Row, Table};
use crate::base::input::{ReadError, ReadErrorKind};
use crate::cover::text::DlxText;

/// The headings of a column with a list of items in each field, and with one item in each.
const LIST_HEADINGS: &[&str] = &["items", "elements", "members"];
const PAIR_HEADINGS: &[&str] = &["item", "element", "member"];

/// What the header says of the columns.
#[derive(Default)]
struct Header {
    width: usize,
    /// The columns that tell the rows apart. The last of them has the names.
    labels: Vec<usize>,
    costs: Option<usize>,
    /// The column of lists, or of single items. Without one, each other column has an item.
    items: Option<usize>,
    is_of_pairs: bool,
}

impl Header {
    fn of(table: &Table) -> Option<Header> {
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
            }
            header.width = column + 1;
        }
        let is_header =
            header.items.is_some() || header.costs.is_some() || header.labels.first() == Some(&0);
        is_header.then_some(header)
    }

    fn has_names(&self) -> bool {
        !self.labels.is_empty()
    }

    fn read<'a>(&self, table: &Table, row: &'a Row) -> Result<Set<'a>, String> {
        let mut set = Set {
            line: Some(row.line),
            ..Set::default()
        };
        for (column, field) in table.fields(row).enumerate() {
            let is_extra = column >= self.width;
            if field.is_empty() {
                continue;
            } else if Some(&column) == self.labels.last() {
                set.name = Some(field);
            } else if Some(column) == self.costs {
                set.cost = Some(cell::cost(&field)?);
            } else if self.items == Some(column) && !self.is_of_pairs {
                set.items.extend(list(&field));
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

/// Whether the header has a column of items, which that of a matrix has not.
pub fn is_announced(table: &Table) -> bool {
    Header::of(table).is_some_and(|it| it.items.is_some() && (!it.is_of_pairs || it.has_names()))
}

/// Refuses a table that would be misread if it had a header or names that we do not know as such.
pub fn refuse_doubts(table: &Table) -> Result<(), ReadError> {
    let refuse = |doubt: &str| {
        let cause = format!("{doubt}; or give --from sets to take each field as an item");
        let line = table.rows[0].line;
        Err(ReadError::new(ReadErrorKind::Ambiguous, Some(line), cause))
    };
    let header = Header::of(table);
    if header
        .as_ref()
        .is_some_and(|it| it.items.is_some() || it.has_names())
    {
        return Ok(());
    } else if !table.has_delimiter() {
        return refuse("no commas, semicolons or tabs: give --from dlx if this is DLX text");
    }
    let rows = &table.rows[usize::from(header.is_some())..];
    let items = |row| table.fields(row).filter(|it| !it.is_empty()).map(item);
    let mut uses: HashMap<Text, usize> = HashMap::default();
    for name in rows.iter().flat_map(items) {
        *uses.entry(name).or_default() += 1;
    }
    let is_lone = |name: Text| uses[&name] == 1;
    let is_first_lone = |row| items(row).next().is_some_and(is_lone);
    if rows.len() < 2 {
        Ok(())
    } else if header.is_none() && items(&rows[0]).all(is_lone) {
        refuse("the first row may be a header: head the columns `name`, `cost` and `items`")
    } else if header.is_none() && items(&rows[0]).count() == uses.len() {
        refuse("the first row has every item: leave it out if it only declares them")
    } else if rows.iter().all(is_first_lone) {
        refuse("the first column may hold names: add the header `name,items` if it does")
    } else if rows.iter().any(|row| has_list(table, row)) {
        refuse("a field may hold a list: add the header `name,items` if it does")
    } else {
        Ok(())
    }
}

fn has_list(table: &Table, row: &Row) -> bool {
    let is_list = |field: Field| field.iter().any(|byte| b"[{;,".contains(byte));
    table.fields(row).any(is_list)
}

pub fn read(table: &Table) -> Result<DlxText, ReadError> {
    let header = Header::of(table);
    let rows = &table.rows[usize::from(header.is_some())..];
    let header = header.unwrap_or_default();
    if rows.is_empty() {
        return Err(table.rows[0].error("the header has no rows under it"));
    } else if header.is_of_pairs && !header.has_names() {
        return Err(table.rows[0].error("a column `item` needs a column `option` beside it"));
    }
    let mut sets: Vec<Set> = Vec::new();
    let (mut names, mut named) = (Names::default(), Vec::new());
    for row in rows {
        let mut set = header.read(table, row).map_err(|cause| row.error(cause))?;
        if header.width == 0 && set.items.first().is_some_and(|it| it.ends_with(b":")) {
            let name = set.items.remove(0);
            set.name = Some(name[..name.len() - 1].to_vec().into());
        }
        match &set.name {
            Some(name) => match named.get(names.number(Name::new(name)) as usize) {
                Some(&earlier) => {
                    join(&mut sets[earlier], set, &header).map_err(|cause| row.error(cause))?;
                    continue;
                }
                None => named.push(sets.len()),
            },
            None if header.is_of_pairs => return Err(row.error("the option's name is missing")),
            None => {}
        }
        sets.push(set);
    }
    let items = sets::primary_items(&sets, &[]);
    let mut builder = Builder::new(&items, items.len()).map_err(|cause| rows[0].error(cause))?;
    for set in &sets {
        set.add_to(&mut builder)
            .map_err(|cause| ReadError::new(ReadErrorKind::Record, set.line, cause))?;
    }
    Ok(builder.finish())
}

/// Adds a row to the earlier one of the same name.
fn join<'a>(earlier: &mut Set<'a>, later: Set<'a>, header: &Header) -> Result<(), String> {
    let name = || quoted(later.name.as_deref().unwrap_or_default());
    if !header.is_of_pairs {
        return Err(format!(
            "option {} has a second row; for an item in each row, head the columns `option,item`",
            name()
        ));
    } else if earlier.cost.zip(later.cost).is_some_and(|(a, b)| a != b) {
        return Err(format!("option {} has two different costs", name()));
    }
    earlier.cost = earlier.cost.or(later.cost);
    earlier.items.extend(later.items);
    Ok(())
}

fn item(field: Field) -> Text {
    match field {
        Field::Borrowed(field) => cell::item(field).into(),
        owned => owned,
    }
}

/// The items of `a b`, `a;b`, `a,b` or Python's `['a', 'b']`. Spaces split only where nothing else
/// does.
fn list<'a>(field: &[u8]) -> impl Iterator<Item = Text<'a>> {
    let (inner, splitters): (&[u8], &[u8]) = match field {
        [b'[' | b'{' | b'(', inner @ .., b']' | b'}' | b')'] if inner.contains(&b'\'') => {
            (inner, b",")
        }
        [b'[' | b'{' | b'(', inner @ .., b']' | b'}' | b')'] => (inner, b", "),
        _ if field.iter().any(|byte| b",;|".contains(byte)) => (field, b",;|"),
        _ => (field, b" "),
    };
    let parts = inner.split(|byte| splitters.contains(byte));
    parts.filter_map(|part| match part.trim_ascii() {
        [] => None,
        [b'\'' | b'"', name @ .., b'\'' | b'"'] | name => Some(cell::item(name).to_vec().into()),
    })
}
