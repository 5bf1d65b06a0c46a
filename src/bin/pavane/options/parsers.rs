//! Reading the values of options.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pavane::{Backend, Rules, UnknownName};

/// Parses the name of one of `all`, and lists them in the help.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err = UnknownName> + Send + Sync,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

pub fn box_shape(text: &str) -> Result<(usize, usize), String> {
    const EXPECTED: &str = "expected ROWSxCOLS, such as 2x3";
    let side = |text: &str| text.parse::<u8>().map(usize::from).map_err(|_| EXPECTED);
    let (rows, cols) = text.split_once(['x', 'X']).ok_or(EXPECTED)?;
    let (rows, cols) = (side(rows)?, side(cols)?);
    match Rules::builder(rows * cols).build() {
        Ok(_) => Ok((rows, cols)),
        Err(error) => Err(error.to_string()),
    }
}

/// One value or two, of which one may be left to `widest`.
pub fn range<T: Copy + FromStr + PartialOrd>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let (least, most) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    let end = |text: &str, default: T| match text {
        "" => Some(default),
        _ => text.parse().ok(),
    };
    match (end(least, *widest.start()), end(most, *widest.end())) {
        (Some(least), Some(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number, or MIN-MAX with the smaller first"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(duration)) if !duration.is_zero() => Ok(duration),
        _ => Err("expected a number of seconds above 0"),
    }
}

pub fn backend(name: &str) -> Result<Backend, String> {
    Backend::available()
        .find(|backend| backend.to_string() == name)
        .ok_or_else(|| {
            let names: Vec<String> = Backend::available()
                .map(|backend| backend.to_string())
                .collect();
            format!("this CPU has: {}", names.join(", "))
        })
}
