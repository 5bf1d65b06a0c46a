//! A setter's f-puzzles document, through each command.

use serde_json::{Value, json};

use crate::running::pavane;
use crate::support::puzzles::{EXAMPLE, FOUR_SOLUTIONS, SOLUTION};

/// A 4x4 with these clues and further fields.
fn document(clues: &str, mut fields: Value) -> String {
    let cell = |c: char| {
        c.to_digit(10)
            .map_or(json!({}), |value| json!({"value": value, "given": true}))
    };
    let cells: Vec<Value> = format!("{clues:.<16}").chars().map(cell).collect();
    fields["grid"] = cells.chunks(4).collect();
    fields.to_string()
}

const UNIQUE: &str = "12343412214343..";

#[test]
fn every_answer_warns_of_a_drawing() {
    let input = document(
        UNIQUE,
        json!({"ruleset": "Words.", "circle": [{"cells": ["R1C2"]}]}),
    );
    for command in [
        "check",
        "solve",
        "count",
        "minimize",
        "convert",
        "explain",
        "hint",
        "rate",
        "canon",
        "dedupe",
        "candidates",
    ] {
        let done = pavane(&[command, "--format", "json"], &input);
        let warnings = done.objects()[0]["warnings"].clone();
        assert_eq!(
            (&warnings[0]["kind"], &warnings[1]),
            (&json!("drawings"), &Value::Null),
            "{command}"
        );
        assert_eq!(
            done.err.matches("1 circle (at r1c2)").count(),
            1,
            "{command}"
        );
        assert!(!done.err.contains("in words"), "{command}");
    }
    assert_eq!(pavane(&["check", "--quiet"], &input).err, "");
}

#[test]
fn rules_text_is_told_of_once_where_the_puzzle_is_not_unique() {
    let input = document("1234", json!({"ruleset": "Words."}));
    let commands: [&[&str]; 9] = [
        &["check"],
        &["check", "--why"],
        &["solve"],
        &["solve", "--all"],
        &["count"],
        &["minimize"],
        &["explain"],
        &["explain", "--no-guess"],
        &["hint"],
    ];
    for command in commands {
        for format in ["json", "line", "pretty"] {
            let done = pavane(&[command, &["--format", format]].concat(), &input);
            assert_eq!(
                done.err.matches("only in words").count(),
                1,
                "{command:?} {format}"
            );
            if format == "json" {
                assert_eq!(done.objects()[0]["warnings"][0]["kind"], "rules-in-words");
            }
        }
    }
    let printed = pavane(&["convert", "--format", "svg", "--solutions"], &input);
    assert_eq!(printed.err.matches("only in words").count(), 1);
}

#[test]
fn a_wrong_stated_solution_is_reported_and_never_taken() {
    let input = document(UNIQUE, json!({"solution": "1234341221434312"}));
    let check = pavane(&["check"], &input);
    assert_eq!(
        (check.lines(), check.code),
        (vec!["unique\twrong-solution"], 1)
    );
    let solve = pavane(&["solve", "--format", "json"], &input);
    let answer = json!({"status": "unique", "puzzle": UNIQUE, "solution": "1234341221434321", "stated_solution": "wrong"});
    assert_eq!((solve.objects(), solve.code), (vec![answer], 0));
    for err in [
        check.err,
        solve.err,
        pavane(&["convert", "--format", "fpuzzles"], &input).err,
    ] {
        assert!(
            err.contains("stdin:1: the stated solution is wrong: two 1s in column 3"),
            "{err}"
        );
    }
}

#[test]
fn a_link_takes_the_solution_of_a_table() {
    let table = format!("puzzle,solution\n{EXAMPLE},{SOLUTION}\n");
    let link = pavane(&["convert", "--format", "fpuzzles-link"], &table).out;
    let check = pavane(&["check", link.trim(), "--format", "json"], "");
    assert_eq!(check.objects()[0]["stated_solution"], "right");
}

#[test]
fn minimize_keeps_the_rules_or_says_that_it_cannot() {
    let thermometer = json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]);
    let input = document(UNIQUE, json!({"title": "Warm", "thermometer": thermometer}));
    let kept = &pavane(&["minimize", "--format", "fpuzzles"], &input).objects()[0];
    assert_eq!(
        (&kept["title"], &kept["thermometer"]),
        (&json!("Warm"), &thermometer)
    );
    assert_eq!(kept["grid"][0], json!([{}, {}, {}, {}]));
    assert!(
        pavane(&["minimize"], &input)
            .err
            .contains("cannot hold the puzzle's rules")
    );
}

#[test]
fn a_short_link_needs_no_scheme_as_an_argument() {
    let done = pavane(&["check", "sudokupad.app/abc123"], "");
    assert_eq!((done.lines(), done.code), (vec!["invalid"], 2));
    assert!(done.err.contains("short SudokuPad link"));
    assert!(
        pavane(&["check", "my.app/gone.txt"], "")
            .err
            .starts_with("pavane: my.app/gone.txt:")
    );
}

#[test]
fn the_prompt_minds_a_setters_rules() {
    let input = document(
        "",
        json!({"ruleset": "Words.", "thermometer": [{"lines": [["R1C1", "R1C2"]]}]}),
    );
    let script = "count solutions\nset value 11 = 3\nis it stuck\nset value 12 = 1\nis it stuck\n";
    let out = pavane(&["repl", &input], script).out;
    assert!(
        out.contains("Solutions: 144\nNote: the puzzle has rules text"),
        "{out}"
    );
    assert!(out.contains("\nNo\n") && out.ends_with("\nYes\n"), "{out}");
    assert!(
        out.contains("the thermometer from r1c1 to r1c2 cannot hold"),
        "{out}"
    );
}

