//! The cheapest covers, against a listing of all.

use std::ops::ControlFlow;

use pavane::cover::{Cheapest, DlxText, Problem, Solver};
use pavane::{Engine, Limits, Stopped};

use crate::support::problems::{colorings, dominoes, independent, pigeons, priced, queens, rooks};

fn cost(problem: &Problem, cover: &[usize]) -> u128 {
    cover.iter().map(|&it| u128::from(problem.cost(it))).sum()
}

fn all_costs(problem: &Problem) -> Vec<u128> {
    let mut costs = Vec::new();
    Solver::new().visit(problem, |cover| {
        costs.push(cost(problem, cover));
        ControlFlow::Continue(())
    });
    costs.sort();
    costs
}

fn costs(cheapest: &Cheapest) -> Vec<u128> {
    cheapest.covers().iter().map(|cover| cover.cost).collect()
}

fn problems() -> impl Iterator<Item = Problem> {
    let problems = [queens(10), colorings(4), dominoes(6), rooks(5)];
    (0..).zip(problems).map(|(seed, it)| priced(it, seed))
}

#[test]
fn the_cheapest_are_the_first_of_all_by_cost() {
    for problem in problems() {
        let all = all_costs(&problem);
        for engine in [Engine::Auto, Engine::Dlx] {
            for wanted in [0, 1, 7, 1000] {
                let cheapest = Solver::new().engine(engine).cheapest(&problem, wanted);
                assert_eq!(costs(&cheapest), all[..wanted.min(all.len())]);
                assert_eq!(cheapest.stopped(), None);
                for cover in cheapest.covers() {
                    assert_eq!(cost(&problem, &cover.options), cover.cost);
                    assert_eq!(cheapest.lower_bound(), all[0]);
                }
            }
        }
    }
}

#[test]
fn a_stopped_search_has_the_optimum_between_its_bound_and_its_best() {
    let mut with_a_gap = 0;
    for problem in problems().chain([priced(queens(20), 9), priced(dominoes(14), 9)]) {
        let optimum = Solver::new().cheapest(&problem, 1).lower_bound();
        for work in (8..22).map(|power| 1 << power) {
            let solver = Solver::new().limits(Limits::new().work(work));
            let cheapest = solver.cheapest(&problem, 3);
            assert!(cheapest.lower_bound() <= optimum);
            if let (Some(best), Some(why)) = (cheapest.covers().first(), cheapest.stopped()) {
                assert!(best.cost >= optimum && why == Stopped::OutOfWork);
                with_a_gap += usize::from((1..best.cost).contains(&cheapest.lower_bound()));
            }
        }
    }
    assert!(with_a_gap > 1, "{with_a_gap}");
}

#[test]
fn no_cover_is_no_cheapest() {
    let cheapest = Solver::new().cheapest(&priced(pigeons(2, 6), 0), 1);
    assert_eq!((cheapest.covers(), cheapest.stopped()), (&[][..], None));
}

#[test]
fn costs_are_exact_where_floats_are_not() {
    let most = u64::MAX;
    let text = format!("A B\nA |{most}\nA |{}\nB |{most}\n", most - 1);
    let text = DlxText::read(text.as_bytes()).unwrap();
    let cheapest = Solver::new().cheapest(text.model().problem(), 1);
    assert_eq!(costs(&cheapest), [2 * u128::from(most) - 1]);
}

#[test]
fn a_cover_that_meets_the_bound_ends_the_search() {
    let mut problem = independent(1, 20_000);
    problem.set_bounds(0, 2..=2).unwrap();
    let solver = Solver::new().limits(Limits::new().work(50_000_000));
    let cheapest = solver.cheapest(&priced(problem, 0), 1);
    assert_eq!((costs(&cheapest), cheapest.stopped()), (vec![0], None));
}

#[test]
fn a_problem_too_large_to_prove_has_a_best_so_far() {
    let solver = Solver::new().limits(Limits::new().work(30_000_000));
    let cheapest = solver.cheapest(&priced(independent(20_000, 2), 0), 1);
    assert_eq!(cheapest.covers()[0].options.len(), 20_000);
}
