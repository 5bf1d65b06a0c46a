//! Any clues: every engine and backend gives the same count, and none runs long. Any
//! constraints on a small grid: the engines agree, and no step of an explanation is unsound.
#![no_main]

use std::time::Duration;

use pavane::constraint::{Arrow, Constraint, Direction, Dot, Line, Mark, Outside, Side};
use pavane::logic::Tutor;
use pavane::{
    Backend, Candidate, Cell, Digit, Engine, Grid, Limits, Puzzle, Rule, Rules, RulesBuilder,
    Solver,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match bytes {
    [128..=255, rest @ ..] => variant(rest),
    _ => classic(bytes),
});

fn classic(bytes: &[u8]) {
    // Pairs of cell and digit. Clashing clues are left out, since they would end nearly every case
    // at once.
    let puzzle = |values: &[u8]| Puzzle::new(Grid::from_values(values).unwrap());
    let mut values = [0; 81];
    for pair in bytes.chunks_exact(2).take(60) {
        let (cell, digit) = (usize::from(pair[0]) % 81, pair[1] % 9 + 1);
        let sees = |other: usize| {
            other / 9 == cell / 9
                || other % 9 == cell % 9
                || (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3)
        };
        if (0..81).all(|other| values[other] != digit || !sees(other)) {
            values[cell] = digit;
        }
    }
    let puzzle = puzzle(&values);
    let solver = Solver::new().limits(Limits::new().timeout(Duration::from_secs(5)));
    let expected = solver.clone().engine(Engine::Dlx).count_up_to(&puzzle, 5);
    assert!(
        expected.exact().is_some() || expected.at_least() == 5,
        "{puzzle} ran long"
    );
    for backend in Backend::available() {
        let solver = solver.clone().backend(backend);
        assert_eq!(solver.count_up_to(&puzzle, 5), expected, "{puzzle}");
        assert_eq!(
            solver.count_batch([&puzzle], Some(5))[0],
            expected,
            "{puzzle}"
        );
        let listed: Vec<_> = solver.solutions(&puzzle).take(5).flatten().collect();
        assert_eq!(listed.len() as u128, expected.at_least(), "{puzzle}");
        assert!(listed.iter().all(|grid| puzzle.is_solved_by(grid)));
        if let Some(solution) = solver.solve(&puzzle).unwrap() {
            assert!(
                puzzle
                    .clues()
                    .filled()
                    .all(|clue| solution.get(clue.cell) == Some(clue.digit))
            );
            assert!(solution.filled().count() == 81 && Puzzle::new(solution).clashes().is_empty());
        }
    }
}

/// The grid is 4x4, so that all of its solutions can be listed.
fn variant(bytes: &[u8]) {
    let rules = bytes.chunks_exact(8).take(8).fold(Rules::builder(4), add);
    let Ok(rules) = rules.build() else { return };
    let latin = Rules::builder(4).rule(Rule::Latin).build().unwrap();
    let (all, puzzle) = (Puzzle::blank(latin), Puzzle::blank(rules));
    let obeying = pavane::solutions(&all).filter(|grid| puzzle.is_solved_by(grid));
    let solutions: Vec<Grid> = obeying.collect();
    for engine in [Engine::Auto, Engine::Dlx] {
        let count = Solver::new().engine(engine).count(&puzzle);
        assert_eq!(count.exact(), Some(solutions.len() as u128), "{engine:?}");
    }
    let lesson = Tutor::new().trusting().explain(&puzzle.into()).unwrap();
    for (step, solution) in lesson
        .steps()
        .iter()
        .flat_map(|step| solutions.iter().map(move |grid| (step, grid)))
    {
        let is_true = |one: &Candidate| solution.get(one.cell) == Some(one.digit);
        assert!(step.placements().iter().all(is_true), "{step}");
        assert!(!step.eliminations().iter().any(is_true), "{step}");
    }
}

/// The bytes are a kind, a value, a length and cells.
fn add(rules: RulesBuilder, bytes: &[u8]) -> RulesBuilder {
    use {Line::*, Mark::*, Outside::*};
    let cell =
        |&byte: &u8| Cell::new(usize::from(byte / 4 % 4) + 1, usize::from(byte % 4) + 1).unwrap();
    let cells: Vec<Cell> = bytes[3..]
        .iter()
        .take(2 + usize::from(bytes[2] % 4))
        .map(cell)
        .collect();
    let (variety, value) = (usize::from(bytes[0] / 9), u32::from(bytes[1] % 16));
    let lines = [
        Thermometer,
        SlowThermometer,
        Palindrome,
        Renban,
        Nabner,
        Whispers(value),
        Between,
        Lockout,
        Modular,
        RegionSum,
        DoubleArrow,
        Zipper,
    ];
    let dots = [Dot::Difference(value), Dot::Ratio(value), Dot::X, Dot::V];
    let marks = [
        Odd,
        Even,
        Minimum,
        Maximum,
        ColumnIndexer,
        RowIndexer,
        BoxIndexer,
    ];
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    let constraint = match bytes[0] % 9 {
        0 => return rules.cage(cells, Some(value)),
        1 => Constraint::Named(Rule::ALL[variety % Rule::ALL.len()]),
        2 => Constraint::Line(lines[variety % lines.len()], cells),
        3 => Constraint::Dot(dots[variety % dots.len()], [cells[0], cells[1]]),
        4 => Constraint::Mark(marks[variety % marks.len()], cells[0]),
        5 => Constraint::Arrow(Arrow::new(cells[..1 + variety % 2].to_vec(), vec![cells])),
        6 => Constraint::LittleKiller(cells, Direction::DownRight, value),
        7 => {
            let digits = [bytes[1] % 5, bytes[1] / 5 % 5, bytes[1] / 25 % 5];
            Constraint::Quadruple(cells, digits.into_iter().filter_map(Digit::new).collect())
        }
        _ => {
            let clue = [Sandwich, XSum, Skyscraper][variety % 3](value);
            Constraint::Outside(clue, sides[cells[0].row() - 1](cells[0].col()))
        }
    };
    rules.constraint(constraint)
}
