//! A setter's changes to a puzzle.

use pavane::format::Reader;
use pavane::{Cell, Constraint, Digit, House, Puzzle, Rule, Rules, RulesBuilder};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::shape::{Shape, digits};
use crate::values::Result;

/// One change to a puzzle. It is made on the cells that are picked.
#[derive(Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Edit {
    /// Writes a clue, or with `null` takes clues and given pencil marks out.
    Clue {
        #[tsify(type = "number | null")]
        digit: Option<Digit>,
    },
    Marks {
        numbers: Vec<u32>,
    },
    /// Makes the cells a region, and takes them from those that they were in.
    Region,
    NoRegion,
    /// Has boxes of so many rows in place of all regions.
    Boxes {
        rows: usize,
    },
    /// Turns a rule that has a name on or off.
    Switch {
        rule: String,
        on: bool,
    },
    /// It takes the place of one of its kind on the same cells.
    Draw {
        shape: Shape,
        numbers: Vec<u32>,
    },
    /// Removes those of a kind that touch the cells.
    Erase {
        shape: Shape,
    },
    /// Removes a constraint by its place among all.
    Remove {
        index: usize,
    },
    /// Replaces those of the setter's words that are given.
    Caption {
        #[tsify(optional)]
        title: Option<String>,
        #[tsify(optional)]
        author: Option<String>,
        #[tsify(optional)]
        rules_text: Option<String>,
    },
}

/// The puzzle of this size with nothing given.
#[wasm_bindgen]
pub fn blank(size: usize) -> Result<String> {
    Ok(Puzzle::blank(Rules::builder(size).build()?).to_text())
}

/// The puzzle after a change. It throws the library's reason if that makes no sense.
#[wasm_bindgen]
pub fn edit(puzzle: &str, cells: Vec<String>, change: Ts<Edit>) -> Result<String> {
    let record = Reader::new(puzzle.as_bytes()).single()?;
    let edited = apply(
        record.puzzle().clone(),
        &parse_cells(&cells)?,
        change.to_rust()?,
    )?;
    Ok(match record.stated_solution() {
        Some(Ok(stated)) if !edited.is_solved_by(stated) => {
            edited.without_stated_solution().to_text()
        }
        _ => edited.to_text(),
    })
}

pub fn parse_cells(names: &[String]) -> Result<Vec<Cell>> {
    names.iter().map(|name| Ok(name.parse()?)).collect()
}

fn apply(puzzle: Puzzle, cells: &[Cell], change: Edit) -> Result<Puzzle> {
    let (rules, size) = (puzzle.rules().clone(), puzzle.rules().size());
    let changed = match change {
        Edit::Clue { digit } => {
            return Ok(cells
                .iter()
                .try_fold(puzzle, |puzzle, &cell| puzzle.with_clue(cell, digit))?);
        }
        Edit::Marks { numbers } => {
            let marks = digits(&numbers)?.into_iter().collect();
            return Ok(cells
                .iter()
                .try_fold(puzzle, |puzzle, &cell| puzzle.with_marks(cell, marks))?);
        }
        Edit::Caption {
            title,
            author,
            rules_text,
        } => {
            let words = |new: Option<String>, old: Option<&str>| {
                new.unwrap_or_else(|| old.unwrap_or_default().into())
            };
            let title = words(title, puzzle.title());
            let author = words(author, puzzle.author());
            let rules_text = words(rules_text, puzzle.rules_text());
            return Ok(puzzle.with_caption(&title, &author, &rules_text));
        }
        // The library numbers regions from 1, so 0 is a new one.
        Edit::Region => relabelled(&rules, cells, Some(0)),
        Edit::NoRegion => relabelled(&rules, cells, None),
        Edit::Boxes { rows } => rules.to_builder().boxes(rows, size / rows.max(1)),
        Edit::Switch { rule, on: true } => rules.to_builder().rule(rule.parse()?),
        Edit::Switch { rule, on: false } => {
            let parts = parts_of(&rules, rule.parse()?);
            without(&rules, |_, old| parts.contains(old))
        }
        Edit::Draw { shape, numbers } => {
            let drawn = shape.draw(bare(&rules), cells, &numbers, size)?.build()?;
            let places = Vec::from_iter(drawn.constraints().iter().map(|new| new.cells(size)));
            let rest = without(&rules, |_, old| {
                shape.is_kind_of(old) && places.contains(&old.cells(size))
            });
            (drawn.constraints().iter().cloned()).fold(rest, RulesBuilder::constraint)
        }
        Edit::Erase { shape } => without(&rules, |_, old| {
            shape.is_kind_of(old) && old.cells(size).iter().any(|cell| cells.contains(cell))
        }),
        Edit::Remove { index } => without(&rules, |place, _| place == index),
    };
    Ok(puzzle.with_rules(changed.build()?)?)
}

/// The constraints that a named rule stands for on this grid: none if it cannot apply.
pub fn parts_of(rules: &Rules, rule: Rule) -> Vec<Constraint> {
    let alone = bare(rules).rule(rule).build();
    alone.map_or(Vec::new(), |alone| alone.constraints().to_vec())
}

fn label(rules: &Rules, cell: Cell) -> Option<usize> {
    match rules.region(cell)? {
        House::Box(number) | House::Region(number) => Some(number),
        _ => None,
    }
}

fn relabelled(rules: &Rules, cells: &[Cell], new: Option<usize>) -> RulesBuilder {
    let label = |cell| {
        if cells.contains(&cell) {
            new
        } else {
            label(rules, cell)
        }
    };
    rules.to_builder().regions(rules.cells().map(label))
}

/// The same regions, with no constraint.
fn bare(rules: &Rules) -> RulesBuilder {
    Rules::builder(rules.size()).regions(rules.cells().map(|cell| label(rules, cell)))
}

fn without(rules: &Rules, goes: impl Fn(usize, &Constraint) -> bool) -> RulesBuilder {
    let mut rest = bare(rules);
    for (index, constraint) in rules.constraints().iter().enumerate() {
        if !goes(index, constraint) {
            rest = rest.constraint(constraint.clone());
        }
    }
    rest
}
