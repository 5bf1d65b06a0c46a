//! A saved game as an input: its present position. The history is for [`crate::game`] to read.

use serde_json::{Map, Value};

use super::json_split::MAX_ELEMENTS;
use super::record::Parsed;
use super::{MAX_RECORD, fpuzzles};

pub const NAME: &str = "pavane-game";
pub const VERSION: u64 = 1;

/// `None` unless the object says that it is a save.
pub fn read(object: &Map<String, Value>) -> Option<Parsed> {
    object.get("format").filter(|format| *format == NAME)?;
    Some(
        match (
            object.get("version").and_then(Value::as_u64),
            object.get("position").and_then(Value::as_object),
        ) {
            (Some(version), _) if version > VERSION => Err(format!(
                "the game was saved by a newer pavane, in format version {version}; this one reads up to {VERSION}"
            )),
            (Some(1..), Some(position)) => fpuzzles::read(position)
                .map_err(|cause| format!("the saved game is damaged: {cause}")),
            _ => Err("the saved game is damaged: it lacks its `version` or `position`".into()),
        },
    )
}

/// Whether a reader would take all of this JSON value.
pub fn fits(text: &str) -> bool {
    text.len() <= MAX_RECORD && memchr::memchr_iter(b',', text.as_bytes()).count() <= MAX_ELEMENTS
}
