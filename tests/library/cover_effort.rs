//! That each exact-cover method does the saving it is there for, bounded as in [`crate::effort`].

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pavane::cover::{Problem, Solver};
use pavane::{Engine, Limits, Progress, Shard, Statistics, Stopped};

use crate::effort::within;
use crate::support::problems::{
    colorings, design, dominoes, independent, pigeons, priced, queens, rooks,
};

#[track_caller]
fn count(solver: Solver, problem: &Problem, bounds: [u64; 2]) -> Option<u128> {
    within(bounds, |limits| {
        solver.limits(limits).count(problem).exact()
    })
}

#[test]
fn the_sweep_counts_what_has_a_narrow_frontier() {
    let count = |problem, bounds| count(Solver::new(), &problem, bounds);
    assert_eq!(
        count(dominoes(12), [66_000, 190_000]),
        Some(53_060_477_521_960_000)
    );
    assert_eq!(count(rooks(8), [80_000, 300_000]), Some(187_530_840));
    assert_eq!(count(colorings(6), [39_000, 135_000]), Some(101_596_896));
}

#[test]
fn the_lanes_take_over_where_nothing_is_worth_remembering() {
    let problem = queens(11);
    let dlx = Solver::new().engine(Engine::Dlx);
    assert_eq!(count(dlx, &problem, [43_000, 700_000]), Some(2680));
    assert_eq!(
        count(Solver::new(), &problem, [87_000, 165_000]),
        Some(2680)
    );
    assert_eq!(
        count(Solver::new().memory(0), &colorings(4), [58_000, 106_000]),
        Some(7812)
    );
    let mut covers = BTreeSet::new();
    within([160_000, 300_000], |limits| {
        Solver::new().limits(limits).visit(&problem, |cover| {
            covers.insert(BTreeSet::from_iter(cover.iter().copied()));
            ControlFlow::Continue(())
        })
    });
    assert_eq!(covers.len(), 2680);
    assert!(covers.iter().all(|cover| cover.len() == 11));
}

#[test]
fn restarts_find_what_a_plain_walk_does_not() {
    for (problem, options, bounds) in [
        (design(13, 2), 26, [4_700, 180_000]),
        (queens(100), 100, [24_000, 330_000]),
    ] {
        let cover = within(bounds, |limits| {
            Solver::new().limits(limits).solve(&problem)
        });
        assert_eq!(cover.unwrap().unwrap().len(), options);
        let dlx = Solver::new()
            .engine(Engine::Dlx)
            .limits(Limits::new().work(5_000_000));
        assert_eq!(dlx.solve(&problem), Err(Stopped::OutOfWork));
    }
}

/// The first is small enough to copy at each branch, and the second is not.
#[test]
fn a_long_first_descent_is_not_interrupted() {
    for (options, bounds) in [(20_000, [12_500, 620_000]), (200_000, [125_000, 750_000])] {
        let mut problem = independent(1, options);
        let half = options as u32 / 2;
        problem.set_bounds(0, half..=half).unwrap();
        let cover = within(bounds, |limits| {
            Solver::new().limits(limits).solve(&problem)
        });
        assert_eq!(cover.unwrap().unwrap().len(), options / 2);
    }
}

/// Trying each of the options against all others would take hundreds of times the work.
#[test]
fn an_item_with_very_many_options_takes_about_linear_work() {
    let problem = independent(1, 200_000);
    for (engine, bounds) in [
        (Engine::Auto, [290_000, 2_900_000]),
        (Engine::Dlx, [250_000, 103_000_000]),
    ] {
        let solver = Solver::new().engine(engine).threads(2).memory(0);
        assert_eq!(count(solver, &problem, bounds), Some(200_000));
    }
}

/// Seven pigeons do not fit in six holes, whatever is chosen for the items before them.
#[test]
fn a_hopeless_part_is_refuted_once() {
    let refuted = within([82_000, 120_000], |limits| {
        Solver::new().limits(limits).solve(&pigeons(30, 7))
    });
    assert_eq!(refuted, Ok(None));
}

/// Twenty queens have 39 billion placings.
#[test]
fn prices_prove_the_cheapest_without_a_listing() {
    let problem = priced(queens(20), 1);
    let cheapest = within([100_000, 3_100_000], |limits| {
        Solver::new().limits(limits).cheapest(&problem, 1)
    });
    assert_eq!((cheapest.covers().len(), cheapest.stopped()), (1, None));
}

#[test]
fn an_estimate_takes_a_fixed_amount_of_work() {
    let estimate = |limits| Solver::new().limits(limits).estimate(&queens(8), 0);
    let estimate = within([u64::MAX, 38_000_000], estimate).unwrap();
    assert!((estimate.value() - 92.0).abs() < 3.0, "{estimate}");
    assert!(estimate.relative_error() < 0.02, "{estimate}");
}

#[test]
fn a_count_ends_soon_after_its_limit() {
    let problem = independent(20, 3);
    for solver in [Solver::new().memory(0), Solver::new().engine(Engine::Dlx)] {
        let count = within([25_000, 50_000], |limits| {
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
