//! `generate`, `minimize`, `canon`, `dedupe`, and printing.

use std::fs;

use crate::running::pavane;
use crate::support::puzzles::{EXAMPLE, FOUR_SOLUTIONS, INKALA, SOLUTION};

fn reversed(line: &str) -> String {
    line.chars().rev().collect()
}

#[test]
fn a_run_tells_its_seed_and_can_be_repeated() {
    let [first, second] =
        [(); 2].map(|()| pavane(&["generate", "-n", "700", "--threads", "1"], ""));
    assert_ne!(first.out, second.out);
    let seed = first.err.split(' ').nth(2).unwrap();
    assert_eq!(
        pavane(
            &[
                "generate",
                "-n",
                "690",
                "--skip",
                "10",
                "--seed",
                seed,
                "--threads",
                "3"
            ],
            ""
        )
        .lines(),
        first.lines()[10..]
    );
    let object = &pavane(&["generate", "--seed", seed, "-f", "json"], "").objects()[0];
    assert_eq!(
        (object["puzzle"].as_str(), object["seed"].as_str()),
        (Some(first.lines()[0]), Some(seed))
    );
    let table = pavane(&["generate", "-n", "3", "-f", "csv"], "").out;
    assert_eq!(pavane(&["check"], &table).out, "unique\n".repeat(3));
}

#[test]
fn a_request_that_cannot_be_met_ends_the_run_once() {
    let done = pavane(
        &[
            "generate",
            "-n",
            "100000",
            "--seed",
            "1",
            "--clues",
            "17",
            "--attempts",
            "50",
        ],
        "",
    );
    assert_eq!(
        (done.code, done.out.as_str(), done.err.lines().count()),
        (2, "", 1)
    );
}

#[test]
fn minimize_and_canon_answer_each_record() {
    let done = pavane(&["minimize"], &format!("{SOLUTION}\n{FOUR_SOLUTIONS}\n"));
    assert_eq!((done.code, done.lines()[1]), (1, "multiple"));
    assert_eq!(pavane(&["solve", done.lines()[0]], "").out.trim(), SOLUTION);
    let forms = pavane(
        &["canon", EXAMPLE, &reversed(EXAMPLE), "1..............."],
        "",
    );
    assert_eq!(
        (forms.lines()[0], forms.lines()[2], forms.code),
        (forms.lines()[1], "unsupported", 1)
    );
}

#[test]
fn dedupe_keeps_records_as_they_were() {
    let framed = |line: &str| {
        let rows: String = (0..9)
            .map(|row| format!("|{}|\n", &line[9 * row..][..9]))
            .collect();
        format!("Grid\n+---------+\n{rows}+---------+\n")
    };
    type Shape<'a> = &'a dyn Fn(&str) -> String;
    let shapes: [(&str, Shape); 5] = [
        ("", &|line| format!("id7 {} # x\n", line.replace('.', "0"))),
        ("", &|line| format!("{line},3.4\n")),
        ("\"Id\";puzzle\n", &|line| format!("\"a\nb\";{line}\n")),
        ("", &|line| {
            format!("{{\"id\": 1.50, \"puzzle\": \"{line}\"}}\n")
        }),
        ("", &framed),
    ];
    for (heading, shape) in shapes {
        let input = [EXAMPLE, &reversed(EXAMPLE), INKALA, EXAMPLE]
            .map(shape)
            .concat();
        assert_eq!(
            pavane(&["dedupe"], &format!("{heading}{input}")).out,
            format!("{heading}{}{}", shape(EXAMPLE), shape(INKALA))
        );
    }
}

#[test]
fn dedupe_finds_the_overlap_of_two_sets() {
    let folder = tempfile::tempdir().unwrap();
    let (path, test) = (
        folder.path().join("train"),
        format!("{INKALA}\n{}\n", reversed(EXAMPLE)),
    );
    fs::write(&path, EXAMPLE).unwrap();
    let train = path.to_str().unwrap();
    let done = pavane(&["dedupe", "--against", train], &test);
    assert!(
        done.lines() == [INKALA]
            && done
                .err
                .starts_with(&format!("pavane: stdin:2: equivalent to {train}:1\n"))
    );
    assert_eq!(
        pavane(&["dedupe", "--against", train, "--overlap"], &test).lines(),
        [reversed(EXAMPLE)]
    );
    assert_eq!(
        pavane(&["dedupe", "--against", train, "-f", "json"], &test).objects()[1]["status"],
        "overlap"
    );
    assert_eq!(
        pavane(&["dedupe", "--against", train, "-o", train], &test).code,
        2
    );
}

#[test]
fn a_bad_record_does_not_spoil_a_document() {
    for format in ["svg", "opensudoku"] {
        let done = pavane(
            &["convert", "-f", format],
            &format!("{EXAMPLE}\n{}\n{INKALA}", &EXAMPLE[1..]),
        );
        assert!(
            done.code == 2 && done.out.starts_with('<') && !done.out.contains("invalid"),
            "{}",
            done.out
        );
    }
    assert_eq!(pavane(&["convert", EXAMPLE, "--solutions"], "").code, 2);
    assert_eq!(pavane(&["generate", "-n", "0", "-f", "pdf"], "").code, 2);
    for input in [
        format!("id,puzzle\n1,{EXAMPLE}\n2,123\n"),
        format!("{EXAMPLE}\n{} # id\n", &INKALA[1..]),
    ] {
        let done = pavane(&["dedupe"], &input);
        assert_eq!((done.code, done.out), (2, input));
    }
}
