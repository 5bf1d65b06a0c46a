//! What the values of JSON stand for. Errors are causes, to which the caller adds the place.

use std::ops::RangeInclusive;

use super::cell;
use super::names::quoted;
use super::sets::Text;
use crate::base::json_value::{Object, Value};
use crate::base::words;

/// The names of one field, of which errors give the first.
pub type Key = &'static [&'static str];

/// The value of each of `keys`. One that is `null` counts as absent.
pub fn fields<const N: usize>(
    object: &Object,
    keys: [Key; N],
) -> Result<[Option<&Value>; N], String> {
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

pub fn pairs(object: &Object) -> Result<impl Iterator<Item = (&str, &Value)>, String> {
    match object.repeated() {
        Some(key) => Err(format!("the key {} comes twice", quoted(key.as_bytes()))),
        None => Ok(object.iter()),
    }
}

pub fn list(value: &Value) -> Result<&[Value], String> {
    value.as_array().ok_or_else(|| not(value, "a list"))
}

pub fn one_each(value: &Value, options: usize) -> Result<&[Value], String> {
    match list(value)? {
        values if values.len() == options => Ok(values),
        values => Err(format!(
            "{} for {}",
            values.len(),
            words::count(options, "option")
        )),
    }
}

pub fn names(value: &Value) -> Result<Vec<Text<'_>>, String> {
    list(value)?.iter().map(name).collect()
}

/// The number 7 is the same name as `"7"`, which it must be as a key.
pub fn name(value: &Value) -> Result<Text<'_>, String> {
    let digits = match value {
        Value::String(name) => return Ok(name.as_bytes().into()),
        Value::Number(number) if !number.is_f64() => Some(number.to_string()),
        _ => whole_number(value).map(|number| number.to_string()),
    };
    let digits = digits.ok_or_else(|| not(value, "a name: that is a string or a whole number"))?;
    Ok(digits.into_bytes().into())
}

pub fn whole_number(value: &Value) -> Option<u64> {
    match value {
        Value::Number(number) => number.as_u64().or_else(|| cell::exact(number.as_f64()?)),
        _ => None,
    }
}

pub fn bit(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(bit) => Some(*bit),
        _ => whole_number(value).filter(|&n| n <= 1).map(|n| n == 1),
    }
}

pub fn cost(value: &Value) -> Result<u64, String> {
    whole_number(value).ok_or_else(|| not(value, "a cost: that is a whole number from 0 up"))
}

pub fn bounds(value: &Value) -> Option<RangeInclusive<u32>> {
    let bound = |value| u32::try_from(whole_number(value)?).ok();
    match value.as_array() {
        Some([least, most]) => Some(bound(least)?..=bound(most)?),
        _ => Some(bound(value)?..=bound(value)?),
    }
}

pub fn not(value: &Value, expected: &str) -> String {
    let shown = match value {
        Value::String(text) => quoted(text.as_bytes()),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        _ => value.to_string(),
    };
    format!("{shown} is not {expected}")
}

pub fn within(key: Key) -> impl Fn(String) -> String {
    move |cause| format!("in `{}`: {cause}", key[0])
}
