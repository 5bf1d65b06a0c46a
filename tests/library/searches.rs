//! Searches of variants that are long enough to restart, split, race and be cut into tasks.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pavane::constraint::{Line, Outside};
use pavane::{Backend, Cell, Engine, Grid, Limits, Puzzle, Rule, Rules, Shard, Solver, Statistics};
use rand::seq::IndexedRandom;

use crate::support::fillings::fillings;
use crate::support::killers::{hard_killer, killer};
use crate::support::puzzles::random;
use crate::support::setter::{Kind, Setter};

const FIRST_ROW: &str = "123456..............................";

/// The 39,168 grids of 6x6 that have that row.
static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| fillings(&FIRST_ROW.parse().unwrap()));

/// It has one solution under anti-king, and no spare clue.
const ANTI_KING: &str = "\
    9A..G..7...1...6....C....8...5.2..G.1.85..C.9......D...9..B6...A\
    ......4...E5..71..A.E..B..G384...DE7A.68.1...9G.G...5C.....9....\
    35.......7.....9.E.C8...B...324...D...26.......G6......A.E..CDB.\
    A.B....4D..2.EC....27.........D5..53D.92.....GA....E.A...47..F.8";

fn under(line: &str, rules: Rules) -> Puzzle {
    line.parse::<Puzzle>().unwrap().with_rules(rules).unwrap()
}

fn listed(solver: &Solver, puzzle: &Puzzle) -> Vec<Grid> {
    solver.solutions(puzzle).map(Result::unwrap).collect()
}

fn sorted(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.sort_by(|a, b| a.values().cmp(b.values()));
    grids
}

fn by_the_oracle(puzzle: &Puzzle) -> Vec<Grid> {
    let solutions = GRIDS.iter().filter(|grid| puzzle.is_solved_by(grid));
    solutions.cloned().collect()
}

/// The solutions, which come in the same order on any threads and backend, and the work on one.
fn listed_alike(puzzle: &Puzzle) -> (Vec<Grid>, u64) {
    let statistics = Statistics::new();
    let limits = Limits::new().statistics(statistics.clone());
    let expected = listed(&Solver::new().limits(limits), puzzle);
    let other = Solver::new().threads(3).backend(Backend::portable());
    assert!(listed(&other, puzzle) == expected);
    (expected, statistics.work())
}

/// One constraint of `kind`, which leaves more solutions than a count would list.
fn loose(kind: Kind) -> (Puzzle, Vec<Grid>) {
    let regions = Vec::from_iter((0..36).map(|cell| Some(cell / 12 * 2 + cell % 6 / 3)));
    let draw = |seed| {
        let random = &mut random(seed);
        let mut setter = Setter {
            size: 6,
            values: GRIDS.choose(random).unwrap().values(),
            regions: &regions,
            open: &Vec::from_iter(6..36),
            random,
        };
        let rules = setter.draw(kind, Rules::builder(6)).build().unwrap();
        under(FIRST_ROW, rules)
    };
    let is_loose = |puzzle: &Puzzle| {
        let sample = GRIDS.iter().step_by(97);
        (130..300).contains(&sample.filter(|grid| puzzle.is_solved_by(grid)).count())
    };
    let puzzle = (0..200).map(draw).find(is_loose).unwrap();
    let solutions = by_the_oracle(&puzzle);
    assert!(solutions.len() > 10_000, "{kind:?}");
    (puzzle, solutions)
}

#[test]
fn many_solutions_are_listed_counted_and_shared_out() {
    for kind in [
        Kind::Line(Line::Thermometer),
        Kind::Outside(Outside::Skyscraper(0)),
        Kind::CustomAutomaton,
    ] {
        let (puzzle, expected) = loose(kind);
        let total = expected.len() as u128;
        assert!(sorted(listed_alike(&puzzle).0) == expected, "{kind:?}");
        let solver = Solver::new().threads(2);
        assert_eq!(solver.count(&puzzle).exact(), Some(total), "{kind:?}");
        let shares = [1, 2, 3].map(|number| {
            let shard = solver.clone().shard(Shard::new(number, 3).unwrap());
            shard.count(&puzzle).exact().unwrap()
        });
        assert_eq!(shares.iter().sum::<u128>(), total, "{kind:?}");
        assert!(shares.iter().all(|&share| share > total / 5), "{shares:?}");
    }
}

#[test]
fn a_long_count_stops_at_its_limit() {
    let rules = Rules::builder(9).rule(Rule::AntiKing).build().unwrap();
    let puzzle = under(&format!("{:.<81}", "123456789"), rules);
    let count = Solver::new().threads(2).count_up_to(&puzzle, 100_001);
    assert_eq!(count.to_string(), "100001+");
}

/// A cage without a sum treats digits alike, so the first row is put in order.
#[test]
fn twins_are_counted_once_under_other_rules_too() {
    let cells = [(2, 1), (3, 4), (6, 6)].map(|(row, col)| Cell::new(row, col).unwrap());
    let rules = Rules::builder(6).cage(cells, None).build().unwrap();
    let in_order = by_the_oracle(&under(FIRST_ROW, rules.clone())).len() as u128;
    let count = pavane::count(&Puzzle::blank(rules));
    assert_eq!(count.exact(), Some(720 * in_order));
}

#[test]
fn an_estimate_lies_within_its_error() {
    let (puzzle, solutions) = loose(Kind::Line(Line::Thermometer));
    let estimate = Solver::new().threads(2).estimate(&puzzle, 0).unwrap();
    let error = estimate.value() / solutions.len() as f64 - 1.0;
    assert!(error.abs() < 3.5 * estimate.relative_error(), "{estimate}");
    assert!(estimate.relative_error() < 0.02, "{estimate}");
}

/// Cages that fill the grid give the most innies and outies.
#[test]
fn derived_sums_lose_no_solution() {
    let random = &mut random(0);
    for longest in [3, 4, 5, 6, 6, 6] {
        let planted = GRIDS.choose(random).unwrap();
        let puzzle = under(FIRST_ROW, killer(planted.values(), longest, random));
        let expected = by_the_oracle(&puzzle);
        assert_eq!(sorted(listed(&Solver::new(), &puzzle)), expected);
    }
}

/// Each of these restarts after its first solutions. The oracle is too slow for them, so the counts
/// are those of dancing links.
#[test]
fn restarts_neither_lose_nor_repeat_solutions() {
    for (dropped, count) in [("mnpstu", 22), ("aehirs", 16), ("oqrsu", 121)] {
        let puzzle = hard_killer(dropped);
        let (solutions, work) = listed_alike(&puzzle);
        assert!(work > 600_000, "too short to restart: {work}");
        let distinct = BTreeSet::from_iter(solutions.iter().map(Grid::to_string));
        assert_eq!([solutions.len(), distinct.len()], [count; 2]);
        assert!(solutions.iter().all(|grid| puzzle.is_solved_by(grid)));
    }
}

#[test]
fn the_learner_and_the_masks_find_each_solution_once_between_them() {
    let rules = Rules::builder(16).rule(Rule::AntiKing).build().unwrap();
    let puzzle = under(&ANTI_KING.replacen('9', ".", 1), rules);
    let (solutions, work) = listed_alike(&puzzle);
    assert!(work > 3_000_000, "the learner hardly ran: {work}");
    assert!(solutions.len() > 1);
    let expected = listed(&Solver::new().engine(Engine::Dlx), &puzzle);
    assert_eq!(sorted(solutions), sorted(expected));
}
