//! f-puzzles' JSON and links: the form in which variant rules travel between programs.

use std::fmt::Display;

use serde_json::{Map, Value, json};

use super::record::Parsed;
use super::{glyphs, lz};
use crate::board::{
    CandidateGrid, Cell, Digit, DigitSet, Position, Puzzle, Rule, Rules, RulesBuilder,
};

const FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];
/// The fields that are read, and those that are no rules.
const KNOWN: [&str; 12] = [
    "size",
    "grid",
    "killercage",
    "extraregion",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
];

const KNOWN_IN_CELL: [&str; 11] = [
    "value",
    "given",
    "givenPencilMarks",
    "impossible",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "region",
    "c",
    "cArray",
    "highlight",
];
const KNOWN_IN_GROUP: [&str; 5] = ["cells", "value", "outlineC", "fontC", "baseC"];

type Object = Map<String, Value>;

pub fn is_document(object: &Object) -> bool {
    object
        .get("grid")
        .is_some_and(|grid| grid[0][0].is_object())
}

/// `None` unless the line has such a link, or is its payload. Nothing is fetched.
pub fn read_link(line: &str) -> Option<Parsed> {
    let start = ["load=N4Ig", "fpuzzlesN4Ig", "fpuzN4Ig"]
        .iter()
        .find_map(|mark| Some(line.find(mark)? + mark.len() - 4));
    let start = start.or(line.trim_start().starts_with("N4Ig").then_some(0))?;
    let payload = line[start..]
        .trim_start()
        .replace("%2B", "+")
        .replace("%2b", "+")
        .replace("%2F", "/")
        .replace("%2f", "/");
    let json = lz::unpack(&payload).and_then(|json| {
        serde_json::from_str::<Object>(&json).map_err(|_| "it holds no JSON object".into())
    });
    Some(
        json.map_err(|cause| format!("the f-puzzles link cannot be read: {cause}"))
            .and_then(|object| read(&object)),
    )
}

/// Ignoring a field that is in use might solve a different puzzle.
fn refuse_unknown(
    object: &Object,
    owner: impl Display,
    is_known: impl Fn(&str) -> bool,
) -> Result<(), String> {
    let is_unused = |value: &Value| {
        matches!(value, Value::Null | Value::Bool(false))
            || value.as_array().is_some_and(Vec::is_empty)
    };
    let unknown = object
        .iter()
        .filter(|(name, value)| !is_known(name) && !is_unused(value));
    let names: Vec<String> = unknown
        .take(8)
        .map(|(name, _)| format!("{:?}", glyphs::start_of(name)))
        .collect();
    if names.is_empty() {
        Ok(())
    } else {
        Err(format!(
            "{owner} has a rule that is not supported: {}",
            names.join(", ")
        ))
    }
}

pub fn read(object: &Object) -> Parsed {
    refuse_unknown(object, "the puzzle", |name| {
        KNOWN.contains(&name) || FLAGS.iter().any(|(flag, _)| *flag == name)
    })?;
    let rows = object
        .get("grid")
        .and_then(Value::as_array)
        .ok_or("the document has no `grid`")?;
    let size = object
        .get("size")
        .map_or(Some(rows.len() as u64), Value::as_u64)
        .ok_or("`size` is not a number")?;
    let ordinary = Rules::builder(usize::try_from(size).unwrap_or(usize::MAX))
        .build()
        .map_err(|error| error.to_string())?;
    let cells: Vec<&Object> = rows
        .iter()
        .filter_map(Value::as_array)
        .filter(|row| row.len() == ordinary.size())
        .flatten()
        .filter_map(Value::as_object)
        .collect();
    if rows.len() != ordinary.size() || cells.len() != rows.len().pow(2) {
        return Err(format!("`grid` is not {size} rows of {size} cells"));
    }
    let rules = rules(object, &ordinary, &cells)?
        .build()
        .map_err(|error| error.to_string())?;
    position(rules, &cells)
}

