//! Constraints and a puzzle's words, in SVG and PDF.

use pavane::constraint::{Arrow, Direction, Dot, Line, Mark, Outside, Side};
use pavane::render::{Booklet, Figure, Paper};
use pavane::{Cell, Constraint, Digit, Puzzle, Rules, RulesBuilder};
use rand::RngExt;

use crate::render::{HOSTILE, texts};
use crate::support::pdf;
use crate::support::puzzles::{SOLUTION, random};

/// `"11 23"` as r1c1 and r2c3.
fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: &str| format!("r{}c{}", &name[..1], &name[1..]).parse().unwrap();
    names.split(' ').map(cell).collect()
}

fn line(line: Line, names: &str) -> Constraint {
    Constraint::Line(line, cells(names))
}

fn dot(dot: Dot, names: &str) -> Constraint {
    Constraint::Dot(dot, cells(names).try_into().unwrap())
}

fn mark(mark: Mark, name: &str) -> Constraint {
    Constraint::Mark(mark, cells(name)[0])
}

fn arrow(pill: &str, lines: &[&str]) -> Constraint {
    let lines = lines.iter().map(|line| cells(line));
    Constraint::Arrow(Arrow::new(cells(pill), lines.collect()))
}

fn quadruple(names: &str, digits: &[u8]) -> Constraint {
    let digits = digits.iter().filter_map(|&digit| Digit::new(digit));
    Constraint::Quadruple(cells(names), digits.collect())
}

fn clone(original: &str, copy: &str) -> Constraint {
    let pairs = cells(original).into_iter().zip(cells(copy));
    Constraint::Clone(pairs.map(<[Cell; 2]>::from).collect())
}

fn with(constraints: impl IntoIterator<Item = Constraint>) -> RulesBuilder {
    (constraints.into_iter()).fold(Rules::builder(9), RulesBuilder::constraint)
}

pub fn blank(constraints: impl IntoIterator<Item = Constraint>) -> Puzzle {
    Puzzle::blank(with(constraints).build().unwrap())
}

fn svg(puzzle: &Puzzle) -> String {
    Booklet::new().svg(&[Figure::new(puzzle.clone().into())])
}

/// All the text of a picture, as if it had not been broken into lines.
fn prose(svg: &str) -> String {
    texts(svg).join(" ")
}

fn numbers(text: &str) -> Vec<f32> {
    let words = text.split(|c: char| !(c.is_ascii_digit() || c == '.' || c == '-'));
    words.filter_map(|word| word.parse().ok()).collect()
}

pub fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element
        .split_once(&format!(" {name}=\""))?
        .1
        .split('"')
        .next()
}

/// The paths of a lone 9x9 with no heading and no margins, down to the foot of its grid.
fn paths(puzzle: &Puzzle) -> Vec<String> {
    let is_in_grid = |path: &&str| attribute(path, "d").is_some_and(|d| numbers(d)[1] < 333.0);
    svg(puzzle)
        .lines()
        .filter(is_in_grid)
        .map(String::from)
        .collect()
}

/// Those that are there for `constraints`.
fn drawn(constraints: impl IntoIterator<Item = Constraint>) -> Vec<String> {
    let (mut paths, bare) = (paths(&blank(constraints)), paths(&blank([])));
    paths.retain(|path| !bare.contains(path));
    paths
}

pub fn one_of_each() -> Vec<Constraint> {
    use {Line::*, Mark::*, Outside::*};
    let lines = [
        Thermometer,
        SlowThermometer,
        Palindrome,
        Renban,
        Nabner,
        Whispers(5),
        Between,
        Lockout,
        Entropic,
        Modular,
        RegionSum,
        DoubleArrow,
        Zipper,
    ];
    let marks = [
        Odd,
        Even,
        Minimum,
        Maximum,
        ColumnIndexer,
        RowIndexer,
        BoxIndexer,
    ];
    let dots = [
        Dot::Difference(1),
        Dot::Difference(3),
        Dot::Ratio(2),
        Dot::Ratio(3),
        Dot::X,
        Dot::V,
    ];
    let clues = [Sandwich(7), XSum(7), Skyscraper(7)];
    let mut all = vec![
        arrow("22", &["22 23 24"]),
        arrow("21 22", &["22 23 24"]),
        quadruple("22 23 32 33", &[1, 2]),
        clone("22 23", "55 56"),
        Constraint::LittleKiller(cells("12 21"), Direction::DownLeft, 7),
    ];
    all.extend(lines.map(|kind| line(kind, "22 23 24")));
    all.extend(marks.map(|kind| mark(kind, "22")));
    all.extend(dots.map(|kind| dot(kind, "22 23")));
    all.extend(clues.map(|clue| Constraint::Outside(clue, Side::Top(2))));
    all
}

