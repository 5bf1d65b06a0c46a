//! That each engine does the saving it is there for. One that was silently off would still answer
//! rightly, so these tests bound the nodes and the work, which no machine's speed affects. A bound
//! is about a quarter above what the search takes.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pavane::cover::{Problem, Solver};
use pavane::{
    CandidateGrid, Cell, Engine, Limits, Progress, Puzzle, Rule, Rules, Shard, Statistics, Stopped,
    Verdict,
};

use crate::game::digits;
use crate::support::killers::{HARD_KILLER_SOLUTION, hard_killer};
use crate::support::problems::{colorings, dominoes, independent, pigeons, queens, rooks};
use crate::support::puzzles::{HARD_25, IMPOSSIBLE, INKALA};

/// What `search` answers, if it takes at most these nodes and this work.
#[track_caller]
fn within<T>([nodes, work]: [u64; 2], search: impl FnOnce(Limits) -> T) -> T {
    let statistics = Statistics::new();
    let answer = search(Limits::new().work(2 * work).statistics(statistics.clone()));
    let took = [statistics.nodes(), statistics.work()];
    assert!(took[0] <= nodes && took[1] <= work, "it took {took:?}");
    // A limit on work would be of no use if the work went uncounted.
    assert!(took[1] > work / 10, "it took {took:?}");
    answer
}

#[track_caller]
fn count(solver: Solver, problem: &Problem, bounds: [u64; 2]) -> Option<u128> {
    within(bounds, |limits| {
        solver.limits(limits).count(problem).exact()
    })
}

#[test]
fn the_memo_counts_each_subproblem_once() {
    let tilings = dominoes(8);
    assert_eq!(
        count(Solver::new(), &tilings, [1_700, 23_000]),
        Some(12_988_816)
    );
    assert_eq!(
        count(Solver::new(), &rooks(5), [1_200, 145_000]),
        Some(2040)
    );
    assert_eq!(
        count(Solver::new(), &colorings(4), [860, 52_000]),
        Some(7812)
    );
}

#[test]
fn a_memo_that_is_full_forgets() {
    let (problem, statistics) = (dominoes(8), Statistics::new());
    let limits = Limits::new().work(1_000_000).statistics(statistics.clone());
    let solver = Solver::new().memory(120_000).limits(limits);
    assert_eq!(solver.count(&problem).exact(), Some(12_988_816));
    assert!(statistics.nodes() > 5_000, "{statistics:?}");
}

#[test]
fn the_bitsets_take_over_where_the_memo_does_not_pay() {
    let problem = queens(10);
    assert_eq!(count(Solver::new(), &problem, [20_000, 46_000]), Some(724));
    assert_eq!(
        count(Solver::new().memory(0), &problem, [20_500, 27_000]),
        Some(724)
    );
    assert_eq!(
        count(
            Solver::new().engine(Engine::Dlx),
            &problem,
            [10_300, 165_000]
        ),
        Some(724)
    );
    assert_eq!(
        count(Solver::new().memory(0), &colorings(4), [58_000, 73_000]),
        Some(7812)
    );
    let mut covers = BTreeSet::new();
    within([20_000, 190_000], |limits| {
        Solver::new().limits(limits).visit(&problem, |cover| {
            covers.insert(BTreeSet::from_iter(cover.iter().copied()));
            ControlFlow::Continue(())
        })
    });
    assert_eq!(covers.len(), 724);
    assert!(covers.iter().all(|cover| cover.len() == 10));
}

#[test]
fn an_estimate_takes_a_fixed_amount_of_work() {
    let estimate = |limits| Solver::new().limits(limits).estimate(&queens(8), 0);
    let estimate = within([u64::MAX, 38_000_000], estimate).unwrap();
    assert!((estimate.value() - 92.0).abs() < 3.0, "{estimate}");
    assert!(estimate.relative_error() < 0.02, "{estimate}");
}