fn rules(object: &Object, ordinary: &Rules, cells: &[&Object]) -> Result<RulesBuilder, String> {
    let is_overridden = cells
        .iter()
        .any(|fields| fields.get("region").is_some_and(|region| !region.is_null()));
    let region = |(cell, fields): (Cell, &&Object)| match fields.get("region") {
        // On a grid of prime size, the default regions are the rows.
        None => Ok(ordinary
            .region_index(cell)
            .or(is_overridden.then_some(cell.row() - 1))),
        Some(Value::Null) => Ok(None),
        Some(label) => label
            .as_u64()
            .map(|label| Some(label as usize))
            .ok_or(format!("the `region` of {cell} is not a number")),
    };
    let mut builder = ordinary.to_builder().regions(
        ordinary
            .cells()
            .zip(cells)
            .map(region)
            .collect::<Result<Vec<_>, _>>()?,
    );
    for (flag, rule) in FLAGS {
        match object.get(flag) {
            Some(Value::Bool(true)) => builder = builder.rule(rule),
            None | Some(Value::Bool(false) | Value::Null) => {}
            Some(_) => return Err(format!("`{flag}` is neither true nor false")),
        }
    }
    for (name, region) in list(object, "extraregion")? {
        builder =
            builder.extra_region(members(region).map_err(|cause| format!("{name}: {cause}"))?);
    }
    for (name, cage) in list(object, "killercage")? {
        let text = cage["value"]
            .as_str()
            .map_or_else(|| cage["value"].to_string(), |text| text.trim().into());
        let sum = match &*text {
            "" | "null" | "0" => None,
            _ => Some(text.parse().map_err(|_| {
                format!(
                    "{name}: the value {:?} is not a sum",
                    glyphs::start_of(&text)
                )
            })?),
        };
        builder = builder.cage(
            members(cage).map_err(|cause| format!("{name}: {cause}"))?,
            sum,
        );
    }
    Ok(builder)
}

/// The elements of a field, each with a name for messages.
fn list<'a>(
    object: &'a Object,
    field: &'a str,
) -> Result<impl Iterator<Item = (String, &'a Value)>, String> {
    let elements = object
        .get(field)
        .filter(|value| !value.is_null())
        .map(|value| value.as_array().ok_or(format!("`{field}` is not a list")))
        .transpose()?;
    Ok(elements
        .into_iter()
        .flatten()
        .zip(1..)
        .map(move |(element, number)| (format!("{field} {number}"), element)))
}

fn members(group: &Value) -> Result<Vec<Cell>, String> {
    let cell = |name: &Value| {
        let upper = name.as_str()?.to_ascii_uppercase();
        let (row, col) = upper.strip_prefix('R')?.split_once('C')?;
        Cell::new(row.parse().ok()?, col.parse().ok()?)
    };
    group.as_object().map_or(Ok(()), |fields| {
        refuse_unknown(fields, "it", |name| KNOWN_IN_GROUP.contains(&name))
    })?;
    let names = group["cells"]
        .as_array()
        .ok_or("it has no list of `cells`")?;
    names
        .iter()
        .map(|name| {
            cell(name).ok_or_else(|| {
                format!(
                    "{:?} is no cell of the grid",
                    glyphs::start_of(name.as_str().unwrap_or("?"))
                )
            })
        })
        .collect()
}

