//! What several calls take or give.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// An error becomes a JavaScript `Error` with the library's message.
pub type Result<T> = std::result::Result<T, JsError>;

/// A constraint or a clash.
#[derive(Serialize, Tsify)]
pub struct NamedCells {
    pub name: String,
    pub cells: Vec<String>,
}

/// The colours of a picture.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl From<Theme> for pavane::render::Theme {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

pub fn numbers(digits: pavane::DigitSet) -> Vec<u8> {
    digits.iter().map(pavane::Digit::get).collect()
}

/// Each as it prints.
pub fn texts(all: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    all.into_iter().map(|each| each.to_string()).collect()
}

/// The value that has this name, if there is a name.
pub fn named<T: FromStr<Err: Error>>(name: Option<&str>) -> Result<Option<T>> {
    Ok(name.map(str::parse).transpose()?)
}

/// Options that were left out are all at their defaults.
pub fn or_default<T>(options: Option<Ts<T>>) -> Result<T>
where
    T: Tsify<JsType: Clone> + DeserializeOwned + Default,
{
    match options.map(|options| options.to_rust()) {
        None => Ok(T::default()),
        Some(Ok(options)) => Ok(options),
        // The error itself names a Rust type.
        Some(Err(error)) => {
            let cause = error.source().unwrap_or(&error);
            Err(JsError::new(&format!("in the options: {cause}")))
        }
    }
}
