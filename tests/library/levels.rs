//! Ratings in other sizes and under other rules.

use std::collections::BTreeSet;

use pavane::constraint::{Arrow, Dot, Line};
use pavane::generate::Generator;
use pavane::logic::{Level, Outcome, Rating, Technique, Tutor, Unrated};
use pavane::{
    Cell, Constraint, Digit, Grid, Limits, Puzzle, Rule, Rules, RulesBuilder, Solver, Statistics,
    Stopped,
};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::constraints::CASES;
use crate::support::killers::{hard_killer, killer};
use crate::support::puzzles::{SOLUTION, random, values};

fn rate(puzzle: &Puzzle) -> Rating {
    Tutor::new().rate(puzzle).unwrap()
}

fn named(rating: Rating) -> (f64, Technique) {
    (rating.value(), rating.technique().unwrap())
}

fn minimal(rules: Rules, seed: u64) -> Puzzle {
    let made = Generator::new(seed).rules(rules).puzzle(0);
    made.unwrap().puzzle().clone()
}

fn full_grid(size: usize, seed: u64) -> Grid {
    pavane::solve(&minimal(Rules::builder(size).build().unwrap(), seed)).unwrap()
}

/// `count` constraints on bent paths of three cells, which `make` reads off `grid` where it can.
fn on_paths(
    grid: &Grid,
    count: usize,
    random: &mut Pcg64,
    make: fn([Cell; 3], [u8; 3]) -> Option<Constraint>,
) -> Rules {
    let size = grid.size();
    let (mut rules, mut left) = (Rules::builder(size), count);
    while left > 0 {
        let [row, col] = [(); 2].map(|()| random.random_range(2..size));
        let mut beside = |at: usize| if random.random() { at + 1 } else { at - 1 };
        let path = [(beside(row), col), (row, col), (row, beside(col))];
        let cells = path.map(|(row, col)| Cell::new(row, col).unwrap());
        if let Some(constraint) = make(cells, cells.map(|cell| grid.get(cell).unwrap().get())) {
            (rules, left) = (rules.constraint(constraint), left - 1);
        }
    }
    rules.build().unwrap()
}

/// Minimal 6x6 killers, and puzzles with thermometers, dots, arrows and named rules.
fn small_variants(seed: u64) -> [Puzzle; 6] {
    let (grid, random) = (full_grid(6, seed), &mut random(seed));
    let rules = [
        killer(grid.values(), 3 + seed as usize % 2, random),
        on_paths(&grid, 4, random, |cells, [a, b, c]| {
            (a < b && b < c).then(|| Constraint::Line(Line::Thermometer, cells.into()))
        }),
        on_paths(&grid, 8, random, |[from, to, _], [a, b, _]| {
            (a.abs_diff(b) == 1).then_some(Constraint::Dot(Dot::Difference(1), [from, to]))
        }),
        on_paths(&grid, 3, random, |cells, [a, b, c]| {
            (a == b + c).then(|| Constraint::Arrow(Arrow::new(vec![cells[0]], vec![cells.into()])))
        }),
        Rules::builder(6).rule(Rule::Diagonal).build().unwrap(),
        Rules::builder(6).rule(Rule::AntiKnight).build().unwrap(),
    ];
    rules.map(|rules| minimal(rules, seed))
}

/// The same 6x6 puzzle with its rows for columns.
fn transposed(puzzle: &Puzzle) -> Puzzle {
    let flip = |cell: &Cell| Cell::new(cell.col(), cell.row()).unwrap();
    let all = |cells: &[Cell]| Vec::from_iter(cells.iter().map(flip));
    let add = |rules: RulesBuilder, constraint: &Constraint| match constraint {
        Constraint::Cage(cage) => rules.cage(all(cage.cells()), cage.sum()),
        Constraint::Line(line, cells) => rules.constraint(Constraint::Line(*line, all(cells))),
        Constraint::Dot(dot, cells) => {
            rules.constraint(Constraint::Dot(*dot, cells.each_ref().map(flip)))
        }
        Constraint::Arrow(arrow) => {
            let lines = arrow.lines().iter().map(|line| all(line)).collect();
            rules.constraint(Constraint::Arrow(Arrow::new(all(arrow.pill()), lines)))
        }
        // The named rules here are their own transposes.
        other => rules.constraint(other.clone()),
    };
    let constraints = puzzle.rules().constraints().iter();
    let rules = constraints.fold(Rules::builder(6).boxes(3, 2), add);
    let mut flipped = Puzzle::blank(rules.build().unwrap());
    for clue in puzzle.clues().filled() {
        flipped = (flipped.with_clue(flip(&clue.cell), Some(clue.digit))).unwrap();
    }
    flipped
}

