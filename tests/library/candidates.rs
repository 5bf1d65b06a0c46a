//! True candidates and their counts, against plain listings.

use std::collections::BTreeMap;

use pavane::{
    Candidate, Engine, Grid, Limits, Puzzle, Rule, Rules, Solver, Stopped, TrueCandidates, Truth,
};
use rand::seq::SliceRandom;

use crate::support::mixes::Mix;
use crate::support::puzzles::{self, EXAMPLE, IMPOSSIBLE, SOLUTION, puzzle, random, values};
use crate::support::{fillings, naive};

/// It has 3,988,338 solutions.
const SPARSE: &str =
    ".....4.....376.....95.....7.5.4..1...2..5..........98........2............6...8..";

type Tally = BTreeMap<Candidate, u128>;

fn tally(solutions: impl IntoIterator<Item = Grid>) -> Tally {
    let mut tally = Tally::new();
    for solution in solutions {
        for placed in solution.filled() {
            *tally.entry(placed).or_default() += 1;
        }
    }
    tally
}

fn every_candidate(puzzle: &Puzzle) -> impl Iterator<Item = Candidate> {
    let digits = puzzle.rules().digits();
    let in_cell = move |cell| digits.iter().map(move |digit| Candidate { cell, digit });
    puzzle.rules().cells().flat_map(in_cell)
}

#[track_caller]
fn assert_agrees(found: &TrueCandidates, expected: &Tally, puzzle: &Puzzle) {
    let grid = found.exact().unwrap();
    for candidate in every_candidate(puzzle) {
        let count = expected.get(&candidate).copied().unwrap_or(0);
        let truth = if count > 0 { Truth::Yes } else { Truth::No };
        let is_right = found.truth(candidate) == truth
            && grid.get(candidate.cell).contains(candidate.digit) == (count > 0)
            && (found.count(candidate)).is_none_or(|found| found.exact() == Some(count));
        assert!(is_right, "{candidate} of {}", puzzle.to_text());
    }
    if let Some(total) = found.total() {
        let cells = puzzle.clues().values().len() as u128;
        assert_eq!(total.exact(), Some(expected.values().sum::<u128>() / cells));
    }
}

fn solvers() -> [Solver; 3] {
    let plain = Solver::new();
    [
        plain.clone().threads(3),
        plain.clone().engine(Engine::Dlx),
        plain,
    ]
}

/// So many clues of a grid under `rules`.
fn thinned(rules: Rules, clues: usize, seed: u64) -> Puzzle {
    let blank = Puzzle::blank(rules);
    let mut placed: Vec<Candidate> = pavane::solve(&blank).unwrap().filled().collect();
    placed.shuffle(&mut random(seed));
    let place = |puzzle: Puzzle, clue: &Candidate| puzzle.with_clue(clue.cell, Some(clue.digit));
    placed[..clues].iter().try_fold(blank, place).unwrap()
}

fn rules(size: usize, named: &[Rule]) -> Rules {
    let builder = Rules::builder(size);
    let builder = named.iter().fold(builder, |all, &rule| all.rule(rule));
    builder.build().unwrap()
}

#[test]
fn classic_batches_agree_with_the_naive_backtracker() {
    let mut grids = Vec::from_iter((0..16).map(|seed| puzzles::assorted(&mut random(seed))));
    grids.push(values(&format!("{:.<81}", &SOLUTION[..54])));
    let all = Vec::from_iter(grids.iter().map(|clues| puzzle(clues)));
    let listed = |clues: &Vec<u8>| {
        let solutions = naive::solutions(clues, usize::MAX);
        tally(
            solutions
                .iter()
                .map(|grid| Grid::from_values(grid).unwrap()),
        )
    };
    let expected = Vec::from_iter(grids.iter().map(listed));
    assert!(expected.iter().any(Tally::is_empty));
    assert!(expected.iter().flat_map(Tally::values).any(|&n| n > 100));
    for solver in solvers() {
        for found in [
            solver.candidates_batch(&all),
            solver.count_candidates_batch(&all, None),
        ] {
            assert_eq!(found.len(), all.len());
            for ((found, expected), puzzle) in found.iter().zip(&expected).zip(&all) {
                assert_agrees(found, expected, puzzle);
            }
        }
    }
}

#[test]
fn every_kind_of_rule_agrees_with_its_plain_statement() {
    for seed in 0..120 {
        let puzzle = Mix::small(seed).puzzle;
        let expected = tally(fillings::solutions(&puzzle));
        let solver = &solvers()[seed as usize % 3];
        assert_agrees(&solver.candidates(&puzzle), &expected, &puzzle);
        assert_agrees(&solver.count_candidates(&puzzle, None), &expected, &puzzle);
    }
}

/// These have too many solutions to list, so candidates are put to searches of their own.
#[test]
fn probes_agree_with_plain_searches() {
    let loose = [
        thinned(rules(9, &[]), 19, 1),
        thinned(rules(9, &[Rule::AntiKnight]), 9, 2),
        thinned(rules(9, &[Rule::Diagonal]), 16, 3),
        thinned(rules(12, &[]), 50, 4),
        thinned(rules(12, &[Rule::AntiKing]), 36, 5),
    ];
    for puzzle in loose {
        let has_solution = |candidate: &Candidate| {
            let placed = puzzle.with_clue(candidate.cell, Some(candidate.digit));
            let given = puzzle.candidates().get(candidate.cell);
            given.contains(candidate.digit) && pavane::solve(&placed.unwrap()).is_some()
        };
        assert_eq!(Solver::new().count_up_to(&puzzle, 200).at_least(), 200);
        let found = Solver::new().candidates(&puzzle);
        assert_eq!(Solver::new().threads(3).candidates(&puzzle), found);
        for (place, candidate) in every_candidate(&puzzle).enumerate() {
            // A solution takes far longer to find than most candidates do to refute.
            match found.truth(candidate) {
                Truth::Yes if place % 13 > 0 => {}
                Truth::Yes => assert!(has_solution(&candidate), "{candidate}"),
                truth => assert!(
                    truth == Truth::No && !has_solution(&candidate),
                    "{candidate}"
                ),
            }
        }
    }
}

