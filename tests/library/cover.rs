//! Exact cover against trying all subsets.

use std::ops::ControlFlow;

use pavane::cover::{Problem, ProblemError, Solver};
use pavane::encode::Encoding;
use pavane::{CandidateGrid, Puzzle, Rules};
use proptest::prelude::*;

use crate::support::puzzles::{EXAMPLE, SOLUTION};
use crate::support::seeded;

fn problem(primary: usize, secondary: usize, options: &[Vec<usize>]) -> Problem {
    let mut problem = Problem::new(primary, secondary).unwrap();
    options.iter().for_each(|option| _ = problem.add_option(option).unwrap());
    problem
}

fn covers_by_subsets(primary: usize, secondary: usize, options: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let subsets = (0..1 << options.len()).map(|bits| (0..options.len()).filter(|i| bits >> i & 1 == 1).collect());
    let is_cover = |subset: &Vec<usize>| {
        let uses = |item| subset.iter().filter(|&&option| options[option].contains(&item)).count();
        subset.iter().all(|&option| options[option].iter().any(|&item| item < primary))
            && (0..primary + secondary).all(|item| uses(item) == 1 || item >= primary && uses(item) == 0)
    };
    let mut covers: Vec<Vec<usize>> = subsets.filter(is_cover).collect();
    covers.sort();
    covers
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_search_finds_what_trying_all_subsets_finds(
        primary in 0..5usize,
        secondary in 0..3usize,
        masks in prop::collection::vec((any::<u8>(), any::<u8>()), 0..11),
    ) {
        let items = |mask: u8| (0..primary + secondary).filter(|item| mask >> item & 1 == 1).collect();
        let options: Vec<Vec<usize>> = masks.iter().map(|(a, b)| items(a & b)).collect();
        let (problem, expected) = (problem(primary, secondary, &options), covers_by_subsets(primary, secondary, &options));
        let mut found: Vec<Vec<usize>> = Solver::new().solutions(&problem).map(Result::unwrap).collect();
        found.sort();
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(Solver::new().count(&problem).exact(), Some(expected.len() as u128));
        prop_assert!(Solver::new().solve(&problem).unwrap().map_or(expected.is_empty(), |cover| expected.contains(&cover)));
    }
}

#[test]
fn identical_options_multiply_empty_ones_do_not_and_option_zero_counts() {
    let problem = problem(2, 0, &[vec![0], vec![], vec![1], vec![1]]);
    let covers: Vec<Vec<usize>> = Solver::new().solutions(&problem).map(Result::unwrap).collect();
    assert_eq!(covers, [[0, 2], [0, 3]]);
    assert_eq!(Solver::new().visit(&problem, |_| ControlFlow::Break(())).to_string(), "1+");
    assert_eq!(Solver::new().count_up_to(&problem, 3).to_string(), "2");
}

#[test]
fn a_bad_option_is_refused_and_changes_nothing() {
    let mut problem = Problem::new(2, 1).unwrap();
    assert_eq!(problem.add_option(&[0, 3]), Err(ProblemError::UnknownItem(3)));
    assert_eq!(problem.add_option(&[1, 2, 1]), Err(ProblemError::RepeatedItem(1)));
    assert_eq!(problem.add_option(&[1, 2]), Ok(0));
    assert_eq!(Problem::new(usize::MAX, 1), Err(ProblemError::TooLarge));
}

#[test]
fn a_sudoku_goes_to_its_matrix_and_back() {
    let matrix = Encoding::new(&EXAMPLE.parse::<Puzzle>().unwrap().candidates());
    assert_eq!((matrix.problem().item_count(), matrix.problem().option_count()), (324, 22 + 9 * 59));
    let cover = Solver::new().solve(matrix.problem()).unwrap().unwrap();
    assert_eq!(matrix.decode(&cover).to_string(), SOLUTION);

    let full = Encoding::new(&CandidateGrid::new(Rules::classic()));
    assert_eq!(full.candidate(728).unwrap().to_string(), "r9c9=9");
    assert_eq!(full.problem().option(728).collect::<Vec<_>>(), [80, 161, 242, 323]);
}
