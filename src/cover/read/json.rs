//! A problem in JSON: its options alone, or an object that has them among its fields.
//!
//! ```text
//! [[1, 0, 1], [0, 1, 0]]                {"primary": ["Mon", "Tue"], "secondary": ["van"],
//!                                        "bounds": {"Tue": [1, 2]},
//! [["Mon", "Tue"], ["Wed"]]              "options": {
//!                                          "Ada": {"items": ["Mon"], "colors": {"van": 1}, "cost": 9},
//! {"Ada": ["Mon", "Tue"], "Cy": ["Wed"]}   "Ben": ["Tue"]}}
//! ```
//!
//! A field that we do not know is refused, since it may be one that we do, misspelt.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::cell;
use super::kind::Format;
use super::matrix::{column_name, row_name};
use super::names::{Name, quoted};
use super::sets::{self, Set, Text};
use crate::base::input::{ReadError, ReadErrorKind};
use crate::base::json_value::{Object, Value};
use crate::base::words;
use crate::cover::text::DlxText;

/// The names of one field, of which errors give the first.
type Key = &'static [&'static str];

/// `columns`, `index` and `data` are what pandas writes with `orient="split"`.
const PRIMARY: Key = &["primary", "items", "universe", "columns"];
const SECONDARY: Key = &["secondary"];
const BOUNDS: Key = &["bounds"];
const OPTIONS: Key = &["options", "sets", "subsets"];
const MATRIX: Key = &["matrix", "data"];
const NAMES: Key = &["names", "index"];
const COSTS: Key = &["costs"];

const NAME: Key = &["name", "id"];
const ITEMS: Key = &["items", "elements"];
const COLORS: Key = &["colors", "colours"];
const COST: Key = &["cost"];

/// `format` may say whether lists of 0 and 1 are rows of a matrix or sets.
pub fn read(text: &[u8], format: Format) -> Result<DlxText, ReadError> {
    let document: Value = serde_json::from_slice(text).map_err(|error| {
        let message = error.to_string();
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&*message, |it| it.0);
        let cause = format!("not JSON at column {}: {cause}", error.column());
        ReadError::record(error.line() as u64, cause)
    })?;
    Parts::of(&document, format)
        .and_then(|parts| parts.read())
        .map_err(|cause| ReadError::new(ReadErrorKind::Record, None, cause))
}

struct Parts<'a> {
    /// Each with its key, if they are in an object.
    options: Vec<(Option<&'a str>, &'a Value)>,
    is_matrix: bool,
    primary: Option<&'a Value>,
    secondary: Option<&'a Value>,
    bounds: Option<&'a Value>,
    names: Option<&'a Value>,
    costs: Option<&'a Value>,
}

