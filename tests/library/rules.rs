//! What each rule means, by an example and a near miss; and what the builder refuses.

use pavane::constraint::{Arrow, Constraint, Direction, Dot, Line, Mark, Outside, Side};
use pavane::{Cell, Digit, Grid, Puzzle, Rule, Rules, RulesBuilder};

use crate::game::cell;
use crate::support::fillings;
use crate::support::puzzles::{SOLUTION, values};

//         1 2 3   4 5 6   7 8 9
//
//     1   6 7 8   1 5 3   2 9 4
//     2   9 1 3   4 2 7   6 8 5
//     3   5 4 2   8 9 6   7 3 1
//
//     4   1 5 7   2 6 8   3 4 9
//     5   3 8 4   9 7 1   5 2 6
//     6   2 9 6   3 4 5   1 7 8
//
//     7   4 6 9   7 1 2   8 5 3
//     8   7 3 5   6 8 9   4 1 2
//     9   8 2 1   5 3 4   9 6 7
fn is_obeyed(rules: RulesBuilder) -> bool {
    obeys(SOLUTION, rules)
}

/// The plain statement, the clashes and the solver must all agree.
fn obeys(grid: &str, rules: RulesBuilder) -> bool {
    let grid = Grid::from_values(&values(grid)).unwrap();
    let puzzle = Puzzle::new(grid.clone())
        .with_rules(rules.build().unwrap())
        .unwrap();
    let obeys = puzzle.is_solved_by(&grid);
    assert_eq!(
        puzzle.clashes().is_empty(),
        obeys,
        "{:?}",
        puzzle.rules().constraints()
    );
    assert_eq!(
        pavane::solve(&puzzle).is_some(),
        obeys,
        "{:?}",
        puzzle.rules().constraints()
    );
    obeys
}

fn cells(names: &[usize]) -> Vec<Cell> {
    names.iter().map(|&name| cell(name)).collect()
}

fn nine() -> RulesBuilder {
    Rules::builder(9)
}

fn assert_examples(examples: impl IntoIterator<Item = (Constraint, Constraint)>) {
    for (example, near_miss) in examples {
        assert!(is_obeyed(nine().constraint(example.clone())), "{example:?}");
        assert!(
            !is_obeyed(nine().constraint(near_miss.clone())),
            "{near_miss:?}"
        );
    }
}

fn arrow(pill: &[usize], lines: &[&[usize]]) -> Constraint {
    let lines = lines.iter().map(|line| cells(line));
    Constraint::Arrow(Arrow::new(cells(pill), lines.collect()))
}

fn quadruple(around: &[usize], digits: &[u8]) -> Constraint {
    let digits = digits.iter().filter_map(|&digit| Digit::new(digit));
    Constraint::Quadruple(cells(around), digits.collect())
}

#[test]
fn lines() {
    let examples: [(Line, &[usize], &[usize]); 18] = [
        (Line::Thermometer, &[22, 23, 24, 15], &[23, 24, 25]),
        (Line::Thermometer, &[33, 24, 34], &[33, 44, 34]),
        (Line::SlowThermometer, &[33, 44, 34], &[44, 34, 24]),
        (Line::Palindrome, &[31, 32, 42], &[31, 32, 33, 42]),
        (Line::Renban, &[22, 23, 33, 32], &[22, 23, 24]),
        (Line::Renban, &[11, 12, 13, 11], &[33, 44, 23]),
        (Line::Nabner, &[14, 15, 16], &[14, 15, 16, 17]),
        (Line::Whispers(5), &[21, 22, 13, 14], &[13, 14, 15]),
        (Line::Whispers(4), &[13, 14, 15], &[14, 15, 16]),
        (Line::Between, &[13, 23, 24, 14], &[31, 32, 42]),
        (Line::Lockout, &[15, 26, 35, 14], &[11, 21, 23]),
        (Line::Lockout, &[15, 14, 35], &[31, 42, 21]),
        (Line::Entropic, &[11, 12, 22, 32], &[11, 12, 22, 13]),
        (Line::Modular, &[11, 12, 13, 23], &[12, 13, 14]),
        (Line::RegionSum, &[22, 23, 24], &[22, 23, 24, 33]),
        (Line::DoubleArrow, &[11, 12, 22, 33], &[11, 12, 22, 23]),
        (Line::Zipper, &[22, 32, 23], &[22, 31, 23]),
        (Line::Zipper, &[11, 12, 22, 33], &[11, 12, 23, 33]),
    ];
    assert_examples(examples.map(|(line, example, near_miss)| {
        [example, near_miss]
            .map(|names| Constraint::Line(line, cells(names)))
            .into()
    }));
}

