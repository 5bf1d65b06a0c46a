//! `pavane pack`.

use crate::running::{Outcome, pavane};

const DOMINOES: &str = "board 4x4\npiece D 1x2 any\n";

fn pack(arguments: &str, input: &str) -> Outcome {
    let arguments: Vec<&str> = ["pack"].into_iter().chain(arguments.split(' ')).collect();
    pavane(&arguments, input)
}

#[test]
fn packings_are_listed_in_each_format() {
    assert_eq!(pack("solve --all", DOMINOES).lines().len(), 36);
    assert_eq!(pack("solve --all --distinct", DOMINOES).lines().len(), 9);
    let svg = pack("solve --all --limit 3 -f svg", DOMINOES).out;
    assert_eq!(svg.matches(">D</text>").count(), 3 * 8);
    let tower = "board 1x1x2\npiece \u{202e} 1x2\n";
    assert_eq!(pack("solve", tower).out, "\u{202e} r1c1l1 r1c1l2\n");
    assert_eq!(
        pack("solve -f json", tower).objects()[0]["pieces"][0]["cells"][1],
        serde_json::json!({"row": 1, "col": 1, "layer": 2})
    );
    let pretty = pack("solve -f pretty --color always", tower).out;
    assert!(pretty.contains("\x1b[") && !pretty.contains('\u{202e}'));
}

#[test]
fn each_outcome_has_its_status() {
    let odd = "board 3x3\npiece D 1x2 4\n";
    for (arguments, input, code, out, err) in [
        ("solve", odd, 1, "unsolvable\n", "the board has 9 cells"),
        ("solve -f svg", odd, 1, "", "there is no packing"),
        ("count", odd, 0, "0\t0\n", "the board has 9 cells"),
        ("count --limit 20", DOMINOES, 0, "20+\t3+\n", ""),
        ("count", "board\n#?", 2, "invalid\n", "stdin:2: column 2"),
        ("solve -f svg", "board\n#?", 2, "", "stdin:2: column 2"),
    ] {
        let done = pack(arguments, input);
        assert_eq!((done.code, done.out.as_str()), (code, out), "{arguments}");
        assert!(done.err.contains(err), "{}", done.err);
    }
    let late = pack(
        "count --timeout 0.02",
        "board 10x10\npieces pentominoes any",
    );
    assert!(late.code == 3 && late.out.ends_with("+\n"));
}
