//! A table as a list of sets. It has one of four shapes:
//!
//! ```text
//! Mon,Tue        Ada: Mon Tue        name,cost,items         option,item
//! Wed            Cy: Wed             Ada,90,Mon Tue          Ada,Mon
//!                                    Cy,40,Wed               Ada,Tue
//!                                                            Cy,Wed
//! ```

use foldhash::HashSet;

use super::builder::Builder;
use super::cell;
use super::names::{Name, Names, quoted};
use super::set_header::Header;
use super::sets::{self, Set, Text};
use super::table::{Row, Table};
use crate::base::input::{ReadError, ReadErrorKind};
use crate::cover::text::DlxText;

/// Whether the table says that it is of sets, which a matrix or DLX text would not seem to.
pub fn is_announced(table: &Table) -> bool {
    let has_items = |header: Header| header.says_where_items_are() && table.has_delimiter();
    are_definitions(table) || Header::of(table).is_some_and(has_items)
}

fn are_definitions(table: &Table) -> bool {
    table.rows.iter().all(|row| definition(row).is_some())
}

/// The name and the list of `Ada: Mon Tue` or `A = {1, 4}`.
fn definition(row: &Row) -> Option<(&[u8], &[u8])> {
    let sign = row.text.iter().position(|byte| b":=,;\"".contains(byte))?;
    match row.text.split_at(sign) {
        (name, [b':' | b'=', list @ ..])
            if list.first().is_none_or(|it| b" \t[{(".contains(it)) =>
        {
            Some((name.trim_ascii(), list.trim_ascii()))
        }
        _ => None,
    }
}

pub fn read(table: &Table) -> Result<DlxText, ReadError> {
    let are_definitions = are_definitions(table);
    let header = Header::of(table).filter(|_| !are_definitions);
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
        let mut set = match definition(row).filter(|_| are_definitions) {
            Some((name, items)) => Set {
                name: Some(name.into()),
                list: items.into(),
                ..Set::default()
            },
            None => header.read(table, row).map_err(|cause| row.error(cause))?,
        };
        set.line = Some(row.line);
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
    split_lists(&mut sets)?;
    let items = sets::primary_items(&sets, &[]);
    let mut builder = Builder::new(&items, items.len()).map_err(|cause| rows[0].error(cause))?;
    for set in &sets {
        set.add_to(&mut builder)
            .map_err(|cause| ReadError::new(ReadErrorKind::Record, set.line, cause))?;
    }
    Ok(builder.finish())
}

/// Spaces split the lists only if nothing else splits any: `New York` may stand alone in one list,
/// and beside `, Boston` in another.
fn split_lists(sets: &mut [Set]) -> Result<(), ReadError> {
    let by_marks = sets.iter().any(|set| cell::has_marks(&set.list));
    let is_sure = |set: &&Set| !by_marks || cell::has_marks(&set.list) || !set.list.contains(&b' ');
    let sure = sets.iter().filter(is_sure);
    let known: HashSet<&[u8]> = sure
        .flat_map(|set| cell::list(&set.list, by_marks))
        .collect();
    for set in sets.iter().filter(|set| !is_sure(set)) {
        let is_known = |by_marks| cell::list(&set.list, by_marks).any(|item| known.contains(item));
        if is_known(false) && !is_known(true) {
            let list = quoted(&set.list);
            let cause = format!(
                "{list} may be one item or several: put commas between all items, and end this list with one"
            );
            return Err(ReadError::new(ReadErrorKind::Ambiguous, set.line, cause));
        }
    }
    for set in sets {
        let items = cell::list(&set.list, by_marks).map(|item| Text::from(item.to_vec()));
        set.items.splice(..0, items);
    }
    Ok(())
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
