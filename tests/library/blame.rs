//! Suspect rules, contradictions and what is spare, against the plain statements of the rules.

use pavane::constraint::{Constraint, Dot, Mark};
use pavane::generate::Minimizer;
use pavane::{
    Candidate, Cell, Diagnosis, Digit, Engine, Givens, Grid, Limits, Puzzle, Rule, Rules, Solver,
    Statistics, Stopped,
};

use crate::support::mixes::Mix;
use crate::support::puzzles::{self, HARD_25, puzzle, random};
use crate::support::setter::Kind;
use crate::support::{fillings, naive};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The same cells and regions under other constraints.
fn under(puzzle: &Puzzle, constraints: &[Constraint]) -> Puzzle {
    let rules = puzzle.rules();
    let first_cell = |region| {
        rules
            .cells()
            .position(|at| rules.region(at) == Some(region))
    };
    let labels = rules
        .cells()
        .map(|at| rules.region(at).and_then(first_cell));
    let bare = Rules::builder(rules.size()).regions(labels);
    let rules = (constraints.iter().cloned()).fold(bare, |all, one| all.constraint(one));
    puzzle.clone().with_rules(rules.build().unwrap()).unwrap()
}

/// The puzzle without each of its givens in turn, with the name of that.
fn without_each(puzzle: &Puzzle) -> Vec<(String, Puzzle)> {
    let (rules, given) = (puzzle.rules(), puzzle.candidates());
    let mut all = Vec::new();
    for cell in rules.cells().filter(|&at| given.get(at) != rules.digits()) {
        all.push((cell.to_string(), puzzle.with_clue(cell, None).unwrap()));
    }
    for index in 0..rules.constraints().len() {
        let mut others = rules.constraints().to_vec();
        let name = others.remove(index).to_string();
        all.push((name, under(puzzle, &others)));
    }
    all
}

/// The names of the givens without which the solutions pass `test`.
fn such_that(puzzle: &Puzzle, test: impl Fn(&[Grid]) -> bool) -> Vec<String> {
    let mut all = without_each(puzzle);
    all.retain(|(_, without)| test(&fillings::solutions(without)));
    all.into_iter().map(|(name, _)| name).collect()
}

fn names(clues: &[Candidate], marks: &[Cell], rules: &[Constraint]) -> Vec<String> {
    let mut cells = Vec::from_iter(clues.iter().map(|clue| clue.cell).chain(marks.to_vec()));
    cells.sort();
    let rules = rules.iter().map(Constraint::to_string);
    cells.iter().map(Cell::to_string).chain(rules).collect()
}

/// The puzzle that has just `givens`.
fn part(puzzle: &Puzzle, givens: &Givens) -> Puzzle {
    let mut part = under(puzzle, givens.rules());
    for cell in puzzle.rules().cells() {
        let is_clue = givens.clues().iter().any(|clue| clue.cell == cell);
        if !is_clue && !givens.marks().contains(&cell) {
            part = part.with_clue(cell, None).unwrap();
        }
    }
    part
}

/// Whether a rule of the puzzle speaks of cells without a mark.
fn has_negative_rule(puzzle: &Puzzle) -> bool {
    use Rule::*;
    puzzle.rules().constraints().iter().any(|constraint| {
        matches!(
            constraint,
            Constraint::Named(NonConsecutive | NegativeDifference | NegativeRatio | NegativeXv)
                | Constraint::Mark(Mark::Minimum | Mark::Maximum, _)
        )
    })
}

/// The kinds take turns as the seed rises. The grids are small, since they are listed without each
/// given in turn.
fn mix(seed: u64) -> Puzzle {
    let (kinds, size) = (Kind::all(), [4, 6, 5][seed as usize % 3]);
    Mix::new(size, kinds[seed as usize % kinds.len()], &mut random(seed)).puzzle
}

/// A mix with a further clue that no solution has, and that breaks no row, column or region.
fn broken(seed: u64) -> Option<Puzzle> {
    let puzzle = mix(seed);
    let solutions = fillings::solutions(&puzzle);
    if solutions.is_empty() {
        return Some(puzzle);
    }
    let is_false = |placed: &Candidate| {
        let has_it = |solution: &Grid| solution.get(placed.cell) == Some(placed.digit);
        !solutions.iter().any(has_it)
    };
    let grids = fillings::fillings(&puzzle);
    let wrong = grids.iter().flat_map(Grid::filled).find(is_false)?;
    puzzle.with_clue(wrong.cell, Some(wrong.digit)).ok()
}

/// A mix with the clues that make it unique, and its solution.
fn proper(seed: u64) -> Option<(Puzzle, Grid)> {
    let mut puzzle = mix(seed);
    let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
    for fix in diagnosis.fixes() {
        puzzle = puzzle.with_clue(fix.cell, Some(fix.digit)).unwrap();
    }
    Some((puzzle, diagnosis.verdict().solution()?.clone()))
}

