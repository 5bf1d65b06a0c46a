//! A problem in JSON: its options alone, or an object that has them among its fields.
//!
//! ```text
//! [[1, 0, 1], [0, 1, 0]]                {"primary": ["Mon", "Tue"], "secondary": ["van"],
//! [{"Mon": 1, "Tue": 0}]                 "bounds": {"Tue": [1, 2]},
//! [["Mon", "Tue"], ["Wed"]]              "options": {
//!                                          "Ada": {"items": ["Mon"], "colors": {"van": 1}, "cost": 9},
//! {"Ada": ["Mon", "Tue"], "Cy": ["Wed"]}   "Ben": ["Tue"]}}
//! ```
//!
//! A field that we do not know is refused, since it may be one that we do, misspelt.

use super::builder::Builder;
use super::cell;
use super::json_fields::{
    Key, bit, bounds, cost, fields, list, name, names, not, one_each, pairs, within,
};
use super::kind::Format;
use super::matrix::{column_name, row_name};
use super::names::{Name, quoted};
use super::sets::{self, Set, Text};
use crate::base::input::{ReadError, ReadErrorKind};
use crate::base::json_value::{Object, Value};
use crate::base::words;
use crate::cover::text::DlxText;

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
    /// Whether that list may have the secondary items too, as one called `columns` does.
    lists_all: bool,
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
        if sets.or(matrix).is_none() && found.iter().any(Option::is_some) {
            return Err("the field `options` or `matrix` is missing".into());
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
            lists_all: document.get(PRIMARY[0]).is_none(),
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
            let set = match option {
                Value::Object(record) if is_record(record) => row_of_record(record, key),
                _ if self.is_matrix => Ok(Set::default()),
                _ => set(option),
            };
            let mut set = set.map_err(|cause| self.about(index, cause))?;
            set.name = set.name.or(key.map(|key| key.as_bytes().into()));
            sets.push(set);
        }
        self.add_names(&mut sets).map_err(within(NAMES))?;
        self.add_costs(&mut sets).map_err(within(COSTS))?;

        let mut columns = match (primary, self.options.first()) {
            (Some(primary), _) => primary,
            (None, Some((_, Value::Array(row)))) if self.is_matrix => {
                if !secondary.is_empty() {
                    return Err("a matrix with `secondary` needs the names of its `columns`".into());
                }
                let name = |column| column_name(column).into_bytes().into();
                (0..row.len()).map(name).collect()
            }
            (None, _) => inferred_items(&sets, &secondary)?,
        };
        let mut items = columns.clone();
        if self.lists_all {
            items = sets::without(items, &secondary);
        }
        let primary = items.len();
        items.extend_from_slice(&secondary);
        columns.extend(sets::without(secondary, &columns));
        let mut builder = Builder::new(&items, primary)?;
        self.set_bounds(&mut builder).map_err(within(BOUNDS))?;
        for (index, set) in sets.iter_mut().enumerate() {
            let option = self.options[index].1;
            let is_record = option.as_object().is_some_and(is_record);
            if self.is_matrix && !is_record {
                set.items = row(option, &columns).map_err(|cause| self.about(index, cause))?;
            }
            if self.is_matrix || is_record {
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

/// Whether an object has the options in one of its fields, rather than as its fields. A set may be
/// called `data`; but one called `items` is far more likely to be a list of them.
fn has_parts(object: &Object) -> bool {
    let is_of_names = |list: &[Value]| !list.is_empty() && list.iter().all(|it| it.depth() == 0);
    object.iter().any(|(key, value)| {
        let is_of_options = OPTIONS.contains(&key) || MATRIX.contains(&key);
        let is_of_items = PRIMARY.contains(&key) || SECONDARY.contains(&key);
        is_of_items || is_of_options && !value.as_array().is_some_and(is_of_names)
    })
}

/// Whether some list could be no set, for having 0 or 1 twice; or all of them would be the same.
fn is_like_matrix(options: &[(Option<&str>, &Value)]) -> bool {
    let rows = || options.iter().map(|(_, it)| it.as_array().unwrap_or(&[]));
    let has_twice = |row: &[Value], wanted| {
        let mut alike = row.iter().filter(|entry| bit(entry) == Some(wanted));
        alike.nth(1).is_some()
    };
    let is_even = rows().zip(rows().skip(1)).all(|(a, b)| a.len() == b.len());
    let may_be_rows = is_even || rows().flatten().all(|it| bit(it).is_some());
    may_be_rows && rows().any(|row| has_twice(row, false) || has_twice(row, true))
        || rows().flatten().any(|it| matches!(it, Value::Bool(_)))
        || rows().all(|row| row.len() == 2 && row.iter().all(|it| bit(it).is_some()))
}

/// The columns in which a row has a 1.
fn row<'a>(row: &Value, columns: &[Text<'a>]) -> Result<Vec<Text<'a>>, String> {
    let row = list(row)?;
    if row.len() != columns.len() {
        let found = words::count(row.len(), "column");
        return Err(format!("{found}, expected {}", columns.len()));
    }
    let mut items = Vec::new();
    for (column, entry) in row.iter().enumerate() {
        if bit(entry).ok_or_else(|| format!("column {}: {}", column + 1, not(entry, "0 or 1")))? {
            items.push(columns[column].clone());
        }
    }
    Ok(items)
}

/// Whether an option is a row of a matrix with its headings as keys, rather than a set with fields.
fn is_record(option: &Object) -> bool {
    let is_set_field = |(key, value): (&str, &Value)| ITEMS.contains(&key) || value.depth() > 0;
    !option.is_empty() && !option.iter().any(is_set_field)
}

fn row_of_record<'a>(record: &'a Object, key: Option<&str>) -> Result<Set<'a>, String> {
    if key.is_some() {
        // pandas writes rows and columns alike in this way.
        let fix = "give its `items`, or from pandas write orient=\"records\"";
        return Err(format!("this may be a row or a column; {fix}"));
    }
    let mut set = Set::default();
    for (key, value) in pairs(record)? {
        let heading = key.as_bytes();
        if cell::heads_names(heading) {
            set.name = Some(name(value)?);
        } else if cell::heads_costs(heading) && set.cost.is_none() {
            set.cost = Some(cost(value)?);
        } else {
            let fault = || format!("column {}: {}", quoted(heading), not(value, "0 or 1"));
            match bit(value).ok_or_else(fault)? {
                true => set.items.push(heading.into()),
                false => set.lacked.push(heading.into()),
            }
        }
    }
    Ok(set)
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
