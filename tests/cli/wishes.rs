//! `generate` with a pattern or with variants, as they are typed and saved.

use crate::shell::Shell;
use crate::support::puzzles::EXAMPLE;

fn pattern_of(line: &str) -> String {
    let mark = |symbol| if symbol == '.' { '.' } else { 'x' };
    line.trim_end().chars().map(mark).collect()
}

#[test]
fn a_pattern_is_read_in_any_dress() {
    let shell = Shell::new();
    let made = shell.ok("pavane generate --seed 1 --pattern $(echo $P | tr 1-9 x)");
    assert_eq!(pattern_of(&made), pattern_of(EXAMPLE));
    for source in [
        "echo $P",
        "echo $P | tr 1-9. XXXXXXXXX-",
        "echo $P | tr 1-9. xxxxxxxxx0 | fold -w 9 | sed 's/./& /g; s/$/\r/'",
        "echo $P | fold -w 9 | sed 's/[1-9]/x,/g; s/[.]/,/g; s/,$//'",
        "echo $P | tr . x",
        "tr 1-9 x < $X/puzzle.txt",
        "pavane convert $P -f fpuzzles-link",
    ] {
        let script = format!("{source} > cells; pavane generate --seed 1 --pattern cells");
        assert_eq!(shell.ok(&script), made, "{source}");
    }
}

#[test]
fn a_pattern_settles_the_size() {
    let shell = Shell::new();
    for size in [4, 6, 16] {
        let clues = size * size * 3 / 5;
        let model = shell.ok(&format!(
            "pavane generate --seed 1 --size {size} --clues {clues}"
        ));
        let pattern = pattern_of(&model);
        for blank in ['.', '0'] {
            let rows = format!("echo {pattern} | tr . {blank} | fold -w {size}");
            let made = shell.ok(&format!("{rows} | pavane generate --seed 2 --pattern -"));
            assert_eq!(pattern_of(&made), pattern);
        }
    }
}

#[test]
fn a_bad_pattern_is_refused_with_its_cause() {
    let shell = Shell::new();
    for (options, cause) in [
        ("--pattern missing.txt", "--pattern: missing.txt: "),
        ("--pattern $(echo $P | tr 1-9 x | cut -c 2-)", "80 cells"),
        ("--pattern $X/puzzles.txt", "it holds 2 grids, not one"),
        ("--pattern $(echo $P | sed s/./x/)", "both digits and x"),
        ("--pattern /dev/zero", "over the limit"),
        (
            "--pattern $P --size 6",
            "the pattern is 9x9, but the grid 6x6",
        ),
        ("--pattern $P --symmetry flip", "lacks that symmetry"),
    ] {
        shell.refused(&format!("pavane generate {options}"), cause);
    }
}

#[test]
fn variants_are_written_only_with_their_rules() {
    let shell = Shell::new();
    let generate = "pavane generate --seed 1 --size 6 --rules Killer,thermos,diagonal -n 2";
    let made = shell.ok(generate);
    assert_eq!(
        made,
        shell.ok(&format!("{generate} -f fpuzzles --threads 1"))
    );
    assert!(made.contains("\"killercage\"") && made.contains("\"thermometer\""));
    for format in ["fpuzzles", "fpuzzles-link", "json"] {
        let checked = shell.ok(&format!("{generate} -f {format} | pavane check"));
        assert_eq!(checked, "unique\nunique\n");
    }
    shell.refused(
        &format!("{generate} -f csv"),
        "the csv format cannot hold killer puzzles",
    );
    shell.refused(
        "pavane generate --rules kiler",
        "the variants are killer, jigsaw",
    );
}

#[test]
fn clues_that_stay_for_a_level_need_no_warning() {
    let done = Shell::new().run("pavane generate --seed 1 --size 12 --level easy -f json");
    let object = &done.objects()[0];
    assert_eq!(
        (&object["level"], &object["minimal"]),
        (&"easy".into(), &false.into())
    );
    assert_eq!(done.err, "");
}

#[test]
fn a_pattern_lends_its_boxes_and_rules() {
    let shell = Shell::new();
    for options in [
        "--box 3x2",
        "--size 6 --rules diagonal",
        "--size 6 --rules jigsaw",
    ] {
        let model = format!("pavane generate --seed 1 {options} -f fpuzzles");
        let made = shell.ok(&format!(
            "{model} | pavane generate --pattern - --seed 2 -f fpuzzles"
        ));
        let rules = |text: &str| text.parse::<pavane::Puzzle>().unwrap().rules().clone();
        assert_eq!(rules(&made), rules(&shell.ok(&model)), "{options}");
    }
}

#[test]
fn a_dot_of_the_wrong_colour_is_not_called_two_mistakes() {
    let shell = Shell::new();
    let made = shell.run("pavane generate --rules kropki --size 6 --seed 1");
    let mut kropki = made.objects().remove(0);
    let dot = kropki["difference"].as_array_mut().unwrap().remove(0);
    kropki["ratio"].as_array_mut().unwrap().push(dot);
    std::fs::write(shell.path("kropki.json"), kropki.to_string()).unwrap();
    let told = shell
        .run("pavane check --why -f pretty kropki.json | tr -s ' \n' ' '")
        .out;
    assert!(told.contains("missing or of the wrong kind"), "{told}");
}
