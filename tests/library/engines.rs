//! Every engine and SIMD backend against the naive backtracker.

use std::time::Duration;

use pavane::{Backend, Cancel, Engine, Grid, Limits, Progress, Puzzle, Solver, Stopped, Verdict};
use proptest::prelude::*;

use crate::support::puzzles::{self, IMPOSSIBLE, INKALA, puzzle, random, scrambled, values};
use crate::support::{naive, seeded};

pub fn solvers() -> Vec<Solver> {
    let backends = Backend::available().map(|backend| Solver::new().backend(backend));
    backends
        .chain([Solver::new().engine(Engine::Dlx)])
        .collect()
}

fn assert_verdict(verdict: &Verdict, expected: &[Vec<u8>]) {
    let is_known = |grid: &Grid| expected.iter().any(|solution| solution == grid.values());
    match verdict {
        Verdict::Unsolvable => assert!(expected.is_empty()),
        Verdict::Unique(grid) => assert!(expected.len() == 1 && is_known(grid)),
        Verdict::Multiple(a, b) => assert!(a != b && is_known(a) && is_known(b)),
    }
}

#[test]
fn engines_agree_with_the_backtracker_alone_and_in_batches() {
    let grids: Vec<Vec<u8>> = (0..300)
        .map(|seed| puzzles::assorted(&mut random(seed)))
        .collect();
    let expected: Vec<Vec<Vec<u8>>> = grids
        .iter()
        .map(|grid| naive::solutions(grid, usize::MAX))
        .collect();
    for kind in 0..3 {
        assert!(
            expected
                .iter()
                .filter(|all| all.len().min(2) == kind)
                .count()
                > 20,
            "few with {kind} solutions"
        );
    }
    let batch: Vec<Puzzle> = grids.iter().map(|grid| puzzle(grid)).collect();
    for solver in solvers() {
        let (counts, verdicts, firsts) = (
            solver.count_batch(&batch, None),
            solver.check_batch(&batch),
            solver.solve_batch(&batch),
        );
        for (i, (puzzle, expected)) in batch.iter().zip(&expected).enumerate() {
            for count in [&counts[i], &solver.count(puzzle)] {
                assert_eq!(
                    count.exact(),
                    Some(expected.len() as u128),
                    "{solver:?} on {puzzle}"
                );
            }
            for verdict in [verdicts[i].clone(), solver.check(puzzle)] {
                assert_verdict(&verdict.unwrap(), expected);
            }
            for first in [firsts[i].clone(), solver.solve(puzzle)] {
                assert!(first.unwrap().map_or(expected.is_empty(), |grid| {
                    expected.contains(&grid.values().to_vec())
                }));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_listing_is_the_backtrackers(seed: u64) {
        let grid = puzzles::assorted(&mut random(seed));
        let mut listed: Vec<Vec<u8>> = pavane::solutions(&puzzle(&grid)).map(|grid| grid.values().to_vec()).collect();
        listed.sort();
        prop_assert_eq!(listed, naive::solutions(&grid, usize::MAX));
    }

    #[test]
    fn dancing_links_lists_what_the_backtracker_does(seed: u64) {
        let grid = puzzles::assorted(&mut random(seed));
        let solutions = Solver::new().engine(Engine::Dlx).solutions(&puzzle(&grid));
        let mut listed: Vec<Vec<u8>> = solutions.map(|grid| grid.unwrap().values().to_vec()).collect();
        listed.sort();
        prop_assert_eq!(listed, naive::solutions(&grid, usize::MAX));
    }

    #[test]
    fn symmetries_keep_the_count(seed: u64, clues in 25..34usize) {
        let random = &mut random(seed);
        let grid = puzzles::with_clues(clues, random);
        let expected = pavane::count(&puzzle(&grid));
        for solver in solvers() {
            prop_assert_eq!(&solver.count(&puzzle(&scrambled(&grid, random))), &expected);
        }
    }

    #[test]
    fn a_limit_is_reached_or_the_count_is_exact(seed: u64, limit in 0..6u64) {
        let grid = puzzles::assorted(&mut random(seed));
        let found = naive::solutions(&grid, 6).len() as u64;
        let expected = if found >= limit { format!("{limit}+") } else { found.to_string() };
        for solver in solvers() {
            prop_assert_eq!(&solver.count_up_to(&puzzle(&grid), limit).to_string(), &expected);
            prop_assert_eq!(&solver.count_batch([&puzzle(&grid)], Some(limit))[0].to_string(), &expected);
        }
    }
}

#[test]
fn a_batch_answer_depends_on_neither_its_neighbours_nor_the_backend() {
    let batch: Vec<Puzzle> = (0..100)
        .map(|seed| puzzle(&puzzles::with_clues(20, &mut random(seed))))
        .collect();
    let alone: Vec<_> = batch
        .iter()
        .flat_map(|puzzle| Solver::new().check_batch([puzzle]))
        .collect();
    for backend in Backend::available() {
        assert_eq!(Solver::new().backend(backend).check_batch(&batch), alone);
    }
}

#[test]
fn hard_and_treacherous_grids_are_answered_under_any_symmetry() {
    let random = &mut random(1);
    for (line, expected) in [(INKALA, "1"), (IMPOSSIBLE, "0"), (&".".repeat(81), "2+")] {
        let batch: Vec<Puzzle> = (0..40)
            .map(|_| puzzle(&scrambled(&values(line), random)))
            .collect();
        for solver in solvers() {
            assert!(
                solver
                    .count_batch(&batch, Some(2))
                    .iter()
                    .all(|count| count.to_string() == expected)
            );
            assert!(
                batch
                    .iter()
                    .all(|puzzle| solver.count_up_to(puzzle, 2).to_string() == expected)
            );
        }
    }
}

#[test]
fn a_count_too_long_for_a_lane_is_finished_outside_it() {
    let empty = puzzle(&[0; 81]);
    assert_eq!(
        Solver::new().count_batch([&empty], Some(20_000))[0].to_string(),
        "20000+"
    );
}

#[test]
fn a_stopped_search_is_never_taken_for_an_answer() {
    // With a clue in each band and stack, any method takes seconds to count this.
    let sparse = puzzle(&std::array::from_fn::<u8, 81, _>(|cell| {
        if cell % 10 == 0 {
            cell as u8 / 10 + 1
        } else {
            0
        }
    }));
    let (cancel, progress) = (Cancel::new(), Progress::new());
    cancel.cancel();
    for solver in solvers() {
        let hurried = solver.clone().limits(
            Limits::new()
                .timeout(Duration::from_millis(5))
                .progress(progress.clone()),
        );
        let count = hurried.count(&sparse);
        assert_eq!(
            (count.exact(), count.stopped()),
            (None, Some(Stopped::TimedOut))
        );
        assert!(count.to_string().ends_with('+') && progress.fraction() < 0.5);
        assert_eq!(
            hurried.solutions(&sparse).last(),
            Some(Err(Stopped::TimedOut))
        );

        let cancelled = solver.limits(Limits::new().cancel(cancel.clone()));
        assert_eq!(cancelled.check(&sparse), Err(Stopped::Cancelled));
        assert_eq!(cancelled.solve_batch([&sparse]), [Err(Stopped::Cancelled)]);
    }
}
