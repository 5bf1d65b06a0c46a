//! f-puzzles documents and links: reading each rule, and writing it back.

use pavane::constraint::{Arrow, Direction, Dot, Line, Mark, Outside, Side};
use pavane::format::{Format, Reader, Symbols};
use pavane::generate::Minimizer;
use pavane::report::Warning;
use pavane::{Cell, Constraint, Digit, Position, Puzzle, Rule, Rules};
use serde_json::{Value, json};

use crate::game::cell;
use crate::support::corpus_rows;
use crate::support::mixes::Mix;
use crate::support::puzzles::{EXAMPLE, SOLUTION};

/// An empty grid with these further fields.
pub fn document(size: usize, mut fields: Value) -> Value {
    fields["size"] = size.into();
    fields["grid"] = json!(vec![vec![json!({}); size]; size]);
    fields
}

pub fn read(size: usize, fields: Value) -> Puzzle {
    document(size, fields).to_string().parse().unwrap()
}

pub fn written(puzzle: &Puzzle) -> Value {
    serde_json::from_str(&Format::Fpuzzles.write(&puzzle.clone().into())).unwrap()
}

fn cells(names: &[usize]) -> Vec<Cell> {
    names.iter().map(|&name| cell(name)).collect()
}

fn caption(puzzle: &Puzzle) -> [Option<&str>; 3] {
    [puzzle.title(), puzzle.author(), puzzle.rules_text()]
}

/// Through every form that holds everything. A second conversion changes nothing.
fn assert_round_trips(puzzle: &Puzzle) {
    let position = Position::from(puzzle.clone());
    let formats = [Format::Fpuzzles, Format::FpuzzlesLink, Format::Json];
    for text in formats
        .map(|format| format.write(&position))
        .into_iter()
        .chain([puzzle.to_text()])
    {
        let again: Puzzle = text.parse().unwrap();
        assert_eq!(again, *puzzle, "{text}");
        assert_eq!(caption(&again), caption(puzzle), "{text}");
        assert_eq!(
            Warning::drawings(&again),
            Warning::drawings(puzzle),
            "{text}"
        );
        assert_eq!(
            Format::Fpuzzles.write(&again.into()),
            Format::Fpuzzles.write(&position)
        );
    }
}

/// One entry of each key, as it is written, with what it means on a 6x6 grid.
pub fn samples() -> Vec<(&'static str, Value, Constraint)> {
    let path = json!([["R2C2", "R1C2", "R1C1"]]);
    let line = |key, line| {
        (
            key,
            json!({"lines": path}),
            Constraint::Line(line, cells(&[22, 12, 11])),
        )
    };
    let pair = json!(["R1C1", "R1C2"]);
    let dot = |key, value: Option<&str>, dot| {
        let entry = value.map_or(
            json!({"cells": pair}),
            |value| json!({"cells": pair, "value": value}),
        );
        (key, entry, Constraint::Dot(dot, [cell(11), cell(12)]))
    };
    let mark = |key, mark| {
        (
            key,
            json!({"cell": "R2C3"}),
            Constraint::Mark(mark, cell(23)),
        )
    };
    let indexer = |key, mark| {
        (
            key,
            json!({"cells": ["R2C3"]}),
            Constraint::Mark(mark, cell(23)),
        )
    };
    let clue = |key, cell: &str, value: &str, clue, side| {
        (
            key,
            json!({"cell": cell, "value": value}),
            Constraint::Outside(clue, side),
        )
    };
    let digits = [2, 2, 5].map(|value| Digit::new(value).unwrap());
    vec![
        line("thermometer", Line::Thermometer),
        line("slowthermometer", Line::SlowThermometer),
        line("palindrome", Line::Palindrome),
        line("renban", Line::Renban),
        line("nabner", Line::Nabner),
        line("betweenline", Line::Between),
        line("lockout", Line::Lockout),
        line("entropicline", Line::Entropic),
        line("modularline", Line::Modular),
        line("regionsumline", Line::RegionSum),
        line("doublearrow", Line::DoubleArrow),
        line("zipperline", Line::Zipper),
        (
            "whispers",
            json!({"lines": path, "value": "2"}),
            Constraint::Line(Line::Whispers(2), cells(&[22, 12, 11])),
        ),
        (
            "arrow",
            json!({"cells": ["R2C1", "R2C2"], "lines": path}),
            Constraint::Arrow(Arrow::new(cells(&[21, 22]), vec![cells(&[22, 12, 11])])),
        ),
        dot("difference", None, Dot::Difference(1)),
        dot("difference", Some("3"), Dot::Difference(3)),
        dot("ratio", None, Dot::Ratio(2)),
        dot("ratio", Some("3"), Dot::Ratio(3)),
        dot("xv", Some("X"), Dot::X),
        dot("xv", Some("V"), Dot::V),
        (
            "negative",
            json!("difference"),
            Constraint::Named(Rule::NegativeDifference),
        ),
        (
            "negative",
            json!("ratio"),
            Constraint::Named(Rule::NegativeRatio),
        ),
        ("negative", json!("xv"), Constraint::Named(Rule::NegativeXv)),
        mark("odd", Mark::Odd),
        mark("even", Mark::Even),
        mark("minimum", Mark::Minimum),
        mark("maximum", Mark::Maximum),
        indexer("columnindexer", Mark::ColumnIndexer),
        indexer("rowindexer", Mark::RowIndexer),
        indexer("boxindexer", Mark::BoxIndexer),
        (
            "quadruple",
            json!({"cells": ["R2C3", "R2C4", "R3C3", "R3C4"], "values": [2, 2, 5]}),
            Constraint::Quadruple(cells(&[23, 24, 33, 34]), digits.into()),
        ),
        (
            "clone",
            json!({"cells": pair, "cloneCells": ["R4C4", "R4C5"]}),
            Constraint::Clone(vec![[cell(11), cell(44)], [cell(12), cell(45)]]),
        ),
        (
            "littlekillersum",
            json!({"cell": "R3C0", "direction": "UR", "cells": ["R2C1", "R1C2"], "value": "7"}),
            Constraint::LittleKiller(cells(&[21, 12]), Direction::UpRight, 7),
        ),
        clue(
            "sandwichsum",
            "R0C2",
            "0",
            Outside::Sandwich(0),
            Side::Top(2),
        ),
        clue(
            "sandwichsum",
            "R7C2",
            "5",
            Outside::Sandwich(5),
            Side::Bottom(2),
        ),
        clue("xsum", "R3C0", "8", Outside::XSum(8), Side::Left(3)),
        clue(
            "skyscraper",
            "R3C7",
            "2",
            Outside::Skyscraper(2),
            Side::Right(3),
        ),
    ]
}