#[test]
fn small_grids_are_rated_by_the_classic_steps() {
    let rated = |line: &str| named(rate(&line.parse().unwrap()));
    assert_eq!(rated(".234341221434321"), (1.0, Technique::HiddenSingle));
    assert_eq!(rated("1.....1..2.....3").1, Technique::HiddenSingle);
    let blank = Puzzle::blank(Rules::builder(4).build().unwrap());
    assert_eq!(Tutor::new().rate(&blank), Err(Unrated::Multiple));
}

#[test]
fn a_constraint_that_settles_a_rectangle_is_easy() {
    let [a, b] = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let rectangle: Puzzle = "..343412..434321".parse().unwrap();
    let rules = Rules::builder(4).constraint(Constraint::Line(Line::Thermometer, vec![a, b]));
    let rating = rate(&rectangle.with_rules(rules.build().unwrap()).unwrap());
    assert_eq!(named(rating), (2.0, Technique::RuleCheck));
    assert_eq!(rating.level(), Level::Easy);
}

#[test]
fn a_killer_of_small_cages_is_gentle_and_a_famous_one_is_extreme() {
    let gentle = minimal(killer(&values(SOLUTION), 2, &mut random(1)), 1);
    assert!(rate(&gentle).level() <= Level::Medium);
    assert_eq!(rate(&hard_killer("")).level(), Level::Extreme);
}

#[test]
fn small_variants_reach_every_level_up_to_expert_and_keep_their_ratings_when_transposed() {
    let mut levels = BTreeSet::new();
    for seed in 0..20 {
        for puzzle in small_variants(seed) {
            let rating = rate(&puzzle);
            assert_eq!(rate(&transposed(&puzzle)), rating, "seed {seed}");
            levels.insert(rating.level());
        }
    }
    assert!(
        Level::ALL[..4].iter().all(|level| levels.contains(level)),
        "{levels:?}"
    );
}

#[test]
fn relabelling_keeps_the_rating_where_digits_are_interchangeable() {
    let cases = [
        Rules::builder(8),
        Rules::builder(12),
        Rules::builder(7).rule(Rule::Latin),
        Rules::builder(9).rule(Rule::Windoku),
        Rules::builder(8).rule(Rule::AntiKing),
    ];
    for (seed, rules) in (0..).zip(cases) {
        let puzzle = minimal(rules.build().unwrap(), seed);
        let mut relabelled = puzzle.clone();
        for clue in puzzle.clues().filled() {
            let next = Digit::new(clue.digit.get() % puzzle.rules().size() as u8 + 1);
            relabelled = relabelled.with_clue(clue.cell, next).unwrap();
        }
        assert_eq!(rate(&relabelled), rate(&puzzle), "seed {seed}");
    }
}

/// An unsound step would leave the rater stuck, and so would one that it lacks.
#[test]
fn under_every_rule_the_rater_finishes_what_an_explanation_does() {
    let mut logic = Technique::ALL.to_vec();
    logic.retain(|&technique| technique != Technique::TrialAndError);
    let tutor = Tutor::new().techniques(logic);
    let mut finished = 0;
    for case in CASES.iter().filter(|case| case.solutions.len() == 1) {
        let puzzle = &case.mix.puzzle;
        if tutor.explain(&puzzle.clone().into()).unwrap().outcome() == Outcome::Solved {
            let hardest = rate(puzzle).technique();
            assert_ne!(hardest, Some(Technique::TrialAndError), "{}", case.name);
            finished += 1;
        }
    }
    assert!(finished > 50, "{finished}");
}

#[test]
fn the_rating_of_a_large_grid_obeys_its_limits() {
    let puzzle = minimal(Rules::builder(16).build().unwrap(), 1);
    let proof = Statistics::new();
    let solver = Solver::new().limits(Limits::new().statistics(proof.clone()));
    assert!(solver.check(&puzzle).is_ok());
    let tutor = Tutor::new().limits(Limits::new().work(proof.work() + 20_000));
    assert_eq!(tutor.rate(&puzzle), Err(Stopped::OutOfWork.into()));
}