fn position(rules: Rules, cells: &[&Object]) -> Parsed {
    let digit = |value: &Value| {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
        Digit::new(number.try_into().ok()?).filter(|&digit| rules.digits().contains(digit))
    };
    let field = |cell: Cell, fields: &Object, name: &str| {
        let digits: Option<DigitSet> = match fields.get(name) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::Array(marks)) if name != "value" => marks.iter().map(digit).collect(),
            Some(value) if *value == 0 => return Ok(None),
            Some(value) => digit(value).map(DigitSet::from),
        };
        digits
            .map(Some)
            .ok_or_else(|| format!("the `{name}` of {cell} must be from 1 to {}", rules.size()))
    };
    let (mut given, mut work) = (Vec::new(), Vec::new());
    for (cell, fields) in rules.cells().zip(cells) {
        let (value, marks) = (
            field(cell, fields, "value")?,
            field(cell, fields, "givenPencilMarks")?,
        );
        let marks = marks
            .filter(|marks| !marks.is_empty() || fields.contains_key("impossible"))
            .unwrap_or(rules.digits());
        refuse_unknown(fields, cell, |name| KNOWN_IN_CELL.contains(&name))?;
        let is_given = fields
            .get("given")
            .filter(|given| !given.is_null())
            .map_or(Some(false), Value::as_bool);
        let is_given =
            is_given.ok_or_else(|| format!("the `given` of {cell} is neither true nor false"))?;
        given.push(
            value
                .filter(|_| is_given)
                .map_or(marks, |clue| clue & marks),
        );
        let notes = field(cell, fields, "centerPencilMarks")?.filter(|notes| !notes.is_empty());
        work.push((
            cell,
            value.filter(|_| !is_given).and_then(DigitSet::single),
            notes,
        ));
    }
    let mut position = Position::from(Puzzle::from_candidates(&CandidateGrid::from_sets(
        rules, given,
    )));
    for (cell, entry, notes) in work {
        // Only a clue's cell refuses, and work on it means nothing.
        let _ = entry
            .map(|digit| position.enter(cell, digit))
            .or_else(|| notes.map(|digits| position.note(cell, digits)));
    }
    Ok(position)
}

pub fn document(position: &Position) -> Value {
    let (puzzle, given) = (position.puzzle(), position.puzzle().candidates());
    let (rules, ordinary) = (puzzle.rules(), Rules::ordinary(puzzle.rules().size()));
    let has_own_regions = rules
        .cells()
        .any(|cell| rules.region_index(cell) != ordinary.region_index(cell));
    let numbers = |digits: DigitSet| digits.iter().map(Digit::get).collect::<Value>();
    let fields = |cell: Cell| {
        let (clue, marks) = (puzzle.clues().get(cell), given.get(cell));
        let fields = [
            (
                "value",
                clue.or(position.entry(cell))
                    .map(|digit| digit.get().into()),
            ),
            ("given", clue.map(|_| true.into())),
            (
                "givenPencilMarks",
                (clue.is_none() && marks != rules.digits()).then(|| numbers(marks)),
            ),
            // To f-puzzles an empty list of marks is no limit at all.
            ("impossible", marks.is_empty().then(|| true.into())),
            ("centerPencilMarks", position.notes(cell).map(numbers)),
            (
                "region",
                has_own_regions.then(|| rules.region_index(cell).into()),
            ),
        ];
        fields
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect::<Value>()
    };
    let cells: Vec<Value> = rules.cells().map(fields).collect();
    let mut document =
        json!({"size": rules.size(), "grid": cells.chunks(rules.size()).collect::<Vec<_>>()});
    FLAGS
        .iter()
        .filter(|(_, rule)| rules.has(*rule))
        .for_each(|(flag, _)| document[*flag] = true.into());
    let group = |cells: &[Cell]| json!({"cells": cells.iter().map(|cell| cell.to_string().to_uppercase()).collect::<Value>()});
    if !rules.extra_regions().is_empty() {
        document["extraregion"] = rules
            .extra_regions()
            .iter()
            .map(|cells| group(cells))
            .collect();
    }
    if !rules.cages().is_empty() {
        let cages = rules.cages().iter().map(|cage| {
            let mut fields = group(cage.cells());
            cage.sum()
                .inspect(|sum| fields["value"] = sum.to_string().into());
            fields
        });
        document["killercage"] = cages.collect();
    }
    document
}

pub fn write_link(position: &Position) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}\n",
        lz_str::compress_to_base64(document(position).to_string().as_str())
    )
}
