//! Exact cover against trying all subsets.

use std::ops::ControlFlow;

use pavane::cover::{Model, Problem, ProblemError, Solver};
use pavane::encode::Encoding;
use pavane::{Backend, CandidateGrid, Engine, Limits, Puzzle, Rules, Shard, Stopped};
use proptest::prelude::*;

use crate::support::problems::{colorings, dominoes, independent, pigeons, queens, rooks};
use crate::support::puzzles::{EXAMPLE, SOLUTION};
use crate::support::seeded;
use crate::support::spec::Spec;

pub fn problem(primary: usize, secondary: usize, options: &[Vec<usize>]) -> Problem {
    let mut problem = Problem::new(primary, secondary).unwrap();
    options
        .iter()
        .for_each(|option| _ = problem.add_option(option).unwrap());
    problem
}

pub fn visited(solver: &Solver, problem: &Problem) -> Vec<Vec<usize>> {
    let mut covers = Vec::new();
    let count = solver.visit(problem, |cover| {
        covers.push(cover.to_vec());
        covers.last_mut().unwrap().sort();
        ControlFlow::Continue(())
    });
    assert_eq!(count.exact(), Some(covers.len() as u128));
    covers
}

pub fn sorted(mut covers: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    covers.sort();
    covers
}

/// Dancing links; bitsets on each backend; the memo, roomy and cramped; threads.
fn assert_all_engines_find(problem: &Problem, expected: &[Vec<usize>]) {
    let bitsets = Backend::available().map(|backend| Solver::new().backend(backend).memory(0));
    let others = [
        Solver::new().engine(Engine::Dlx),
        Solver::new(),
        Solver::new().memory(2000),
        Solver::new().threads(3),
    ];
    for solver in bitsets.chain(others) {
        assert_eq!(
            solver.count(problem).exact(),
            Some(expected.len() as u128),
            "{solver:?}"
        );
        assert_eq!(
            solver.count_up_to(problem, 3).at_least(),
            expected.len().min(3) as u128,
            "{solver:?}"
        );
        assert_eq!(sorted(visited(&solver, problem)), expected, "{solver:?}");
    }
    assert_eq!(
        visited(&Solver::new(), problem),
        visited(&Solver::new().threads(2), problem)
    );
    let shards = [1, 2, 3].map(|number| Solver::new().shard(Shard::new(number, 3).unwrap()));
    let shares = shards.each_ref().map(|solver| visited(solver, problem));
    assert_eq!(
        shards.map(|solver| solver.threads(2).count(problem).at_least()),
        shares.each_ref().map(|share| share.len() as u128)
    );
    assert_eq!(sorted(shares.concat()), expected);
    assert!(
        Solver::new()
            .solve(problem)
            .unwrap()
            .map_or(expected.is_empty(), |cover| expected.contains(&cover))
    );
}

