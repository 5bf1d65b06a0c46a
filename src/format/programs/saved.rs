//! A saved game as an input: its present position. The history is for [`crate::game`] to read.

use super::fpuzzles;
use crate::base::json_value::{Object, Value};
use crate::format::record::Parsed;

pub const NAME: &str = "pavane-game";
pub const VERSION: u64 = 1;

/// `None` unless the object says that it is a save.
pub fn read(object: &Object) -> Option<Parsed> {
    if object.get("format")?.as_str()? != NAME {
        return None;
    }
    let version = object.get("version").and_then(Value::as_u64);
    let position = object.get("position").and_then(Value::as_object);
    Some(match (version, position) {
        (Some(version), _) if version > VERSION => Err(format!(
            "the game was saved by a newer pavane, in format version {version}; \
             this one reads up to {VERSION}"
        )),
        (Some(1..), Some(position)) => {
            fpuzzles::read(position).map_err(|cause| format!("the saved game is damaged: {cause}"))
        }
        _ => Err("the saved game is damaged: it lacks its `version` or `position`".into()),
    })
}
