//! Listing all solutions of 9x9 grids that lack one clue.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;

use pavane::Puzzle;
use rand::seq::IndexedRandom;
use sudoku::Sudoku;

use crate::puzzles::{puzzle, random, scrambled};
use crate::race::Race;
use crate::{Options, read_set};

const GRIDS: usize = 100;

/// A grid with this many solutions would outweigh the rest.
const TOO_MANY: usize = 1_000_000;

pub fn compare(file: &Path, options: &Options) -> Result<(), Box<dyn Error>> {
    let set = read_set(file)?;
    let (mut grids, random, mut solutions) = (Vec::<(Puzzle, Sudoku)>::new(), &mut random(0), 0);
    while grids.len() < GRIDS {
        let mut values = scrambled(
            set.choose(random)
                .ok_or("the file is empty")?
                .clues()
                .values(),
            random,
        );
        let clues: Vec<usize> = (0..81).filter(|&cell| values[cell] != 0).collect();
        values[*clues.choose(random).ok_or("a grid has no clue")?] = 0;
        let ours = puzzle(&values);
        let theirs = Sudoku::from_str_line(&ours.to_string())?;
        let count = theirs.solutions_count_up_to(TOO_MANY);
        if count < TOO_MANY {
            assert_eq!(
                pavane::solutions(&ours).count(),
                count,
                "the solvers disagree on {ours}"
            );
            solutions += count;
            grids.push((ours, theirs));
        }
    }
    let input = tempfile::NamedTempFile::new()?;
    let lines: String = grids.iter().map(|(ours, _)| format!("{ours}\n")).collect();
    fs::write(&input, lines)?;

    let mut race = Race::default();
    race.call("sudoku crate, counting", solutions, || {
        for (_, theirs) in &grids {
            black_box(theirs.solutions_count_up_to(TOO_MANY));
        }
    });
    for command in options.commands("solve --all") {
        race.command(&command, input.path(), solutions);
    }
    race.call("pavane::solutions", solutions, || {
        for (ours, _) in &grids {
            pavane::solutions(ours).for_each(|grid| _ = black_box(&grid));
        }
    });
    race.run(options.rounds);
    Ok(())
}
