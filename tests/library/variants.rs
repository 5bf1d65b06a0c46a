//! Other sizes and rules: solving, reasoning, reading and writing.

use pavane::format::{Format, Reader, Symbols};
use pavane::logic::{Outcome, Tutor, Unrated};
use pavane::{Cell, Engine, Grid, Position, Puzzle, Rule, Rules, RulesBuilder, Solver};
use proptest::prelude::*;
use rand::RngExt;

use crate::game::cell;
use crate::logic::{assert_sound, hard_moments};
use crate::support::puzzles::{EXAMPLE, random};
use crate::support::seeded;
use crate::support::variants::Variant;

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_mix_of_rules_has_the_oracles_solutions(seed: u64) {
        let variant = Variant::random(&mut random(seed));
        let (puzzle, expected) = (variant.puzzle(), variant.solutions());
        let mut found: Vec<Vec<u8>> = pavane::solutions(&puzzle).map(|grid| grid.values().to_vec()).collect();
        found.sort();
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(Solver::new().engine(Engine::Dlx).count(&puzzle).exact(), Some(expected.len() as u128));
        for format in [Format::Fpuzzles, Format::FpuzzlesLink, Format::Json] {
            prop_assert_eq!(format.write(&puzzle.clone().into()).parse(), Ok(puzzle.clone()));
        }
        if let Some(mut values) = expected.first().cloned() {
            prop_assert!(puzzle.is_solved_by(&Grid::from_values(&values).unwrap()));
            values.iter_mut().for_each(|value| *value = *value % variant.size as u8 + 1);
            prop_assert_eq!(puzzle.is_solved_by(&Grid::from_values(&values).unwrap()), expected.contains(&values));
        }
    }

    #[test]
    fn no_step_is_unsound_under_any_rules(seed: u64) {
        let puzzle = Variant::random(&mut random(seed)).puzzle();
        let lesson = Tutor::new().explain(&puzzle.clone().into()).unwrap();
        let mut steps = lesson.steps().to_vec();
        for position in hard_moments(&puzzle, &lesson).into_iter().take(1).chain([puzzle.clone().into()]) {
            steps.extend_from_slice(Tutor::new().all_hints(&position).unwrap().steps());
        }
        let solutions: Vec<Grid> = pavane::solutions(&puzzle).take(30).collect();
        prop_assert_eq!(lesson.outcome(), [Outcome::Unsolvable, Outcome::Solved, Outcome::Multiple][solutions.len().min(2)]);
        for (solution, step) in solutions.iter().flat_map(|solution| steps.iter().map(move |step| (solution, step))) {
            assert_sound(step, solution);
        }
    }

    #[test]
    fn every_size_reads_back_in_every_notation(seed: u64, size in 4..=25usize, notation in 0..Symbols::ALL.len()) {
        let random = &mut random(seed);
        let mut values: Vec<u8> = (0..size * size).map(|_| random.random_range(0..=size as u8) * u8::from(random.random_ratio(2, 3))).collect();
        values[size..2 * size].iter_mut().zip(1..).for_each(|(value, digit)| *value = digit);
        let position = Position::from(Puzzle::new(Grid::from_values(&values).unwrap()));
        let symbols = if size > 9 { Symbols::ALL[notation] } else { Symbols::FromOne };
        for format in [Format::Line, Format::Grid, Format::Csv] {
            let text = format.surround().0.to_string() + &format.write_in(&position, symbols).repeat(2);
            let records: Vec<_> = Reader::new(text.as_bytes()).collect();
            prop_assert_eq!(records.len(), 2, "{}", text);
            // Only the second line of a list takes the fast path.
            for record in records {
                let record = record.unwrap();
                prop_assert_eq!(record.position(), &position);
                prop_assert!(record.symbols() == symbols || format == Format::Csv);
            }
        }
    }
}

#[test]
fn known_totals() {
    let count = |builder: RulesBuilder| {
        pavane::count(&Puzzle::blank(builder.build().unwrap()))
            .exact()
            .unwrap()
    };
    assert_eq!(
        [4, 5, 6].map(Rules::builder).map(count),
        [288, 161_280, 28_200_960]
    );
    assert_eq!(
        count(
            Rules::builder(9)
                .rule(Rule::AntiKnight)
                .rule(Rule::AntiKing)
                .rule(Rule::NonConsecutive)
        ),
        72
    );
}

