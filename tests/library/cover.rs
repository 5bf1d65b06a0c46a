//! Exact cover against trying all subsets.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use pavane::cover::{DlxText, Model, Problem, ProblemError, Solver};
use pavane::encode::Encoding;
use pavane::{
    Backend, CandidateGrid, Engine, Limits, Puzzle, Rule, Rules, Shard, Statistics, Stopped,
};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::problems::{colorings, dominoes, independent, pigeons, queens, rooks};
use crate::support::puzzles::{EXAMPLE, SOLUTION, random};
use crate::support::seeded;

fn problem(primary: usize, secondary: usize, options: &[Vec<usize>]) -> Problem {
    let mut problem = Problem::new(primary, secondary).unwrap();
    options
        .iter()
        .for_each(|option| _ = problem.add_option(option).unwrap());
    problem
}

/// A problem as plain data. An option gives each item nothing, or a use, in which 0 is no colour.
#[derive(Debug)]
struct Spec {
    bounds: Vec<RangeInclusive<u32>>,
    secondary: usize,
    options: Vec<Vec<Option<u32>>>,
}

impl Spec {
    fn random(seed: u64, primary: usize, options: usize, with_bounds: bool) -> Spec {
        let random = &mut random(seed);
        let (secondary, colors) = (random.random_range(0..4), random.random_range(1..4));
        let mut bounds = vec![1..=1; primary];
        for bounds in bounds.iter_mut().filter(|_| with_bounds) {
            let least = random.random_range(0..3u32);
            *bounds = least..=least.max(1) + random.random_range(0..2);
        }
        let mut entry = |item| {
            let color = if item < primary {
                0
            } else {
                random.random_range(0..colors)
            };
            random
                .random_ratio(if item < primary { 3 } else { 2 }, 2 * primary as u32 + 4)
                .then_some(color)
        };
        Spec {
            bounds,
            secondary,
            options: (0..options)
                .map(|_| (0..primary + secondary).map(&mut entry).collect())
                .collect(),
        }
    }

    fn problem(&self) -> Problem {
        let mut problem = Problem::new(self.bounds.len(), self.secondary).unwrap();
        self.bounds
            .iter()
            .enumerate()
            .for_each(|(item, bounds)| problem.set_bounds(item, bounds.clone()).unwrap());
        for option in &self.options {
            let uses = option
                .iter()
                .enumerate()
                .filter_map(|(item, color)| Some((item, (*color)?)));
            let (plain, colored): (Vec<_>, Vec<_>) = uses.partition(|&(_, color)| color == 0);
            problem
                .add_colored_option(
                    &plain.iter().map(|&(item, _)| item).collect::<Vec<_>>(),
                    &colored,
                )
                .unwrap();
        }
        problem
    }

    fn is_cover(&self, subset: &[usize]) -> bool {
        let holds = |item: usize| {
            let colors: Vec<u32> = subset
                .iter()
                .filter_map(|&option| self.options[option][item])
                .collect();
            match self.bounds.get(item) {
                Some(bounds) => bounds.contains(&(colors.len() as u32)),
                None => {
                    colors.len() <= 1
                        || colors.iter().all(|&color| color != 0 && color == colors[0])
                }
            }
        };
        subset.iter().all(|&option| {
            self.options[option][..self.bounds.len()]
                .iter()
                .any(Option::is_some)
        }) && (0..self.bounds.len() + self.secondary).all(holds)
    }
}

fn visited(solver: &Solver, problem: &Problem) -> Vec<Vec<usize>> {
    let mut covers = Vec::new();
    let count = solver.visit(problem, |cover| {
        covers.push(cover.to_vec());
        covers.last_mut().unwrap().sort();
        ControlFlow::Continue(())
    });
    assert_eq!(count.exact(), Some(covers.len() as u128));
    covers
}