/// A sample of the candidates is counted as clues. The grids have twins, or are listed in parts, or
/// have so many solutions that bands or equations give the counts.
#[test]
fn large_counts_are_those_of_the_puzzle_with_that_clue() {
    let one_band = format!("{:.<81}", "12.4.6...4..7.9..3.8..2..5.");
    let cases = [
        thinned(rules(6, &[Rule::AntiKing]), 2, 1),
        thinned(rules(6, &[]), 3, 2),
        SPARSE.parse().unwrap(),
        // Twins, and a free stack.
        "12.4.....4..12.....8..7.....1.2.....2.4..8......7.1...74.8........3.2...8.1.4...."
            .parse()
            .unwrap(),
        // A free band.
        "12.4.6...4..7.9..3.8..2..5.2.4..5..8..5.9.2..9..2..3.5..........................."
            .parse()
            .unwrap(),
        one_band.parse().unwrap(),
    ];
    for puzzle in cases {
        let found = Solver::new().threads(2).count_candidates(&puzzle, None);
        assert_eq!(found.total(), Some(&pavane::count(&puzzle)));
        let open = |candidate: &Candidate| puzzle.clues().get(candidate.cell).is_none();
        // Further clues outside the band would make the count a long one.
        let rows = if puzzle.to_string() == one_band { 3 } else { 9 };
        let sample = every_candidate(&puzzle).filter(open).step_by(71);
        for candidate in sample.filter(|candidate| candidate.cell.row() <= rows) {
            let placed = puzzle.with_clue(candidate.cell, Some(candidate.digit));
            let expected = pavane::count(&placed.unwrap());
            assert_eq!(found.count(candidate), Some(expected), "{candidate}");
        }
    }
}

#[test]
fn counts_stop_at_a_limit_and_are_exact_below_it() {
    let cases = [
        puzzle(&values(&EXAMPLE.replace("5.4..7", "5.4..."))),
        thinned(rules(6, &[Rule::AntiKing]), 4, 1),
        thinned(rules(6, &[Rule::Diagonal]), 4, 2),
    ];
    let (mut exact, mut reached) = (0, 0);
    for (puzzle, limit) in cases.iter().flat_map(|puzzle| [(puzzle, 2), (puzzle, 40)]) {
        let expected = tally(pavane::solutions(puzzle));
        let found = Solver::new().count_candidates_batch([puzzle], Some(limit));
        assert_eq!(found[0].stopped(), None);
        for (&candidate, &count) in &expected {
            let is_exact = count < limit.into();
            let shown = if is_exact {
                count.to_string()
            } else {
                format!("{limit}+")
            };
            assert_eq!(found[0].count(candidate).unwrap().to_string(), shown);
            exact += usize::from(is_exact);
            reached += usize::from(!is_exact);
        }
    }
    assert!(exact > 50 && reached > 50, "{exact} {reached}");
}

#[test]
fn each_candidate_of_the_empty_grid_is_in_a_ninth_of_all_grids() {
    let empty = Puzzle::blank(Rules::classic());
    let ninth = 6_670_903_752_021_072_936_960 / 9;
    let expected = every_candidate(&empty).map(|candidate| (candidate, ninth));
    let found = Solver::new().count_candidates(&empty, None);
    assert_agrees(&found, &expected.collect(), &empty);
}

#[test]
fn a_grid_that_traps_the_lanes_has_no_candidates() {
    let impossible: Puzzle = IMPOSSIBLE.parse().unwrap();
    let found = Solver::new().candidates_batch([&impossible]);
    assert_agrees(&found[0], &Tally::new(), &impossible);
}

#[test]
fn a_limit_leaves_nothing_that_is_untrue() {
    let puzzle: Puzzle = SPARSE.parse().unwrap();
    let whole = Solver::new().count_candidates(&puzzle, None);
    let (mut with_unknowns, mut with_bounds) = (0, 0);
    for work in (12..22).map(|power| 1 << power) {
        let solver = Solver::new().limits(Limits::new().work(work));
        let found = solver.count_candidates(&puzzle, None);
        let mut has_unknowns = false;
        for candidate in every_candidate(&puzzle) {
            let (truth, count) = (found.truth(candidate), found.count(candidate).unwrap());
            let right = whole.count(candidate).unwrap();
            assert!(truth == Truth::Unknown || truth == whole.truth(candidate));
            assert!(count == right || count.stopped() == Some(Stopped::OutOfWork));
            assert!(count.at_least() <= right.at_least());
            assert_eq!(count.at_least() > 0, truth == Truth::Yes);
            has_unknowns |= truth == Truth::Unknown;
        }
        assert_eq!(found.exact().is_err(), has_unknowns);
        assert_eq!(found.stopped().is_none(), found == whole);
        with_unknowns += usize::from(has_unknowns);
        with_bounds += usize::from(!has_unknowns && found.stopped().is_some());
    }
    assert!(
        with_unknowns > 0 && with_bounds > 0,
        "{with_unknowns} {with_bounds}"
    );
}