#[test]
fn each_kind_has_a_look_of_its_own_and_its_rule_in_words() {
    let mut seen: Vec<String> = Vec::new();
    for constraint in one_of_each() {
        let puzzle = blank([constraint.clone()]);
        let (picture, sentence) = (svg(&puzzle), puzzle.rules().in_words().remove(0));
        let sample = |element: &&str| element.contains("anchor") || element.starts_with("<path");
        let rest: String = picture.lines().filter(|element| !sample(element)).collect();
        assert_eq!(prose(&rest), sentence);
        // The words are the only text in this grey.
        let grid = picture.split("fill=\"#333333\"").next().unwrap();
        let grid = &grid[grid.find("<g").unwrap()..grid.rfind('<').unwrap()];
        assert!(
            grid.len() > svg(&blank([])).split_once("<g").unwrap().1.len(),
            "{constraint}"
        );
        assert!(!seen.iter().any(|other| other == grid), "{constraint}");
        seen.push(grid.into());
    }
}

#[test]
fn lines_on_the_same_cells_run_side_by_side_and_differ_without_colour() {
    let paths =
        drawn([Line::Renban, Line::Entropic, Line::Modular].map(|kind| line(kind, "22 23")));
    let is_white = |path: &&String| attribute(path, "stroke") == Some("#ffffff");
    let mut heights: Vec<f32> = (paths.iter().filter(|path| !is_white(path)))
        .map(|path| numbers(attribute(path, "d").unwrap())[1])
        .collect();
    heights.sort_by(f32::total_cmp);
    let width = numbers(
        attribute(
            paths.iter().find(|path| !is_white(path)).unwrap(),
            "stroke-width",
        )
        .unwrap(),
    )[0];
    assert!(heights.len() == 3 && heights.windows(2).all(|pair| pair[1] - pair[0] > width));
    let threads: Vec<&str> = paths
        .iter()
        .filter_map(|path| attribute(path, "stroke-dasharray"))
        .collect();
    assert!(threads.len() == 2 && threads[0] != threads[1]);
}

#[test]
fn a_thermometer_has_a_bulb_unless_it_grows_out_of_another() {
    let bulbs = |lines: [&str; 2]| {
        let paths = drawn(lines.map(|names| line(Line::SlowThermometer, names)));
        paths
            .iter()
            .filter(|path| path.contains("fill=\"#ffffff\""))
            .count()
    };
    assert_eq!(bulbs(["11 12 13", "33 23 13"]), 2);
    assert_eq!(bulbs(["11 12 13", "12 22"]), 1);
    assert_eq!(bulbs(["11 12 13", "13 22 11"]), 2);
}

#[test]
fn no_chevron_points_at_a_like_neighbour_or_out_of_the_grid() {
    let chevrons = |marks: &[(Mark, &str)]| {
        let paths = drawn(marks.iter().map(|&(kind, name)| mark(kind, name)));
        paths.iter().filter(|path| path.contains("stroke=")).count()
    };
    assert_eq!(chevrons(&[(Mark::Maximum, "22"), (Mark::Maximum, "23")]), 6);
    assert_eq!(chevrons(&[(Mark::Maximum, "22"), (Mark::Minimum, "23")]), 8);
    assert_eq!(chevrons(&[(Mark::Minimum, "11"), (Mark::Minimum, "99")]), 4);
}

