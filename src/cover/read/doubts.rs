//! Refusing a table of sets that would be misread if it had a header, names or lists that we do not
//! know as such. Any field can be an item, so nothing later would notice.

use foldhash::HashMap;

use super::cell;
use super::set_header::{Header, item};
use super::sets::Text;
use super::table::{Field, Table};
use crate::base::input::{ReadError, ReadErrorKind};

pub fn refuse(table: &Table) -> Result<(), ReadError> {
    let Some(doubt) = doubt(table) else {
        return Ok(());
    };
    let cause = format!("{doubt}; or give --from sets to take each field as an item");
    let line = Some(table.rows[0].line);
    Err(ReadError::new(ReadErrorKind::Ambiguous, line, cause))
}

fn doubt(table: &Table) -> Option<String> {
    if !table.has_delimiter() {
        return Some("no commas, semicolons or tabs: give --from dlx if this is DLX text".into());
    }
    let is_list = |field: Field| field.iter().any(|byte| b"[{;,".contains(byte));
    let has_list = || (table.rows.iter()).any(|row| table.fields(row).any(is_list));
    let doubt = match Header::of(table) {
        Some(Header {
            unknown: Some(heading),
            ..
        }) => {
            return Some(format!(
                "the heading {heading} is not known: make it `name`, `cost`, `items` for a list in \
                 each field, or `item` for one in each row"
            ));
        }
        Some(_) => None,
        None => doubt_without_header(table),
    };
    let about_lists = "a field may hold a list: add the header `name,items` if it does";
    doubt
        .or(has_list().then_some(about_lists))
        .map(String::from)
}

fn doubt_without_header(table: &Table) -> Option<&'static str> {
    let rows @ [first, _, ..] = &table.rows[..] else {
        return None;
    };
    let items = |row| table.fields(row).filter(|it| !it.is_empty()).map(item);
    let mut uses: HashMap<Text, usize> = HashMap::default();
    for name in rows.iter().flat_map(items) {
        *uses.entry(name).or_default() += 1;
    }
    let is_lone = |name: Text| uses[&name] == 1;
    let is_first_lone = |row| items(row).next().is_some_and(is_lone);

    // pandas numbers the columns from 0, and pads the short rows.
    let width = table.fields(first).count();
    let may_be_numbering = first.text.starts_with(b"0")
        && cell::count_up(table.fields(first))
        && rows.iter().all(|row| table.fields(row).count() == width)
        && (is_first_lone(first) || rows.iter().any(|row| items(row).count() < width));

    if may_be_numbering {
        Some("the first row may number the columns: leave it out if it does")
    } else if items(first).all(is_lone) {
        Some(
            "the first row may be a header or a title: the headings are `name`, `cost` and `items`",
        )
    } else if items(first).count() == uses.len() {
        Some("the first row has every item: leave it out if it only declares them")
    } else if rows.iter().all(is_first_lone) {
        Some("the first column may hold names: add the header `name,items` if it does")
    } else {
        None
    }
}
