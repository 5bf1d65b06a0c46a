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

const ROSTER: &str = include_str!("../../examples/roster.csv");

#[test]
fn the_cheapest_covers_come_after_their_costs() {
    let cheapest =
        |more: &[&str], text| pavane(&[&["cover", "solve", "--cheapest"], more].concat(), text);
    assert_eq!(cheapest(&[], ROSTER).out, "290\tCy\tDee\n");
    let all = cheapest(&["--limit", "9"], ROSTER);
    assert_eq!(
        (all.code, all.lines()),
        (0, vec!["290\tCy\tDee", "320\tAda\tBen"])
    );
    assert_eq!(
        cheapest(&["-f", "json"], "A B\nA B |9\nA |3\nB |4\n")
            .out
            .trim_end(),
        r#"{"status":"solved","options":["A |3","B |4"],"cost":7,"lower_bound":7}"#
    );
    let none = cheapest(&[], "A B\nA |1\n");
    assert_eq!((none.code, none.out.as_str()), (1, "unsolvable\n"));
    assert!(cheapest(&[], "A\nA\n").err.contains("no option has a cost"));
    for flags in [&["--all"][..], &["--shard", "1/2"]] {
        assert_eq!(cheapest(flags, ROSTER).code, 2);
    }
    assert_eq!(pavane(&["cover", "solve", "--limit", "2"], ROSTER).code, 2);
}

#[test]
fn a_timeout_leaves_the_best_so_far() {
    // Pairing off 61 people leaves one over, which no price on a person can show.
    let mut text = (0..61).map(|one| format!("p{one} ")).collect::<String>() + "\n";
    for one in 0..61 {
        text += &format!("p{one} |1000\n");
        text.extend((0..one).map(|other| format!("p{one} p{other} |2\n")));
    }
    let arguments = ["cover", "solve", "--cheapest", "--timeout", "1"];
    let done = pavane(&arguments, &text);
    assert_eq!((done.code, done.lines()[1]), (3, "timeout"));
    assert!(
        done.err.contains("the best so far costs 1060"),
        "{}",
        done.err
    );
    let [best] = &pavane(&[&arguments[..], &["-f", "json"]].concat(), &text).objects()[..] else {
        panic!("one object was expected");
    };
    assert!(best["status"] == "timeout" && best["cost"] == 1060);
    assert!((1..1060).contains(&best["lower_bound"].as_u64().unwrap()));
}

#[test]
fn the_format_goes_by_the_flag_then_the_extension_then_the_content() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pairs.csv");
    std::fs::write(&path, "1 0\n0 1\n").unwrap();
    let path = path.to_str().unwrap();
    assert_eq!(pavane(&["cover", "solve", path], "").out, "row 1\trow 2\n");
    assert_eq!(
        pavane(&["cover", "solve", path, "--from", "dlx"], "").out,
        "0 1\n"
    );
    let piped = pavane(&["cover", "solve"], "1 0\n0 1\n");
    assert!(piped.out == "0 1\n" && piped.err.contains("--from matrix"));
}
