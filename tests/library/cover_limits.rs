//! Exact-cover searches under limits: what stops them, and what they tell of their work.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use pavane::cover::{Problem, Solver};
use pavane::{Backend, Engine, Limits, Statistics, Stopped};

use crate::cover::visited;
use crate::support::problems::{independent, pigeons, queens};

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
