//! Making minimal 9x9 puzzles.

use std::hint::black_box;
use std::path::Path;

use sudoku::{Sudoku, Symmetry};

use crate::Options;
use crate::race::Race;

const THEIR_PUZZLES: usize = 5_000;
const OUR_PUZZLES: usize = 50_000;

pub fn compare(options: &Options) {
    let mut race = Race::default();
    race.call("sudoku crate", THEIR_PUZZLES, || {
        (0..THEIR_PUZZLES)
            .for_each(|_| _ = black_box(Sudoku::generate_with_symmetry(Symmetry::None)))
    });
    for backend in pavane::Backend::available() {
        let command = format!(
            "{} generate -n {OUR_PUZZLES} --threads 1 --backend {backend}",
            options.pavane
        );
        race.command(&command, Path::new(""), OUR_PUZZLES);
    }
    race.run(options.rounds);
}