/// The lanes look at the limits once for many puzzles, and every other engine for each.
#[test]
fn a_batch_goes_through_the_lanes() {
    let polls = Arc::new(Mutex::new(0));
    let counted = polls.clone();
    let solver = pavane::Solver::new().limits(Limits::new().poll(move || {
        *counted.lock().unwrap() += 1;
        ControlFlow::Continue(())
    }));
    let puzzles = vec![INKALA.parse::<Puzzle>().unwrap(); 40];
    assert!(solver.check_batch(&puzzles).iter().all(Result::is_ok));
    let counts = solver.count_batch(&puzzles, None);
    assert!(counts.iter().all(|count| count.exact() == Some(1)));
    assert!(*polls.lock().unwrap() < 10);
}

/// Three cells have two digits between them, which no single shows.
#[test]
fn a_house_that_cannot_be_filled_needs_no_search() {
    let mut grid = CandidateGrid::new(Rules::classic());
    for col in [1, 4, 7] {
        grid.set(Cell::new(1, col).unwrap(), digits("12")).unwrap();
    }
    let statistics = Statistics::new();
    let solver = pavane::Solver::new().limits(Limits::new().statistics(statistics.clone()));
    assert_eq!(solver.solve(&Puzzle::from_candidates(&grid)), Ok(None));
    assert_eq!(statistics.nodes(), 0);
}

#[test]
fn a_count_ends_soon_after_its_limit() {
    let problem = independent(20, 3);
    for solver in [Solver::new().memory(0), Solver::new().engine(Engine::Dlx)] {
        let count = within([6_900, 40_000], |limits| {
            solver.limits(limits).count_up_to(&problem, 3000)
        });
        assert_eq!(count.to_string(), "3000+");
    }
}

#[test]
fn shards_are_of_about_one_size() {
    let problem = queens(9);
    let mut total = 0;
    for number in 1..=4 {
        let shard = Solver::new().shard(Shard::new(number, 4).unwrap());
        let share = shard.count(&problem).at_least();
        assert!((60..120).contains(&share), "{share}");
        total += share;
    }
    assert_eq!(total, 352);
}

/// Once to try the cut, and once to reach its tasks.
#[test]
fn a_shard_of_a_small_problem_walks_it_twice() {
    let work = |shard| {
        let statistics = Statistics::new();
        let limits = Limits::new().statistics(statistics.clone());
        let solver = Solver::new().engine(Engine::Dlx).limits(limits);
        assert!(solver.shard(shard).count(&queens(8)).exact().is_some());
        statistics.work()
    };
    let (whole, share) = (work(Shard::WHOLE), work(Shard::new(1, 1000).unwrap()));
    assert!(share < 3 * whole, "{share} against {whole}");
}

#[test]
fn weights_and_learning_shorten_hard_searches() {
    let check = |line: &str, engine, limits| {
        let solver = pavane::Solver::new().engine(engine).limits(limits);
        solver
            .check(&line.parse().unwrap())
            .unwrap()
            .solution()
            .is_some()
    };
    assert!(within([260, 15_000], |limits| check(
        INKALA,
        Engine::Dlx,
        limits
    )));
    assert!(within([150, 1_200], |limits| check(
        INKALA,
        Engine::Auto,
        limits
    )));
    assert!(!within([0, 20], |limits| check(
        IMPOSSIBLE,
        Engine::Auto,
        limits
    )));

    // Seven pigeons do not fit in six holes, whatever is chosen for the items before them.
    let hopeless = pigeons(30, 7);
    let refuted = within([12_000, 350_000], |limits| {
        Solver::new().limits(limits).solve(&hopeless)
    });
    assert_eq!(refuted, Ok(None));
}

#[test]
fn derived_sums_and_learnt_guesses_shorten_a_killer() {
    let verdict = within([1_400, 650_000], |limits| {
        pavane::Solver::new().limits(limits).check(&hard_killer(""))
    });
    let Ok(Verdict::Unique(solution)) = verdict else {
        panic!("{verdict:?}")
    };
    assert_eq!(solution.to_string(), HARD_KILLER_SOLUTION);
}