fn listed(problem: &Problem) -> Vec<Vec<usize>> {
    sorted(
        Solver::new()
            .solutions(problem)
            .map(Result::unwrap)
            .collect(),
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_engine_finds_what_trying_all_subsets_finds(seed: u64, primary in 0..5usize, options in 0..12usize, with_bounds: bool) {
        let spec = Spec::random(seed, primary, options, with_bounds);
        let expected = spec.covers();
        prop_assert_eq!(&listed(&spec.problem()), &expected);
        assert_all_engines_find(&spec.problem(), &expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_problem_can_be_rebuilt_from_what_it_tells(seed: u64, with_bounds: bool) {
        let problem = Spec::random(seed, 4, 12, with_bounds).problem();
        prop_assert_eq!(rebuilt(&problem), problem);
    }
}

fn rebuilt(problem: &Problem) -> Problem {
    let primary = problem.primary_count();
    let mut copy = Problem::new(primary, problem.item_count() - primary).unwrap();
    for item in 0..primary {
        copy.set_bounds(item, problem.bounds(item).unwrap())
            .unwrap();
    }
    for option in 0..problem.option_count() {
        let (mut plain, mut colored) = (Vec::new(), Vec::new());
        for (item, color) in problem.colored_option(option) {
            match color {
                Some(color) => colored.push((item, color)),
                None => plain.push(item),
            }
        }
        copy.add_colored_option(&plain, &colored).unwrap();
    }
    copy
}

#[test]
fn only_primary_items_have_bounds_and_they_can_be_taken_back() {
    let mut problem = Problem::new(2, 1).unwrap();
    problem.set_bounds(1, 0..=3).unwrap();
    let bounds = [0, 1, 2, usize::MAX].map(|item| problem.bounds(item));
    assert_eq!(bounds, [Some(1..=1), Some(0..=3), None, None]);
    assert_eq!(problem.colored_option(0).count(), 0);
    problem.set_bounds(1, 1..=1).unwrap();
    assert_eq!(problem, Problem::new(2, 1).unwrap());
}

/// Several words of the bitsets, with and without colours.
#[test]
fn the_engines_agree_on_classic_problems() {
    for (problem, covers) in [
        (queens(8), 92),
        (colorings(3), 246),
        (dominoes(4), 36),
        (rooks(4), 90),
    ] {
        let expected = listed(&problem);
        assert_eq!(expected.len(), covers);
        assert_all_engines_find(&problem, &expected);
    }
}

/// Large enough for several words, blocks and tasks.
#[test]
fn the_engines_agree_on_larger_problems() {
    let mut covers = 0;
    for seed in 0..12 {
        let spec = if seed % 3 == 0 {
            Spec::random(seed, 7, 24, true)
        } else {
            Spec::random(seed, 11, 80, false)
        };
        let expected = listed(&spec.problem());
        assert!(expected.iter().all(|cover| spec.is_cover(cover)));
        assert_all_engines_find(&spec.problem(), &expected);
        covers += expected.len();
    }
    assert!(covers > 10_000, "{covers}");
}

/// Both items have so many options that those are halved, with a colour and bounds and without.
#[test]
fn the_engines_agree_on_items_with_many_options() {
    for is_plain in [true, false] {
        let mut problem = Problem::new(2, 1).unwrap();
        let mut expected = Vec::new();
        for pair in 0..700 {
            if is_plain {
                problem.add_option(&[0, 1]).unwrap();
                expected.push(vec![pair]);
                continue;
            }
            for item in [0, 1, 1] {
                problem
                    .add_colored_option(&[item], &[(2, pair as u32)])
                    .unwrap();
            }
            problem.set_bounds(1, 2..=2).unwrap();
            expected.push(Vec::from_iter(3 * pair..3 * pair + 3));
        }
        assert_all_engines_find(&problem, &expected);
    }
}

#[test]
fn counts_pass_128_bits_and_covers_run_deep() {
    assert_eq!(
        Solver::new().count(&independent(60, 10)).to_string(),
        format!("1{}", "0".repeat(60))
    );
    assert_eq!(
        Solver::new()
            .estimate(&independent(400, 10), 0)
            .unwrap()
            .scientific(),
        "1.000e400"
    );
    assert_eq!(
        Solver::new()
            .solve(&independent(100_000, 2))
            .unwrap()
            .unwrap()
            .len(),
        100_000
    );
}

/// Thirty free choices, and then `core`: a few items with three options each, which colour one
/// secondary item. Algorithm X meets the same dead end under every combination of the choices.
fn thrashing(core: [[u32; 3]; 3]) -> Problem {
    let shared = 30 + core.len();
    let mut problem = Problem::new(shared, 1).unwrap();
    for option in 0..60 {
        problem.add_option(&[option / 2]).unwrap();
    }
    for (item, colors) in (30..).zip(core) {
        for color in colors {
            problem
                .add_colored_option(&[item], &[(shared, color)])
                .unwrap();
        }
    }
    problem
}

#[test]
fn learning_refutes_colours_where_dancing_links_thrashes() {
    let problem = thrashing([[1, 2, 3], [2, 3, 4], [1, 4, 5]]);
    let solver = Solver::new().limits(Limits::new().work(2_000_000));
    assert_eq!(solver.solve(&problem), Ok(None));
    assert_eq!(
        solver.engine(Engine::Dlx).solve(&problem),
        Err(Stopped::OutOfWork)
    );
}

/// The learner finds covers that dancing links meets later: in the smaller search while they still
/// take turns, and in the larger once dancing links is alone.
#[test]
fn no_cover_comes_from_both_engines() {
    for free in [9, 13] {
        let mut problem = pigeons(free, 6);
        let (first, everything) = (problem.option_count(), Vec::from_iter(0..free + 6));
        for _ in 0..100 {
            problem.add_option(&everything).unwrap();
        }
        let expected: Vec<_> = (first..first + 100).map(|option| vec![option]).collect();
        assert_eq!(listed(&problem), expected);
    }
}

#[test]
fn a_model_speaks_in_the_users_names() {
    let mut model = Model::new([('a', 1)], [('x', 0)]).unwrap();
    model.set_bounds(('a', 1), 2..=2).unwrap();
    for (name, color) in [("one", true), ("two", false), ("three", true)] {
        model
            .add_colored_option(name, [('a', 1)], [(('x', 0), color)])
            .unwrap();
    }
    assert_eq!(
        model.solutions(&Solver::new()).collect::<Vec<_>>(),
        [Ok(vec![&"one", &"three"])]
    );
    assert_eq!(
        model.solve(&Solver::new()),
        Ok(Some(vec![&"one", &"three"]))
    );
    assert_eq!(model.items(), [('a', 1), ('x', 0)]);
    assert_eq!(
        model
            .add_option("four", [('b', 1)])
            .unwrap_err()
            .to_string(),
        "there is no item ('b', 1)"
    );
}

#[test]
fn identical_options_multiply_empty_ones_do_not_and_option_zero_counts() {
    let problem = problem(2, 0, &[vec![0], vec![], vec![1], vec![1]]);
    let covers: Vec<Vec<usize>> = Solver::new()
        .solutions(&problem)
        .map(Result::unwrap)
        .collect();
    assert_eq!(covers, [[0, 2], [0, 3]]);
    assert_eq!(
        Solver::new()
            .visit(&problem, |_| ControlFlow::Break(()))
            .to_string(),
        "1+"
    );
    assert_eq!(Solver::new().count_up_to(&problem, 3).to_string(), "2");
}

#[test]
fn a_bad_option_is_refused_and_changes_nothing() {
    let mut problem = Problem::new(2, 1).unwrap();
    assert_eq!(
        problem.add_option(&[0, 3]),
        Err(ProblemError::UnknownItem("3".into()))
    );
    assert_eq!(
        problem.add_option(&[1, 2, 1]),
        Err(ProblemError::RepeatedItem("1".into()))
    );
    assert_eq!(problem.add_option(&[1, 2]), Ok(0));
    assert_eq!(Problem::new(usize::MAX, 1), Err(ProblemError::TooLarge));
}

#[test]
fn a_sudoku_goes_to_its_matrix_and_back() {
    let matrix = Encoding::new(&EXAMPLE.parse::<Puzzle>().unwrap().candidates());
    assert_eq!(
        (
            matrix.problem().item_count(),
            matrix.problem().option_count()
        ),
        (324, 22 + 9 * 59)
    );
    let cover = Solver::new().solve(matrix.problem()).unwrap().unwrap();
    assert_eq!(matrix.decode(&cover).to_string(), SOLUTION);

    let full = Encoding::new(&CandidateGrid::new(Rules::classic()));
    assert_eq!(full.candidate(728).unwrap().to_string(), "r9c9=9");
    assert_eq!(
        full.problem().option(728).collect::<Vec<_>>(),
        [80, 161, 242, 323]
    );
}