fn assert_irreducible(puzzle: &Puzzle, diagnosis: &Diagnosis) {
    assert!(diagnosis.is_irreducible());
    let part = part(puzzle, diagnosis.contradiction().unwrap());
    assert_eq!(pavane::solve(&part), None, "{}", puzzle.to_text());
    for (name, without) in without_each(&part) {
        assert!(
            pavane::solve(&without).is_some(),
            "{name} of {}",
            puzzle.to_text()
        );
    }
}

#[test]
fn suspects_and_contradictions_under_every_kind_of_rule() {
    let (mut rules, mut marks) = (0, 0);
    for (seed, puzzle) in (0..90).filter_map(|seed| Some((seed, broken(seed)?))) {
        let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
        assert_eq!(
            names(
                diagnosis.suspects(),
                diagnosis.suspect_marks(),
                diagnosis.suspect_rules()
            ),
            such_that(&puzzle, |solutions| !solutions.is_empty()),
            "seed {seed}"
        );
        assert!(diagnosis.undecided().is_empty());
        if !has_negative_rule(&puzzle) {
            assert_irreducible(&puzzle, &diagnosis);
        }
        assert_eq!(
            Solver::new().threads(3).diagnose(&puzzle).unwrap(),
            diagnosis
        );
        rules += diagnosis.suspect_rules().len();
        marks += diagnosis.suspect_marks().len();
    }
    assert!(rules > 30 && marks > 0, "{rules} {marks}");
}

#[test]
fn a_classic_contradiction_needs_each_of_its_clues() {
    let mut sizes = Vec::new();
    for seed in 0..60 {
        let puzzle = puzzle(&puzzles::assorted(&mut random(seed)));
        let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
        assert_eq!(
            diagnosis.contradiction().is_none(),
            diagnosis.verdict().solution().is_some()
        );
        if let Some(givens) = diagnosis.contradiction() {
            assert_irreducible(&puzzle, &diagnosis);
            assert_eq!(givens.len() == 2, !puzzle.clashes().is_empty());
            sizes.push(givens.len());
        }
    }
    assert!(sizes.contains(&2) && sizes.iter().any(|&size| size > 5));
}

fn four(clues: &str, constraints: &[Constraint]) -> Puzzle {
    under(&format!("{clues:.<16}").parse().unwrap(), constraints)
}

#[test]
fn a_dropped_dot_makes_no_contradiction_of_its_own() {
    // Without its V, the 1 and the 4 would break the negative rule, as the 2 and the 3 really do.
    let v = Constraint::Dot(Dot::V, [cell("r1c1"), cell("r1c2")]);
    let puzzle = four(
        "14............23",
        &[Constraint::Named(Rule::NegativeXv), v],
    );
    let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
    assert_eq!(
        diagnosis.contradiction().unwrap().to_string(),
        "r4c3=2 r4c4=3; the negative-xv rule"
    );
}

#[test]
fn a_dot_is_a_suspect_for_what_it_forbids_elsewhere() {
    // Its 3 keeps a 1 from the side of a 4 all over the grid.
    let dot = Constraint::Dot(Dot::Difference(3), [cell("r4c3"), cell("r4c4")]);
    let rules = [Constraint::Named(Rule::NegativeDifference), dot];
    let diagnosis = Solver::new().diagnose(&four("14", &rules)).unwrap();
    assert_eq!(diagnosis.suspect_rules(), rules);
}

#[test]
fn two_mistakes_leave_no_suspect_and_still_a_contradiction() {
    let odd = Constraint::Mark(Mark::Odd, cell("r4c4"));
    let diagnosis = Solver::new().diagnose(&four("11.............2", &[odd]));
    let diagnosis = diagnosis.unwrap();
    assert!(diagnosis.suspects().is_empty() && diagnosis.suspect_rules().is_empty());
    assert_eq!(diagnosis.contradiction().unwrap().len(), 2);
}

#[test]
fn regions_that_nothing_fills_are_a_contradiction_by_themselves() {
    // The first region makes r1c4 and r2c4 equal.
    let labels = [0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 3, 3, 2, 2, 3, 3];
    let blank = Puzzle::blank(Rules::builder(4).regions(labels).build().unwrap());
    let puzzle = blank.with_clue(cell("r1c1"), Digit::new(1)).unwrap();
    let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
    assert_eq!(diagnosis.contradiction(), Some(&Givens::default()));
}

/// Neither cage can hold, which shows at once, in a grid that is very hard.
fn hard_with_two_wrong_cages() -> Puzzle {
    let hard: Puzzle = HARD_25.parse().unwrap();
    let clue = hard.clues().filled().next().unwrap();
    let wrong = u32::from(clue.digit.get()) % 25 + 1;
    let rules = Rules::builder(25).cage([clue.cell], Some(wrong));
    let rules = rules.cage([clue.cell], Some(wrong % 25 + 1));
    hard.with_rules(rules.build().unwrap()).unwrap()
}