#[test]
fn arrows() {
    assert_examples([
        (
            arrow(&[21], &[&[21, 31, 32]]),
            arrow(&[21], &[&[21, 31, 32], &[21, 11]]),
        ),
        (
            arrow(&[31], &[&[31, 22, 23, 22]]),
            arrow(&[31], &[&[31, 22, 23]]),
        ),
        (
            arrow(&[14, 15], &[&[15, 26, 27, 17]]),
            arrow(&[15, 14], &[&[15, 26, 27, 17]]),
        ),
    ]);
}

#[test]
fn dots_and_marks() {
    let dots = [
        (Dot::Difference(1), [11, 12], [14, 15]),
        (Dot::Difference(4), [14, 15], [11, 12]),
        (Dot::Ratio(2), [24, 25], [22, 23]),
        (Dot::Ratio(3), [22, 23], [24, 25]),
        (Dot::X, [21, 22], [31, 32]),
        (Dot::V, [16, 17], [21, 22]),
    ];
    assert_examples(dots.map(|(dot, example, near_miss)| {
        [example, near_miss]
            .map(|names| Constraint::Dot(dot, names.map(cell)))
            .into()
    }));
    let marks = [
        (Mark::Odd, 12, 11),
        (Mark::Even, 11, 12),
        (Mark::Minimum, 22, 23),
        (Mark::Maximum, 21, 12),
        (Mark::ColumnIndexer, 23, 11),
        (Mark::RowIndexer, 14, 11),
        (Mark::BoxIndexer, 14, 11),
    ];
    assert_examples(marks.map(|(mark, example, near_miss)| {
        [example, near_miss]
            .map(|name| Constraint::Mark(mark, cell(name)))
            .into()
    }));
    // The 7 is less than the 8 beside it, which does not count if that has the same mark.
    let maximum = |name| Constraint::Mark(Mark::Maximum, cell(name));
    assert!(is_obeyed(
        nine().constraint(maximum(12)).constraint(maximum(13))
    ));
}

#[test]
fn quadruples_clones_and_cages() {
    let clone = |pairs: [[usize; 2]; 2]| Constraint::Clone(pairs.map(|pair| pair.map(cell)).into());
    let corner = [33, 34, 43, 44];
    assert_examples([
        (
            quadruple(&corner, &[2, 2, 7]),
            quadruple(&corner, &[2, 7, 7]),
        ),
        (
            quadruple(&[11, 12, 21, 22], &[1, 6, 7, 9]),
            quadruple(&[11, 12, 21, 22], &[1, 6, 7, 8]),
        ),
        (clone([[11, 27], [12, 37]]), clone([[11, 37], [12, 27]])),
        (
            Constraint::ExtraRegion(cells(&[33, 34, 43])),
            Constraint::ExtraRegion(cells(&corner)),
        ),
    ]);
    assert!(is_obeyed(nine().cage(cells(&[33, 34, 43]), Some(17))));
    assert!(!is_obeyed(nine().cage(cells(&[33, 34, 43]), Some(18))));
    assert!(!is_obeyed(nine().cage(cells(&corner), Some(19))));
}

#[test]
fn outside_clues() {
    use Outside::*;
    let clues = [
        (Sandwich(10), Side::Left(1), Sandwich(20)),
        (Sandwich(0), Side::Right(2), Sandwich(10)),
        (XSum(30), Side::Left(1), XSum(24)),
        (XSum(18), Side::Right(1), XSum(30)),
        (Skyscraper(2), Side::Top(1), Skyscraper(3)),
        (Skyscraper(4), Side::Bottom(2), Skyscraper(3)),
    ];
    assert_examples(clues.map(|(example, side, near_miss)| {
        [example, near_miss]
            .map(|clue| Constraint::Outside(clue, side))
            .into()
    }));
    // The 1 comes twice, and counts twice.
    let diagonal =
        |sum| Constraint::LittleKiller(cells(&[41, 32, 23, 14]), Direction::UpRight, sum);
    assert_examples([(diagonal(9), diagonal(8))]);
}

