//! The lists that must have every kind of constraint, and that no compiler checks.

use std::collections::BTreeSet;

use pavane::{Constraint, Puzzle, Rule};

use crate::fpuzzles::{samples, written};
use crate::pictures::{blank, one_of_each};
use crate::support::mixes::Mix;
use crate::support::setter::Kind;

/// A mix has no room for its kind now and then, but not this often running.
const ROUNDS: usize = 8;

/// The kinds that the library's own builder methods make, which have tests of their own.
const BUILT: [&str; 3] = ["extraregion", "killercage", "pavane-custom"];

/// A row of the table of kinds.
struct Row {
    key: &'static str,
    noun: &'static str,
    /// Whether it holds throughout the grid, and so has no cells and no picture.
    is_named: bool,
}

/// The table is private, and so is read from its source.
fn table() -> Vec<Row> {
    let source = include_str!("../../src/board/constraint/kind.rs");
    let rows = source.split_once("\nkinds! {").unwrap().1;
    let rows = rows.split_once("\n}").unwrap().0.split("\";");
    let row = |text: &'static str| {
        let [name, key, _, noun, ..] = Vec::from_iter(text.split('"'))[..] else {
            return None;
        };
        let is_named = name.trim().parse::<Rule>().is_ok();
        (!key.is_empty()).then_some(Row {
            key,
            noun,
            is_named,
        })
    };
    let table: Vec<Row> = rows.filter_map(row).collect();
    assert!(table.len() > 40, "the table of kinds was not understood");
    table
}

fn assert_has(place: &str, has: impl Fn(&Row) -> bool) {
    let missing = table().into_iter().filter(|row| !has(row));
    let missing: Vec<&str> = missing.map(|row| row.key).collect();
    assert!(missing.is_empty(), "{place} lacks {missing:?}");
}

fn keys(puzzles: impl Iterator<Item = Puzzle>) -> BTreeSet<String> {
    let keys = |puzzle| Vec::from_iter(written(&puzzle).as_object().unwrap().keys().cloned());
    puzzles.flat_map(keys).collect()
}

#[test]
fn the_random_mixes_have_every_kind() {
    let kinds = Kind::all();
    let seeds = 0..(ROUNDS * kinds.len()) as u64;
    let drawn = keys(seeds.map(|seed| Mix::small(seed).puzzle));
    assert_has("`Kind::all` in tests/support/setter.rs", |row| {
        drawn.contains(row.key)
    });
    // The negative rules share one key.
    for &rule in Rule::ALL {
        let constraint = Constraint::Named(rule);
        let is_shorthand = blank([constraint.clone()]).rules().constraints() != [constraint];
        assert!(is_shorthand || kinds.contains(&Kind::Named(rule)), "{rule}");
    }
    for kind in kinds {
        if let Kind::Named(rule) = kind {
            assert!(Rule::ALL.contains(&rule), "`Rule::ALL` lacks {rule}");
        }
    }
}

#[test]
fn every_kind_has_a_sample_entry() {
    let samples = samples();
    assert_has("`samples` in tests/library/fpuzzles.rs", |row| {
        row.is_named || BUILT.contains(&row.key) || samples.iter().any(|one| one.0 == row.key)
    });
}

#[test]
fn every_kind_has_a_sample_picture() {
    let drawn = keys(one_of_each().into_iter().map(|one| blank([one])));
    assert_has("`one_of_each` in tests/library/pictures.rs", |row| {
        row.is_named || BUILT.contains(&row.key) || drawn.contains(row.key)
    });
}

#[test]
fn the_docs_have_every_kind() {
    let lists = |page: &str, row: &Row| {
        let mut rows = page.lines().filter(|line| line.starts_with('|'));
        rows.any(|line| line.contains(&format!("`{}`", row.key)))
    };
    assert_has("docs/variants.md", |row| {
        row.key == "pavane-custom" || lists(include_str!("../../docs/variants.md"), row)
    });
    assert_has("docs/fpuzzles.md", |row| {
        lists(include_str!("../../docs/fpuzzles.md"), row)
    });
    let page = include_str!("../../docs/printing.md").to_lowercase();
    let drawings = page.split_once("| drawn as |").unwrap().1;
    assert_has("docs/printing.md", |row| {
        let name = row.noun.split(' ').next().unwrap().to_lowercase();
        let mut drawn = drawings.lines().filter_map(|line| line.split('|').nth(1));
        row.is_named || drawn.any(|names| names.contains(&name))
    });
}