#[test]
fn a_limit_keeps_what_was_found_of_the_rules() {
    let puzzle = hard_with_two_wrong_cages();
    let statistics = Statistics::new();
    let limits = Limits::new().statistics(statistics.clone());
    let whole = Solver::new().limits(limits).diagnose(&puzzle).unwrap();
    assert!(whole.is_irreducible() && whole.stopped().is_none());

    let limits = Limits::new().work(statistics.work() / 4);
    let part = Solver::new().limits(limits).diagnose(&puzzle).unwrap();
    assert_eq!(part.stopped(), Some(Stopped::OutOfWork));
    assert!(!part.is_irreducible());
    assert_eq!(
        part.undecided().rules(),
        part.contradiction().unwrap().rules()
    );
    assert!(part.contradiction().unwrap().len() > whole.contradiction().unwrap().len());
}

#[test]
fn spare_givens_under_every_kind_of_rule() {
    let (mut rules, mut marks) = (0, 0);
    for (seed, (puzzle, solution)) in (0..90).filter_map(|seed| Some((seed, proper(seed)?))) {
        let solver = Solver::new().threads(1 + seed as usize % 2);
        let spare = solver.spare(&puzzle).unwrap();
        let givens = spare.givens();
        assert_eq!(
            names(givens.clues(), givens.marks(), givens.rules()),
            such_that(&puzzle, |solutions| solutions == [solution.clone()]),
            "seed {seed}"
        );
        rules += givens.rules().len();
        marks += givens.marks().len();
    }
    assert!(rules > 30 && marks > 0, "{rules} {marks}");
}

#[test]
fn spare_clues_of_a_batch_are_those_of_the_naive_backtracker() {
    let mut grids = Vec::from_iter(
        (0..24).map(|seed| puzzles::with_clues(36 + seed as usize, &mut random(seed))),
    );
    let minimal = Minimizer::new().minimize(&puzzles::SOLUTION.parse().unwrap());
    grids.push(minimal.unwrap().clues().values().into());
    let all = Vec::from_iter(grids.iter().map(|clues| puzzle(clues)));
    let found = Solver::new().threads(2).spare_batch(&all);
    assert!(found[24].as_ref().unwrap().is_minimal());
    let is_unique = |clues: &[u8]| naive::solutions(clues, 2).len() == 1;
    let mut spares = 0;
    for (puzzle, spare) in all.iter().zip(found).take(24) {
        let is_spare = |clue: &Candidate| {
            let without = puzzle.with_clue(clue.cell, None).unwrap();
            is_unique(puzzle.clues().values()) && is_unique(without.clues().values())
        };
        let (spare, expected) = (spare.unwrap(), puzzle.clues().filled().filter(is_spare));
        assert_eq!(spare.givens().clues(), Vec::from_iter(expected));
        assert!(!spare.is_minimal());
        let by_links = Solver::new().engine(Engine::Dlx).spare(puzzle).unwrap();
        assert_eq!(by_links.givens(), spare.givens());
        spares += spare.givens().len();
    }
    assert!(spares > 50);
}

#[test]
fn spare_clues_of_a_large_grid_are_those_of_dancing_links() {
    let full =
        Puzzle::new(pavane::solve(&Puzzle::blank(Rules::builder(12).build().unwrap())).unwrap());
    let mut puzzle = Minimizer::new().seed(1).minimize(&full).unwrap();
    assert!(Solver::new().spare(&puzzle).unwrap().is_minimal());
    for clue in full.clues().filled().take(6) {
        puzzle = puzzle.with_clue(clue.cell, Some(clue.digit)).unwrap();
    }
    let spare = Solver::new().threads(2).spare(&puzzle).unwrap();
    assert!(!spare.is_minimal());
    assert_eq!(Solver::new().engine(Engine::Dlx).spare(&puzzle), Ok(spare));
}

#[test]
fn minimizing_with_rules_keeps_the_solution_and_leaves_nothing_spare() {
    let mut dropped = 0;
    for (seed, (puzzle, solution)) in (0..90).filter_map(|seed| Some((seed, proper(seed)?))) {
        let minimizer = Minimizer::new().seed(seed);
        assert_eq!(minimizer.minimize(&puzzle).unwrap().rules(), puzzle.rules());
        let minimal = minimizer.drop_rules(true).minimize(&puzzle).unwrap();
        let spare = Solver::new().spare(&minimal).unwrap();
        assert_eq!(spare.verdict(), &pavane::Verdict::Unique(solution));
        assert_eq!(
            spare.givens().len(),
            spare.givens().marks().len(),
            "seed {seed}"
        );
        dropped += puzzle.rules().constraints().len() - minimal.rules().constraints().len();
    }
    assert!(dropped > 10, "{dropped}");
}

#[test]
fn a_seed_fixes_the_order_of_removal() {
    let full: Puzzle = puzzles::SOLUTION.parse().unwrap();
    let with = |minimizer: Minimizer| minimizer.minimize(&full).unwrap();
    let [first, second] = [1, 2].map(|seed| with(Minimizer::new().seed(seed)));
    assert!(first != second && first != with(Minimizer::new()));
    let batch = Minimizer::new().seed(1).minimize_batch([&second, &full]);
    assert_eq!(batch, [Ok(second), Ok(first.clone())]);
    // Limits that count work keep it out of the lanes.
    let counted = Limits::new().statistics(Statistics::new());
    assert_eq!(with(Minimizer::new().seed(1).limits(counted)), first);
}