#[test]
fn named_rules() {
    let miracle =
        "483726159726159483159483726837261594261594837594837261372615948615948372948372615";
    let crossed = "1234341243212143";
    for (rule, grid) in [
        (Rule::AntiKing, miracle),
        (Rule::AntiKnight, miracle),
        (Rule::NonConsecutive, miracle),
        (Rule::DisjointGroups, miracle),
        (Rule::RisingDiagonal, crossed),
        (Rule::FallingDiagonal, crossed),
    ] {
        assert!(
            obeys(grid, Rules::builder(grid.len().isqrt()).rule(rule)),
            "{rule}"
        );
        assert!(!is_obeyed(nine().rule(rule)), "{rule}");
    }
}

#[test]
fn negative_rules_speak_of_neighbours_without_a_mark() {
    let digits = values(SOLUTION);
    let neighbours = (0..81).flat_map(|i| [(i, i + 1), (i, i + 9)]);
    let neighbours = neighbours.filter(|&(a, b)| b < 81 && (b == a + 9 || b % 9 > 0));
    // The marks that a setter would draw, each on every pair that no earlier one is on.
    let marks = |dots: &[Dot]| -> Vec<Constraint> {
        let mark = |(a, b): (usize, usize)| {
            let [low, high] = [digits[a].min(digits[b]), digits[a].max(digits[b])].map(u32::from);
            let fitting = [
                Dot::Difference(high - low),
                Dot::Ratio(if high % low == 0 { high / low } else { 0 }),
                if low + high == 10 {
                    Dot::X
                } else {
                    Dot::Ratio(0)
                },
                if low + high == 5 {
                    Dot::V
                } else {
                    Dot::Ratio(0)
                },
            ];
            let dot = dots.iter().find(|dot| fitting.contains(dot))?;
            Some(Constraint::Dot(
                *dot,
                [a, b].map(|i| cell(i / 9 * 10 + i % 9 + 11)),
            ))
        };
        neighbours.clone().filter_map(mark).collect()
    };
    let under = |rule: Rule, marks: &[Constraint]| {
        is_obeyed(
            marks
                .iter()
                .cloned()
                .fold(nine().rule(rule), RulesBuilder::constraint),
        )
    };
    for (rule, dots) in [
        (Rule::NonConsecutive, &[Dot::Difference(1)][..]),
        (Rule::NegativeDifference, &[Dot::Difference(4)]),
        (Rule::NegativeRatio, &[Dot::Ratio(2), Dot::Ratio(3)]),
        (Rule::NegativeXv, &[Dot::X, Dot::V]),
    ] {
        let all = marks(dots);
        assert!(under(rule, &all), "{rule}");
        assert!(!under(rule, &all[1..]), "{rule}");
    }
    // A black dot excuses a 1 beside a 2, and a V does not excuse a 2 beside a 3.
    assert!(under(
        Rule::NonConsecutive,
        &marks(&[Dot::Ratio(2), Dot::Difference(1)])
    ));
    assert!(!under(
        Rule::NonConsecutive,
        &marks(&[Dot::V, Dot::Difference(1)])
    ));
    // Only the differences that the puzzle uses are forbidden, but always the ratio 2.
    assert!(under(Rule::NegativeDifference, &[]));
    assert!(!under(Rule::NegativeRatio, &marks(&[Dot::Ratio(3)])));
}

#[test]
fn a_short_region_only_forbids_repeats() {
    let region = |members: [usize; 2]| (0..81).map(move |i| members.contains(&i).then_some(0));
    assert!(is_obeyed(nine().regions(region([20, 31]))));
    assert!(!is_obeyed(nine().regions(region([20, 30]))));
}

