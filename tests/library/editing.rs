//! Changing a puzzle, as an editor does.

use pavane::format::Reader;
use pavane::{DigitSet, Puzzle};
use serde_json::{Value, json};

use crate::fpuzzles::{read, written};
use crate::game::{cell, digits};

const SOLUTION: &str = "1234341221434321";

#[test]
fn marks_take_the_place_of_a_clue_or_of_other_marks() {
    let puzzle: Puzzle = "1234341221......".parse().unwrap();
    let marked = puzzle.with_marks(cell(11), digits("12")).unwrap();
    assert!(marked.has_marks() && marked.clues().get(cell(11)).is_none());
    let mut expected = puzzle.candidates();
    expected.set(cell(11), digits("12")).unwrap();
    assert_eq!(marked.candidates(), expected);
    assert_eq!(marked.to_text().parse::<Puzzle>().unwrap(), marked);

    let again = |text| marked.with_marks(cell(11), digits(text)).unwrap();
    assert_eq!(again("34").candidates().get(cell(11)), digits("34"));
    assert_eq!(again("1"), puzzle);
    assert_eq!(again("1234"), puzzle.with_clue(cell(11), None).unwrap());
}

#[test]
fn marks_limit_the_solutions() {
    let blank = read(4, json!({}));
    for (marks, solutions) in [("", 0), ("3", 72), ("13", 144), ("1234", 288)] {
        let puzzle = blank.with_marks(cell(23), digits(marks)).unwrap();
        assert_eq!(pavane::count(&puzzle).exact(), Some(solutions), "{marks}");
    }
}

#[test]
fn marks_keep_the_rules_and_the_caption_and_must_fit() {
    let fields = json!({"title": "T", "antiknight": true, "successMessage": "Yes"});
    let puzzle = read(4, fields);
    let marked = puzzle.with_marks(cell(44), digits("12")).unwrap();
    assert_eq!(
        (marked.rules(), marked.title()),
        (puzzle.rules(), Some("T"))
    );
    assert_eq!(written(&marked)["successMessage"], "Yes");
    assert!(puzzle.with_marks(cell(15), DigitSet::EMPTY).is_err());
    assert!(puzzle.with_marks(cell(11), digits("15")).is_err());
}

fn states_solution(puzzle: &Puzzle) -> bool {
    let text = written(puzzle).to_string();
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    record.stated_solution().is_some()
}

/// A document that had the fields `with` becomes one that only ever had those `without`.
fn assert_becomes(with: Value, without: Value) {
    let puzzle = read(4, with);
    let bare = puzzle.clone().without_stated_solution();
    assert!(states_solution(&puzzle) && !states_solution(&bare));
    assert_eq!(written(&bare), written(&read(4, without)));
}

#[test]
fn a_stated_solution_goes_from_any_place_and_leaves_nothing_behind() {
    let on_cage = format!("solution: {SOLUTION}");
    for with in [
        json!({"solution": SOLUTION}),
        json!({"solution": "1234"}),
        json!({"metadata": {"solution": SOLUTION}}),
        json!({"cage": [{"value": on_cage}]}),
        json!({"cage": [{"value": on_cage, "cells": ["R1C1"]}]}),
    ] {
        assert_becomes(with, json!({}));
    }
}

#[test]
fn all_but_the_stated_solution_is_kept() {
    let without = json!({
        "title": "T", "author": "A", "ruleset": "R", "antiknight": true, "successMessage": "Yes",
        "metadata": {"source": "a book"},
        "cage": [{"value": "msgcorrect: Well done"}],
        "text": [{"value": "solution: see the back page", "cells": ["R1C1"]}],
    });
    let mut with = without.clone();
    with["solution"] = SOLUTION.into();
    with["metadata"]["solution"] = SOLUTION.into();
    let cages = with["cage"].as_array_mut().unwrap();
    cages.push(json!({"value": format!("solution: {SOLUTION}")}));
    assert_becomes(with, without);
}

#[test]
fn a_puzzle_that_states_no_solution_stays_as_it_is() {
    let captioned = read(4, json!({})).with_caption("T", "A", "R");
    for puzzle in [
        captioned,
        read(4, json!({"metadata": {"source": "a book"}})),
    ] {
        assert_eq!(
            written(&puzzle.clone().without_stated_solution()),
            written(&puzzle)
        );
    }
}
