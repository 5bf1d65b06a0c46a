//! What `solve`, `check`, `count` and `convert` print, and how they exit.

use serde_json::json;

use crate::running::pavane;
use crate::support::puzzles::{
    self, EXAMPLE, FOUR_SOLUTIONS, IMPOSSIBLE, SOLUTION, puzzle, random,
};

#[test]
fn each_record_gets_one_line_and_the_worst_status_wins() {
    let input = format!(
        "{EXAMPLE}\n{IMPOSSIBLE}\n{}\n{FOUR_SOLUTIONS}\n",
        &EXAMPLE[1..]
    );
    let check = pavane(&["check"], &input);
    assert_eq!(
        (check.lines(), check.code),
        (vec!["unique", "unsolvable", "invalid", "multiple"], 2)
    );
    assert_eq!(check.err, "pavane: stdin:3: 80 cells, expected 81\n");
    assert_eq!(
        pavane(&["count"], &input).lines(),
        ["1", "0", "invalid", "4"]
    );
    let solve = pavane(&["solve"], &input);
    assert_eq!(solve.lines()[..3], [SOLUTION, "unsolvable", "invalid"]);
    assert!(
        solve
            .err
            .contains("stdin:4: the puzzle has more than one solution")
    );
    assert!(
        !pavane(&["solve", "--quiet"], &input)
            .err
            .contains("more than one")
    );
}

#[test]
fn exit_statuses() {
    let (empty, dashes) = (".".repeat(81), EXAMPLE.replace('.', "-"));
    for (args, code) in [
        (&["solve", EXAMPLE][..], 0),
        (&["solve", &dashes], 0),
        (&["solve", &empty], 0),
        (&["count", IMPOSSIBLE], 0),
        (&["count", &empty, "--limit", "5"], 0),
        (&["solve", IMPOSSIBLE], 1),
        (&["check", FOUR_SOLUTIONS], 1),
        (&["solve"], 2),
        (&["solve", "no-such-file", EXAMPLE], 2),
        (&["solve", EXAMPLE, "--timeout", "nan"], 2),
        (&["solve", EXAMPLE, "--threads", "0"], 2),
        (
            &["count", &empty, "--engine", "dlx", "--timeout", "0.01"],
            3,
        ),
    ] {
        assert_eq!(pavane(args, "").code, code, "{args:?}");
    }
}

#[test]
fn json_objects() {
    let objects = |args: &[&str]| pavane(&[args, &["--format", "json"]].concat(), "").objects();
    assert_eq!(
        objects(&["solve", EXAMPLE]),
        [json!({"status": "unique", "puzzle": EXAMPLE, "solution": SOLUTION})]
    );
    assert_eq!(
        objects(&["solve", EXAMPLE, "--first"])[0]["status"],
        "solved"
    );
    assert_eq!(
        objects(&["count", FOUR_SOLUTIONS]),
        [json!({"status": "exact", "count": "4"})]
    );
    assert_eq!(
        objects(&["count", FOUR_SOLUTIONS, "--limit", "3"]),
        [json!({"status": "at-least", "count": "3"})]
    );
    assert_eq!(
        objects(&["check", &EXAMPLE[1..]]),
        [json!({"status": "invalid", "error": "80 cells, expected 81", "line": 1})]
    );
}

/// The output is sent in several pieces for each record, and the limit falls inside one.
#[test]
fn all_prints_the_librarys_listing_on_any_number_of_threads() {
    let grids = [0, 1, 2].map(|seed| puzzle(&puzzles::with_clues(21, &mut random(seed))));
    let listed = grids
        .iter()
        .flat_map(|grid| pavane::solutions(grid).take(2500));
    let expected: Vec<String> = listed.map(|grid| grid.to_string()).collect();
    assert_eq!(expected.len(), 7500);
    let input: String = grids.iter().map(|grid| format!("{grid}\n")).collect();
    for threads in ["1", "3"] {
        let done = pavane(
            &["solve", "--all", "--limit", "2500", "--threads", threads],
            &input,
        );
        assert!(done.lines() == expected);
    }
}

#[test]
fn all_lists_each_solution_once() {
    let all = pavane(&["solve", "--all", FOUR_SOLUTIONS], "");
    assert_eq!(
        all.lines()
            .into_iter()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        4
    );
    assert_eq!(
        pavane(
            &[
                "solve",
                "--all",
                "--limit",
                "2000",
                &".".repeat(81),
                EXAMPLE
            ],
            ""
        )
        .lines()[2000..],
        [SOLUTION]
    );
}

#[test]
fn clashes_are_named_and_a_flood_of_errors_is_summed_up() {
    assert_eq!(
        pavane(&["solve", &format!("{:.<81}", "11")], "").err,
        "pavane: argument:1: two 1s in row 1: r1c1 and r1c2\n"
    );
    let flood = pavane(&["check"], &format!("{}\n", &EXAMPLE[1..]).repeat(5000));
    assert_eq!((flood.lines().len(), flood.err.lines().count()), (5000, 21));
    assert!(flood.err.contains("5000 records could not be read"));
}

#[test]
fn threads_and_backends_change_no_byte() {
    let few: String = (0..200)
        .map(|seed| format!("{}\n", puzzle(&puzzles::assorted(&mut random(seed)))))
        .collect();
    let input = few.repeat(30);
    let one = pavane(&["solve", "--threads", "1"], &input);
    for other in [
        pavane(&["solve", "--threads", "5"], &input),
        pavane(&["solve", "--backend", "portable"], &input),
    ] {
        assert!(one.out == other.out && one.err == other.err);
    }
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    assert!(
        pavane(&["solve", "a\x1b[2Jb"], "")
            .err
            .starts_with("pavane: a\\u{1b}[2Jb: ")
    );
}

#[test]
fn the_manual_and_completions_name_the_flags() {
    assert!(pavane(&["man", "solve"], "").out.contains("\\-\\-first"));
    assert!(
        pavane(&["completions", "bash"], "")
            .out
            .contains("--threads")
    );
}
