//! Each method alone against dancing links. In a race on a small problem, only the first gets a turn.

use std::collections::BTreeSet;

use super::method::{Method, Runner, Workshop};
use crate::base::cpu::Backend;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::cover::Problem;
use crate::cover::cheapest::{Bidding, Ranking};
use crate::cover::covers::Covers;
use crate::cover::style::{Preference, Style, Weighting};
use crate::cover::turn::{Outcome, Turn};

/// So short that every method is interrupted often.
const TURN: usize = 50;

/// By the seed, it has colours, bounds, an item in every option, or parts that share nothing.
fn random_problem(seed: u64) -> Problem {
    let random = &mut Random::new(seed, 0);
    let (has_colors, has_bounds, has_budget) = (seed % 2 == 1, seed % 3 == 1, seed % 9 == 1);
    let parts = if seed.is_multiple_of(5) { 2 } else { 1 };
    let (primary, secondary) = (parts * (2 + random.below(6 / parts)), parts * 3);
    let mut problem = Problem::new(primary, secondary).unwrap();
    for item in (0..primary).filter(|_| has_bounds) {
        let least = random.below(3) as u32;
        let most = least.max(1) + random.below(3) as u32;
        problem.set_bounds(item, least..=most).unwrap();
    }
    let options = if has_bounds { 14 } else { 7 * primary };
    while problem.option_count() < options {
        let part = random.below(parts);
        let first = part + parts * random.below(primary / parts);
        let (mut plain, mut colored) = (BTreeSet::from([first]), Vec::new());
        plain.extend(has_budget.then_some(0));
        for item in (part..primary + secondary).step_by(parts) {
            // An item whose options all colour another decides it, which is what tracking needs.
            let decides = (item + first).is_multiple_of(2) && item >= primary;
            if has_colors && (decides || item >= primary && random.below(4) == 0) {
                colored.push((item, random.below(3) as u32));
            } else if random.below(5) == 0 {
                plain.insert(item);
            }
        }
        let plain = Vec::from_iter(plain);
        let option = problem.add_colored_option(&plain, &colored).unwrap();
        let unit = [1, 7, 1 << 54][(seed / 2 % 3) as usize];
        let cost =
            unit * random.below(20) as u64 + u64::from(seed % 4 == 3 && option.is_multiple_of(2));
        problem.set_cost(option, cost).unwrap();
    }
    problem
}

fn random_style(seed: u64) -> Style {
    use {Preference::*, Weighting::*};
    let random = &mut crate::base::random::Random::new(seed, 1);
    Style {
        weighting: [Fixed, Starvation, FailureRate][random.below(3)],
        is_binary: random.below(2) == 0,
        tracks_colors: random.below(4) > 0,
        blocking_size: [0, 3, 100][random.below(3)],
        preference: [Given, Random, Scarce][random.below(3)],
    }
}

/// Runs a method to its end, and shows `visit` each cover that it lists. `None` if it gives up.
fn exhaust(
    problem: &Problem,
    method: Method,
    mut workshop: Workshop,
    mut visit: impl FnMut(&mut Runner, Vec<usize>),
) -> Option<u128> {
    let mut runner = match workshop.start(problem, method) {
        Ok(runner) => runner,
        Err(outcome) => return (outcome == Outcome::Exhausted).then_some(0),
    };
    let (mut watch, mut covers) = (Limits::new().work(1 << 30).start(), Covers::default());
    loop {
        covers.clear();
        let turn = &mut Turn::new(&mut watch, TURN, 0.0);
        let outcome = runner.run(problem, Some(&mut covers), turn).unwrap();
        while let Some(cover) = covers.pop() {
            cover.sort_unstable();
            visit(&mut runner, cover.to_vec());
        }
        match outcome {
            Outcome::Exhausted => return Some(runner.found().saturated()),
            Outcome::GaveUp => return None,
            Outcome::Cover | Outcome::TurnOver => {}
        }
    }
}

fn workshop() -> Workshop {
    Workshop::new(Backend::default(), 1 << 20)
}

fn covers(problem: &Problem, method: Method) -> Vec<Vec<usize>> {
    let mut covers = Vec::new();
    exhaust(problem, method, workshop(), |_, cover| covers.push(cover)).unwrap();
    covers.sort();
    covers
}

/// Problems, each with its seed and its covers.
fn cases() -> impl Iterator<Item = (u64, Problem, Vec<Vec<usize>>)> {
    (0..270).map(|seed| {
        let problem = random_problem(seed);
        let covers = covers(&problem, Method::Dance(Style::PLAIN));
        (seed, problem, covers)
    })
}

#[test]
fn a_walk_in_any_style_lists_each_cover_once() {
    let mut solvable = 0;
    for (seed, problem, expected) in cases() {
        let style = random_style(seed);
        for method in [Method::Walk, Method::Lanes].map(|method| method(style)) {
            assert_eq!(covers(&problem, method), expected, "{seed}: {method:?}");
        }
        solvable += usize::from(!expected.is_empty());
    }
    assert!((150..265).contains(&solvable), "{solvable}");
}

#[test]
fn restarts_and_learning_end_only_when_they_have_found_all() {
    for (seed, problem, expected) in cases().filter(|case| case.2.len() < 500) {
        let guided = (!problem.has_colors()).then_some(Method::Believe);
        for method in guided
            .into_iter()
            .chain([Method::Restart(random_style(seed))])
        {
            let mut found = covers(&problem, method);
            found.dedup();
            assert_eq!(found, expected, "{seed}: {method:?}");
        }
        if !problem.has_bounds() {
            assert_eq!(covers(&problem, Method::Learn), expected, "{seed}");
        }
    }
}

#[test]
fn the_memo_and_the_sweep_count_exactly_in_any_memory() {
    let mut given_up = 0;
    for (seed, problem, expected) in cases() {
        for method in [Method::Remember(random_style(seed)), Method::Sweep] {
            for memory in [1500, 1 << 22] {
                let workshop = Workshop::new(Backend::default(), memory);
                match exhaust(&problem, method, workshop, |_, _| {}) {
                    Some(count) => assert_eq!(count, expected.len() as u128, "{seed}: {method:?}"),
                    None => {
                        assert_eq!((method, memory), (Method::Sweep, 1500), "{seed}");
                        given_up += 1;
                    }
                }
            }
        }
    }
    assert!(given_up > 0);
}

#[test]
fn no_bound_cuts_off_a_cheapest_cover() {
    let bids = [Bidding::Rising, Bidding::Falling].map(Method::Bid);
    for (seed, problem, expected) in cases() {
        let cost = |cover: &Vec<usize>| cover.iter().map(|&it| u128::from(problem.cost(it))).sum();
        let mut costs: Vec<u128> = expected.iter().map(cost).collect();
        let wanted = [1, 1, 5, 40][(seed / 6 % 4) as usize];
        costs.sort();
        costs.truncate(wanted);
        for method in bids.into_iter().chain([Method::BidOnLinks]) {
            let mut ranking = Ranking::new(wanted);
            exhaust(&problem, method, workshop(), |runner, cover| {
                assert!(expected.binary_search(&cover).is_ok(), "{seed}: {method:?}");
                ranking.offer(&problem, &cover);
                if let (Runner::Bid(bidder), Some(ceiling)) = (runner, ranking.ceiling()) {
                    bidder.want_below(ceiling);
                }
            });
            let cheapest = ranking.finish(None, 0);
            let found: Vec<u128> = cheapest.covers().iter().map(|cover| cover.cost).collect();
            assert_eq!(found, costs, "{seed}: {method:?}");
        }
    }
}