#[test]
fn each_rule_is_read_and_written_under_its_key() {
    for (key, entry, constraint) in samples() {
        let puzzle = read(6, json!({key: [entry]}));
        assert_eq!(puzzle.rules().constraints(), [constraint], "{key}");
        assert_eq!(written(&puzzle)[key], json!([entry]));
    }
}

#[test]
fn other_spellings_mean_the_same() {
    let same = |key: &str, plain: Value, others: &[Value]| {
        let expected = read(7, json!({key: [plain]}));
        assert!(!expected.rules().constraints().is_empty());
        for other in others {
            assert_eq!(read(7, json!({key: [other]})), expected, "{other}");
        }
    };
    let (pair, diagonal) = (json!(["R1C1", "R1C2"]), json!(["R2C1", "R1C2"]));
    same(
        "whispers",
        json!({"lines": [pair], "value": "4"}),
        &[
            json!({"lines": [pair]}),
            json!({"lines": [pair], "value": 4}),
            json!({"lines": [pair], "value": 4.0}),
            json!({"lines": [["r1c1", "r1c2"], ["R3C3"], []], "value": ""}),
        ],
    );
    same(
        "xv",
        json!({"cells": pair, "value": "V"}),
        &[json!({"cells": pair, "value": " v"})],
    );
    same(
        "quadruple",
        json!({"cells": pair, "values": [3]}),
        &[json!({"cells": pair, "values": ["3", "?"]})],
    );
    same(
        "killercage",
        json!({"cells": pair}),
        &[
            json!({"cells": pair, "value": "?"}),
            json!({"cells": pair, "value": 0}),
        ],
    );
    same(
        "littlekillersum",
        json!({"cell": "R3C0", "direction": "UR", "cells": diagonal, "value": "7"}),
        &[
            json!({"cell": "R3C0", "direction": "ur", "value": 7}),
            json!({"cell": "R3C0", "cells": diagonal, "value": 7}),
            json!({"cell": "R3C0", "direction": "UR", "cells": ["R1C2", "R2C1"], "value": 7}),
            json!({"cells": diagonal, "value": 7}),
        ],
    );
}

