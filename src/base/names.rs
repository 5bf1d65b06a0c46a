//! Values that are written as text: parsing them by name, and serde for them.

use crate::base::words;

/// An error quotes no more of its input than this many characters.
const MAX_QUOTED: usize = 40;

/// Text that is not the name of any value of its kind.
///
/// It prints as `there is no level "hrad"; expected easy, medium, hard, expert or extreme`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} {text:?}; expected {expected}")]
pub struct UnknownName {
    kind: &'static str,
    text: String,
    expected: String,
}

/// The one of `all` whose name is `text`, in any letter case. `kind` is their noun, for the error.
pub fn find<T: Copy>(
    text: &str,
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    for &value in all {
        if name(value).eq_ignore_ascii_case(text.trim()) {
            return Ok(value);
        }
    }
    Err(UnknownName {
        kind,
        text: text.chars().take(MAX_QUOTED).collect(),
        expected: words::or(all.iter().copied().map(name)),
    })
}

/// Implements `Serialize` by a type's `Display`, and `Deserialize` by its `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Implements `Display`, `FromStr` and serde for an enum that has `ALL` and `name`, as in
/// `named!(Level, "level")`.
macro_rules! named {
    ($type:ty, $kind:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Parses the name, in any letter case.
        impl std::str::FromStr for $type {
            type Err = $crate::base::names::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::base::names::find(text, $kind, <$type>::ALL, <$type>::name)
            }
        }

        $crate::base::names::serde_as_text!($type);
    };
}
pub(crate) use named;
