//! The prompt, fed by a pipe.

use proptest::prelude::*;

use crate::running::{Outcome, pavane};
use crate::support::puzzles::{EXAMPLE, FOUR_SOLUTIONS, INKALA, SOLUTION};
use crate::support::seeded;

pub fn script(puzzle: &str, commands: &str) -> Outcome {
    pavane(
        &["repl"],
        &format!("init grid {puzzle}\n{}\n", commands.replace("; ", "\n")),
    )
}

/// The lines that scripts may rely on.
pub fn replies(outcome: &Outcome) -> Vec<&str> {
    outcome
        .out
        .lines()
        .filter(|line| matches!(*line, "Yes" | "No") || line.ends_with(" unsolved cells"))
        .collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn as_many_rewinds_as_commands_give_back_the_start(commands in prop::collection::vec(
        "(set value|remove value|use hint) [0-9]{2} = [1-9]{1,3}|use (only choice|naked twins|brute force)|reset grid\
         |redo|rewind grid|init grid 1[0]{80}|nonsense",
        0..10,
    )) {
        let look = "show grid; show hint history; is it stuck";
        let outcome = script(EXAMPLE, &format!("{look}; {}; {}{look}", commands.join("; "), "rewind grid; ".repeat(commands.len())));
        let (lines, echo, looked) = (outcome.lines(), 13, 16);
        prop_assert_eq!(&lines[echo..][..looked], &lines[lines.len() - looked..]);
    }
}

#[test]
fn a_mistake_says_what_was_expected_and_changes_nothing() {
    for (command, expected) in [
        ("set value 03 = 7", "expected a cell such as 23 or r2c3"),
        ("set value 23 = 0", "expected digits from 1 to 9"),
        ("remove value 11", "expected a cell, `=` and digits"),
        ("set value 14 = 2", "r1c4 is a clue"),
        ("use olny choice", "did you mean `use only choice`?"),
        ("undo", "did you mean `rewind grid`?"),
        ("init grid 12x", "not 'x'"),
        (&format!("init grid {SOLUTION}1"), "82 cells, expected 81"),
    ] {
        let outcome = script(EXAMPLE, &format!("{command}; show unsolved count"));
        assert!(
            outcome.err.starts_with("pavane: stdin:2: ") && outcome.err.contains(expected),
            "{}",
            outcome.err
        );
        assert_eq!(
            (replies(&outcome), outcome.code),
            (vec!["59 unsolved cells"], 2)
        );
    }
}

#[test]
fn a_framed_grid_can_be_pasted_and_case_does_not_matter() {
    let framed = pavane(&["convert", EXAMPLE, "--format", "pretty"], "").out;
    let outcome = script(
        &format!("\n{framed}"),
        "SET  Value R2C1=9; show unsolved count",
    );
    assert_eq!(
        (replies(&outcome), outcome.code),
        (vec!["56 unsolved cells"], 0)
    );
}

#[test]
fn a_full_grid_with_a_conflict_is_solved_but_not_correct() {
    let outcome = script(
        &SOLUTION.replacen('6', "7", 1),
        "is it solved; is it stuck; is it correct",
    );
    assert_eq!(replies(&outcome), ["Yes", "Yes", "No"]);
}

#[test]
fn brute_force_tells_of_none_or_many_and_can_be_watched() {
    assert!(
        script(FOUR_SOLUTIONS, "use brute force")
            .out
            .contains("more than one solution")
    );
    assert!(
        script(EXAMPLE, "remove value 11 = 6; use brute force")
            .out
            .contains("no solution")
    );
    let watched = script(INKALA, "set debug on; use brute force; is it correct");
    assert!(
        ["Guess r", "Backtrack: r", ", which r", "\nYes\n"]
            .iter()
            .all(|part| watched.out.contains(part))
    );
}

#[test]
fn naked_twins_remove_their_digits() {
    let outcome = script(
        &".".repeat(81),
        "set value 11 = 12; set value 19 = 12; use naked twins; why 15",
    );
    assert!(
        outcome.out.contains("r1c5 has 3456789\n"),
        "{}",
        outcome.out
    );
}

#[test]
fn hints_come_in_stages_and_steps_rewind() {
    let outcome = script(
        EXAMPLE,
        "hint; hint; hint; step; show unsolved count; rewind grid; use x-wing; use hidden single; show unsolved count",
    );
    let hints: Vec<&str> = outcome
        .lines()
        .into_iter()
        .filter(|line| line.starts_with("Look at"))
        .collect();
    assert_eq!(
        hints,
        [
            "Look at box 1. Ask again for more.",
            "Look at box 1. Technique: Hidden single. Ask again for more."
        ]
    );
    assert!(outcome.out.contains("<9>"));
    assert_eq!(
        replies(&outcome),
        ["56 unsolved cells", "52 unsolved cells"]
    );
}

#[test]
fn a_short_grid_is_an_error_even_if_a_command_follows() {
    let outcome = script(
        EXAMPLE,
        &format!("init grid {}; is it solved", &SOLUTION[1..]),
    );
    assert!(outcome.code == 2 && outcome.err.contains("80 cells, expected 81"));
}

#[test]
fn a_save_keeps_the_history_and_is_an_input_to_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let [save, other] =
        ["my game.json", "notes.txt"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&other, "mine").unwrap();
    let saved = script(
        EXAMPLE,
        &format!("set value 21=9; use only choice; save {save}; save {save}; save {other}"),
    );
    assert!(
        saved.err.lines().count() == 1
            && saved
                .err
                .contains("is not a saved game that can be read, and was left")
    );
    assert_eq!(
        (
            std::fs::read_to_string(&other).unwrap(),
            folder.path().read_dir().unwrap().count()
        ),
        ("mine".into(), 2)
    );

    let count = "show unsolved count";
    let loaded = script(
        INKALA,
        &format!("load \"{save}\"; {count}; load {other}; {count}; rewind grid; {count}"),
    );
    assert_eq!(
        (replies(&loaded), loaded.code),
        (
            vec![
                "52 unsolved cells",
                "52 unsolved cells",
                "56 unsolved cells"
            ],
            2
        )
    );
    assert_eq!(
        replies(&pavane(&["repl", &save], &format!("rewind grid\n{count}"))),
        ["56 unsolved cells"]
    );
    assert_eq!(pavane(&["solve", &save], "").out.trim(), SOLUTION);
    for command in [
        "check", "count", "convert", "explain", "hint", "rate", "minimize", "canon", "dedupe",
    ] {
        assert_eq!(pavane(&[command, &save], "").code, 0, "{command}");
    }
}