/// The masks alone take over ten times the work. The cage only keeps this from dancing links.
#[test]
fn the_learner_wins_the_race_on_a_large_grid() {
    let cells = [(1, 1), (7, 7)].map(|(row, col)| Cell::new(row, col).unwrap());
    let rules = Rules::builder(25).cage(cells, None).build().unwrap();
    let puzzle = HARD_25
        .parse::<Puzzle>()
        .unwrap()
        .with_rules(rules)
        .unwrap();
    let solution = within([6_200, 3_700_000], |limits| {
        pavane::Solver::new().limits(limits).solve(&puzzle)
    });
    assert!(puzzle.is_solved_by(&solution.unwrap().unwrap()));
}

/// Nothing fills these regions, which the masks would take many seconds to show.
#[test]
fn the_learner_gets_a_small_grid_out_of_a_trap() {
    let map = "311111222330011222300411882300444582330444582330044588666666558667777558677777558";
    let rules = Rules::builder(9).regions(map.bytes().map(|label| usize::from(label - b'0')));
    let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let rules = rules.cage(cells, Some(9)).build().unwrap();
    let verdict = within([190_000, 28_000_000], |limits| {
        pavane::Solver::new()
            .limits(limits)
            .check(&Puzzle::blank(rules))
    });
    assert_eq!(verdict, Ok(Verdict::Unsolvable));
}

/// The tree has fewer nodes than so many shards would like tasks.
#[test]
fn a_shard_of_a_small_tree_walks_it_few_times() {
    let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let rules = Rules::builder(5).cage(cells, Some(6)).build().unwrap();
    let solver = pavane::Solver::new().shard(Shard::new(1, 1000).unwrap());
    let share = within([35_000, 7_000_000], |limits| {
        solver.limits(limits).count(&Puzzle::blank(rules))
    });
    // Each of the 32,256 solutions is a task.
    assert_eq!(share.exact().map(|share| share / 2), Some(16));
}

#[test]
fn many_solutions_are_counted_without_visiting_them() {
    let count = |puzzle: &Puzzle, limits| pavane::Solver::new().limits(limits).count(puzzle);
    let sparse =
        ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    let sparse = sparse.parse().unwrap();
    assert_eq!(
        within([25_000, 620_000], |limits| count(&sparse, limits)).exact(),
        Some(148_357_268)
    );
    let blank = Puzzle::blank(Rules::builder(6).build().unwrap());
    assert_eq!(
        within([420_000, 1_950_000], |limits| count(&blank, limits)).exact(),
        Some(28_200_960)
    );
    let crossed = Puzzle::blank(Rules::builder(6).rule(Rule::Diagonal).build().unwrap());
    assert_eq!(
        within([57_000, 1_600_000], |limits| count(&crossed, limits)).exact(),
        Some(8640)
    );
}

/// In an even tree, the share that is done is that of the nodes visited.
#[test]
fn progress_follows_the_search() {
    let problem = independent(10, 3);
    let all_nodes: u64 = (1..=10).map(|depth| 3u64.pow(depth)).sum();
    let (progress, statistics) = (Progress::new(), Statistics::new());
    let errors = Arc::new(Mutex::new(Vec::new()));
    let limits = Limits::new()
        .progress(progress.clone())
        .statistics(statistics.clone());
    let noted = errors.clone();
    let limits = limits.poll(move || {
        let visited = statistics.nodes() as f64 / all_nodes as f64;
        noted.lock().unwrap().push(progress.fraction() - visited);
        ControlFlow::Continue(())
    });
    let covers = Solver::new()
        .engine(Engine::Dlx)
        .limits(limits)
        .solutions(&problem);
    assert_eq!(
        covers.collect::<Result<Vec<_>, Stopped>>().unwrap().len(),
        59_049
    );
    let errors = errors.lock().unwrap();
    assert!(
        errors.len() > 10 && errors.iter().all(|error| error.abs() < 0.01),
        "{errors:?}"
    );
}
