//! The drawings of a document, which no engine reads.

use super::entry::{self, is_unused};
use crate::base::json_value::{Object, Value};
use crate::base::words;

/// Each list of drawings, with what one of them is called.
pub const LISTS: [(&str, &str); 5] = [
    ("line", "line"),
    ("circle", "circle"),
    ("rectangle", "rectangle"),
    ("text", "text"),
    ("cage", "cosmetic cage"),
];

/// The field by which a drawing names the rule that it pictures.
pub const PICTURE_OF: &str = "fromConstraint";
/// Older tools only say that it pictures one.
const PICTURE_FLAGS: [&str; 3] = ["isNewConstraint", "isLLConstraint", "fromRangskSolver"];

/// The settings that tools also write on an invisible cage that has a cell.
const KNOWN_SETTINGS: [&str; 6] = [
    "title",
    "author",
    "rules",
    "solution",
    "msgcorrect",
    "msgincorrect",
];

/// Whether it only shows a rule that has its own key.
pub fn is_picture(drawing: &Value) -> bool {
    let has = |name| drawing.get(name).is_some_and(|value| !is_unused(value));
    has(PICTURE_OF) || PICTURE_FLAGS.into_iter().any(has)
}

/// The name and the text, if a `cage` carries a setting such as `title: ...`.
pub fn setting(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage.get("value")?.as_str()?.split_once(':')?;
    (has_no_cells(cage) || KNOWN_SETTINGS.contains(&name)).then_some((name, text.trim_start()))
}

fn has_no_cells(cage: &Value) -> bool {
    cage.get("cells").is_none_or(is_unused)
}

/// The drawings that may stand for a rule, as in `2 lines (the first at r1c1) and 1 text`.
pub fn loose(document: &Object) -> Result<Option<String>, String> {
    let mut counts = Vec::new();
    for (key, noun) in LISTS {
        let is_setting =
            |drawing| key == "cage" && (has_no_cells(drawing) || setting(drawing).is_some());
        let mut loose = entry::list(document, key)?
            .iter()
            .filter(|&drawing| !is_picture(drawing) && !is_setting(drawing));
        let Some(first) = loose.next() else { continue };
        let count = 1 + loose.count();
        let place = match start(first) {
            Some((row, col)) if count == 1 => format!(" (at r{row}c{col})"),
            Some((row, col)) => format!(" (the first at r{row}c{col})"),
            None => String::new(),
        };
        counts.push(words::count(count, noun) + &place);
    }
    Ok((!counts.is_empty()).then(|| words::and(counts)))
}

fn start(drawing: &Value) -> Option<entry::Place> {
    let cells = match drawing.get("lines") {
        Some(lines) => lines.as_array()?.first()?,
        None => drawing.get("cells")?,
    };
    entry::place(cells.as_array()?.first()?)
}
