//! SVG and PDF.

use std::io::Read;

use pavane::render::{Booklet, Figure, Paper};
use pavane::{Position, Puzzle};
use quick_xml::events::Event;

use crate::support::puzzles::{EXAMPLE, SOLUTION, random};
use crate::support::variants::Variant;

pub const HOSTILE: &str = "</text><script>a&b</script> ) Tj ( \\ \u{1b}é";

fn example() -> Figure {
    let puzzle: Puzzle = EXAMPLE.parse().unwrap();
    Figure::new(Position::from(puzzle.clone())).solution(pavane::solve(&puzzle))
}

/// The content of each `text` and `tspan` of a well-formed picture that has only the elements that
/// we write.
pub fn texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                assert!(
                    ["svg", "title", "rect", "g", "path", "text", "tspan"]
                        .iter()
                        .any(|name| tag.to_string().starts_with(name))
                );
                if tag.to_string().starts_with("text") || tag.to_string().starts_with("tspan") {
                    let rest = &svg[reader.buffer_position() as usize..];
                    texts.push(
                        quick_xml::escape::unescape(rest.split('<').next().unwrap())
                            .unwrap()
                            .into(),
                    );
                }
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

#[test]
fn a_picture_has_the_clues_and_then_the_solution() {
    let found = texts(&Booklet::new().svg(&[example().caption("easy")]));
    assert_eq!(
        found.concat(),
        format!(
            "1 · easy{}1Solutions1 · easy{SOLUTION}2",
            EXAMPLE.replace('.', "")
        )
    );
}

#[test]
fn any_rules_can_be_drawn() {
    for seed in 0..40 {
        let puzzle = Variant::random(&mut random(seed)).puzzle();
        let svg = Booklet::new().svg(&[Figure::new(puzzle.clone().into())]);
        let sums = puzzle.rules().cages().iter().filter_map(|cage| cage.sum());
        assert!(
            !svg.contains("NaN")
                && sums
                    .into_iter()
                    .all(|sum| texts(&svg).contains(&sum.to_string()))
        );
    }
}

#[test]
fn titles_stay_text() {
    let booklet = Booklet::new().title(HOSTILE).paper(Paper::Letter);
    assert_eq!(
        texts(&booklet.svg(&[example()]))[0],
        HOSTILE.replace('\u{1b}', " ")
    );

    let pdf = Booklet::new().title("a) Tj (b").pdf(&[example()]);
    let start = pdf
        .windows(7)
        .position(|bytes| bytes == b"stream\n")
        .unwrap()
        + 7;
    let mut page = Vec::new();
    flate2::read::ZlibDecoder::new(&pdf[start..])
        .read_to_end(&mut page)
        .unwrap();
    assert!(String::from_utf8_lossy(&page).contains(r"(a\) Tj \(b) Tj"));
    assert!(Booklet::pdf_can_show("Œuvre à 5 €") && !Booklet::pdf_can_show("数独"));
}

#[test]
fn pages_hold_what_was_asked() {
    let pages = |booklet: Booklet| {
        String::from_utf8_lossy(&booklet.pdf(&vec![example(); 13]))
            .matches("/MediaBox [0 0 612 792]")
            .count()
    };
    assert_eq!(pages(Booklet::new().paper(Paper::Letter)), 3 + 2);
    assert_eq!(
        pages(Booklet::new().paper(Paper::Letter).per_page(1)),
        13 + 2
    );
}
