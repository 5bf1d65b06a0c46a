//! What the generator's neighbourhood search reaches: patterns, few clues and top ratings.

use pavane::generate::{GenerateError, Generator, Symmetry, Variant};
use pavane::logic::{Level, Tutor};
use pavane::{Backend, Cell, Limits, Puzzle, Rule, Rules, Statistics, Verdict};
use proptest::prelude::*;

use crate::generate::assert_minimal;
use crate::support::puzzles::{EXAMPLE, INKALA, minimal, puzzle, random};
use crate::support::{naive, seeded};

fn cells(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.clues().filled().map(|clue| clue.cell).collect()
}

fn cells_of(line: &str) -> Vec<Cell> {
    cells(&line.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_pattern_is_kept(seed: u64) {
        let pattern = cells(&puzzle(&minimal(&mut random(seed))));
        let made = Generator::new(seed).pattern(pattern.clone()).puzzle(0).unwrap();
        prop_assert_eq!(cells(made.puzzle()), pattern);
        prop_assert_eq!(naive::solutions(made.puzzle().clues().values(), 2), [made.solution().values()]);
    }
}

#[test]
fn so_it_is_in_other_sizes_and_under_other_rules() {
    let under =
        |size, rule| Generator::new(1).rules(Rules::builder(size).rule(rule).build().unwrap());
    for generator in [
        under(5, Rule::Latin),
        under(6, Rule::Diagonal),
        under(9, Rule::AntiKnight),
        Generator::new(1).variant(Variant::Jigsaw),
        Generator::new(1).rules(Rules::builder(12).build().unwrap()),
    ] {
        let pattern = cells(generator.puzzle(1).unwrap().puzzle());
        let made = generator.pattern(pattern.clone()).puzzle(0).unwrap();
        assert_eq!(cells(made.puzzle()), pattern);
        let verdict = Verdict::Unique(made.solution().clone());
        assert_eq!(pavane::check(made.puzzle()), verdict);
    }
}

#[test]
fn a_pattern_goes_with_a_level() {
    for level in [Level::Easy, Level::Hard, Level::Extreme] {
        let made = Generator::new(1).pattern(cells_of(INKALA)).level(level);
        let puzzle = made.puzzle(0).unwrap().puzzle().clone();
        assert_eq!(cells(&puzzle), cells_of(INKALA));
        assert_eq!(Tutor::new().rate(&puzzle).unwrap().level(), level);
    }
}

#[test]
fn few_clues_are_reached() {
    for (symmetry, most) in [(Symmetry::None, 19), (Symmetry::Rotational, 21)] {
        let made = Generator::new(1).symmetry(symmetry).clues(0..=most);
        let made = made.puzzle(0).unwrap();
        assert!(cells(made.puzzle()).len() <= most && made.is_minimal());
        assert_minimal(made.puzzle(), symmetry);
    }
}

#[test]
fn a_top_rating_is_reached() {
    let made = Generator::new(1).rating(9.1..=9.2).puzzle(0).unwrap();
    let rating = Tutor::new().rate(made.puzzle()).unwrap().value();
    assert!([9.1, 9.2].contains(&rating), "{rating}");
}

#[test]
fn a_walk_does_not_depend_on_the_cpu_or_on_counting_work() {
    let any = || Generator::new(5);
    for generator in [any().clues(20..=20), any().pattern(cells_of(EXAMPLE))] {
        let made = generator.puzzles(0..2).last().unwrap();
        assert!(made.is_ok());
        for backend in Backend::available() {
            assert_eq!(generator.clone().backend(backend).puzzle(1), made);
        }
        let counted = Limits::new().statistics(Statistics::new());
        assert_eq!(generator.limits(counted).puzzle(1), made);
    }
}

#[test]
fn a_pattern_that_makes_no_puzzle_says_why() {
    let any = || Generator::new(1);
    let six = || any().rules(Rules::builder(6).build().unwrap());
    let those = |test: fn(usize, usize) -> bool| {
        let cells = Rules::classic().cells();
        cells.filter(move |cell| test(cell.row(), cell.col()))
    };
    let example = || any().pattern(cells_of(EXAMPLE));
    for (generator, cause) in [
        (any().pattern([]), "no 9x9 puzzle has fewer than 17 clues"),
        (any().pattern(those(|_, _| true)), "nothing to solve"),
        (any().pattern(those(|row, _| row > 2)), "rows 1 and 2,"),
        (
            any().pattern(those(|_, col| col != 4 && col != 6)),
            "columns 4 and 6,",
        ),
        (
            six().pattern(those(|row, col| row == col && row < 5)),
            "two digits",
        ),
        (
            six().pattern(those(|row, col| row == col)),
            "r7c7, which is outside",
        ),
        (
            example().clues(30..=40),
            "22 clues, which is not in the range",
        ),
        (
            example().symmetry(Symmetry::Mirror),
            "only some of r1c2 and r1c8",
        ),
    ] {
        let error = generator.puzzle(0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    // Rows of different bands cannot be swapped, and nor can any on a diagonal.
    assert!(
        any()
            .pattern(those(|row, _| row != 3 && row != 4))
            .puzzle(0)
            .is_ok()
    );
    let diagonal = Rules::builder(9).rule(Rule::Diagonal).build().unwrap();
    let top_is_empty = any().pattern(those(|row, _| row > 2));
    assert!(top_is_empty.rules(diagonal).puzzle(0).is_ok());

    // Three whole boxes leave far too much open.
    let boxes = any().pattern(those(|row, col| (row - 1) / 3 == (col - 1) / 3));
    assert_eq!(
        boxes.attempts(50).puzzle(0),
        Err(GenerateError::NotFound(50))
    );
}