#[test]
fn numbers_and_letters_tell_like_constraints_apart() {
    let labels = |constraints: Vec<Constraint>| {
        let mut found = texts(&svg(&blank(constraints)));
        found.truncate(found.iter().position(|text| text.contains(' ')).unwrap());
        found.join(" ")
    };
    let whispers = |gaps: [u32; 2]| {
        vec![
            line(Line::Whispers(gaps[0]), "11 12"),
            line(Line::Whispers(gaps[1]), "31 32"),
        ]
    };
    assert_eq!(labels(whispers([4, 5])), "4+ 5+");
    assert_eq!(labels(whispers([4, 4])), "");
    assert!(prose(&svg(&blank(whispers([4, 5])))).contains("Where marked 4+: Neighbours"));
    let dots = [
        Dot::Difference(1),
        Dot::Difference(2),
        Dot::Ratio(2),
        Dot::Ratio(3),
    ];
    let places = ["11 12", "21 22", "31 32", "41 42"];
    assert_eq!(
        labels(
            dots.into_iter()
                .zip(places)
                .map(|(kind, at)| dot(kind, at))
                .collect()
        ),
        "2 3"
    );
    assert_eq!(
        labels(vec![
            clone("11", "25"),
            clone("25", "39"),
            clone("41", "55")
        ]),
        "A A A B B"
    );
    assert_eq!(labels(vec![clone("11 12", "45 55")]), "A1 A2 A1 A2");
}

#[test]
fn outside_clues_get_a_margin_on_their_side_and_a_place_each() {
    let width = |picture: &str| numbers(attribute(picture, "width").unwrap())[0];
    let clues = |side| {
        svg(&blank(
            [Outside::Sandwich(17), Outside::XSum(23)].map(|clue| Constraint::Outside(clue, side)),
        ))
    };
    let (bare, above, beside) = (svg(&blank([])), clues(Side::Top(1)), clues(Side::Left(1)));
    assert!(width(&above) == width(&bare) && width(&beside) > width(&bare));
    let x = |end: &str| {
        let element = beside.lines().find(|line| line.ends_with(end)).unwrap();
        numbers(attribute(element, "x").unwrap())[0]
    };
    assert!(x(">17</text>") - x(">23</text>") > 25.0 && x(">23</text>") > 15.0);
}

#[test]
fn what_a_picture_cannot_make_plain_is_spelled_out() {
    let note = |constraint| {
        prose(&svg(&blank([constraint])))
            .split_once("Note ")
            .map(|parts| parts.1.to_string())
    };
    assert_eq!(note(line(Line::Renban, "11 12 22 11")), None);
    for (constraint, expected) in [
        (line(Line::Renban, "11 15 99"), "on r1c1, r1c5 and r9c9."),
        (dot(Dot::X, "11 22"), "the X between r1c1 and r2c2."),
        (quadruple("11 12 13", &[4]), "on r1c1, r1c2 and r1c3."),
        (
            arrow("12 11", &["12 22 33"]),
            "number in r1c2 and r1c1; a line on r2c2 and r3c3.",
        ),
        (
            Constraint::LittleKiller(cells("22 33"), Direction::DownRight, 9),
            "on r2c2 and r3c3.",
        ),
    ] {
        assert!(note(constraint).unwrap().ends_with(expected), "{expected}");
    }
}

#[test]
fn every_region_has_its_walls_and_cells_in_none_are_told() {
    let picture = |label: fn(usize) -> Option<usize>| {
        svg(&Puzzle::blank(
            Rules::builder(4)
                .regions((0..16).map(label))
                .build()
                .unwrap(),
        ))
    };
    let pairs = picture(|cell| Some(cell / 2));
    let walls = pairs
        .lines()
        .find(|line| line.contains("stroke=\"#000000\""))
        .unwrap();
    assert_eq!(walls.matches('M').count(), 4 * (8 + 1));
    assert!(prose(&pairs).contains("however few") && !prose(&pairs).contains("Hatched"));
    assert!(
        prose(&picture(|cell| (cell < 4).then_some(0))).contains("Hatched cells are in no region.")
    );
    assert!(texts(&picture(|_| None)).is_empty());
}