#[test]
fn custom_rules_have_the_solutions_that_their_closures_allow() {
    let four = || Rules::builder(4);
    let all = fillings::fillings(&Puzzle::blank(four().build().unwrap()));
    let product = |&so_far: &u8, digit: Digit| Some(so_far * digit.get()).filter(|&all| all <= 4);
    let diagonal = cells(&[11, 22, 33, 44]);
    type Holds = fn(&[u8]) -> bool;
    let rules: [(RulesBuilder, Holds); 3] = [
        (
            four().pair("square", [cell(11), cell(23)], |a, b| {
                a.get().pow(2) == b.get()
            }),
            |v| v[0] * v[0] == v[6],
        ),
        (
            four().sum("thrice", [(cell(11), 2), (cell(23), -1), (cell(11), 1)], 2),
            |v| 3 * v[0] == v[6] + 2,
        ),
        (
            four().automaton("product", diagonal, 1, product, |&all| all == 4),
            |v| {
                [0, 5, 10, 15]
                    .map(|i| u32::from(v[i]))
                    .iter()
                    .product::<u32>()
                    == 4
            },
        ),
    ];
    for (rules, holds) in rules {
        let expected: Vec<Grid> = all
            .iter()
            .filter(|grid| holds(grid.values()))
            .cloned()
            .collect();
        assert!(!expected.is_empty());
        assert_eq!(
            fillings::solutions(&Puzzle::blank(rules.build().unwrap())),
            expected
        );
    }
}