#[test]
fn a_grids_numbers_may_be_strings_or_have_a_point() {
    let with = |size: Value, two: Value| {
        let mut document = document(4, json!({}));
        document["size"] = size;
        document["grid"][0][2] = json!({"value": two, "given": true});
        document["grid"][1][0]["region"] = two;
        document["grid"][2][0]["region"] = 0.into();
        document.to_string().parse::<Puzzle>().unwrap()
    };
    let plain = with(json!(4), json!(2));
    assert_eq!(
        (plain.clues().values()[2], &*plain.rules().to_string()),
        (2, "4x4, jigsaw")
    );
    assert_eq!(with(json!("4"), json!("2")), plain);
    assert_eq!(with(json!(4.0), json!(2.0)), plain);
}

#[test]
fn a_mark_that_says_nothing_is_no_rule_and_is_written_again() {
    let pair = json!(["R1C1", "R1C2"]);
    let fields = json!({
        "xv": [{"cells": pair}],
        "sandwichsum": [{"cell": "R0C1", "value": "?"}],
        "littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": ""}],
        "quadruple": [{"cells": pair, "values": []}],
        "thermometer": [{"lines": [["R1C1"]]}],
    });
    let puzzle = read(4, fields.clone());
    assert!(puzzle.rules().is_ordinary());
    assert_eq!(written(&puzzle), document(4, fields));
}

#[test]
fn a_prime_size_has_its_rows_as_regions() {
    assert!(read(5, json!({})).rules().is_ordinary());
    let puzzle = read(
        5,
        json!({"regionsumline": [{"lines": [["R1C1", "R1C2", "R2C3"]]}]}),
    );
    let solution = pavane::solve(&puzzle).unwrap();
    assert_eq!(
        solution.values()[0] + solution.values()[1],
        solution.values()[7]
    );
    assert_round_trips(&puzzle);
}

#[test]
fn a_bad_rule_is_refused_with_its_place_and_cause() {
    let pair = json!(["R1C1", "R1C2"]);
    let custom = |mut fields: Value| {
        (fields["name"], fields["cells"]) = ("mine".into(), pair.clone());
        json!({"pavane-custom": [fields]})
    };
    let deep = (0..40).fold(json!(1), |inner, _| json!([inner]));
    for (fields, cause) in [
        (
            json!({"fogofwar": ["R1C1"]}),
            r#"the puzzle has a rule that is not supported: "fogofwar""#,
        ),
        (
            json!({"": [1]}),
            r#"the puzzle has a rule that is not supported: """#,
        ),
        (
            json!({"negative": ["xv", "quadruple"]}),
            r#"`negative` has a rule that is not supported: "quadruple""#,
        ),
        (json!({"negative": true}), "`negative` is not a list"),
        (json!({"line": 3}), "`line` is not a list"),
        (
            json!({"metadata": deep}),
            "`metadata` is nested deeper than the limit of 32",
        ),
        (
            json!({"odd": [{"cell": "R1C1"}, "R1C2"]}),
            "odd 2: it is not an object",
        ),
        (
            json!({"odd": [{"cell": "R5C1"}]}),
            "odd cell 1 has r5c1, which is outside the 4x4 grid",
        ),
        (
            json!({"lockout": [{"lines": [pair], "value": "3"}]}),
            r#"lockout 1: it has a rule that is not supported: "value""#,
        ),
        (
            json!({"renban": [{"cells": pair}]}),
            r#"renban 1: it has a rule that is not supported: "cells""#,
        ),
        (
            json!({"renban": [{"lines": pair}]}),
            "renban 1: a line is not a list of cells",
        ),
        (
            json!({"arrow": [{"cells": ["A1"], "lines": []}]}),
            r#"arrow 1: "A1" is no cell of the grid"#,
        ),
        (
            json!({"ratio": [{"cells": ["R1C1"]}]}),
            "ratio 1: it has 1 cell, expected 2",
        ),
        (
            json!({"ratio": [{"cells": pair, "value": 1.5}]}),
            r#"ratio 1: the value "1.5" is not a whole number"#,
        ),
        (
            json!({"xv": [{"cells": pair, "value": "XV"}]}),
            r#"xv 1: the value "XV" is neither X nor V"#,
        ),
        (
            json!({"quadruple": [{"cells": pair, "values": [5]}]}),
            r#"quadruple 1: "5" is not a digit from 1 to 4"#,
        ),
        (
            json!({"clone": [{"cells": pair, "cloneCells": ["R3C3"]}]}),
            "clone 1: `cells` has 2, but `cloneCells` has 1",
        ),
        (
            json!({"xsum": [{"cell": "R0C0", "value": 3}]}),
            "xsum 1: R0C0 is not just outside a row or a column of the 4x4 grid",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "value": 3}]}),
            "littlekillersum 1: it has neither `cells` nor a `direction`",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "direction": "UL", "value": 3}]}),
            "littlekillersum 1: it points away from the grid",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "direction": "D", "value": 3}]}),
            r#"littlekillersum 1: the direction "D" is not UL, UR, DL or DR"#,
        ),
        (
            custom(json!({"version": 2})),
            "pavane-custom 1: it was written by a newer pavane, in version 2; this one reads up to 1",
        ),
        (
            custom(json!({"version": 1, "partners": [[2]]})),
            "pavane-custom 1: `partners` has 1, expected 4: one for each digit",
        ),
        (
            custom(json!({"version": 1, "weights": [1, 99999], "total": 3})),
            r#"the rule "mine" has a weight beyond the limit of 10000"#,
        ),
        (
            custom(json!({"version": 1, "moves": [[[0, [1], 0], [0, [1], 1]], []]})),
            "pavane-custom 1: at r1c1, state 0 has two moves for 1",
        ),
    ] {
        let error = document(4, fields)
            .to_string()
            .parse::<Puzzle>()
            .unwrap_err();
        assert_eq!(error.cause(), cause);
    }
}

