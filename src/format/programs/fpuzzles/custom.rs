//! The rules that a program defined for itself, under a key of our own.

use std::collections::HashMap;

use super::entry::{self, Entry};
use crate::base::json_value::Value;
use crate::board::{Cell, Digit, DigitSet, RulesBuilder};

pub const VERSION: u64 = 1;

type Built = Result<RulesBuilder, String>;

pub fn add(builder: RulesBuilder, entry: Entry) -> Built {
    match entry.fields.get("version").and_then(Value::as_u64) {
        Some(VERSION) => {}
        Some(newer @ 1..) => {
            return Err(format!(
                "it was written by a newer pavane, in version {newer}; this one reads up to {VERSION}"
            ));
        }
        _ => return Err("it has no `version`".into()),
    }
    let name = entry.fields.get("name").and_then(Value::as_str);
    let (name, cells) = (name.ok_or("it has no `name`")?, entry.cells("cells")?);
    let has = |field| entry.fields.get(field).is_some();
    let having = |own: &[&str]| entry.having(&[&["version", "name", "cells"], own].concat());
    if has("partners") {
        pair(builder, name, cells, having(&["partners"])?)
    } else if has("weights") {
        sum(builder, name, cells, having(&["weights", "total"])?)
    } else if has("moves") {
        automaton(builder, name, cells, having(&["moves"])?)
    } else {
        Err("it has no `partners`, `weights` or `moves`".into())
    }
}

fn pair(builder: RulesBuilder, name: &str, cells: Vec<Cell>, entry: Entry) -> Built {
    let lists = one_each(entry, "partners", entry.size, "digit")?.iter();
    let partners: Vec<DigitSet> = lists
        .map(|list| digits(entry, list))
        .collect::<Result<_, _>>()?;
    Ok(builder.pair(name, entry::two(cells)?, |a, b| {
        partners[a.index()].contains(b)
    }))
}

fn sum(builder: RulesBuilder, name: &str, cells: Vec<Cell>, entry: Entry) -> Built {
    let whole = |value: &Value| {
        let fault = |_| format!("{} is not a whole number of 32 bits", entry::quoted(value));
        entry::text(value).parse::<i32>().map_err(fault)
    };
    let weights = one_each(entry, "weights", cells.len(), "cell")?.iter();
    let weights: Vec<i32> = weights.map(whole).collect::<Result<_, _>>()?;
    let total = whole(entry.fields.get("total").ok_or("it has no `total`")?)?;
    Ok(builder.sum(name, cells.into_iter().zip(weights), total))
}

fn automaton(builder: RulesBuilder, name: &str, cells: Vec<Cell>, entry: Entry) -> Built {
    const SHAPE: &str = "a move is not a state, a list of digits and a state";
    let mut moves = HashMap::new();
    for (place, layer) in one_each(entry, "moves", cells.len(), "cell")?
        .iter()
        .enumerate()
    {
        for one in layer.as_array().ok_or(SHAPE)? {
            let Some([from, list, to]) = one.as_array() else {
                return Err(SHAPE.into());
            };
            let (from, to) = from.as_u64().zip(to.as_u64()).ok_or(SHAPE)?;
            for digit in digits(entry, list)?.iter() {
                if moves.insert((place, from, digit), to).is_some() {
                    let (cell, digit) = (cells[place], digit.get());
                    return Err(format!("at {cell}, state {from} has two moves for {digit}"));
                }
            }
        }
    }
    let step = |&(place, state): &(usize, u64), digit: Digit| {
        Some((place + 1, *moves.get(&(place, state, digit))?))
    };
    Ok(builder.automaton(name, cells, (0, 0), step, |&(_, state)| state == 0))
}

fn one_each<'a>(
    entry: Entry<'a>,
    name: &str,
    count: usize,
    noun: &str,
) -> Result<&'a [Value], String> {
    match entry.list(name)? {
        list if list.len() == count => Ok(list),
        list => Err(format!(
            "`{name}` has {}, expected {count}: one for each {noun}",
            list.len()
        )),
    }
}

fn digits(entry: Entry, list: &Value) -> Result<DigitSet, String> {
    let fault = || format!("{} is not a list of digits", entry::quoted(list));
    let values = list.as_array().ok_or_else(fault)?;
    values.iter().map(|value| entry.digit(value)).collect()
}