#[test]
fn nonsense_is_refused_with_its_cause() {
    let with = |constraint| nine().constraint(constraint);
    let line = |line, names: &[usize]| Constraint::Line(line, cells(names));
    let outside = Cell::new(10, 1).unwrap();
    let made_for_nine = nine()
        .sum("one", [(cell(11), 1)], 1)
        .build()
        .unwrap()
        .constraints()[0]
        .clone();
    let many = (0..1201).fold(nine(), |rules, _| {
        rules.constraint(Constraint::Mark(Mark::Odd, cell(11)))
    });
    let spell = |&so_far: &u64, digit: Digit| Some(so_far * 32 + u64::from(digit.get()));
    for (rules, cause) in [
        (
            with(line(Line::Thermometer, &[11])),
            "thermometer 1 has 1 cell, expected 2 to 625",
        ),
        (
            with(line(Line::Palindrome, &[11; 626])),
            "palindrome 1 has 626 cells, expected 2 to 625",
        ),
        (
            with(Constraint::Mark(Mark::Odd, outside)),
            "odd cell 1 has r10c1, which is outside the 9x9 grid",
        ),
        (
            Rules::builder(8).constraint(line(Line::Entropic, &[11, 12])),
            "entropic line 1 needs digits that split into thirds, which those of a 8x8 grid do not",
        ),
        (
            with(line(Line::RegionSum, &[11, 12])).rule(Rule::Latin),
            "region sum line 1 needs regions, and the grid has none",
        ),
        (
            with(Constraint::Mark(Mark::BoxIndexer, cell(11))).rule(Rule::Latin),
            "box indexer 1 is on r1c1, which is in no region",
        ),
        (
            with(arrow(&[], &[&[11, 12]])),
            "arrow 1's pill has 0 cells, expected 1 to 4",
        ),
        (
            with(arrow(&[11, 11], &[&[11, 12]])),
            "arrow 1's pill has r1c1 twice",
        ),
        (
            with(arrow(&[11], &[&[11]])),
            "arrow 1's line has 1 cell, expected 2 to 625",
        ),
        (
            with(Constraint::Dot(Dot::X, [cell(11); 2])),
            "XV mark 1 has r1c1 twice",
        ),
        (
            with(quadruple(&[11, 12], &[1, 2, 3])),
            "quadruple 1 has 3 digits for 2 cells",
        ),
        (
            with(quadruple(&[11], &[10])),
            "quadruple 1 has 10, which is not a digit of a 9x9 grid",
        ),
        (
            with(quadruple(&[11, 12, 13, 14, 15], &[1])),
            "quadruple 1 has 5 cells, expected 1 to 4",
        ),
        (
            with(Constraint::Clone(Vec::new())),
            "clone 1 has 0 cells, expected 2 to 1250",
        ),
        (
            with(Constraint::LittleKiller(Vec::new(), Direction::UpLeft, 1)),
            "little killer sum 1 has 0 cells, expected 1 to 9",
        ),
        (
            with(Constraint::Outside(Outside::XSum(1), Side::Top(10))),
            "X-sum 1 is beside no line of the 9x9 grid",
        ),
        (
            nine().pair("same", [cell(11); 2], |_, _| true),
            "the rule \"same\" has r1c1 twice",
        ),
        (
            nine().sum("heavy", [(cell(11), 10_001)], 0),
            "the rule \"heavy\" has a weight beyond the limit of 10000",
        ),
        (
            nine().sum("far", [(outside, 1)], 0),
            "the rule \"far\" has r10c1, which is outside the 9x9 grid",
        ),
        (
            nine().automaton("none", [], 0, spell, |_| true),
            "custom rule 1 has 0 cells, expected 1 to 625",
        ),
        (
            Rules::builder(25).automaton("wide", [cell(11); 9], 0, spell, |_| true),
            "the rule \"wide\" takes the rules' tables past the limit of 10000000 entries",
        ),
        (
            Rules::builder(4).constraint(made_for_nine),
            "custom rule 1 was made for a 9x9 grid",
        ),
        (many, "there are more than the limit of 1200 odd cells"),
    ] {
        assert_eq!(rules.build().unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_rule_that_nothing_can_obey_leaves_no_solution() {
    for constraint in [
        Constraint::Line(Line::Thermometer, cells(&[11, 12, 11])),
        Constraint::Line(Line::Renban, cells(&[11, 12, 13, 14, 21])),
        Constraint::Line(Line::Whispers(u32::MAX), cells(&[11, 12])),
        Constraint::Line(Line::DoubleArrow, cells(&[11, 12])),
        Constraint::Dot(Dot::Ratio(u32::MAX), [cell(11), cell(12)]),
        Constraint::Dot(Dot::Ratio(0), [cell(11), cell(12)]),
        Constraint::LittleKiller(cells(&[11]), Direction::UpRight, u32::MAX),
        Constraint::Outside(Outside::Sandwich(u32::MAX), Side::Top(1)),
        Constraint::Outside(Outside::XSum(0), Side::Top(1)),
        Constraint::Outside(Outside::Skyscraper(5), Side::Top(1)),
        arrow(&[11, 12, 13, 14], &[&[14, 24]]),
    ] {
        let puzzle = Puzzle::blank(
            Rules::builder(4)
                .constraint(constraint.clone())
                .build()
                .unwrap(),
        );
        assert_eq!(fillings::solutions(&puzzle), [], "{constraint}");
        for solver in crate::engines::solvers() {
            assert_eq!(solver.count(&puzzle).exact(), Some(0), "{constraint}");
        }
    }
}

#[test]
fn a_kind_has_one_sentence_that_says_which_has_which_value() {
    let whispers = |gap, names: &[usize]| Constraint::Line(Line::Whispers(gap), cells(names));
    let alike = nine()
        .constraint(whispers(5, &[11, 12]))
        .constraint(whispers(5, &[51, 52, 53]))
        .pair("more", [71, 72].map(cell), |a, b| a > b);
    assert_eq!(
        alike.clone().build().unwrap().in_words(),
        [
            "Neighbours on a green whisper line differ by at least 5.",
            "The cells of a dotted line obey the rule \"more\".",
        ]
    );
    let unlike = alike
        .constraint(whispers(4, &[31, 32]))
        .sum("three", [(cell(99), 1)], 3)
        .constraint(Constraint::Dot(Dot::Difference(1), [81, 82].map(cell)))
        .constraint(Constraint::Dot(Dot::Difference(2), [91, 92].map(cell)));
    assert_eq!(
        unlike.build().unwrap().in_words(),
        [
            "Neighbours on a green whisper line differ by at least 4 (from r3c1 to r3c2) or 5 \
             (from r1c1 to r1c2 and from r5c1 to r5c3).",
            "Digits joined by a white dot differ by its number, or else by 1.",
            "The cells of a dotted line obey the rule \"more\" (from r7c1 to r7c2) or \"three\" \
             (at r9c9).",
        ]
    );
}

#[test]
fn the_usual_form_of_a_rule_has_a_plain_sentence() {
    let black = |times, cells: [usize; 2]| Constraint::Dot(Dot::Ratio(times), cells.map(cell));
    let plain = Rules::builder(9)
        .cage([cell(11), cell(12)], Some(5))
        .constraint(black(2, [21, 22]));
    assert_eq!(
        plain.clone().build().unwrap().in_words(),
        [
            "The digits in a cage differ, and add up to its number.",
            "Of digits joined by a black dot, one is double the other.",
        ]
    );
    let mixed = plain
        .cage([cell(91), cell(92)], None)
        .constraint(black(3, [31, 32]));
    let words = mixed.build().unwrap().in_words();
    assert!(words[0].ends_with("if it has one.") && words[1].ends_with("or else double."));
}
