//! The learner on its own, with no dancing links to finish first.

use super::clauses::{Clauses, REQUIRED};
use super::learner::Learner;
use super::literal::Literal;
use super::vsids::Vsids;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::base::signals::Statistics;
use crate::cover::luby::luby;
use crate::cover::{Outcome, Problem, Turn};

const PRIMARY: usize = 9;
const SECONDARY: usize = 5;

/// Options with up to two primary items, and up to two secondary ones that mostly have a colour.
fn colored_problem(seed: u64) -> Problem {
    let mut random = Random::new(seed, 0);
    let mut problem = Problem::new(PRIMARY, SECONDARY).unwrap();
    while problem.option_count() < 40 {
        let mut plain = Vec::new();
        let mut colored = Vec::new();
        for _ in 0..[0, 1, 1, 1, 1, 2, 2, 2][random.below(8)] {
            plain.push(random.below(PRIMARY));
        }
        for _ in 0..2 {
            let item = PRIMARY + random.below(SECONDARY);
            match random.below(10) {
                0 => plain.push(item),
                1 | 2 => {}
                _ => colored.push((item, random.below(2) as u32)),
            }
        }
        // One that repeats an item is refused, and drawn again.
        let _ = problem.add_colored_option(&plain, &colored);
    }
    problem
}

fn clash(problem: &Problem, a: usize, b: usize) -> bool {
    problem.colored_option(a).any(|(item, color)| {
        let mut others = problem.colored_option(b);
        others.any(|other| other.0 == item && (color.is_none() || other.1 != color))
    })
}

/// The oracle: tries each option of the first item that is not covered.
fn extend(problem: &Problem, chosen: &[usize], covers: &mut Vec<Vec<usize>>) {
    let has = |option: usize, item: usize| problem.option(option).any(|own| own == item);
    let is_open = |&item: &usize| chosen.iter().all(|&option| !has(option, item));
    let Some(item) = (0..problem.primary_count()).find(is_open) else {
        let mut cover = chosen.to_vec();
        cover.sort();
        return covers.push(cover);
    };
    for option in (0..problem.option_count()).filter(|&option| has(option, item)) {
        if chosen.iter().all(|&other| !clash(problem, option, other)) {
            extend(problem, &[chosen, &[option]].concat(), covers);
        }
    }
}

/// Every cover, in turns so short that the learner is often interrupted.
fn exhaust(learner: &mut Learner, problem: &Problem, limits: &Limits) -> Vec<Vec<usize>> {
    let mut watch = limits.start();
    let mut covers = Vec::new();
    loop {
        match learner
            .run(problem, &mut Turn::new(&mut watch, 100, 0.0))
            .unwrap()
        {
            Outcome::Cover => {
                covers.push(learner.cover());
                learner.exclude(&learner.cover());
            }
            Outcome::TurnOver => {}
            Outcome::Exhausted => break,
            Outcome::GaveUp => panic!("the learner never gives up"),
        }
    }
    covers.sort();
    covers
}

#[test]
fn with_colours_it_finds_what_backtracking_finds() {
    let (mut covers, mut impossible, mut conflicts, mut learned) = (0, 0, 0, 0);
    for seed in 0..200 {
        let problem = colored_problem(seed);
        let mut expected = Vec::new();
        extend(&problem, &[], &mut expected);
        expected.sort();

        let mut learner = Learner::new(&problem);
        let found = exhaust(&mut learner, &problem, &Limits::new().work(100_000_000));
        assert_eq!(found, expected, "seed {seed}");

        covers += found.len();
        impossible += usize::from(found.is_empty());
        conflicts += learner.conflicts;
        let clauses = learner.clauses.numbers().into_iter();
        learned += clauses
            .filter(|&clause| learner.clauses.lbd(clause) != REQUIRED)
            .count();
    }
    let seen = format!("{covers} {impossible} {conflicts} {learned}");
    assert!(covers > 1000 && impossible > 5, "{seen}");
    assert!(conflicts > 1000 && learned > 1000, "{seen}");
}

#[test]
fn assumptions_hold_for_one_question_only() {
    let mut answers = [0, 0];
    for seed in 0..60 {
        let problem = colored_problem(seed);
        let mut covers = Vec::new();
        extend(&problem, &[], &mut covers);
        let (mut learner, mut random) = (Learner::new(&problem), Random::new(seed, 1));
        let mut watch = Limits::new().start();
        for _ in 0..30 {
            let [chosen, dropped] = [3, 8].map(|bound| {
                let options =
                    (0..random.below(bound)).map(|_| random.below(problem.option_count()));
                options.collect::<Vec<_>>()
            });
            let agrees = |cover: &Vec<usize>| {
                chosen.iter().all(|option| cover.contains(option))
                    && !dropped.iter().any(|option| cover.contains(option))
            };
            learner.assume(&chosen, &dropped);
            let outcome = learner.run(&problem, &mut Turn::new(&mut watch, usize::MAX, 0.0));
            let is_found = outcome == Ok(Outcome::Cover);
            assert_eq!(is_found, covers.iter().any(agrees), "seed {seed}");
            assert!(!is_found || agrees(&learner.cover()) && covers.contains(&learner.cover()));
            answers[usize::from(is_found)] += 1;
        }
    }
    assert!(answers[0] > 300 && answers[1] > 300, "{answers:?}");
}

/// The pigeonhole principle has no short proof, so this passes restarts and deletions.
#[test]
fn it_proves_that_eight_pigeons_need_eight_holes() {
    let mut problem = Problem::new(8, 7).unwrap();
    for (pigeon, hole) in (0..8).flat_map(|pigeon| (8..15).map(move |hole| (pigeon, hole))) {
        problem
            .add_colored_option(&[pigeon], &[(hole, pigeon as u32)])
            .unwrap();
    }
    let statistics = Statistics::new();
    let limits = Limits::new()
        .work(100_000_000)
        .statistics(statistics.clone());
    let mut learner = Learner::new(&problem);
    assert!(exhaust(&mut learner, &problem, &limits).is_empty());
    assert!(learner.conflicts > 2000, "{}", learner.conflicts);
    assert!((learner.clauses.numbers().len() as u64) < learner.conflicts - 500);
    assert!(statistics.nodes() >= learner.conflicts);
}

#[test]
fn deletion_keeps_the_glue_and_the_better_half_of_the_rest() {
    let mut clauses = Clauses::new(10);
    for (option, lbd) in (1..).zip([5, REQUIRED, 3, 2, 4, 4]) {
        clauses.add(&[Literal::chosen(option), Literal::chosen(0)], lbd);
    }
    clauses.delete_half();
    let first = |clause| clauses.literals(clause)[0].option();
    assert!(clauses.numbers().into_iter().map(first).eq([2, 3, 4, 6]));
    assert_eq!(clauses.watchers[0].len(), 4);
}

#[test]
fn vsids_prefers_frequent_and_recent_conflicts() {
    let mut vsids = Vsids::new(6);
    for option in [4, 4, 1, 5, 0, 3] {
        vsids.bump(option);
        vsids.decay();
    }
    assert_eq!(vsids.pop(), Some(4));
    vsids.insert(4);
    vsids.insert(1);
    assert!(std::iter::from_fn(|| vsids.pop()).eq([4, 3, 0, 5, 1, 2]));
}

#[test]
fn restarts_follow_lubys_sequence() {
    assert!(
        (1..=15)
            .map(luby)
            .eq([1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8])
    );
}
