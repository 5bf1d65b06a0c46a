//! The propagation front end.

use pavane::propagate::{self, Change, Strategy};
use pavane::{CandidateGrid, Cell, Puzzle};
use proptest::prelude::*;

use crate::support::puzzles::{self, EXAMPLE, puzzle, random};
use crate::support::{naive, seeded};

const BOTH: &[Strategy] = &[Strategy::Eliminate, Strategy::OnlyChoice];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_solution_loses_a_digit_and_the_report_tells_every_change(seed: u64, steps in prop::collection::vec(0..5u8, 1..6)) {
        let clues = puzzles::assorted(&mut random(seed));
        let solutions = naive::solutions(&clues, 50);
        let mut grid = puzzle(&clues).candidates();
        let mut replayed = grid.clone();
        for step in steps {
            let report = match step {
                0 => propagate::eliminate(&mut grid),
                1 => propagate::only_choice(&mut grid),
                2 => propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate]),
                3 => propagate::to_fixed_point(&mut grid, &[Strategy::OnlyChoice]),
                _ => propagate::to_fixed_point(&mut grid, BOTH),
            };
            prop_assert!(report.conflict().is_none() || solutions.is_empty());
            for change in report.changes() {
                match *change {
                    Change::Eliminated { candidate: c, .. } => replayed.set(c.cell, replayed.get(c.cell) - c.digit).unwrap(),
                    Change::OnlyChoice { candidate: c, removed, .. } => replayed.set(c.cell, replayed.get(c.cell) - removed).unwrap(),
                    Change::LastCandidate(c) => prop_assert_eq!(replayed.get(c.cell).single(), Some(c.digit)),
                    _ => unreachable!(),
                }
            }
            prop_assert_eq!(&replayed, &grid);
        }
        for solution in solutions {
            prop_assert!(puzzle(&solution).clues().filled().all(|c| grid.get(c.cell).contains(c.digit)));
        }
    }

    #[test]
    fn a_fixed_point_is_fixed(seed: u64) {
        let mut grid = puzzle(&puzzles::with_clues(26, &mut random(seed))).candidates();
        propagate::to_fixed_point(&mut grid, BOTH);
        prop_assert!(propagate::eliminate(&mut grid).changes().is_empty());
        prop_assert!(propagate::only_choice(&mut grid).changes().is_empty());
    }
}

#[test]
fn the_example_has_its_known_candidates() {
    let first_row = |grid: &CandidateGrid| {
        (1..=9)
            .map(|col| format!("{} ", grid.get(Cell::new(1, col).unwrap())))
            .collect::<String>()
    };
    let mut grid = EXAMPLE.parse::<Puzzle>().unwrap().candidates();
    propagate::eliminate(&mut grid);
    assert_eq!(first_row(&grid), "45678 4578 478 1 34568 3567 2 9 458 ");
    propagate::to_fixed_point(&mut grid, BOTH);
    assert_eq!(first_row(&grid), "4567 4578 478 1 34568 3567 2 9 458 ");
}

#[test]
fn conflicts_say_where_and_why() {
    let conflict = |start: &str| {
        let mut grid = format!("{start:.<81}")
            .parse::<Puzzle>()
            .unwrap()
            .candidates();
        propagate::to_fixed_point(&mut grid, BOTH)
            .conflict()
            .unwrap()
            .to_string()
    };
    assert_eq!(
        conflict("1.1"),
        "r1c1 and r1c3 see each other, and both must be 1"
    );
    assert_eq!(
        conflict("......234...1.....1"),
        "1 has no place left in row 1"
    );
}

#[test]
fn each_change_says_what_happened_and_why() {
    let told =
        |report: propagate::Report| Vec::from_iter(report.changes().iter().map(Change::to_string));
    let mut grid = EXAMPLE.parse::<Puzzle>().unwrap().candidates();
    let eliminated = told(propagate::eliminate(&mut grid));
    assert!(eliminated.contains(&"r1c1 is not 1, which r1c4 holds".into()));

    // Only choice alone solves cells, and eliminates nothing.
    let chosen = told(propagate::only_choice(&mut grid));
    assert!(
        chosen
            .iter()
            .any(|change| change.starts_with("r2c1 is 9, the only place for it in "))
    );
    assert!(
        chosen
            .iter()
            .all(|change| change.contains("the only place"))
    );
}
