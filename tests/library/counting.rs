//! Counting by bands against listing and against known totals; estimates against exact counts.

use pavane::{Backend, Cell, Count, Digit, DigitSet, Engine, Limits, Puzzle, Rules, Shard, Solver};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::puzzles::{self, SOLUTION, puzzle, random, scrambled, values};
use crate::support::seeded;

const NORVIG: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
/// Felgenhauer and Jarvis's total.
const ALL_GRIDS: u128 = 6_670_903_752_021_072_936_960;

fn count(line: &str) -> u128 {
    pavane::count(&format!("{line:.<81}").parse().unwrap())
        .exact()
        .unwrap()
}

/// Adds the clues of `solution` to a puzzle until listing its solutions is quick. Some then have
/// too few for bands.
fn listable(
    mut puzzle: Puzzle,
    solution: &[u8],
    may_add: impl Fn(usize) -> bool,
    seed: u64,
) -> (Puzzle, Count) {
    let (random, cells) = (
        &mut random(seed),
        puzzle.rules().cells().collect::<Vec<_>>(),
    );
    while Solver::new().count_up_to(&puzzle, 70_000).exact().is_none() {
        let cell = std::iter::repeat_with(|| random.random_range(0..81))
            .find(|&cell| may_add(cell))
            .unwrap();
        puzzle = puzzle
            .with_clue(cells[cell], Digit::new(solution[cell]))
            .unwrap();
    }
    let listed = Solver::new().engine(Engine::Dlx).count(&puzzle);
    (puzzle, listed)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn bands_count_what_listing_counts(seed: u64, kind in 0..4) {
        let random = &mut random(seed);
        let solution = puzzles::with_clues(81, random);
        let may_add = |cell: usize| match kind {
            0 => cell >= 27,
            1 => solution[cell] > 3,
            _ => true,
        };
        let mut marks = puzzle(&(0..81).map(|cell| solution[cell] * u8::from(may_add(cell) && random.random_ratio(1, 5))).collect::<Vec<_>>()).candidates();
        for (index, cell) in marks.rules().cells().enumerate().filter(|_| kind == 2) {
            let kept = marks.get(cell).iter().filter(|digit| digit.get() == solution[index] || random.random_ratio(5, 6));
            marks.set(cell, kept.collect::<DigitSet>()).unwrap();
        }
        let (puzzle, listed) = listable(Puzzle::from_candidates(&marks), &solution, may_add, seed);
        for backend in Backend::available() {
            prop_assert_eq!(Solver::new().backend(backend).count(&puzzle), listed.clone());
        }
        let shares = (1..=3).map(|number| Solver::new().shard(Shard::new(number, 3).unwrap()).count(&puzzle).at_least());
        prop_assert_eq!(Some(shares.sum()), listed.exact());
    }
}

#[test]
fn known_totals() {
    assert_eq!(
        (count(""), count("........5"), count("123456789")),
        (ALL_GRIDS, ALL_GRIDS / 9, ALL_GRIDS / 362_880)
    );
    assert_eq!(count("1........2"), ALL_GRIDS / 72);
    let norvig = puzzle(&scrambled(&values(NORVIG), &mut random(1)));
    assert_eq!(
        Solver::new().threads(2).count(&norvig).exact(),
        Some(148_357_268)
    );
    assert_eq!(
        Solver::new().count_up_to(&norvig, 1_000_000).to_string(),
        "1000000+"
    );
}

/// Digits are swapped only where they have the same places, and no sum tells them apart.
#[test]
fn twin_digits_are_counted_once_and_multiplied() {
    const SIX_BY_SIX: u128 = 28_200_960;
    const LATIN_SQUARES_OF_FIVE: u128 = 161_280;
    let two_clues = format!("{:.<36}", "12").parse().unwrap();
    assert_eq!(pavane::count(&two_clues).exact(), Some(SIX_BY_SIX / 30));

    // Of the 20 pairs of digits, four make 6. They use all digits but the 3.
    let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let caged = Rules::builder(5).cage(cells, Some(6)).build().unwrap();
    let count = pavane::count(&Puzzle::blank(caged));
    assert_eq!(count.exact(), Some(LATIN_SQUARES_OF_FIVE / 20 * 4));
}

#[test]
fn more_work_never_gives_a_lower_bound_that_is_lower() {
    let bound = |work: u64| {
        let solver = Solver::new().limits(Limits::new().work(work));
        solver.count(&NORVIG.parse().unwrap()).at_least()
    };
    let bounds: Vec<u128> = (1..=8).map(|step| bound(40_000 * step)).collect();
    assert!(bounds.is_sorted() && bounds[7] >= 10_000, "{bounds:?}");
}

/// A band is counted by classes, and the same with one more clue by pieces. Between them, those
/// clues leave no gap.
#[test]
fn the_two_methods_agree() {
    let with = |digit: u8| format!("{}{digit}", &SOLUTION[..27]);
    assert_eq!(
        (1..=9).map(|digit| count(&with(digit))).sum::<u128>(),
        count(&SOLUTION[..27])
    );
}

#[test]
fn estimates_lie_within_their_errors() {
    let mut squares = 0.0;
    for (seed, line) in [NORVIG, "", &SOLUTION[..27], &SOLUTION[..40]]
        .into_iter()
        .enumerate()
    {
        let estimate = Solver::new()
            .threads(2)
            .estimate(&format!("{line:.<81}").parse().unwrap(), seed as u64)
            .unwrap();
        let errors = (estimate.value() / count(line) as f64 - 1.0) / estimate.relative_error();
        assert!(
            errors.abs() < 3.5 && estimate.relative_error() < 0.2,
            "{line}: {estimate}"
        );
        squares += errors * errors;
    }
    // Nor are the errors much too wide.
    assert!(squares > 0.1);
}
