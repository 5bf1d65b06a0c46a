//! The options for pages.

use crate::running::{Outcome, pavane};
use crate::support::puzzles::EXAMPLE;

fn print(options: &str, input: &str) -> Outcome {
    let command = format!("convert -f svg {options}");
    pavane(&Vec::from_iter(command.split_whitespace()), input)
}

#[test]
fn a_book_has_its_size_its_gutter_its_numbers_and_levels_in_any_size() {
    let options = "--paper 6x9 --gutter 0.5in --first-page 41 --page-numbers centre --title Book";
    let svg = print(options, "1.....1..2.....3").out;
    for part in [
        "viewBox=\"0 0 432 648\"",
        "x=\"66.48\"",
        "x=\"234\"",
        ">41<",
        "1 · easy",
    ] {
        assert!(svg.contains(part), "{part} in {svg}");
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--paper 148x210", "WIDTHxHEIGHT in mm, cm, in or pt"),
        ("--paper 1x2in", "from 75 to 1200 mm"),
        ("--gutter 5", "such as 5mm"),
        ("--gutter 3in", "from 0 to 52 mm"),
        ("--paper a6 --per-page 24", "too small to read"),
    ] {
        let done = print(options, EXAMPLE);
        assert_eq!((done.code, &*done.out), (2, ""), "{options}");
        assert!(done.err.contains(cause), "{}", done.err);
    }
    let done = pavane(&["convert", "--gutter", "5mm"], EXAMPLE);
    assert!(done.code == 2 && done.err.contains("--gutter is for svg and pdf"));
}

#[test]
fn a_crowded_office_sheet_is_printed_with_a_warning() {
    let done = print("--paper letter --per-page 24", &".".repeat(256));
    assert!(done.code == 0 && done.out.starts_with("<svg"));
    assert!(done.err.contains("too small to read"), "{}", done.err);
}
