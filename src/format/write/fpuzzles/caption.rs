//! The setter's words, and what else came with the puzzle.

use super::fields::text;
use crate::base::json_value::{Object, Value};
use crate::board::{Annex, Puzzle};
use crate::format::programs::fpuzzles::WORDS;
use crate::format::programs::fpuzzles::drawings::is_picture;

pub fn add_words(document: &mut Object, puzzle: &Puzzle) {
    let words = [puzzle.title(), puzzle.author(), puzzle.rules_text()];
    for ((field, _), words) in WORDS.into_iter().zip(words) {
        if let Some(words) = words {
            document.push(field, text(words));
        }
    }
}

/// The fields of the puzzle's annex, apart from its cells' looks; and those.
pub fn kept(puzzle: &Puzzle) -> (Object, Vec<Value>) {
    let Some(annex) = puzzle.caption().annex() else {
        return Default::default();
    };
    let mut fields: Object =
        serde_json::from_str(&annex.fields).expect("the reader wrote an object");
    let looks = match fields.remove("grid") {
        Some(Value::Array(looks)) => looks,
        _ => Vec::new(),
    };
    if !keeps_rules(puzzle, annex) {
        for list in fields.lists_mut() {
            list.retain(|drawing| !is_picture(drawing));
        }
    }
    (fields, looks)
}

/// Otherwise a picture may show a rule that is gone.
fn keeps_rules(puzzle: &Puzzle, annex: &Annex) -> bool {
    let (then, now) = (annex.rules.constraints(), puzzle.rules().constraints());
    then.iter()
        .all(|constraint| now.binary_search(constraint).is_ok())
}
