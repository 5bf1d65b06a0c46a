//! Packing: known counts, limits, and the reader.

mod brute_force;
mod model;

use pavane::packing::{Packer, Puzzle};
use pavane::render::packings_svg;
use pavane::{Limits, Stopped};

/// `;` stands for a line's end.
fn puzzle(text: &str) -> Puzzle {
    text.replace(';', "\n").parse().unwrap()
}

fn counts(text: &str) -> String {
    let counts = Packer::new().count(&puzzle(text));
    let symmetries = counts.symmetries();
    format!("{} {} {symmetries}", counts.all(), counts.distinct())
}

#[test]
fn known_counts() {
    for (text, known) in [
        ("board 3x20; pieces pentominoes", "8 2 4"),
        ("board 3x3x3; pieces soma", "11520 240 48"),
        ("board 4x4; piece D 1x2 any", "36 9 8"),
        ("board 6x6; piece D 1x2 18", "6728 930 8"),
        ("board 2x2x2; piece D 1x2 4", "9 2 48"),
        ("board 4x4; pieces tetrominoes any", "117 22 8"),
        ("board 4x4; pieces tetrominoes any one-sided", "117 22 8"),
        ("board 4x4; pieces tetrominoes any fixed", "117 22 8"),
        // Two L's fill 2x4 in two ways, which are mirror images.
        ("board 2x4; piece L 2; #..; ###", "2 1 4"),
        ("board 2x4; piece L 2 one-sided; #..; ###", "1 1 2"),
    ] {
        assert_eq!(counts(text), known, "{text}");
    }
}

#[test]
fn distinct_packings_are_counted_without_listing_them() {
    let mut fibonacci = vec![1u128, 1];
    for n in 2..=101 {
        fibonacci.push(fibonacci[n - 1] + fibonacci[n - 2]);
    }
    // The tilings that read the same from both ends have a domino across the middle.
    let (all, palindromes) = (fibonacci[101], fibonacci[50]);
    assert_eq!(
        counts("board 101x2; piece D 1x2 101"),
        format!("{all} {} 4", (all + palindromes) / 2)
    );
}

#[test]
fn a_stopped_count_is_a_lower_bound() {
    let soma = puzzle("board 3x3x3; pieces soma");
    let some = Packer::new().count_up_to(&soma, 100);
    assert_eq!(format!("{} {}", some.all(), some.distinct()), "100+ 3+");
    let packer = Packer::new().limits(Limits::new().work(1000));
    let late = packer.count(&puzzle("board 6x10; pieces pentominoes"));
    assert_eq!(late.distinct().stopped(), Some(Stopped::OutOfWork));
}

#[test]
fn what_cannot_fit_needs_no_search() {
    for (text, obstacle) in [
        (
            "board 7x9; pieces pentominoes",
            "63 cells, and the pieces that fit have 60",
        ),
        ("board 31x31; piece D 1x2 any", "961 cells, and no choice"),
        ("board 2x30; pieces pentominoes", "piece \"F\" fits nowhere"),
        ("board 2x2; piece D 1x2 4294967295", "have 8589934590"),
    ] {
        let puzzle = puzzle(text);
        assert!(puzzle.obstacle().unwrap().contains(obstacle), "{text}");
        assert!(Packer::new().solve(&puzzle).unwrap().is_none());
        assert_eq!(Packer::new().count(&puzzle).distinct().exact(), Some(0));
    }
}

#[test]
fn drawings_are_read_as_they_look() {
    for text in [
        "board;.#.;###;piece T;.#.;###",
        "\u{feff}Board:\r; #\r;###\r;\r;PIECE T fixed // up\r;\r;\t x\r;// ---\r;\tXXX\r;",
        "piece T;... | .#.;.#. | .#.;... | .#.;board;#;##;#",
        "pieces tetrominoes T;board;###;.#",
    ] {
        assert!(counts(text).starts_with("1 1 "), "{text:?}");
    }
}

#[test]
fn faults_have_their_place_and_cause() {
    for (text, fault) in [
        ("", "no `board` line"),
        ("board 2x2", "no `piece`"),
        ("bord 2x2", "line 1: column 1: expected `board`"),
        ("# a note", "line 1: column 2: `#` is a cell"),
        ("board 2x0", "line 1: column 7: a side cannot be 0"),
        ("board 2 x 2", "line 1: column 7: after `board` comes only"),
        (
            "board 99999999999999999999x2",
            "line 1: column 7: the shape is larger",
        ),
        ("board 2x2;board 2x2", "line 2: column 1: a second board"),
        ("board;##;#o", "line 3: column 2: 'o' in a drawing"),
        ("board;# #", "line 2: column 2: a space within a row"),
        (
            "board;##;;##",
            "line 4: column 1: this row is in no drawing",
        ),
        (
            "board;##|##;##",
            "line 3: column 1: the first row has 2 layers",
        ),
        ("board;## |  #", "line 2: column 7: with layers, all rows"),
        ("board;..;piece A 1x1", "line 1: column 1: no shape"),
        ("piece", "line 1: column 1: the piece has no name"),
        ("piece \x1b 1x1", "line 1: column 7: a name has"),
        ("piece é 3..2", "line 1: column 9: the smaller number"),
        (
            "piece A 1 2",
            "line 1: column 11: a second number of copies",
        ),
        ("piece A 0-2", "line 1: column 9: \"0-2\" is not a size"),
        (
            "pieces hexominoes",
            "line 1: column 8: after `pieces` comes",
        ),
        ("pieces soma Q", "line 1: column 13: the pieces of this set"),
        (
            "pieces soma fixed",
            "line 1: column 8: a set of solid pieces",
        ),
        (
            "pieces soma;pieces pentominoes",
            "line 2: column 8: line 1 already has a piece \"L\"",
        ),
        (
            "board 128x128;piece A 64x64",
            "line 2: column 1: with this piece",
        ),
    ] {
        let error = text.replace(';', "\n").parse::<Puzzle>().unwrap_err();
        assert!(error.to_string().starts_with(fault), "{text}: {error}");
    }
}

#[test]
fn names_stay_text_in_svg() {
    let puzzle = puzzle("board 1x1; piece <a&b> 1x1");
    let svg = packings_svg(Packer::new().solve(&puzzle).unwrap().as_slice());
    assert!(svg.contains(">&lt;a&amp;b&gt;</text>"));
}
