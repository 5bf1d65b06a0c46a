//! The sizes of pages, and what every page has.

use pavane::constraint::Line;
use pavane::render::{Booklet, Figure, Length, PageError, PageNumbers, PageSize, Paper};
use pavane::{Constraint, Grid, Puzzle, Rules};

use crate::game::cell;
use crate::pictures::{attribute, stays_on_page};
use crate::render::{example, texts};
use crate::support::killers::hard_killer;
use crate::support::puzzles::SOLUTION;

fn blank(size: usize) -> Figure {
    Figure::new(Puzzle::blank(Rules::builder(size).build().unwrap()).into())
}

fn killer() -> Figure {
    Figure::new(hard_killer("").into())
}

/// One whose rules need pages of their own.
fn wordy() -> Figure {
    let puzzle = Puzzle::blank(Rules::builder(9).build().unwrap());
    let puzzle = puzzle.with_caption("", "", &"a\n".repeat(38));
    Figure::new(puzzle.into()).solution(SOLUTION.parse::<Grid>().unwrap())
}

fn pages(svg: &str) -> Vec<&str> {
    svg.split("<g ").skip(1).collect()
}

fn size(svg: &str) -> [f32; 2] {
    let view = attribute(svg.lines().next().unwrap(), "viewBox").unwrap();
    let view: Vec<f32> = view.split(' ').map(|side| side.parse().unwrap()).collect();
    [view[2], view[3] / pages(svg).len() as f32]
}

/// Each text of a page, with its `x` and its type size.
fn labels(page: &str) -> Vec<(&str, f32, f32)> {
    let mut all = Vec::new();
    for line in page.lines().filter(|line| line.starts_with("<text")) {
        let number = |name| attribute(line, name).unwrap().parse().unwrap();
        let text = line.split(['<', '>']).nth(2).unwrap();
        all.push((text, number("x"), number("font-size")));
    }
    all
}

#[test]
fn a_size_is_a_name_or_two_sides_with_a_unit() {
    let sides = |text: &str| size(&Booklet::new().page_size(text.parse().unwrap()).svg(&[]));
    assert_eq!(sides("A5"), [419.53, 595.28]);
    assert_eq!(sides("6x9"), [432.0, 648.0]);
    assert_eq!(sides("300 x 250PT"), [300.0, 250.0]);
    assert_eq!("21x29.7cm".parse(), Ok(PageSize::from(Paper::A4)));
    assert!("75x1200mm".parse::<PageSize>().is_ok());
    for text in [
        "", "a9", "148x210", "6in", "6x9x2in", "-6x9in", "nanx9in", "6xinfin",
    ] {
        let size = text.parse::<PageSize>();
        assert!(
            matches!(size, Err(PageError::NotAPageSize { .. })),
            "{text}"
        );
    }
    for text in ["74x100mm", "6x900in", "0x0pt"] {
        let error = text.parse::<PageSize>().unwrap_err().to_string();
        assert_eq!(error, "each side of a page must be from 75 to 1200 mm");
    }
    assert_eq!("0.25in".parse(), Ok(Length::inches(0.25)));
    assert_eq!("5".parse::<Length>(), Err(PageError::NotALength));
    assert_eq!("0".parse::<Length>(), "0mm".parse());
}

#[test]
fn the_usual_number_on_a_page_suits_the_paper_and_the_grid() {
    let per_page = |paper, figure: Figure| {
        12 / pages(
            &Booklet::new()
                .title("T")
                .paper(paper)
                .svg(&vec![figure; 12]),
        )
        .len()
    };
    let counts =
        |paper| [blank(4), blank(6), blank(9), killer(), blank(16)].map(|one| per_page(paper, one));
    assert_eq!(counts(Paper::A4), [6, 6, 6, 2, 2]);
    assert_eq!(counts(Paper::Letter), [6, 6, 6, 2, 2]);
    assert_eq!(counts(Paper::A5), [6, 4, 2, 1, 1]);
    assert_eq!(counts(Paper::Book7x10), [6, 6, 4, 2, 1]);
}

#[test]
fn on_every_paper_all_is_legible_and_on_the_page_under_the_longest_title() {
    let figures = [example(), killer(), wordy()];
    for &paper in Paper::ALL {
        let booklet = Booklet::new().paper(paper).title("Wide words ".repeat(18));
        let booklet = booklet.gutter(Length::millimetres(6.0));
        assert_eq!(booklet.check(&figures), Ok(()), "{paper}");
        let svg = booklet.svg(&figures);
        assert!(stays_on_page(&svg, size(&svg)), "{paper}");
        for page in pages(&svg) {
            let mut title = labels(page);
            title.retain(|(text, ..)| text.contains("Wide"));
            let words = title.iter().map(|(text, ..)| text.matches("Wide").count());
            assert_eq!(words.sum::<usize>(), 18, "{paper}");
            assert!(title.iter().all(|&(.., size)| size >= 8.0), "{paper}");
        }
    }
}

