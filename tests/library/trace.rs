//! Algorithm X, one step at a time.

use pavane::Engine;
use pavane::cover::{Event, Problem, Solver, Trace};
use proptest::prelude::*;

use crate::cover::{problem, sorted, visited};
use crate::support::problems::{colorings, dominoes, independent, pigeons, queens, rooks};
use crate::support::seeded;
use crate::support::spec::Spec;

/// All that a trace tells between two steps.
#[derive(Clone, Debug, PartialEq)]
struct State {
    chosen: Vec<usize>,
    live: Vec<usize>,
    ways: Vec<Option<u32>>,
    depth: usize,
}

impl State {
    fn of(trace: &Trace, problem: &Problem) -> State {
        State {
            chosen: trace.chosen().to_vec(),
            live: trace.live(),
            ways: Vec::from_iter((0..problem.item_count()).map(|item| trace.ways(item))),
            depth: trace.depth(),
        }
    }
}

fn has(problem: &Problem, option: usize, item: usize) -> bool {
    problem.colored_option(option).any(|(own, _)| own == item)
}

/// The covers in the order in which the trace comes to them. Each step is held to its meaning.
fn traced(problem: &Problem) -> Vec<Vec<usize>> {
    let mut trace = Trace::new(problem);
    let mut before = State::of(&trace, problem);
    assert_eq!((before.chosen.len(), before.depth), (0, 0));
    let (mut covers, mut branches) = (Vec::new(), Vec::<(usize, State)>::new());
    while let Some(event) = trace.next() {
        let after = State::of(&trace, problem);
        let assert_chose = |option: usize, item: usize| {
            assert!(has(problem, option, item));
            assert!(before.live.contains(&option) && !after.live.contains(&option));
            assert_eq!(after.chosen, [&before.chosen[..], &[option]].concat());
        };
        match event {
            Event::Branch(item) => {
                let fewest = after.ways.iter().flatten().min().copied();
                assert!(after.ways[item] == fewest && fewest > Some(1));
                before.depth += 1;
                assert_eq!(after, before);
                branches.push((item, after.clone()));
            }
            Event::Try(option) => assert_chose(option, branches.last().unwrap().0),
            Event::Force { item, option } => {
                assert_eq!(before.ways[item], Some(1));
                assert_chose(option, item);
            }
            Event::Narrow(item) => {
                assert!(before.ways[item].is_some() && after.ways[item] < before.ways[item]);
                assert_eq!(after.chosen, before.chosen);
            }
            Event::DeadEnd(item) => assert_eq!((after.ways[item], &after), (Some(0), &before)),
            Event::Cover => {
                assert!(after == before && after.ways.iter().all(Option::is_none));
                covers.push(after.chosen.clone());
            }
            Event::Backtrack(item) => {
                branches.truncate(after.depth);
                assert_eq!(branches.last(), Some(&(item, after.clone())));
            }
            other => panic!("{other:?}"),
        }
        assert_eq!(after.depth, branches.len());
        // Each way but one chooses a live option.
        assert!((after.ways.iter().flatten()).all(|&ways| ways as usize <= after.live.len() + 1));
        before = after;
    }
    assert_eq!(trace.next(), None);
    covers.iter_mut().for_each(|cover| cover.sort());
    covers
}

fn by_dancing_links(problem: &Problem) -> Vec<Vec<usize>> {
    visited(&Solver::new().engine(Engine::Dlx), problem)
}

