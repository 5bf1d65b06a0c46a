//! Diagnoses and stated solutions against the naive backtracker.

use pavane::{Candidate, Grid, Puzzle, Rule, Rules, Solver};
use proptest::prelude::*;

use crate::support::puzzles::{self, EXAMPLE, SOLUTION, puzzle, random, values};
use crate::support::{naive, seeded};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn suspects_are_all_there_and_no_fix_is_spare(seed: u64) {
        let clues = puzzles::assorted(&mut random(seed));
        let diagnosis = Solver::new().diagnose(&puzzle(&clues)).unwrap();
        prop_assert_eq!(diagnosis.clashes(), puzzle(&clues).clashes());
        let index = |clue: &Candidate| 9 * clue.cell.row() + clue.cell.col() - 10;
        let count = |grid: &[u8], without: usize| {
            naive::solutions(&(0..81).map(|i| if i == without { 0 } else { grid[i] }).collect::<Vec<_>>(), 2).len()
        };
        let unsolvable = count(&clues, 81) == 0;
        let suspects: Vec<usize> = (0..81).filter(|&i| unsolvable && clues[i] != 0 && count(&clues, i) > 0).collect();
        prop_assert_eq!(diagnosis.suspects().iter().map(index).collect::<Vec<_>>(), suspects);

        let mut fixed = clues.clone();
        diagnosis.fixes().iter().for_each(|fix| fixed[index(fix)] = fix.digit.get());
        prop_assert_eq!(count(&fixed, 81), usize::from(!unsolvable));
        prop_assert!(diagnosis.fixes().iter().all(|fix| count(&fixed, index(fix)) == 2));
    }

    #[test]
    fn only_a_solution_solves(seed: u64, a in 0..81usize, b in 0..81usize, swap_rows: bool) {
        let solution = puzzles::with_clues(81, &mut random(seed));
        let clues: Vec<u8> = (0..81).map(|i| if i % 40 == 0 { solution[i] } else { 0 }).collect();
        let mut changed = solution.clone();
        match swap_rows {
            true => (0..9).for_each(|col| changed.swap(a / 9 * 9 + col, b / 9 * 9 + col)),
            false => changed.swap(a, b),
        }
        let holds = (0..81).all(|i| naive::fits(&changed, i, changed[i]) && [0, changed[i]].contains(&clues[i]));
        prop_assert_eq!(puzzle(&clues).is_solved_by(&Grid::from_values(&changed).unwrap()), holds);
        prop_assert!(!puzzle(&clues).is_solved_by(puzzle(&clues).clues()));
        prop_assert_eq!(pavane::verify(&puzzle(&clues), &Grid::from_values(&changed).unwrap()).is_ok(), holds);
    }
}

#[test]
fn a_wrong_solution_is_told_its_first_fault() {
    let fault = |puzzle: &Puzzle, line: &str| {
        let grid = Grid::from_values(&values(line)).unwrap();
        pavane::verify(puzzle, &grid).unwrap_err().to_string()
    };
    let example = puzzle(&values(EXAMPLE));
    assert_eq!(
        fault(&example, "1234341221434321"),
        "it is 4x4, and the puzzle is 9x9"
    );
    assert_eq!(
        fault(&example, &SOLUTION.replace('8', ".")),
        "r1c3 is blank"
    );
    assert_eq!(
        fault(&example, &SOLUTION.replacen("81", "18", 1)),
        "r1c4 is 8, where the puzzle has 1"
    );
    assert_eq!(
        fault(&example, &SOLUTION.replacen('6', "7", 1)),
        "two 7s in row 1: r1c1 and r1c2"
    );
    let diagonal = Puzzle::blank(Rules::builder(9).rule(Rule::Diagonal).build().unwrap());
    assert!(fault(&diagonal, SOLUTION).contains("diagonal"));
}
