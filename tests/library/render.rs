//! SVG and PDF.

use pavane::render::{Booklet, Figure, Paper};
use pavane::{Position, Puzzle};
use quick_xml::events::Event;

use crate::support::pdf;
use crate::support::puzzles::{EXAMPLE, SOLUTION, random};
use crate::support::variants::Variant;

pub const HOSTILE: &str = "</text><script>a&b</script> ) Tj ( \\ \u{1b}é";

pub fn example() -> Figure {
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

    assert_eq!(printed_title("a) Tj (b"), "a) Tj (b");
}

fn titled_pdf(title: &str) -> Vec<u8> {
    let puzzle: Puzzle = EXAMPLE.parse().unwrap();
    Booklet::new()
        .title(title)
        .pdf(&[Figure::new(puzzle.into())])
}

fn printed_title(title: &str) -> String {
    pdf::texts(&titled_pdf(title)).remove(0)
}

#[test]
fn a_pdf_prints_latin_greek_and_cyrillic() {
    // The two schwas share a glyph.
    for title in ["Œuvre à 5 €", "Łódź Nguyễn ğ ș", "Ἀρχιμήδης", "Київ", "ə ә"]
    {
        assert!(Booklet::pdf_can_show(title));
        assert_eq!(printed_title(title), title);
    }
    assert!(Booklet::pdf_can_show("E\u{301}\u{ad}t"));
    assert_eq!(printed_title("E\u{301}\u{ad}t"), "Ét");
}

#[test]
fn what_a_pdf_cannot_set_rightly_is_named_and_marked() {
    // An ideograph, right-to-left letters, an override, and an accent that joins no letter.
    for c in ['数', 'ש', 'ع', '\u{202e}', '\u{301}'] {
        let title = format!("q{c}1");
        assert!(!Booklet::pdf_can_show(&title));
        assert_eq!(Booklet::pdf_lacks(&title), [c]);
        assert_eq!(printed_title(&title), "q\u{fffd}1");
    }
}

#[test]
fn a_pdf_embeds_just_the_glyphs_that_it_uses() {
    let file = titled_pdf("Київ");
    assert!(file == titled_pdf("Київ") && file.len() < 10_000);
    let count = |key: &str| String::from_utf8_lossy(&file).matches(key).count();
    assert_eq!(["/Type0", "/FontFile2", "/ToUnicode"].map(count), [2; 3]);
    let glyph_counts: Vec<u16> = (pdf::streams(&file).iter())
        .filter_map(|stream| Some(ttf_parser::Face::parse(stream, 0).ok()?.number_of_glyphs()))
        .collect();
    // Each has the missing glyph. The regular has the puzzle's number, and the bold nine digits and
    // four letters, some made of parts.
    assert!(matches!(glyph_counts[..], [2, 14..=18]), "{glyph_counts:?}");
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