/// What is live and open follows from the chosen options alone, if there are no bounds.
fn assert_follows_from_chosen(spec: &Spec, state: &State) {
    let agree = |a: usize, b: usize| {
        let mut uses = spec.options[a].iter().zip(&spec.options[b]);
        uses.all(|(a, b)| a.is_none() || b.is_none() || (a == b && *a != Some(0)))
    };
    let primary = spec.bounds.len();
    let is_live = |&option: &usize| {
        spec.options[option][..primary].iter().any(Option::is_some)
            && state.chosen.iter().all(|&chosen| agree(option, chosen))
    };
    assert_eq!(
        state.live,
        Vec::from_iter((0..spec.options.len()).filter(is_live))
    );
    for (item, &ways) in state.ways.iter().enumerate() {
        let has_item = |&&option: &&usize| spec.options[option][item].is_some();
        let count = |options: &[usize]| options.iter().filter(has_item).count() as u32;
        let is_open = item < primary && count(&state.chosen) == 0;
        assert_eq!(ways, is_open.then(|| count(&state.live)));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_trace_finds_every_cover_in_the_engines_order(seed: u64, primary in 0..5usize, options in 0..12usize, with_bounds: bool) {
        let spec = Spec::random(seed, primary, options, with_bounds);
        let covers = traced(&spec.problem());
        prop_assert_eq!(&covers, &by_dancing_links(&spec.problem()));
        prop_assert_eq!(sorted(covers), spec.covers());
    }

    #[test]
    fn the_live_options_are_those_that_agree_with_the_chosen(seed: u64, primary in 0..7usize, options in 0..20usize) {
        let spec = Spec::random(seed, primary, options, false);
        let problem = spec.problem();
        let mut trace = Trace::new(&problem);
        assert_follows_from_chosen(&spec, &State::of(&trace, &problem));
        while trace.next().is_some() {
            assert_follows_from_chosen(&spec, &State::of(&trace, &problem));
        }
    }
}

#[test]
fn classic_problems_are_traced_in_the_engines_order() {
    for (problem, count) in [
        (queens(7), 40),
        (colorings(3), 246),
        (dominoes(4), 36),
        (rooks(4), 90),
        (pigeons(1, 4), 0),
    ] {
        let covers = traced(&problem);
        assert_eq!(covers.len(), count);
        assert_eq!(covers, by_dancing_links(&problem));
    }
}

#[test]
fn an_item_with_very_many_options_is_tried_by_halves() {
    let problem = independent(1, 1100);
    let mut trace = Trace::new(&problem);
    for half in [550, 275] {
        assert_eq!(trace.next(), Some(Event::Branch(0)));
        assert_eq!(trace.next(), Some(Event::Narrow(0)));
        assert_eq!(trace.live(), Vec::from_iter(0..half));
    }
    assert_eq!(
        Vec::from_iter(trace.take(3)),
        [Event::Branch(0), Event::Try(0), Event::Cover]
    );

    let covers = traced(&problem);
    assert_eq!(covers, Vec::from_iter((0..1100).map(|option| vec![option])));
    assert_eq!(covers, by_dancing_links(&problem));
}

#[test]
fn a_small_matrix_has_just_these_steps() {
    use Event::*;
    let options = [vec![0, 1], vec![1, 2], vec![0, 2], vec![2, 3], vec![1, 3]];
    let forced = |item, option| Force { item, option };
    assert_eq!(
        Vec::from_iter(Trace::new(&problem(4, 0, &options))),
        [
            Branch(0),
            Try(0),
            forced(2, 3),
            Cover,
            Backtrack(0),
            Try(2),
            forced(1, 4),
            Cover
        ]
    );
    assert_eq!(
        Vec::from_iter(Trace::new(&problem(3, 0, &options[..3]))),
        [
            Branch(0),
            Try(0),
            DeadEnd(2),
            Backtrack(0),
            Try(2),
            DeadEnd(1)
        ]
    );
}

#[test]
fn an_item_that_needs_no_option_may_be_closed_without_one() {
    use Event::*;
    let mut problem = independent(1, 1);
    problem.set_bounds(0, 0..=1).unwrap();
    assert_eq!(
        Vec::from_iter(Trace::new(&problem)),
        [Branch(0), Try(0), Cover, Backtrack(0), Narrow(0), Cover]
    );
}

#[test]
fn an_item_that_is_several_options_short_has_no_ways() {
    // Item 0 takes the option that hides all three of item 1's.
    let options = [vec![0, 2, 3, 4], vec![1, 2], vec![1, 3], vec![1, 4]];
    let mut problem = problem(2, 3, &options);
    problem.set_bounds(1, 2..=2).unwrap();
    let mut trace = Trace::new(&problem);
    assert_eq!(trace.nth(1), Some(Event::DeadEnd(1)));
    let ways = [0, 1, 2, usize::MAX].map(|item| trace.ways(item));
    assert_eq!(ways, [None, Some(0), None, None]);
}

#[test]
fn a_copy_of_a_trace_goes_on_alike() {
    let mut trace = Trace::new(&queens(6));
    assert!(trace.nth(20).is_some());
    assert!(trace.clone().eq(trace));
}
