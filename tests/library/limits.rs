//! Stopping and watching a search without a clock or a second thread.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pavane::{Engine, Limits, Progress, Puzzle, Rules, Solver, Statistics, Stopped};

use crate::engines::solvers;
use crate::support::puzzles::{INKALA, SOLUTION};

/// Grids that no engine counts in a test's time: one for the bands, and one for exact cover.
fn endless() -> [Puzzle; 2] {
    let diagonal: String = (1..=9).map(|digit| format!("{digit}.........")).collect();
    [
        diagonal[..81].parse().unwrap(),
        Puzzle::blank(Rules::builder(16).build().unwrap()),
    ]
}

/// The statistics of whatever `ask` has the solver do.
fn measured<T>(solver: &Solver, limits: Limits, ask: impl Fn(Solver) -> T) -> (T, u64, u64) {
    let statistics = Statistics::new();
    let answer = ask(solver.clone().limits(limits.statistics(statistics.clone())));
    (answer, statistics.nodes(), statistics.work())
}

#[test]
fn a_limit_on_work_stops_every_engine_near_it_and_at_the_same_point_each_time() {
    const WORK: u64 = 1_500_000;
    for solver in [Solver::new(), Solver::new().engine(Engine::Dlx)] {
        for puzzle in endless() {
            let run = |threads| {
                measured(&solver, Limits::new().work(WORK), |solver| {
                    solver.threads(threads).count(&puzzle)
                })
            };
            let alone = run(1);
            assert_eq!(run(1), alone);
            for (count, _, work) in [alone, run(3)] {
                assert_eq!(count.stopped(), Some(Stopped::OutOfWork));
                assert!((WORK..2 * WORK).contains(&work), "{solver:?} did {work}");
            }
        }
    }
}

#[test]
fn the_work_that_a_search_took_is_enough_for_it_again() {
    let puzzle = Puzzle::blank(Rules::builder(4).build().unwrap());
    for solver in solvers() {
        let (count, _, work) = measured(&solver, Limits::new(), |solver| solver.count(&puzzle));
        let within = |work| solver.clone().limits(Limits::new().work(work));
        assert_eq!(count.exact(), Some(288));
        assert_eq!(within(work).count(&puzzle), count);
        assert_eq!(
            within(work / 2).solutions(&puzzle).last(),
            Some(Err(Stopped::OutOfWork))
        );
    }
}

#[test]
fn each_puzzle_of_a_batch_has_the_work_to_itself() {
    let hard: Puzzle = INKALA.parse().unwrap();
    for solver in solvers() {
        let (verdict, _, work) = measured(&solver, Limits::new(), |solver| solver.check(&hard));
        let within = |work| solver.clone().limits(Limits::new().work(work));
        assert_eq!(within(work).check_batch([&hard; 5]), vec![verdict; 5]);
        assert_eq!(
            within(work / 4).check_batch([&hard; 5]),
            vec![Err(Stopped::OutOfWork); 5]
        );
    }
}

#[test]
fn statistics_count_guesses_and_add_up_over_calls_and_threads() {
    let hard: Puzzle = INKALA.parse().unwrap();
    let forced: Puzzle = SOLUTION.replace('5', ".").parse().unwrap();
    for solver in solvers() {
        let check = |puzzle| measured(&solver, Limits::new(), |solver| solver.check(puzzle));
        assert_eq!(check(&forced).1, 0);
        let (_, nodes, work) = check(&hard);
        assert!(nodes > 10 && work > nodes, "{solver:?}: {nodes}, {work}");

        let (_, all_nodes, all_work) = measured(&solver, Limits::new(), |solver| {
            solver.threads(3).check_batch([&hard; 7])
        });
        assert_eq!((all_nodes, all_work), (7 * nodes, 7 * work));
    }
}

#[test]
fn a_poll_sees_the_search_go_on_and_stops_it() {
    for engine in [Engine::Auto, Engine::Dlx] {
        for puzzle in endless() {
            let (statistics, calls) = (Statistics::new(), Arc::new(AtomicU64::new(0)));
            let poll = {
                let (statistics, calls) = (statistics.clone(), calls.clone());
                move || {
                    calls.fetch_add(1, Relaxed);
                    match statistics.work() {
                        ..1_500_000 => Continue(()),
                        _ => Break(()),
                    }
                }
            };
            let limits = Limits::new().statistics(statistics).poll(poll);
            let count = Solver::new().engine(engine).limits(limits).count(&puzzle);
            assert_eq!(count.stopped(), Some(Stopped::Cancelled));
            assert!(calls.load(Relaxed) > 30);
        }
    }
}

#[test]
fn a_poll_can_read_the_progress() {
    let progress = Progress::new();
    let poll = {
        let progress = progress.clone();
        move || match progress.fraction() {
            ..0.3 => Continue(()),
            _ => Break(()),
        }
    };
    let limits = Limits::new().progress(progress.clone()).poll(poll);
    let solver = Solver::new().engine(Engine::Dlx).limits(limits);
    let loose: Puzzle = INKALA.replacen(['8', '3'], ".", 2).parse().unwrap();
    assert_eq!(
        solver.solutions(&loose).last(),
        Some(Err(Stopped::Cancelled))
    );
    assert!((0.3..1.0).contains(&progress.fraction()));
}

#[test]
fn a_poll_that_breaks_at_once_stops_every_kind_of_call() {
    let puzzle: Puzzle = INKALA.parse().unwrap();
    let stopped = Some(Stopped::Cancelled);
    for solver in solvers() {
        let solver = solver.limits(Limits::new().poll(|| Break(())));
        assert_eq!(solver.solve(&puzzle).err(), stopped);
        assert_eq!(solver.diagnose(&puzzle).err(), stopped);
        assert_eq!(solver.estimate(&endless()[0], 0).err(), stopped);
        assert_eq!(solver.check_batch([&puzzle]), [Err(Stopped::Cancelled)]);
        assert_eq!(solver.count_batch([&puzzle], None)[0].stopped(), stopped);
    }
}