#[test]
fn a_matrix_past_its_limit_is_refused_by_its_rule() {
    // Unlike weights leave the sum very many subtotals.
    let cells = Vec::from_iter((0..60).map(|i| format!("R{}C{}", 1 + i / 25, 1 + i % 25)));
    let weights = Vec::from_iter((0..60).map(|i| i * 7919 % 9973 - 4986));
    let rule =
        json!({"version": 1, "name": "wide", "cells": cells, "weights": weights, "total": 7});
    let input = json!({"grid": vec![vec![json!({}); 25]; 25], "pavane-custom": [rule]}).to_string();
    let convert = pavane(&["convert", "--format", "dlx"], &input);
    assert_eq!((convert.code, &*convert.out), (2, ""));
    assert!(
        convert.err.contains("stdin:1: the rule \"wide\""),
        "{}",
        convert.err
    );
    let count = pavane(
        &["count", "--estimate", "--engine", "dlx", "--format", "json"],
        &input,
    );
    let answer = &count.objects()[0];
    assert_eq!(
        (count.code, &answer["status"], &answer["line"]),
        (2, &json!("invalid"), &json!(1))
    );
    assert!(answer["error"].as_str().unwrap().contains("\"wide\""));
}

fn cage(cells: &[&str], sum: u32) -> Value {
    json!({"cells": cells, "value": sum.to_string()})
}

fn places(cells: &[(u8, u8)]) -> Value {
    let place = |&(row, col)| json!({"row": row, "col": col});
    cells.iter().map(place).collect()
}

#[test]
fn why_names_the_wrong_cage_and_a_contradiction() {
    let cages = [cage(&["R1C1", "R1C2"], 4), cage(&["R4C3", "R4C4"], 3)];
    let input = document(UNIQUE, json!({"killercage": cages}));
    let done = pavane(&["check", "--why", "--format", "json"], &input);
    let wrong = json!([{
        "kind": "killercage",
        "cells": places(&[(1, 1), (1, 2)]),
        "text": "the cage of 4 at r1c1",
    }]);
    let report = &done.objects()[0];
    assert_eq!((done.code, &report["suspect_rules"]), (1, &wrong));
    assert_eq!(
        report["contradiction"],
        json!({"clues": [{"row": 1, "col": 2, "digit": 2}], "rules": wrong, "marks": [], "irreducible": true})
    );
    let shown = pavane(&["check", "--format", "pretty"], &input).out;
    assert!(
        shown.contains("Only removing the cage of 4 at r1c1"),
        "{shown}"
    );
}

#[test]
fn why_tells_where_two_solutions_differ() {
    let done = pavane(
        &["check", "--why", "--format", "json", "12343412.1.3.3.1"],
        "",
    );
    let differences = &done.objects()[0]["differences"];
    assert_eq!(*differences, places(&[(3, 1), (3, 3), (4, 1), (4, 3)]));
}

#[test]
fn a_rule_that_is_spare_is_listed_and_can_be_dropped() {
    let cages = [cage(&["R1C1", "R1C2"], 3), cage(&["R3C1", "R3C2"], 3)];
    let input = document("12343412.1.3.3.1", json!({"killercage": cages}));
    let report = &pavane(&["check", "--spare", "--format", "json"], &input).objects()[0];
    assert_eq!(report["spare_rules"].as_array().unwrap().len(), 1);
    assert_eq!(report["spare_rules"][0]["cells"], places(&[(1, 1), (1, 2)]));
    assert_eq!(report["minimal"], false);

    let minimize = [
        "minimize",
        "--drop-rules",
        "--seed",
        "3",
        "--format",
        "fpuzzles",
    ];
    let minimal = pavane(&minimize, &input).out;
    assert_eq!(
        pavane(&["check", "--spare"], &minimal).out,
        "unique\tminimal\n"
    );
}

#[test]
fn candidates_are_a_sukaku_that_reads_back() {
    let sukaku = pavane(&["candidates", FOUR_SOLUTIONS], "").out;
    assert_eq!(sukaku.trim_end().len(), 729);
    assert_eq!(pavane(&["count"], &sukaku).out, "4\n");
    let none = pavane(&["candidates", "11.............."], "");
    assert_eq!((none.code, none.out.as_str()), (0, "unsolvable\n"));
}

#[test]
fn counts_that_run_out_of_time_are_lower_bounds() {
    let empty = ".".repeat(256);
    let run = |format| {
        pavane(
            &[
                "candidates",
                "--counts",
                "--timeout",
                "0.2",
                "-f",
                format,
                &empty,
            ],
            "",
        )
    };
    let done = run("json");
    let report = &done.objects()[0];
    assert_eq!((done.code, &report["status"]), (3, &json!("timeout")));
    let [confirmed, unknown] = ["candidates", "unknown"].map(|key| report[key].as_array().unwrap());
    assert_eq!(confirmed.len() + unknown.len(), 4096);
    assert!(
        confirmed
            .iter()
            .chain([report])
            .all(|counted| counted["at_least"] == true)
    );
    assert!(run("line").out.starts_with("timeout\tconfirmed: "));
}
