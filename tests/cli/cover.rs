//! `pavane cover`.

use crate::running::pavane;
use crate::support::puzzles::EXAMPLE;

#[test]
fn covers_come_back_as_written() {
    let text = "A B 2:3|C | X Y\nA B X:0 Y:0\nA C X:1 Y:1\nB  X:1\nC Y:1\nX\n";
    let done = pavane(&["cover", "solve", "--all"], text);
    assert_eq!(
        (done.code, done.out.as_str()),
        (0, "A C X:1 Y:1\tB X:1\tC Y:1\n")
    );
    assert_eq!(
        done.err,
        "pavane: stdin:6: the option has no primary item, and is dropped\n"
    );
    assert_eq!(
        pavane(&["cover", "solve", "-f", "json"], text).objects()[0]["options"][1],
        "B X:1"
    );
}

#[test]
fn failures_have_their_statuses() {
    let none = pavane(&["cover", "solve"], "A B\nA\n");
    assert!(
        none.code == 1
            && none.out == "unsolvable\n"
            && none.err.contains("item B cannot be covered")
    );
    assert_eq!(pavane(&["cover", "count"], "A B\nA\n").code, 0);
    let bad = pavane(&["cover", "count"], "A\nA \x1b\n");
    assert_eq!(
        (bad.code, bad.err.as_str()),
        (2, "pavane: stdin:2: there is no item \"\\u{1b}\"\n")
    );
    let empty = pavane(&["convert", &".".repeat(81), "-f", "dlx"], "").out;
    let late = pavane(&["cover", "count", "--timeout", "0.05"], &empty);
    assert!(late.code == 3 && late.out.ends_with("+\n"));
    assert_eq!(
        pavane(&["cover", "solve", "--all", "--limit", "7"], &empty)
            .lines()
            .len(),
        7
    );
}

#[test]
fn a_sudokus_matrix_has_its_one_cover() {
    let matrix = pavane(&["convert", EXAMPLE, "-f", "dlx"], "").out;
    assert!(matrix.split_whitespace().all(|name| name.len() <= 8));
    assert_eq!(pavane(&["cover", "count"], &matrix).out, "1\n");
    assert_eq!(
        pavane(&["convert", EXAMPLE, EXAMPLE, "-f", "dlx"], "").code,
        2
    );
}