#[test]
fn any_mix_of_rules_reads_back_equal() {
    for seed in 0..100 {
        let puzzle = Mix::small(seed)
            .puzzle
            .with_caption("Ünïcode 🧩", "", "\"One\"\nTwo");
        assert_round_trips(&puzzle);
        assert_eq!(
            Warning::drawings(&written(&puzzle).to_string().parse().unwrap()),
            None
        );
    }
}

#[test]
fn custom_rules_read_back_and_are_said_to_be_ours_alone() {
    let product = |&so_far: &u32, digit: Digit| Some(so_far * u32::from(digit.get()));
    let rules = Rules::builder(4)
        .pair("greater", [cell(12), cell(11)], |a, b| a > b)
        .sum("double", [(cell(41), 1), (cell(34), -2)], 0)
        .automaton("product", cells(&[44, 22, 33]), 1, product, |&all| {
            all % 4 == 0
        });
    let impossible = rules
        .clone()
        .automaton("never", cells(&[11]), 1, product, |_| false);
    for rules in [rules, impossible] {
        let puzzle = Puzzle::blank(rules.build().unwrap());
        assert_round_trips(&puzzle);
        let omits = |format: Format| format.omits(&puzzle.clone().into());
        assert!(
            omits(Format::FpuzzlesLink)
                .unwrap()
                .contains("other programs")
        );
        assert_eq!(omits(Format::Json), None);
    }
}

#[test]
fn newer_rules_are_written_with_their_pictures() {
    let count = |document: &Value, key: &str| document[key].as_array().map_or(0, Vec::len);
    for (key, entry, _) in samples() {
        let document = written(&read(6, json!({key: [entry]})));
        let expected = match key {
            "renban" | "nabner" | "entropicline" | "modularline" | "regionsumline"
            | "zipperline" => [1, 0, 0, 0, 0],
            "slowthermometer" => [1, 1, 0, 0, 0],
            "doublearrow" => [1, 2, 0, 0, 0],
            "lockout" => [1, 0, 2, 0, 0],
            // Its gap is not the usual one.
            "whispers" => [1, 0, 0, 1, 0],
            "xsum" | "skyscraper" => [0, 0, 0, 2, 0],
            "columnindexer" | "rowindexer" | "boxindexer" => [0, 0, 0, 0, 1],
            _ => [0; 5],
        };
        let found =
            ["line", "circle", "rectangle", "text", "cage"].map(|key| count(&document, key));
        assert_eq!(found, expected, "{key}");
    }
}

#[test]
fn a_setters_own_picture_stays_for_as_long_as_its_rule() {
    let path = json!([["R1C1", "R1C2"]]);
    let picture =
        json!([{"lines": path, "outlineC": "#C060C0", "width": 0.4, "isNewConstraint": true}]);
    let puzzle = read(4, json!({"renban": [{"lines": path}], "line": picture}));
    assert_eq!(written(&puzzle)["line"], picture);
    let under = |rules: pavane::RulesBuilder| {
        written(&puzzle.clone().with_rules(rules.build().unwrap()).unwrap())
    };
    assert_eq!(
        under(puzzle.rules().to_builder().rule(Rule::Diagonal))["line"],
        picture
    );
    assert_eq!(under(Rules::builder(4))["line"], json!([]));
}