#[test]
fn a_setters_words_stay_text() {
    let rules = Rules::builder(4).pair(HOSTILE, cells("11 12").try_into().unwrap(), |a, b| a < b);
    let puzzle = Puzzle::blank(rules.build().unwrap()).with_caption(
        "<b>\u{7}",
        "a&b",
        &format!("{HOSTILE}\n数独"),
    );
    let picture = svg(&puzzle);
    assert_eq!(texts(&picture)[..2], ["<b> ", "by a&b"]);
    assert!(prose(&picture).contains("</text><script>a&b</script> ) Tj ( \\ é 数独"));
    assert!(!picture.contains(|c: char| c.is_control() && c != '\n'));

    let file = Booklet::new().pdf(&[Figure::new(puzzle.into())]);
    let printed = pdf::texts(&file);
    assert!(printed.contains(&"by a&b".into()) && printed.contains(&"\u{fffd}\u{fffd}".into()));
    assert!(String::from_utf8_lossy(&pdf::streams(&file)[0]).contains(" RG"));
}

/// A viewer may set the words in a wider typeface than ours.
#[test]
fn an_author_follows_the_title_however_wide_that_is_set() {
    let picture = svg(&blank([]).with_caption("Thermwich", "me", ""));
    let heading = picture.lines().find(|line| line.starts_with("<text"));
    let (_, author) = heading.unwrap().split_once("<tspan").unwrap();
    assert!(author.ends_with(">by me</tspan></text>"));
    assert_eq!(attribute(author, "x"), None);
    assert_eq!(attribute(author, "font-weight"), Some("normal"));
}

#[test]
fn a_lone_pictures_words_stop_short_of_its_edge() {
    // A digit is 5.005 points wide, so 64 would fit the grid's 324.
    let picture = svg(&blank([]).with_caption("", "", &"0".repeat(100)));
    assert_eq!(texts(&picture), ["0".repeat(57), "0".repeat(43)]);
}

/// Whether every path and every start of a text is on its page.
pub fn stays_on_page(svg: &str, [width, height]: [f32; 2]) -> bool {
    let points = |element: &str| match attribute(element, "d") {
        Some(d) if d.contains('H') => Vec::new(),
        Some(d) => numbers(d),
        None => ["x", "y"]
            .iter()
            .filter_map(|name| attribute(element, name))
            .flat_map(numbers)
            .collect(),
    };
    let is_on =
        |point: &[f32]| (0.0..width).contains(&point[0]) && (0.0..height).contains(&point[1]);
    !svg.contains("NaN")
        && svg
            .lines()
            .all(|element| points(element).chunks(2).all(is_on))
}

#[test]
fn no_word_is_lost_or_leaves_the_page_however_long_the_text() {
    for (count, per_page) in [(10, 1), (10, 6), (150, 2), (150, 24), (3000, 1), (3000, 4)] {
        let words = |letter: char| {
            (0..count)
                .map(|i| format!("{letter}{i}; "))
                .collect::<String>()
        };
        let puzzle =
            blank([line(Line::Renban, "11 12")]).with_caption(&words('t'), "me", &words('w'));
        let figure = Figure::new(puzzle.into()).solution(SOLUTION.parse::<pavane::Grid>().unwrap());
        let picture = Booklet::new()
            .paper(Paper::Letter)
            .per_page(per_page)
            .svg(&[figure]);
        // Page numbers and headings may come between two words.
        let mut lines = texts(&picture);
        lines.retain(|line| line.len() > 2 && line != "Rules");
        let all = lines.join(" ");
        assert!(all.contains(&words('t')) && all.contains(&words('w')) && all.contains("by me"));
        assert!(stays_on_page(&picture, [612.0, 792.0]) && all.contains("renban"));
        assert!(texts(&picture).iter().all(|text| text.len() < 200));

        // Wherever the words are not, there is the number of the page on which they are.
        let pages: Vec<&str> = picture.split("<g ").skip(1).collect();
        for page in [pages[0], pages[pages.len() - 1]] {
            let home = page.split_once("The rules are on page ");
            let home = home.map_or(page, |(_, rest)| pages[numbers(&rest[..1])[0] as usize - 1]);
            assert!(home.contains("t0; t1;"), "{count} words, {per_page} a page");
            assert!(count > 150 || home.contains("w0; w1;"));
        }
    }
}

