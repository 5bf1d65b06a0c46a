//! All of a document that is neither a rule nor a digit.

use std::collections::HashSet;

use super::{drawings, entry, solution};
use crate::base::json_value::{Object, Value, to_json};
use crate::board::{Annex, Caption, Puzzle, Rules};

/// The fields that hold the setter's words, each with its name as one of SudokuPad's settings.
pub const WORDS: [(&str, &str); 3] = [
    ("title", "title"),
    ("author", "author"),
    ("ruleset", "rules"),
];

/// The fields that are written again as they came.
pub const SETTINGS: [&str; 6] = [
    "solution",
    "metadata",
    "highlightConflicts",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
];
/// The same for a cell.
pub const LOOKS_OF_CELL: [&str; 5] = ["c", "cArray", "highlight", "parity", "cornerPencilMarks"];

/// What is kept must stay within the reader's limit on nesting, even inside a saved game.
const MAX_DEPTH: usize = 32;

/// `kept` has the marks and clues that say nothing. The annex is that object, with the settings,
/// the drawings and, under `grid`, a list of each cell's looks.
pub fn read(
    document: &Object,
    cells: &[&Object],
    rules: &Rules,
    mut kept: Object,
) -> Result<Caption, String> {
    let loose_drawings = drawings::loose(document)?;
    keep_settings(document, &mut kept);
    let looks: Vec<Object> = cells
        .iter()
        .map(|cell| in_use(cell, &LOOKS_OF_CELL))
        .collect();
    if looks.iter().any(|looks| !looks.is_empty()) {
        kept.push("grid", looks.into_iter().map(Value::Object).collect());
    }
    if let Some((name, _)) = kept.iter().find(|(_, value)| value.depth() > MAX_DEPTH) {
        return Err(format!(
            "`{name}` is nested deeper than the limit of {MAX_DEPTH}"
        ));
    }

    let stated = settings(document, "solution", "solution");
    let annex = (!kept.is_empty()).then(|| Annex {
        fields: to_json(&kept),
        rules: rules.clone(),
        loose_drawings,
        solution: stated
            .iter()
            .find_map(|stated| solution::read(stated, rules.size())),
    });
    let [titles, authors, paragraphs] =
        WORDS.map(|(field, name)| texts(settings(document, field, name)));
    let [title, author] = [&titles, &authors].map(|texts| texts.first().map_or("", String::as_str));
    Ok(Caption::new([title, author, &paragraphs.join("\n")], annex))
}

impl Puzzle {
    /// The same puzzle without the solution that its f-puzzles document stated, which would
    /// otherwise be written with it however it is changed.
    #[must_use]
    pub fn without_stated_solution(self) -> Puzzle {
        let Some(mut annex) = self.caption().annex().cloned() else {
            return self;
        };
        let fields: Object = serde_json::from_str(&annex.fields).expect("`read` wrote an object");
        let mut kept = Object::default();
        for (name, value) in fields.iter() {
            if let Some(rest) = without_solution(name, value) {
                kept.push(name, rest);
            }
        }
        (annex.fields, annex.solution) = (to_json(&kept), None);
        let words = [self.title(), self.author(), self.rules_text()];
        let caption = Caption::new(words.map(Option::unwrap_or_default), Some(annex));
        self.captioned(caption)
    }
}

/// What is left of a kept field without the solution, if anything.
fn without_solution(name: &str, value: &Value) -> Option<Value> {
    match (name, value) {
        ("solution", _) => None,
        ("metadata", Value::Object(metadata)) => {
            let others = metadata.select(|name, _| name != "solution");
            (!others.is_empty()).then_some(Value::Object(others))
        }
        ("cage", Value::Array(cages)) => {
            let mut others = cages.clone();
            others.retain(|cage| !matches!(drawings::setting(cage), Some(("solution", _))));
            (!others.is_empty()).then_some(Value::Array(others))
        }
        _ => Some(value.clone()),
    }
}

/// What the document says under a field of its own, in its `metadata`, and on cages.
fn settings(document: &Object, field: &str, name: &str) -> Vec<Value> {
    let in_metadata = document.get("metadata").and_then(|all| all.get(name));
    let own = [document.get(field), in_metadata]
        .into_iter()
        .flatten()
        .cloned();
    let cages = entry::list(document, "cage").unwrap_or_default().iter();
    let on_cages = cages
        .filter_map(drawings::setting)
        .filter(|&(other, _)| other == name);
    let all = own.chain(on_cages.map(|(_, text)| Value::String(text.into())));
    all.filter(|value| !entry::is_unused(value)).collect()
}

/// Tools often say the same in two places.
fn texts(values: Vec<Value>) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for value in &values {
        for part in value.as_array().unwrap_or(std::slice::from_ref(value)) {
            texts.push(part.as_str().map_or_else(|| part.to_string(), String::from));
        }
    }
    let mut seen = HashSet::new();
    texts.retain(|text| !text.trim().is_empty() && seen.insert(text.trim().to_string()));
    texts
}

/// The words are left out, since they are written in their own fields.
fn keep_settings(document: &Object, kept: &mut Object) {
    let is_word = |name: &str| WORDS.iter().any(|&(_, word)| word == name);
    for name in SETTINGS {
        match document.get_non_null(name) {
            Some(Value::Object(metadata)) => {
                let others = metadata.select(|name, _| !is_word(name));
                if !others.is_empty() {
                    kept.push(name, Value::Object(others));
                }
            }
            Some(value) => kept.push(name, value.clone()),
            None => {}
        }
    }
    for (key, _) in drawings::LISTS {
        for drawing in entry::list(document, key).unwrap_or_default() {
            let setting = drawings::setting(drawing).filter(|_| key == "cage");
            if !setting.is_some_and(|(name, _)| is_word(name)) {
                kept.append(key, drawing.clone());
            }
        }
    }
}

fn in_use(fields: &Object, names: &[&str]) -> Object {
    fields.select(|name, value| names.contains(&name) && !entry::is_unused(value))
}