#[test]
fn pages_are_titled_and_numbered_on_their_outer_side_from_the_first() {
    let book = Booklet::new().paper(Paper::Book6x9).title("Book");
    let svg = (book.gutter(Length::inches(0.5)).first_page(10)).svg(&[wordy()]);
    let pages = pages(&svg);
    let titles = ["Book", "Book: rules", "Book: solutions"];
    assert_eq!(pages.len(), titles.len());
    for ((number, page), title) in (10..).zip(&pages).zip(titles) {
        let labels = labels(page);
        let (head, foot) = (labels[0], labels[labels.len() - 1]);
        assert_eq!((head.0, foot.0), (title, &*number.to_string()));
        let is_right = number % 2 == 1;
        assert_eq!(head.1, if is_right { 66.48 } else { 30.48 });
        assert_eq!(foot.1.round(), if is_right { 397.0 } else { 35.0 });
        assert_eq!(page.contains("The rules are on page 11."), number != 11);
    }
}

#[test]
fn a_page_number_is_centred_or_left_out_as_asked() {
    let foot = |booklet: Booklet, count| {
        let svg = booklet.per_page(1).svg(&vec![blank(9); count]);
        let labels = labels(pages(&svg)[0]);
        labels.get(1).map(|&(text, x, _)| (text.to_string(), x))
    };
    let letter = || Booklet::new().paper(Paper::Letter);
    assert_eq!(foot(letter(), 1), None);
    assert_eq!(foot(letter(), 2), Some(("1".into(), 306.0)));
    assert_eq!(foot(letter().first_page(7), 1), Some(("7".into(), 306.0)));
    assert_eq!(foot(letter().page_numbers(PageNumbers::None), 2), None);
}

#[test]
fn too_small_a_print_is_told_with_what_would_fit() {
    let (a5, figures) = (Booklet::new().paper(Paper::A5), vec![killer(); 12]);
    let refusal = |booklet: Booklet, figures: &[Figure]| {
        assert!(!booklet.svg(figures).contains("NaN"));
        booklet.check(figures).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(a5.clone().per_page(12), &figures),
        "puzzle 1 would be too small to read; a page of this size has room for 6 like it"
    );
    assert_eq!(a5.clone().per_page(6).check(&figures), Ok(()));
    let card = Booklet::new().page_size("75x75mm".parse().unwrap());
    assert_eq!(
        refusal(card.per_page(1), &[blank(9), blank(25)]),
        "puzzle 2 would be too small to read; it needs a larger page"
    );
    for width in [38.0, -1.0, f32::NAN] {
        assert_eq!(
            refusal(a5.clone().gutter(Length::millimetres(width)), &figures[..1]),
            "the gutter must be from 0 to 37 mm on a page of this width"
        );
    }
}

#[test]
fn a_page_gives_once_the_rules_that_all_its_puzzles_have() {
    let with = |lines: &[Line]| {
        let mut rules = Rules::builder(9);
        for (row, &line) in (1..).zip(lines) {
            rules = rules.constraint(Constraint::Line(
                line,
                vec![cell(10 * row + 1), cell(10 * row + 2)],
            ));
        }
        Figure::new(Puzzle::blank(rules.build().unwrap()).into())
    };
    let mentions = |figures: &[Figure], word: &str| {
        let texts = texts(&Booklet::new().per_page(4).svg(figures));
        texts.iter().filter(|text| text.contains(word)).count()
    };
    let plain = with(&[Line::Thermometer]);
    assert_eq!(mentions(&vec![plain.clone(); 9], "thermometer"), 3);
    assert_eq!(mentions(&vec![plain.clone(); 9], "For each puzzle"), 0);

    let richer = [plain.clone(), with(&[Line::Thermometer, Line::Renban])];
    let words = ["thermometer", "renban", "For each puzzle"];
    assert_eq!(words.map(|word| mentions(&richer, word)), [1, 1, 1]);
    let mixed = [plain.clone(), plain, blank(9)];
    assert_eq!(words.map(|word| mentions(&mixed, word)), [2, 0, 0]);
}
