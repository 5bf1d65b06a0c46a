//! Counting the solutions of one 9x9 grid.

use std::error::Error;
use std::fs;
use std::path::Path;

use sudoku::Sudoku;

use crate::Options;
use crate::race::Race;

pub fn compare(file: &Path, options: &Options) -> Result<(), Box<dyn Error>> {
    let puzzle: pavane::Puzzle = fs::read_to_string(file)?.parse()?;
    let (expected, theirs) = (
        pavane::count(&puzzle).exact(),
        Sudoku::from_str_line(&puzzle.to_string())?,
    );
    let mut race = Race::default();
    race.call("sudoku crate", 1, || {
        assert_eq!(
            Some(theirs.solutions_count_up_to(usize::MAX) as u128),
            expected
        )
    });
    race.command(
        &format!("{} count {{}} --threads 1", options.pavane),
        file,
        1,
    );
    race.run(options.rounds);
    Ok(())
}
