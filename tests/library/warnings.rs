//! Never answering a different puzzle without a word.

use pavane::Puzzle;
use pavane::format::{ReadErrorKind, Reader, Record};
use pavane::report::{CountReport, Report, SolveReport, Warned, Warning};
use serde_json::{Value, json};

use crate::fpuzzles::{document, read};
use crate::support::puzzles::{EXAMPLE, SOLUTION};

#[test]
fn a_drawing_is_told_of_unless_it_is_a_picture_or_a_setting() {
    let warning = |fields| Warning::drawings(&read(4, fields)).map(|warning| warning.to_string());
    let line = json!({"lines": [["R2C3", "R2C4"]]});
    let text = warning(json!({
        "line": [{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban"}, line, line],
        "text": [{"cells": ["R0C2"], "value": "title: 7", "fromConstraint": null}],
        "cage": [{"cells": ["R4C4"], "value": "sum: 7"}],
    }));
    let expected = "2 lines (the first at r2c3), 1 text (at r0c2) and 1 cosmetic cage (at r4c4)";
    assert!(text.as_ref().unwrap().ends_with(expected), "{text:?}");
    for key in ["line", "circle", "rectangle", "text", "cage"] {
        assert!(
            warning(json!({key: [{"cells": ["R1C1"]}]})).is_some(),
            "{key}"
        );
        for flag in [
            "fromConstraint",
            "isNewConstraint",
            "isLLConstraint",
            "fromRangskSolver",
        ] {
            assert_eq!(
                warning(json!({key: [{"cells": ["R1C1"], flag: true}]})),
                None
            );
        }
    }
    let settings =
        json!([{"value": "bgimage: x"}, {"cells": ["R1C1"], "value": "msgcorrect: Yes"}]);
    assert_eq!(warning(json!({"cage": settings})), None);
}

fn kinds(record: &Record, report: &impl Report) -> Vec<Value> {
    let object = serde_json::to_value(Warned::new(record.puzzle(), report)).unwrap();
    assert_eq!(object["status"], report.status().name());
    let Some(warnings) = object.get("warnings") else {
        return Vec::new();
    };
    assert_ne!(*warnings, json!([]));
    warnings
        .as_array()
        .unwrap()
        .iter()
        .map(|warning| warning["kind"].clone())
        .collect()
}

#[test]
fn rules_text_is_told_of_unless_the_puzzle_is_unique() {
    let (multiple, unsolvable) = (
        format!("....{}", &EXAMPLE[4..]),
        format!("7{}", &EXAMPLE[1..]),
    );
    for (clues, words, is_told) in [
        (EXAMPLE, "More.", false),
        (&multiple, "More.", true),
        (&unsolvable, "More.", true),
        (&multiple, " ", false),
    ] {
        let record = Record::from(
            clues
                .parse::<Puzzle>()
                .unwrap()
                .with_caption("Title", "", words),
        );
        let expected = Vec::from_iter(is_told.then_some(json!("rules-in-words")));
        let (verdict, count) = (
            pavane::check(record.puzzle()),
            pavane::count(record.puzzle()),
        );
        assert_eq!(
            kinds(&record, &SolveReport::checked(&record, &verdict)),
            expected
        );
        assert_eq!(kinds(&record, &CountReport::new(&count)), expected);
    }
}

#[test]
fn a_stated_solution_is_found_in_any_spelling() {
    let stated = |size, fields| {
        let text = document(size, fields).to_string();
        let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        record
            .stated_solution()
            .map(|stated| stated.map_or_else(String::from, |grid| grid.to_string()))
    };
    let line = "1234341221434321";
    let rows = json!([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]);
    for fields in [
        json!({"solution": line}),
        json!({"solution": rows}),
        json!({"solution": "1234 3412 2143 4321"}),
        json!({"solution": "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1"}),
        json!({"solution": Vec::from_iter(line.chars())}),
        json!({"metadata": {"solution": line}}),
        json!({"solution": vec![0; 16], "cage": [{"value": format!("solution: {line}")}]}),
    ] {
        assert_eq!(stated(4, fields.clone()).as_deref(), Some(line), "{fields}");
    }
    assert_eq!(
        stated(10, json!({"solution": vec![10; 100]})),
        Some("A".repeat(100))
    );
    for open in [
        json!(""),
        json!([]),
        json!(vec!["."; 16]),
        json!("123434122143432?"),
    ] {
        assert_eq!(stated(4, json!({"solution": open})), None);
    }
    let fault = |solution: &str| stated(4, json!({"solution": solution})).unwrap();
    assert_eq!(fault("1234"), "it has 4 cells, expected 16");
    assert_eq!(
        fault("1234341221434325"),
        r#""5" is not a digit from 1 to 4"#
    );
}

#[test]
fn a_link_that_cannot_be_read_is_told_by_name() {
    let payload = "N4IgzgFoo/bar+".repeat(20);
    for (link, name) in [
        (
            "https://sudokupad.app/abc123".into(),
            "short SudokuPad link",
        ),
        ("sudokupad.app/sclass".into(), "short SudokuPad link"),
        (
            "https://app.crackingthecryptic.com/sudoku/Lq9Tp".into(),
            "short SudokuPad link",
        ),
        (
            format!("https://beta.sudokupad.app/scl{payload}"),
            "SudokuPad's own format",
        ),
        (
            format!("https://app.crackingthecryptic.com/?puzzleid=ctc{payload}"),
            "SudokuPad's own format",
        ),
        (format!("scl{payload}"), "SudokuPad's own format"),
        (
            format!("https://sudokumaker.app/?puzzle={payload}"),
            "Sudoku Maker link",
        ),
        (
            "https://www.f-puzzles.com/?id=yx5d".into(),
            "short f-puzzles link",
        ),
        ("https://tinyurl.com/yx5d".into(), "tinyurl link"),
    ] {
        let link: String = link;
        for (text, place) in [
            (link.clone(), 0),
            (format!("Try <{link}> today"), 0),
            (format!("{link}\n{EXAMPLE}"), 0),
            (format!("{EXAMPLE}\n{link}\n{EXAMPLE}"), 1),
            (format!("id,puzzle\n1,{link}"), 0),
            (json!({"puzzle": link}).to_string(), 0),
        ] {
            let mut records: Vec<_> = Reader::new(text.as_bytes()).collect();
            let error = records.remove(place).unwrap_err();
            assert!(
                error.cause().contains(name) && error.cause().contains("f-puzzles"),
                "{text}: {error}"
            );
            assert_eq!(
                records.iter().flatten().count(),
                text.matches(EXAMPLE).count()
            );
        }
    }
    let maker =
        json!({"formatVersion": "1.5.0", "puzzle": {"cells": [], "constraints": []}}).to_string();
    for text in [lz_str::compress_to_encoded_uri_component(&maker), maker] {
        assert!(
            text.parse::<Puzzle>()
                .unwrap_err()
                .cause()
                .contains("Sudoku Maker")
        );
    }
}

#[test]
fn a_link_among_words_may_be_the_credit_of_a_grid() {
    for credit in [
        "From https://sudokupad.app/abc123",
        "# https://sudokupad.app/abc123",
    ] {
        let puzzle: Puzzle = format!("{credit}\n{EXAMPLE}").parse().unwrap();
        assert_eq!(pavane::solve(&puzzle).unwrap().to_string(), SOLUTION);
    }
    let error = "https://notsudokupad.app/abc"
        .parse::<Puzzle>()
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.cause()),
        (ReadErrorKind::NoPuzzle, "no puzzle found")
    );
}