#[test]
fn nothing_that_a_setter_wrote_is_lost() {
    let mut source = document(
        9,
        json!({
            "title": "Title",
            "author": "Setter",
            "ruleset": "Circles are prime.",
            "solution": [1, ".", "?"],
            "metadata": {"source": "a book"},
            "successMessage": "Well done",
            "circle": [{"cells": ["R2C2"], "width": 0.5, "baseC": "#FFFFFF"}],
            "cage": [{"cells": [], "value": "msgcorrect: Yes"}],
        }),
    );
    source["grid"][0][1] =
        json!({"value": 3, "given": true, "c": "#FFA0A0", "cornerPencilMarks": [1]});
    let puzzle: Puzzle = source.to_string().parse().unwrap();
    assert_eq!(written(&puzzle), source);
    assert_round_trips(&puzzle);
    source["title"] = "Other".into();
    assert_eq!(
        written(&puzzle.with_caption("Other", "Setter", "Circles are prime.")),
        source
    );
}

#[test]
fn the_caption_is_also_found_in_settings_and_written_once() {
    let puzzle = read(
        4,
        json!({
            "title": "",
            "ruleset": "One.",
            "metadata": {"author": "Setter", "rules": ["One.", "Two."]},
            "cage": [{"value": "title: A: B"}, {"cells": ["R1C1"], "value": "rules: Three."}],
        }),
    );
    let fields = json!({"title": "A: B", "author": "Setter", "ruleset": "One.\nTwo.\nThree."});
    assert_eq!(written(&puzzle), document(4, fields));
}

#[test]
fn the_caption_outlives_added_rules_and_minimizing() {
    let full = SOLUTION
        .parse::<Puzzle>()
        .unwrap()
        .with_caption("Title", "", "");
    let minimal = Minimizer::new().minimize(&full).unwrap();
    assert!(minimal.clues().filled().count() < 40);
    assert_eq!(minimal.title(), Some("Title"));
    let text = full.to_text();
    let record = Reader::new(text.as_bytes())
        .rule(Rule::AntiKing)
        .next()
        .unwrap()
        .unwrap();
    assert!(record.puzzle().rules().has(Rule::AntiKing));
    assert_eq!(record.puzzle().title(), Some("Title"));
}

#[test]
fn a_solution_at_hand_is_written_unless_the_puzzle_has_its_own() {
    let stated = |position: &Position, solution: &str| {
        let solution = solution.parse::<Puzzle>().unwrap();
        let link =
            Format::FpuzzlesLink.write_solved(position, Symbols::default(), Some(solution.clues()));
        let record = Reader::new(link.as_bytes()).next().unwrap().unwrap();
        (
            record.stated_solution().unwrap().unwrap().to_string(),
            record.into_position(),
        )
    };
    let (first, position) = stated(&EXAMPLE.parse().unwrap(), SOLUTION);
    assert_eq!(first, SOLUTION);
    assert_eq!(stated(&position, &"1".repeat(81)).0, SOLUTION);
}

#[test]
fn a_link_is_read_wherever_it_stands() {
    let puzzle = Mix::small(14).puzzle;
    let link = Format::FpuzzlesLink.write(&puzzle.clone().into());
    let payload = link.trim().split_once("load=").unwrap().1;
    assert!(payload.contains('+') && payload.contains('/'));
    let escaped = payload
        .replace('+', "%2B")
        .replace('/', "%2F")
        .replace('=', "%3D");
    for text in [
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
        format!("Try [this](https://sudokupad.app/fpuz{payload})!"),
        format!("id,puzzle\n7,{link}"),
        json!({"puzzle": link}).to_string(),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
    }
}

#[test]
#[ignore = "needs PAVANE_CORPUS"]
fn every_published_puzzle_reads_back_and_has_its_solution() {
    let rows = corpus_rows("rules/puzzles.jsonl");
    assert!(rows.len() > 100);
    for row in rows {
        let entry: Value = serde_json::from_str(&row[0]).unwrap();
        let text = entry["puzzle"]
            .as_str()
            .map_or_else(|| entry["puzzle"].to_string(), String::from);
        let puzzle: Puzzle = text.parse().unwrap();
        let solution: Puzzle = entry["solution"].as_str().unwrap().parse().unwrap();
        assert!(puzzle.is_solved_by(solution.clues()), "{}", entry["credit"]);
        assert_round_trips(&puzzle);
        // A few killers are left out, which take seconds each in a debug build.
        if entry["peer"].as_f64().unwrap() < 20.0 {
            let unique = pavane::Verdict::Unique(solution.clues().clone());
            assert_eq!(pavane::check(&puzzle), unique, "{}", entry["credit"]);
        }
    }
}