impl<'a> Parts<'a> {
    fn of(document: &'a Value, format: Format) -> Result<Parts<'a>, String> {
        let keys = [PRIMARY, SECONDARY, BOUNDS, OPTIONS, MATRIX, NAMES, COSTS];
        let found = match document.as_object().filter(|object| has_parts(object)) {
            Some(object) => fields(object, keys)?,
            None => [None; 7],
        };
        let [primary, secondary, bounds, sets, matrix, names, costs] = found;
        if sets.is_some() && matrix.is_some() {
            return Err("there are both `options` and a `matrix`".into());
        }
        let options = match sets.or(matrix).unwrap_or(document) {
            Value::Array(options) => options.iter().map(|option| (None, option)).collect(),
            Value::Object(options) => Vec::from_iter(pairs(options)?.map(|(k, v)| (Some(k), v))),
            _ => return Err("the options are neither a list nor an object".into()),
        };
        if options.is_empty() && primary.is_none() {
            return Err("no items or options found".into());
        }
        let is_matrix = match format {
            Format::Matrix => true,
            Format::Sets => false,
            _ => matrix.is_some() || sets.is_none() && is_like_matrix(&options),
        };
        Ok(Parts {
            options,
            is_matrix,
            primary,
            secondary,
            bounds,
            names,
            costs,
        })
    }

    fn read(&self) -> Result<DlxText, String> {
        let declared =
            |list: Option<&'a Value>, key: Key| list.map(names).transpose().map_err(within(key));
        let primary = declared(self.primary, PRIMARY)?;
        let secondary = declared(self.secondary, SECONDARY)?.unwrap_or_default();
        let mut sets = Vec::new();
        for (index, &(key, option)) in self.options.iter().enumerate() {
            let mut set = match self.is_matrix {
                true => Set::default(),
                false => set(option).map_err(|cause| self.about(index, cause))?,
            };
            set.name = set.name.or(key.map(|key| key.as_bytes().into()));
            sets.push(set);
        }
        self.add_names(&mut sets).map_err(within(NAMES))?;
        self.add_costs(&mut sets).map_err(within(COSTS))?;

        let mut items = match primary {
            Some(primary) => primary,
            None if self.is_matrix => {
                let width = self.options[0].1.as_array().map_or(0, <[Value]>::len);
                let columns = 0..width.saturating_sub(secondary.len());
                columns
                    .map(|it| column_name(it).into_bytes().into())
                    .collect()
            }
            None => inferred_items(&sets, &secondary)?,
        };
        let primary = items.len();
        items.extend(secondary);
        let mut builder = Builder::new(&items, primary)?;
        self.set_bounds(&mut builder).map_err(within(BOUNDS))?;
        for (index, set) in sets.iter_mut().enumerate() {
            if self.is_matrix {
                add_row(&mut builder, self.options[index].1)
                    .map_err(|cause| self.about(index, cause))?;
                set.name.get_or_insert(row_name(index).into_bytes().into());
            }
            set.add_to(&mut builder)
                .map_err(|cause| self.about(index, cause))?;
        }
        Ok(builder.finish())
    }

    /// A parsed value has no line, so a fault is placed by its option.
    fn about(&self, index: usize, cause: String) -> String {
        match self.options[index].0 {
            Some(key) => format!("option {}: {cause}", quoted(key.as_bytes())),
            None => format!("option {}: {cause}", index + 1),
        }
    }

    fn add_names(&self, sets: &mut [Set<'a>]) -> Result<(), String> {
        if let Some(names) = self.names {
            for (value, set) in one_each(names, sets.len())?.iter().zip(sets) {
                set.name = Some(name(value)?);
            }
        }
        Ok(())
    }

    /// The costs are a list, or an object with the options' names as its keys.
    fn add_costs(&self, sets: &mut [Set]) -> Result<(), String> {
        let costs: Vec<&Value> = match self.costs {
            None => return Ok(()),
            Some(Value::Object(costs)) => {
                let by_name: foldhash::HashMap<&[u8], &Value> =
                    pairs(costs)?.map(|(k, v)| (k.as_bytes(), v)).collect();
                let cost_of = |(index, set): (usize, &Set)| {
                    let cost = set.name.as_deref().and_then(|name| by_name.get(name));
                    cost.copied()
                        .ok_or_else(|| self.about(index, "its cost is missing".into()))
                };
                let costs = sets.iter().enumerate().map(cost_of);
                costs.collect::<Result<_, _>>()?
            }
            Some(costs) => one_each(costs, sets.len())?.iter().collect(),
        };
        for (index, (value, set)) in costs.into_iter().zip(sets).enumerate() {
            if set.cost.replace(cost(value)?).is_some() {
                return Err(self.about(index, "it has a cost of its own".into()));
            }
        }
        Ok(())
    }

    fn set_bounds(&self, builder: &mut Builder) -> Result<(), String> {
        let Some(all) = self.bounds else {
            return Ok(());
        };
        for (item, value) in pairs(all.as_object().ok_or_else(|| not(all, "an object"))?)? {
            let bounds = bounds(value)
                .ok_or_else(|| not(value, "`b` or `[a, b]`, with whole numbers below 2^32"))?;
            builder.set_bounds(Name::new(item.as_bytes()), bounds)?;
        }
        Ok(())
    }
}

/// Whether an object has the options in one of its fields, rather than as its fields.
fn has_parts(object: &Object) -> bool {
    let is_key = |key: &str| OPTIONS.contains(&key) || MATRIX.contains(&key);
    let is_of_names = |list: &[Value]| !list.is_empty() && list.iter().all(|it| it.depth() == 0);
    (object.iter()).any(|(key, value)| is_key(key) && !value.as_array().is_some_and(is_of_names))
}

/// Whether some list could be no set, for having 0 or 1 twice; or all of them would be the same.
fn is_like_matrix(options: &[(Option<&str>, &Value)]) -> bool {
    let rows = || options.iter().map(|(_, it)| it.as_array().unwrap_or(&[]));
    let has_twice = |row: &[Value], wanted| {
        let mut alike = row.iter().filter(|entry| bit(entry) == Some(wanted));
        alike.nth(1).is_some()
    };
    rows().any(|row| has_twice(row, false) || has_twice(row, true))
        || rows().flatten().any(|it| matches!(it, Value::Bool(_)))
        || rows().all(|row| row.len() == 2 && row.iter().all(|it| bit(it).is_some()))
}

fn add_row(builder: &mut Builder, row: &Value) -> Result<(), String> {
    let row = list(row)?;
    let width = builder.problem().item_count();
    if row.len() != width {
        let found = words::count(row.len(), "column");
        return Err(format!("{found}, expected {width}"));
    }
    for (item, entry) in row.iter().enumerate() {
        if bit(entry).ok_or_else(|| format!("column {}: {}", item + 1, not(entry, "0 or 1")))? {
            builder.add_numbered_item(item);
        }
    }
    Ok(())
}

fn set(option: &Value) -> Result<Set<'_>, String> {
    let [own_name, items, colors, own_cost] = match option {
        Value::Object(option) => fields(option, [NAME, ITEMS, COLORS, COST])?,
        _ => [None, Some(option), None, None],
    };
    let mut set = Set {
        name: own_name.map(name).transpose()?,
        items: names(items.ok_or("it has no `items`")?)?,
        cost: own_cost.map(cost).transpose()?,
        ..Set::default()
    };
    if let Some(colors) = colors {
        let colors = colors.as_object().ok_or_else(|| not(colors, "an object"))?;
        for (item, color) in pairs(colors)? {
            let color = match color {
                Value::Bool(_) => color.to_string().into_bytes().into(),
                _ => name(color)?,
            };
            set.colored.push((item.as_bytes().into(), color));
        }
    }
    Ok(set)
}

/// The items that the options have, where they are not declared.
fn inferred_items<'a>(sets: &[Set<'a>], secondary: &[Text]) -> Result<Vec<Text<'a>>, String> {
    let items = sets::primary_items(sets, secondary);
    let secondary: foldhash::HashSet<&[u8]> = secondary.iter().map(AsRef::as_ref).collect();
    for item in &items {
        let colon = item.iter().position(|&byte| byte == b':');
        if colon.is_some_and(|colon| secondary.contains(&item[..colon])) {
            let item = quoted(item);
            return Err(format!("{item}: an option gives colours in `colors`"));
        }
    }
    Ok(items)
}