/// Two halves that no forced move connects. The first has very many ways; the second is hopeless or
/// nearly so, which takes a search to see. Dancing links alone would see it again under each of
/// those ways.
#[test]
fn clause_learning_ends_a_search_that_would_thrash() {
    for covers in 0..3 {
        let mut problem = pavane::cover::Problem::new(45, 4).unwrap();
        (0..80).for_each(|option| _ = problem.add_option(&[option / 2]).unwrap());
        (0..20).for_each(|option| {
            _ = problem
                .add_option(&[40 + option / 4, 45 + option % 4])
                .unwrap()
        });
        let everything: Vec<usize> = (0..45).collect();
        (0..covers).for_each(|_| _ = problem.add_option(&everything).unwrap());
        let mut found: Vec<Vec<usize>> = pavane::cover::Solver::new()
            .solutions(&problem)
            .map(Result::unwrap)
            .collect();
        found.sort();
        assert_eq!(
            found,
            (0..covers)
                .map(|cover| vec![100 + cover])
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_largest_empty_grids_solve() {
    for builder in [
        Rules::builder(25),
        Rules::builder(16).rule(Rule::Diagonal).rule(Rule::Windoku),
        Rules::builder(23),
    ] {
        let puzzle = Puzzle::blank(builder.build().unwrap());
        assert!(puzzle.is_solved_by(&pavane::solve(&puzzle).unwrap()));
    }
}

#[test]
fn nonsense_gets_its_cause() {
    let nine = || Rules::builder(9);
    for (builder, cause) in [
        (
            Rules::builder(36),
            "a 36x36 grid is not supported: the size must be from 4 to 25",
        ),
        (nine().boxes(2, 3), "boxes of 2x3 do not fit a 9x9 grid"),
        (
            nine().regions((0..81).map(|i| i / 10)),
            "the region of r1c1 has 10 cells, expected 9",
        ),
        (
            nine().cage(Cell::new(10, 1), None),
            "cage 1 has r10c1, which is outside the 9x9 grid",
        ),
        (
            nine().cage([cell(11), cell(12)], Some(18)),
            "cage 1, at r1c1, has the sum 18, but can only make 3 to 17",
        ),
        (
            nine().extra_region([cell(11), cell(11)]),
            "extra region 1 has r1c1 twice",
        ),
        (
            nine().rule(Rule::Latin).rule(Rule::DisjointGroups),
            "disjoint groups need boxes or regions",
        ),
    ] {
        assert_eq!(builder.build().unwrap_err().to_string(), cause);
    }
    assert!(
        "thermo"
            .parse::<Rule>()
            .unwrap_err()
            .to_string()
            .starts_with("there is no rule \"thermo\"")
    );
    assert_eq!(
        nine()
            .rule(Rule::Windoku)
            .extra_region([cell(11)])
            .build()
            .unwrap()
            .to_string(),
        "9x9, windoku, 1 extra region"
    );
    assert!(nine().boxes(3, 3).build().unwrap().is_classic());
}

#[test]
fn clashes_name_the_rule() {
    let rules = Rules::builder(4)
        .rule(Rule::AntiKnight)
        .rule(Rule::NonConsecutive)
        .cage([cell(41), cell(42)], Some(3))
        .build()
        .unwrap();
    let puzzle = "12....1.....4..."
        .parse::<Puzzle>()
        .unwrap()
        .with_rules(rules)
        .unwrap();
    let said: Vec<String> = puzzle.clashes().iter().map(ToString::to_string).collect();
    let expected = [
        "two 1s a knight's move apart: r1c1 and r2c3",
        "consecutive digits side by side: r1c1 and r1c2",
        "the cage of 3 at r4c1 cannot hold with r4c1",
    ];
    assert_eq!(said, expected);
    assert_eq!(Tutor::new().rate(&puzzle), Err(Unrated::Unsolvable));
}

#[test]
fn the_first_record_fixes_the_size() {
    let read = |text: &str| -> Vec<String> {
        Reader::new(text.as_bytes())
            .map(|read| {
                read.map_or_else(
                    |error| error.to_string(),
                    |record| record.puzzle().rules().to_string(),
                )
            })
            .collect()
    };
    let sixteen = |last: &str| format!("{}{last}", "1...............\n".repeat(15));
    assert_eq!(
        (
            read(&sixteen("...........5....")),
            read(&sixteen("...........4...."))
        ),
        (vec!["16x16".into()], vec!["4x4".to_string(); 16])
    );
    assert_eq!(
        read(&format!("{EXAMPLE}\n{}", ".".repeat(36))),
        ["9x9", "line 2: 36 cells, expected 81"]
    );
    assert_eq!(
        read(&format!("{}\n{EXAMPLE}", ".".repeat(36))),
        ["6x6", "line 2: 81 cells, expected 36 cells for 6x6"]
    );
    assert_eq!(read(&format!("1000\n{EXAMPLE}")), ["9x9"]);
    assert_eq!(read(&EXAMPLE[..64]), ["line 1: 64 cells, expected 81"]);
    assert_eq!(
        read(&".".repeat(1296)),
        ["line 1: a 36x36 grid is not supported: the size must be from 4 to 25"]
    );
    assert!(read(&"0123456789ABCDEF".repeat(16))[0].contains("--symbols"));
}

#[test]
fn f_puzzles_documents_are_read_or_refused_by_name() {
    let read = |extra: &str| {
        format!(
            r#"{{"size":4,"grid":{}{extra}}}"#,
            serde_json::json!(vec![vec![serde_json::json!({}); 4]; 4])
        )
        .parse::<Puzzle>()
    };
    assert_eq!(
        read(r#","title":"x","negative":[],"diagonal+":true"#)
            .unwrap()
            .rules()
            .to_string(),
        "4x4, rising-diagonal"
    );
    assert!(
        read(r#","moonbeam":[{}]"#)
            .unwrap_err()
            .cause()
            .ends_with("not supported: \"moonbeam\"")
    );
    assert_eq!(
        read(r#","killercage":[{"cells":["R1C1"],"value":"x"}]"#)
            .unwrap_err()
            .cause(),
        "killercage 1: the value \"x\" is not a sum"
    );
    assert!(
        read(r#","killercage":[{"cells":["R1C1"],"sum":"3"}]"#)
            .unwrap_err()
            .cause()
            .ends_with("not supported: \"sum\"")
    );
    let bomb = lz_str::compress_to_base64(&format!("{{\"size\":{}", " ".repeat(2 << 20)));
    assert!(
        bomb.parse::<Puzzle>()
            .unwrap_err()
            .cause()
            .contains("limit")
    );
}

fn read_all(reader: Reader<&[u8]>) -> Vec<String> {
    reader
        .map(|read| {
            read.map_or_else(
                |error| error.to_string(),
                |record| record.puzzle().to_string(),
            )
        })
        .collect()
}

fn some_puzzle(size: usize, seed: u64) -> Position {
    let random = &mut random(seed);
    // The second row is empty, and the first has every digit.
    let value = |cell: usize| {
        ((cell + cell / size) % size + 1) as u8
            * u8::from(cell < size || cell >= 2 * size && random.random_ratio(1, 3))
    };
    Puzzle::new(Grid::from_values(&(0..size * size).map(value).collect::<Vec<u8>>()).unwrap())
        .into()
}

#[test]
fn a_damaged_record_of_any_size_is_reported_and_the_rest_are_read() {
    for size in [6, 10, 12, 16, 25] {
        let position = some_puzzle(size, 1);
        let (line, rows, good) = (
            Format::Line.write(&position),
            Format::Grid.write(&position),
            position.puzzle().to_string(),
        );
        let cut =
            |at: usize, length: usize| format!("{}{}{rows}", &rows[..at], &rows[at + length..]);
        let damaged = [
            format!("{}{line}", &line[1..]),
            format!("Z{}{line}", &line[1..]),
            cut(0, 1),
            cut(size + 1, 1),
            cut(size + 1, size + 1),
        ];
        for text in damaged {
            let read = read_all(Reader::new(text.as_bytes()));
            let (last, errors) = read.split_last().unwrap();
            assert!(
                *last == good
                    && errors.len() == 1
                    && errors.iter().all(|error| error.starts_with("line ")),
                "{text}{read:?}"
            );
        }
    }
}

#[test]
fn other_sizes_are_read_as_people_save_them() {
    for size in [4, 6, 10, 12, 16] {
        let position = some_puzzle(size, 2);
        let rows = |blank: &str, between: &str, end: &str| -> String {
            let cell = |&value: &u8| {
                if value == 0 {
                    blank.to_string()
                } else {
                    value.to_string()
                }
            };
            position
                .puzzle()
                .clues()
                .values()
                .chunks(size)
                .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between) + end)
                .collect()
        };
        let starred = Format::Grid.write(&position).replace('.', "*");
        for text in [
            rows("", "\t", "\n"),
            rows("", ";", "\r\n"),
            rows("0", ",", ",\n"),
            rows("-", " ", "\n"),
            rows("·", " ", "\n\n"),
            starred,
        ] {
            assert_eq!(
                read_all(Reader::new(text.as_bytes())),
                [position.puzzle().to_string()],
                "{text}"
            );
        }
    }
    let ruled = format!("{}\n{EXAMPLE}", "_".repeat(36));
    assert_eq!(read_all(Reader::new(ruled.as_bytes())), [EXAMPLE]);
    assert_eq!(
        read_all(Reader::new(&b"A..B........C..D"[..]).symbols(Symbols::Letters)),
        ["1..2........3..4"]
    );
    assert!(read_all(Reader::new(&b"0..1........2..3"[..]))[0].contains("--symbols"));
}

#[test]
fn the_order_of_cages_makes_no_difference() {
    let rules = |first: usize, second: usize| {
        Rules::builder(9)
            .cage([cell(first)], None)
            .cage([cell(second)], None)
            .build()
    };
    assert_eq!(rules(11, 55), rules(55, 11));
}
