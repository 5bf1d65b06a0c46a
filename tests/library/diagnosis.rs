//! Diagnoses and stated solutions against the naive backtracker.

use pavane::{Candidate, DigitSet, Engine, Grid, Puzzle, Rule, Rules, Solver, Verdict};
use proptest::prelude::*;
use rand::seq::SliceRandom;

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

/// A 12x12 puzzle with 40 to 70 clues of a grid, and pencil marks in every other one.
fn twelve(seed: u64) -> Puzzle {
    let rule = [Rule::Diagonal, Rule::AntiKing, Rule::NegativeXv][seed as usize % 3];
    let blank = Puzzle::blank(Rules::builder(12).rule(rule).build().unwrap());
    let mut placed: Vec<Candidate> = pavane::solve(&blank).unwrap().filled().collect();
    placed.shuffle(&mut random(seed));
    let (clues, rest) = placed.split_at(40 + seed as usize % 31);
    let mut grid = blank.candidates();
    for clue in clues {
        grid.set(clue.cell, clue.digit.into()).unwrap();
    }
    for pair in rest.chunks_exact(2).take(10 * (seed as usize % 2)) {
        let marks = grid.get(pair[0].cell) - pair[1].digit;
        grid.set(pair[0].cell, marks | DigitSet::from(pair[0].digit))
            .unwrap();
    }
    Puzzle::from_candidates(&grid)
}

fn with_clues<'a>(puzzle: &Puzzle, clues: impl Iterator<Item = &'a Candidate>) -> Puzzle {
    clues.fold(puzzle.clone(), |puzzle, clue| {
        puzzle.with_clue(clue.cell, Some(clue.digit)).unwrap()
    })
}

#[test]
fn the_fixes_of_a_large_grid_make_it_unique_and_none_is_spare() {
    let check = |puzzle| Solver::new().engine(Engine::Dlx).check(&puzzle).unwrap();
    for seed in (0..12).map(|seed| 5 * seed) {
        let puzzle = twelve(seed);
        let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
        let (fixes, first) = (diagnosis.fixes(), diagnosis.verdict().solution().unwrap());
        assert_eq!(
            check(with_clues(&puzzle, fixes.iter())),
            Verdict::Unique(first.clone())
        );
        for fix in fixes {
            let others = fixes.iter().filter(|&other| other != fix);
            let verdict = check(with_clues(&puzzle, others));
            assert!(
                matches!(verdict, Verdict::Multiple(..)),
                "seed {seed}: {fix}"
            );
        }
    }
}

#[test]
fn the_suspects_of_a_large_grid_are_those_of_dancing_links() {
    let (mut without_clash, mut suspects) = (0, 0);
    for seed in 0..9 {
        let puzzle = twelve(seed);
        let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
        let solution = diagnosis.verdict().solution().unwrap();
        let unique = with_clues(&puzzle, diagnosis.fixes().iter());
        // Any other digit in a blank cell of a unique puzzle leaves it no solution.
        let blank = solution
            .filled()
            .find(|placed| unique.clues().get(placed.cell).is_none());
        let right = blank.unwrap();
        let wrong = unique.rules().digits() - right.digit;
        let broken = wrong
            .iter()
            .map(|digit| unique.with_clue(right.cell, Some(digit)).unwrap());
        let broken = broken.min_by_key(|puzzle| puzzle.clashes().len()).unwrap();

        let expected = Solver::new().engine(Engine::Dlx).diagnose(&broken).unwrap();
        assert!(
            expected
                .suspects()
                .iter()
                .any(|clue| clue.cell == right.cell)
        );
        let solver = Solver::new().threads([1, 3][seed as usize % 2]);
        assert_eq!(solver.diagnose(&broken).unwrap(), expected);
        without_clash += usize::from(expected.clashes().is_empty());
        suspects += expected.suspects().len();
    }
    assert!(
        without_clash > 3 && suspects > 25,
        "{without_clash} {suspects}"
    );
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
