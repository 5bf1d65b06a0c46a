//! Listing classic grids that have many solutions.

use std::collections::HashSet;

use pavane::{Backend, Engine, Grid, Limits, Progress, Puzzle, Solver, Statistics, Stopped};

use crate::effort::within;
use crate::support::puzzles::{self, IMPOSSIBLE, puzzle, random, scrambled, values};

/// Peter Norvig's grid with 148,357,268 solutions. Parts of its tree are impossible, and hard.
const TREACHEROUS: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

fn list(solver: &Solver, puzzle: &Puzzle, most: usize) -> Vec<Grid> {
    let listed = solver.solutions(puzzle).take(most);
    listed.map(Result::unwrap).collect()
}

fn assert_distinct_solutions(listed: &[Grid], puzzle: &Puzzle) {
    assert!(listed.iter().all(|grid| puzzle.is_solved_by(grid)));
    assert_eq!(HashSet::<&Grid>::from_iter(listed).len(), listed.len());
}

#[test]
fn products_hold_the_solutions_of_dancing_links_in_one_order_on_every_backend() {
    let mut total = 0;
    for seed in 0..24 {
        let loose = puzzle(&puzzles::with_clues(27, &mut random(seed)));
        let mut listed = list(&Solver::new(), &loose, usize::MAX);
        for backend in Backend::available() {
            let solver = Solver::new().backend(backend);
            assert!(list(&solver, &loose, usize::MAX) == listed, "{loose}");
        }
        let mut reference = list(&Solver::new().engine(Engine::Dlx), &loose, usize::MAX);
        listed.sort();
        reference.sort();
        assert!(listed == reference, "{loose}");
        total += listed.len();
    }
    assert!(total > 10_000, "only {total}");
}

/// There are enough for rounds of many slices, and for the memo to start afresh.
#[test]
fn a_long_listing_is_whole_and_the_same_on_any_number_of_threads() {
    let counted = |seed| {
        let loose = puzzle(&puzzles::with_clues(22, &mut random(seed)));
        (pavane::count(&loose).at_least() as usize, loose)
    };
    let is_long = |(count, _): &(usize, Puzzle)| (600_000..900_000).contains(count);
    let (count, loose) = (0..).map(counted).find(is_long).unwrap();
    let progress = Progress::new();
    let solver = Solver::new().limits(Limits::new().progress(progress.clone()));
    let listed = list(&solver, &loose, usize::MAX);
    assert_eq!(listed.len(), count);
    assert!((0.9..=1.0).contains(&progress.fraction()));
    assert_distinct_solutions(&listed, &loose);
    for threads in [2, 5] {
        assert!(list(&Solver::new().threads(threads), &loose, usize::MAX) == listed);
    }
}

#[test]
fn the_first_solutions_of_the_empty_grid_take_little_work() {
    let empty = puzzle(&[0; 81]);
    let listed = within([200, 40_000], |limits| {
        list(&Solver::new().limits(limits).threads(4), &empty, 5000)
    });
    assert_eq!(listed.len(), 5000);
    assert_distinct_solutions(&listed, &empty);
}

#[test]
fn sparse_and_impossible_grids_are_no_traps() {
    let solver = Solver::new().limits(Limits::new().work(3_000_000));
    for seed in 0..12 {
        let impossible = puzzle(&scrambled(&values(IMPOSSIBLE), &mut random(seed)));
        assert_eq!(solver.solutions(&impossible).next(), None);

        let sparse = puzzle(&scrambled(&values(TREACHEROUS), &mut random(seed)));
        let listed = list(&solver, &sparse, 3000);
        assert_eq!(listed.len(), 3000);
        assert_distinct_solutions(&listed, &sparse);
    }
}

/// One band cannot be filled under most columns, or under any, and only guesses in its rows show it.
#[test]
fn leaves_without_solutions_are_no_trap() {
    let solver = Solver::new().limits(Limits::new().work(3_000_000));
    for line in [
        "..........7..................2...............3.8.......5..8...7.6...3...1..7.....",
        "...................9................1.6........8.......5..6...9.3..9.....7....1..",
        ".5..........8...........................64........2..........3...451......89..4..",
        "...............8.1......3.........2........................6.5.8......7.2..8...4.",
    ] {
        let sparse: Puzzle = line.parse().unwrap();
        let listed = list(&solver, &sparse, 1000);
        let expected = Solver::new().count_up_to(&sparse, 1000).at_least();
        assert_eq!(listed.len() as u128, expected, "{line}");
        assert_distinct_solutions(&listed, &sparse);
    }
}

#[test]
fn a_limit_on_work_ends_a_listing_near_it() {
    let statistics = Statistics::new();
    let limits = Limits::new().work(200_000).statistics(statistics.clone());
    let solver = Solver::new().limits(limits);
    for line in [TREACHEROUS, &".".repeat(81)] {
        let before = statistics.work();
        let mut listing = solver.solutions(&line.parse().unwrap());
        assert_eq!(listing.find_map(Result::err), Some(Stopped::OutOfWork));
        assert_eq!(listing.next(), None);
        assert!((200_000..400_000).contains(&(statistics.work() - before)));
    }
}

#[test]
fn a_clone_goes_on_from_the_same_place() {
    let mut listing = Solver::new().solutions(&TREACHEROUS.parse().unwrap());
    assert!(listing.nth(777).is_some());
    assert!(listing.clone().take(5000).eq(listing.take(5000)));
}

#[test]
fn the_size_hint_promises_no_more_than_comes() {
    let mut listing = Solver::new().solutions(&puzzle(&puzzles::with_clues(27, &mut random(0))));
    let mut promises = 0;
    loop {
        let promised = listing.size_hint().0;
        promises += promised;
        if listing.next().is_none() {
            assert_eq!(promised, 0);
            break;
        }
    }
    assert!(promises > 0);
}