/// The value of each of `keys`. One that is `null` counts as absent.
fn fields<const N: usize>(object: &Object, keys: [Key; N]) -> Result<[Option<&Value>; N], String> {
    let mut values = [None; N];
    for (name, value) in pairs(object)? {
        let Some(place) = keys.iter().position(|key| key.contains(&name)) else {
            let known = words::or(keys.map(|key| format!("`{}`", key[0])));
            let name = quoted(name.as_bytes());
            return Err(format!("there is no field {name}; expected {known}"));
        };
        if !value.is_null() && values[place].replace(value).is_some() {
            return Err(format!("`{name}` is a second `{}`", keys[place][0]));
        }
    }
    Ok(values)
}

fn pairs(object: &Object) -> Result<impl Iterator<Item = (&str, &Value)>, String> {
    match object.repeated() {
        Some(key) => Err(format!("the key {} comes twice", quoted(key.as_bytes()))),
        None => Ok(object.iter()),
    }
}

fn list(value: &Value) -> Result<&[Value], String> {
    value.as_array().ok_or_else(|| not(value, "a list"))
}

fn one_each(value: &Value, options: usize) -> Result<&[Value], String> {
    match list(value)? {
        values if values.len() == options => Ok(values),
        values => Err(format!(
            "{} for {}",
            values.len(),
            words::count(options, "option")
        )),
    }
}

fn names(value: &Value) -> Result<Vec<Text<'_>>, String> {
    list(value)?.iter().map(name).collect()
}

/// The number 7 is the same name as `"7"`, which it must be as a key.
fn name(value: &Value) -> Result<Text<'_>, String> {
    let digits = match value {
        Value::String(name) => return Ok(name.as_bytes().into()),
        Value::Number(number) if !number.is_f64() => Some(number.to_string()),
        _ => whole_number(value).map(|number| number.to_string()),
    };
    let digits = digits.ok_or_else(|| not(value, "a name: that is a string or a whole number"))?;
    Ok(digits.into_bytes().into())
}

fn whole_number(value: &Value) -> Option<u64> {
    match value {
        Value::Number(number) => number.as_u64().or_else(|| cell::exact(number.as_f64()?)),
        _ => None,
    }
}

fn bit(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(bit) => Some(*bit),
        _ => whole_number(value).filter(|&n| n <= 1).map(|n| n == 1),
    }
}

fn cost(value: &Value) -> Result<u64, String> {
    whole_number(value).ok_or_else(|| not(value, "a cost: that is a whole number from 0 up"))
}

fn bounds(value: &Value) -> Option<RangeInclusive<u32>> {
    let bound = |value| u32::try_from(whole_number(value)?).ok();
    match value.as_array() {
        Some([least, most]) => Some(bound(least)?..=bound(most)?),
        _ => Some(bound(value)?..=bound(value)?),
    }
}

fn not(value: &Value, expected: &str) -> String {
    let shown = match value {
        Value::String(text) => quoted(text.as_bytes()),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        _ => value.to_string(),
    };
    format!("{shown} is not {expected}")
}

fn within(key: Key) -> impl Fn(String) -> String {
    move |cause| format!("in `{}`: {cause}", key[0])
}
