//! A puzzle as the page shows it: in words, and as a picture.

use pavane::format::Format;
use pavane::render::{Diagram, Walkthrough};
use pavane::report::Warning;
use pavane::{Candidate, CandidateGrid, Cell, Digit, DigitSet, Position, Puzzle, Rule};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::edit::parts_of;
use crate::values::{NamedCells, Result, Theme, numbers, texts};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    size: usize,
    title: String,
    author: String,
    rules_text: String,
    /// As `9x9, diagonal, 3 cages`.
    rules: String,
    clue_count: usize,
    /// The named rules that hold.
    switches: Vec<String>,
    constraints: Vec<NamedCells>,
    /// About drawings that may stand for a rule.
    drawings: Option<String>,
    /// The shortest text that reads back as the puzzle, and that an address can hold.
    payload: String,
    /// The puzzle without the setter's words, which change no answer.
    uncaptioned: String,
}

/// What to mark on a position.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Marks {
    /// For each cell, in place of its notes.
    #[tsify(optional, type = "number[][] | undefined")]
    candidates: Option<Vec<DigitSet>>,
    #[tsify(optional, type = "number[][] | undefined")]
    favoured: Vec<DigitSet>,
    #[tsify(optional, type = "string[] | undefined")]
    blamed: Vec<Cell>,
    /// It is highlighted wherever it stands.
    #[tsify(optional, type = "number | undefined")]
    digit: Option<Digit>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    svg: String,
    /// The left, top, width and height of the cells, as shares of the picture.
    grid_box: [f32; 4],
    cells: Vec<Content>,
    key: Vec<KeyItem>,
}

/// What one cell of a picture shows.
#[derive(Serialize, Tsify)]
pub struct Content {
    name: String,
    clue: Option<u8>,
    entry: Option<u8>,
    marks: Vec<u8>,
    /// As `box 4`.
    region: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct KeyItem {
    svg: Option<String>,
    words: String,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Key(Vec<KeyItem>);

#[wasm_bindgen]
pub fn describe(puzzle: &str) -> Result<Ts<Description>> {
    let puzzle: Puzzle = puzzle.parse()?;
    let rules = puzzle.rules();
    let holds = |rule: &&Rule| {
        let parts = parts_of(rules, **rule);
        !parts.is_empty() && parts.iter().all(|part| rules.constraints().contains(part))
    };
    let listed = |constraint: &pavane::Constraint| NamedCells {
        name: constraint.to_string(),
        cells: texts(constraint.cells(rules.size())),
    };
    let description = Description {
        size: rules.size(),
        title: puzzle.title().unwrap_or_default().into(),
        author: puzzle.author().unwrap_or_default().into(),
        rules_text: puzzle.rules_text().unwrap_or_default().into(),
        rules: rules.to_string(),
        clue_count: puzzle.clues().filled().count(),
        switches: texts(Rule::ALL.iter().filter(holds)),
        constraints: rules.constraints().iter().map(listed).collect(),
        drawings: Warning::drawings(&puzzle).map(|warning| warning.to_string()),
        payload: payload(&puzzle),
        uncaptioned: puzzle.clone().with_caption("", "", "").to_text(),
    };
    Ok(description.into_ts()?)
}

/// The line of an ordinary 9x9, or else what follows `load=` in its f-puzzles link.
fn payload(puzzle: &Puzzle) -> String {
    let text = puzzle.to_text();
    if !text.starts_with('{') {
        return text;
    }
    let link = Format::FpuzzlesLink.write(&puzzle.clone().into());
    link.split_once("load=")
        .map_or(text, |(_, payload)| payload.trim_end().into())
}

#[wasm_bindgen]
pub fn draw(position: &str, marks: Ts<Marks>, theme: Ts<Theme>) -> Result<Ts<Picture>> {
    let (position, marks): (Position, Marks) = (position.parse()?, marks.to_rust()?);
    let rules = position.puzzle().rules();
    let mut diagram = Diagram::new(&position, theme.to_rust()?.into());
    let mut candidates = CandidateGrid::new(rules.clone());
    if let Some(sets) = marks.candidates {
        for (cell, digits) in rules.cells().zip(sets) {
            candidates.set(cell, digits)?;
        }
        diagram = diagram.candidates(&candidates);
    }
    let each = |(cell, digits): (Cell, DigitSet)| {
        digits.iter().map(move |digit| Candidate { cell, digit })
    };
    let lit = marks.digit.map_or(DigitSet::EMPTY, DigitSet::from);
    let diagram = diagram
        .blame(marks.blamed)
        .favour(rules.cells().zip(marks.favoured).flat_map(each))
        .highlight(rules.cells().map(|cell| (cell, lit)).flat_map(each));

    let shown = diagram.marks();
    let content = |cell: Cell| Content {
        name: cell.to_string(),
        clue: position.puzzle().clues().get(cell).map(Digit::get),
        entry: position.entry(cell).map(Digit::get),
        marks: numbers(shown.get(cell)),
        region: rules.region(cell).map(|region| region.to_string()),
    };
    let picture = Picture {
        svg: diagram.svg(),
        grid_box: diagram.grid_box(),
        cells: rules.cells().map(content).collect(),
        key: diagram
            .key()
            .into_iter()
            .map(|(svg, words)| KeyItem { svg, words })
            .collect(),
    };
    Ok(picture.into_ts()?)
}

/// The key to the pictures of steps.
#[wasm_bindgen(js_name = stepKey)]
pub fn step_key(theme: Ts<Theme>) -> Result<Ts<Key>> {
    let item = |(svg, words): (String, &str)| KeyItem {
        svg: Some(svg),
        words: words.into(),
    };
    let key = Walkthrough::key(theme.to_rust()?.into());
    Ok(Key(key.into_iter().map(item).collect()).into_ts()?)
}