fn sorted(mut covers: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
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
        let subsets = (0..1 << options).map(|bits| (0..options).filter(|i| bits >> i & 1 == 1).collect::<Vec<_>>());
        let expected = sorted(subsets.filter(|subset| spec.is_cover(subset)).collect());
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

#[test]
fn a_stopped_count_is_a_lower_bound() {
    let solver = Solver::new()
        .engine(Engine::Dlx)
        .threads(2)
        .limits(Limits::new().timeout(Duration::from_millis(20)));
    let count = solver.count(&independent(30, 10));
    assert!(
        count.stopped() == Some(Stopped::TimedOut)
            && count.exact().is_none()
            && count.to_string().ends_with('+')
    );
}

/// It takes factorial time to refute.
fn endless() -> Problem {
    pigeons(0, 20)
}

#[test]
fn a_listing_hands_over_a_cover_while_the_search_goes_on() {
    // Item 20 is either covered along with all the pigeons, or alone.
    let mut problem = Problem::new(21, 19).unwrap();
    problem.add_option(&(0..=20).collect::<Vec<_>>()).unwrap();
    problem.add_option(&[20]).unwrap();
    for option in 0..20 * 19 {
        problem
            .add_option(&[option / 19, 21 + option % 19])
            .unwrap();
    }
    for threads in [1, 2, 4] {
        // A listing that holds the cover back fails here, rather than hangs.
        let allowed = 1_000_000_000;
        let statistics = Statistics::new();
        let limits = Limits::new().work(allowed).statistics(statistics.clone());
        let solver = Solver::new().threads(threads).limits(limits);
        let count = solver.visit(&problem, |cover| {
            assert_eq!(cover, [0]);
            assert!(statistics.work() < allowed);
            ControlFlow::Break(())
        });
        assert_eq!(
            (count.at_least(), count.stopped()),
            (1, Some(Stopped::Enough))
        );
    }
}

/// Why each way of asking was stopped.
fn stops(solver: &Solver, problem: &Problem) -> [Option<Stopped>; 4] {
    [
        solver.solve(problem).err(),
        solver.count(problem).stopped(),
        solver
            .visit(problem, |_| ControlFlow::Continue(()))
            .stopped(),
        solver.estimate(problem, 0).err(),
    ]
}

#[test]
fn every_engine_stops_when_its_work_is_spent_or_a_poll_says_so() {
    let problem = endless();
    let solvers = [
        Solver::new(),
        Solver::new().memory(0),
        Solver::new().engine(Engine::Dlx),
        Solver::new().threads(2),
    ];
    for solver in solvers {
        // Enough for the learner to get a turn.
        let allowed = 300_000;
        let statistics = Statistics::new();
        let limits = Limits::new().work(allowed).statistics(statistics.clone());
        let stopped = stops(&solver.clone().limits(limits), &problem);
        assert_eq!(stopped, [Some(Stopped::OutOfWork); 4], "{solver:?}");
        assert!((4 * allowed..5 * allowed).contains(&statistics.work()));

        let polls = Arc::new(AtomicU32::new(0));
        let limits = Limits::new().poll(move || match polls.fetch_add(1, Relaxed) {
            ..10 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let stopped = stops(&solver.clone().limits(limits), &problem);
        assert_eq!(stopped, [Some(Stopped::Cancelled); 4], "{solver:?}");
    }
}

fn nodes(solver: &Solver, ask: impl FnOnce(Solver)) -> u64 {
    let statistics = Statistics::new();
    ask(solver
        .clone()
        .limits(Limits::new().statistics(statistics.clone())));
    statistics.nodes()
}

#[test]
fn statistics_count_each_node_below_the_root_once() {
    let below_root = (1..=8).map(|depth| 3u64.pow(depth)).sum();
    for (problem, expected) in [(independent(8, 3), below_root), (independent(8, 1), 0)] {
        // In a race, several methods each visit a node.
        for solver in &[1, 3].map(|threads| Solver::new().engine(Engine::Dlx).threads(threads)) {
            let counts = [
                nodes(solver, |solver| _ = solver.count(&problem)),
                nodes(solver, |solver| _ = visited(&solver, &problem)),
                nodes(solver, |solver| _ = solver.solutions(&problem).count()),
            ];
            assert_eq!(counts, [expected; 3], "{solver:?}");
        }
    }
    let statistics = Statistics::new();
    let limits = Limits::new().work(100_000).statistics(statistics.clone());
    assert!(
        Solver::new()
            .limits(limits)
            .estimate(&endless(), 0)
            .is_err()
    );
    assert!(statistics.nodes() > 1000);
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
fn a_solver_runs_on_the_threads_and_the_backend_that_it_is_given() {
    let caller = thread::current().id();
    let limits = Limits::new()
        .work(30_000_000)
        .poll(move || match thread::current().id() {
            id if id == caller => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
    let stop = |threads| {
        Solver::new()
            .threads(threads)
            .limits(limits.clone())
            .count(&queens(16))
            .stopped()
    };
    assert_eq!(
        [stop(1), stop(2)],
        [Some(Stopped::OutOfWork), Some(Stopped::Cancelled)]
    );

    for backend in Backend::available() {
        let solvers = (
            Solver::new().backend(backend),
            pavane::Solver::new().backend(backend),
        );
        assert_eq!(
            format!("{solvers:?}")
                .matches(&format!("{backend:?}"))
                .count(),
            2
        );
    }
}

#[test]
fn a_matrix_reads_back_from_its_text() {
    for rules in [Rules::builder(4), Rules::builder(6).rule(Rule::AntiKing)] {
        let matrix = Encoding::new(&CandidateGrid::new(rules.build().unwrap()));
        let text = DlxText::read(matrix.to_dlx().as_bytes()).unwrap();
        assert_eq!(text.model().problem(), matrix.problem());
    }
}

#[test]
fn the_text_format_names_the_line_and_cause_of_a_fault() {
    for (text, error) in [
        ("A B A", r#"line 1: item "A" is declared twice"#),
        ("| note\n\nA\nA B", r#"line 4: there is no item "B""#),
        ("A\nA A", r#"line 2: item "A" is in the option twice"#),
        (
            "A | X\nA:1",
            r#"line 2: item "A" is primary, so it cannot have a colour"#,
        ),
        (
            "A | 2|X",
            r#"line 1: item "X" is secondary, so it cannot have bounds"#,
        ),
        ("A | X | Y", "line 1: a second `|` among the items"),
        (
            "3:2|A",
            r#"line 1: the upper bound of item "A" must be at least 1, and at least its lower bound"#,
        ),
        (
            "x|A",
            r#"line 1: the bounds in "x|A" are not `b` or `a:b`, with numbers below 2^32"#,
        ),
        (
            "A:1",
            r#"line 1: "A:1" is no item: a name is not empty, and holds no `:` or `|`"#,
        ),
        ("A | X\nA X:", r#"line 2: item "X" has a `:` and no colour"#),
        ("| only a note", "no line of items found"),
    ] {
        assert_eq!(
            DlxText::read(text.as_bytes()).unwrap_err().to_string(),
            error
        );
    }
    let text = DlxText::read(&b"\xef\xbb\xbfA 0:9|B C |X\r\nA\tX:red\r\nX"[..]).unwrap();
    assert_eq!(
        (
            text.dropped_lines(),
            text.model().problem().uncoverable_items()
        ),
        (&[3][..], vec![2])
    );
    assert_eq!(text.model().options()[0], "A X:red");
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
