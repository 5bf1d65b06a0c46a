//! Every engine against the plain statement of each rule, on random mixes of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pavane::constraint::{Line, Outside};
use pavane::cover::DlxText;
use pavane::encode::Encoding;
use pavane::{Engine, Grid, Puzzle, Shard, Solver, Verdict};

use crate::engines::solvers;
use crate::support::fillings::fillings;
use crate::support::mixes::Mix;
use crate::support::puzzles::random;
use crate::support::setter::Kind;

/// How many small mixes are made for each kind. `PAVANE_ROUNDS` asks for another number.
const ROUNDS: u64 = 8;

/// A kind gets extra rounds until it decides something in so many small mixes, and in one of each
/// large size.
const MIN_DECISIVE: usize = 3;
const MAX_EXTRA_ROUNDS: u64 = 60;

/// The kinds that are lowered in another way, or need wider tables, on a large grid.
const CHANGED_BY_SIZE: [Kind; 9] = [
    Kind::Outside(Outside::Sandwich(0)),
    Kind::Outside(Outside::XSum(0)),
    Kind::Outside(Outside::Skyscraper(0)),
    Kind::Line(Line::Nabner),
    Kind::Line(Line::Between),
    Kind::Line(Line::Renban),
    Kind::Pill,
    Kind::Cage,
    Kind::LittleKiller,
];

/// A mix, and what the oracle makes of it.
pub struct Case {
    pub name: String,
    pub mix: Mix,
    /// In rising order.
    pub solutions: Vec<Grid>,
    /// The full grids that only a constraint excludes.
    pub excluded: Vec<Grid>,
}

impl Case {
    fn new(seed: u64, mix: Mix) -> Case {
        let puzzle = &mix.puzzle;
        let grids = fillings(puzzle).into_iter();
        let (solutions, excluded) = grids.partition(|grid| puzzle.is_solved_by(grid));
        let name = format!(
            "seed {seed}: {puzzle} {:?} {:?}",
            puzzle.rules(),
            puzzle.rules().constraints()
        );
        Case {
            name,
            mix,
            solutions,
            excluded,
        }
    }

    /// Whether its own kind excludes a grid that all the others allow, though not every grid.
    fn kind_decides(&self) -> bool {
        let is_allowed = |grid| self.mix.without_kind.is_solved_by(grid);
        !self.solutions.is_empty() && self.excluded.iter().any(is_allowed)
    }
}

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let rounds = std::env::var("PAVANE_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let (kinds, mut cases) = (Kind::all().len() as u64, Vec::new());
    let mut add = |rounds: u64, wanted: usize, make: &dyn Fn(u64) -> Case| {
        let mut decisive = 0;
        for round in 0..rounds + MAX_EXTRA_ROUNDS {
            if round >= rounds && decisive >= wanted {
                break;
            }
            let case = make(round);
            decisive += usize::from(case.kind_decides());
            cases.push(case);
        }
    };
    for kind in 0..kinds {
        add(rounds, MIN_DECISIVE, &|round| {
            let seed = round * kinds + kind;
            Case::new(seed, Mix::small(seed))
        });
    }
    for (kind, first_seed) in CHANGED_BY_SIZE.into_iter().zip((0..).step_by(1000)) {
        for size in [12, 16, 25] {
            add(rounds / ROUNDS, 1, &|round| {
                let seed = first_seed + round;
                Case::new(seed, Mix::new(size, kind, &mut random(seed)))
            });
        }
    }
    cases
});

fn assert_answers(solver: &Solver, case: &Case) {
    let (puzzle, expected) = (&case.mix.puzzle, &case.solutions);
    let name = format!("{solver:?} on {}", case.name);
    let mut listed: Vec<Grid> = solver.solutions(puzzle).map(Result::unwrap).collect();
    listed.sort_by(|a, b| a.values().cmp(b.values()));
    assert_eq!(&listed, expected, "{name}");
    let count = solver.count(puzzle).exact();
    assert_eq!(count, Some(expected.len() as u128), "{name}");
    let is_right = match solver.check(puzzle).unwrap() {
        Verdict::Unsolvable => expected.is_empty(),
        Verdict::Unique(grid) => *expected == [grid],
        Verdict::Multiple(a, b) => a != b && expected.contains(&a) && expected.contains(&b),
    };
    assert!(is_right, "check: {name}");
    let first = solver.solve(puzzle).unwrap();
    let is_right = first.map_or(expected.is_empty(), |grid| expected.contains(&grid));
    assert!(is_right, "solve: {name}");
}

