//! Any clues: every engine and backend gives the same count, and none runs long.
#![no_main]

use std::time::Duration;

use pavane::{Backend, Engine, Grid, Limits, Puzzle, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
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
});