#[test]
fn any_tangle_of_constraints_stays_on_the_page() {
    for (seed, size) in (0..).zip([4, 5, 6, 9, 9, 9, 12, 25]) {
        let mut random = random(seed);
        let mut cell =
            || Cell::new(random.random_range(1..=size), random.random_range(1..=size)).unwrap();
        let mut rules = Rules::builder(size).build().unwrap();
        for model in one_of_each() {
            let constraint = match model {
                Constraint::Line(kind, _) => Constraint::Line(kind, vec![cell(), cell(), cell()]),
                Constraint::Arrow(_) => {
                    Constraint::Arrow(Arrow::new(vec![cell(), cell()], vec![vec![cell(), cell()]]))
                }
                Constraint::Dot(kind, _) => Constraint::Dot(kind, [cell(), cell()]),
                Constraint::Mark(kind, _) => Constraint::Mark(kind, cell()),
                Constraint::Quadruple(_, digits) => {
                    Constraint::Quadruple(vec![cell(), cell()], digits)
                }
                Constraint::Clone(_) => Constraint::Clone(vec![[cell(), cell()], [cell(), cell()]]),
                other => other,
            };
            rules = rules
                .to_builder()
                .constraint(constraint)
                .build()
                .unwrap_or(rules);
        }
        assert!(rules.constraints().len() > 20);
        let picture = Booklet::new()
            .paper(Paper::Letter)
            .svg(&[Figure::new(Puzzle::blank(rules).into())]);
        assert!(stays_on_page(&picture, [612.0, 792.0]), "seed {seed}");
    }
}

#[test]
fn a_line_may_stay_on_one_cell() {
    let puzzle = blank([
        line(Line::Between, "55 55"),
        line(Line::Zipper, "11 11"),
        arrow("22", &["22 22"]),
    ]);
    assert!(stays_on_page(&svg(&puzzle), [340.0, 600.0]));
}

/// Run with `PAVANE_REDRAW=1` to draw it anew.
#[test]
fn the_picture_in_the_docs_is_current() {
    let rules = with([
        line(Line::Thermometer, "33 23 22 21"),
        line(Line::Thermometer, "33 23 22 32"),
        line(Line::Renban, "15 14 24 25"),
        line(Line::Whispers(5), "51 61 52 42 43"),
        line(Line::Between, "34 44 54 55"),
        line(Line::Lockout, "96 95 86 87"),
        line(Line::RegionSum, "94 84 83 82"),
        arrow("28", &["28 29 39"]),
        arrow("48 49", &["49 59 69 79"]),
        quadruple("56 57 66 67", &[3, 5, 5]),
        dot(Dot::Difference(1), "17 18"),
        dot(Dot::Ratio(2), "62 63"),
        dot(Dot::X, "64 65"),
        dot(Dot::V, "98 99"),
        mark(Mark::Odd, "91"),
        mark(Mark::Maximum, "88"),
        Constraint::LittleKiller(cells("13 22 31"), Direction::DownLeft, 18),
        Constraint::Outside(Outside::Sandwich(35), Side::Left(6)),
        Constraint::Outside(Outside::XSum(25), Side::Top(5)),
        Constraint::Outside(Outside::Skyscraper(3), Side::Right(8)),
    ]);
    let rules = rules
        .cage(cells("71 72 81"), Some(9))
        .cage(cells("26 36 37"), Some(11));
    let clues = "6.9..8.........1..4..9.........96.........32....8.......8..7.5...1.......9.......";
    let puzzle = clues
        .parse::<Puzzle>()
        .unwrap()
        .with_rules(rules.build().unwrap());
    let puzzle = puzzle
        .unwrap()
        .with_caption("A Little of Everything", "", "");
    assert!(matches!(pavane::check(&puzzle), pavane::Verdict::Unique(_)));

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.svg");
    if std::env::var_os("PAVANE_REDRAW").is_some() {
        std::fs::write(path, svg(&puzzle)).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(
        kept.lines().eq(svg(&puzzle).lines()),
        "run with PAVANE_REDRAW=1, and look at it"
    );
}

#[test]
fn custom_rules_share_one_line_of_the_key() {
    let [a, b, c] = [0, 1, 2].map(|index| cells("11 12 13")[index]);
    let rules = with([]).pair("up", [a, b], |a, b| a < b);
    let rules = rules.pair("down", [b, c], |a, b| a > b).build().unwrap();
    let words = prose(&svg(&Puzzle::blank(rules)));
    assert_eq!(words.matches("dotted line").count(), 1, "{words}");
}