#[test]
fn the_mixes_try_every_kind_and_every_verdict() {
    let decisive = |is_large: bool| -> BTreeSet<Kind> {
        let cases = CASES
            .iter()
            .filter(|case| (case.mix.puzzle.rules().size() > 9) == is_large);
        let cases = cases.filter(|case| case.kind_decides());
        cases.map(|case| case.mix.kind).collect()
    };
    let idle = &Kind::all().into_iter().collect::<BTreeSet<_>>() - &decisive(false);
    assert!(idle.is_empty(), "{idle:?} never excluded a grid");
    let idle = &BTreeSet::from(CHANGED_BY_SIZE) - &decisive(true);
    assert!(idle.is_empty(), "{idle:?} never excluded a large grid");
    for count in 0..3 {
        let cases = CASES
            .iter()
            .filter(|case| case.solutions.len().min(2) == count);
        assert!(cases.count() >= 20, "few mixes have {count} solutions");
    }
}

#[test]
fn a_grid_obeys_the_constraints_that_were_read_off_it() {
    for case in CASES.iter() {
        let mut planted = case.mix.planted.iter();
        assert!(
            planted.all(|grid| case.solutions.contains(grid)),
            "{}",
            case.name
        );
    }
}

#[test]
fn the_chosen_engine_has_the_oracles_solutions() {
    CASES
        .iter()
        .for_each(|case| assert_answers(&Solver::new().threads(1), case));
}

#[test]
fn dancing_links_has_the_oracles_solutions() {
    let solver = Solver::new().engine(Engine::Dlx).threads(1);
    CASES.iter().for_each(|case| assert_answers(&solver, case));
}

#[test]
fn threads_and_backends_change_no_answer() {
    let threaded =
        [Engine::Auto, Engine::Dlx].map(|engine| Solver::new().engine(engine).threads(3));
    let mut others = solvers();
    // The last is dancing links, which has its own test.
    others.pop();
    others.extend(threaded);
    for (case, solver) in CASES.iter().zip(others.iter().cycle()) {
        assert_answers(solver, case);
    }
}

#[test]
fn shards_add_up() {
    for (case, engine) in CASES
        .iter()
        .zip([Engine::Auto, Engine::Auto, Engine::Dlx].iter().cycle())
    {
        let count = |shard: &str| {
            let solver = Solver::new()
                .engine(*engine)
                .shard(shard.parse::<Shard>().unwrap());
            solver.count(&case.mix.puzzle).exact().unwrap()
        };
        let total: u128 = ["1/3", "2/3", "3/3"].map(count).iter().sum();
        assert_eq!(
            total,
            case.solutions.len() as u128,
            "{engine:?} on {}",
            case.name
        );
    }
}

#[test]
fn the_written_matrix_has_a_cover_for_each_solution() {
    for case in CASES.iter() {
        let text = Encoding::try_new(&case.mix.puzzle.candidates())
            .unwrap()
            .to_dlx();
        let read = DlxText::read(text.as_bytes()).unwrap();
        let count = pavane::cover::Solver::new().count(read.model().problem());
        assert_eq!(
            count.exact(),
            Some(case.solutions.len() as u128),
            "{}",
            case.name
        );
    }
}

#[test]
fn a_full_grid_has_a_clash_unless_it_is_a_solution() {
    for case in CASES.iter() {
        let rules = case.mix.puzzle.rules();
        let clashes = |grid: &Grid| {
            let puzzle = Puzzle::new(grid.clone()).with_rules(rules.clone());
            puzzle.unwrap().clashes()
        };
        for grid in case.solutions.iter().take(4) {
            assert_eq!(clashes(grid), [], "{}", case.name);
        }
        for grid in case.excluded.iter().take(8) {
            assert_ne!(clashes(grid), [], "{grid} under {}", case.name);
        }
        let has_solution = !case.solutions.is_empty();
        assert!(
            !has_solution || case.mix.puzzle.clashes().is_empty(),
            "{}",
            case.name
        );
    }
}
