//! Checking 9x9 puzzles for uniqueness.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use pavane::{Backend, Solver};
use rand::seq::IndexedRandom;
use sudoku::Sudoku;

use crate::puzzles::{puzzle, random, scrambled};
use crate::race::Race;
use crate::{Options, read_set};

pub fn compare(file: &Path, options: &Options) -> Result<(), Box<dyn Error>> {
    let set = read_set(file)?;
    let their_count =
        |line: &str| Sudoku::from_str_line(line).map_or(0, |grid| grid.solutions_count_up_to(2));

    // As many scrambled puzzles as the `sudoku` crate checks in a second, so that starting a
    // process counts for little.
    let (mut lines, random, mut spent) = (Vec::new(), &mut random(0), 0.0);
    while spent < 1.0 {
        let ours = puzzle(&scrambled(
            set.choose(random)
                .ok_or("the file is empty")?
                .clues()
                .values(),
            random,
        ));
        let (line, start) = (ours.to_string(), Instant::now());
        let expected = their_count(&line) as u128;
        spent += start.elapsed().as_secs_f64();
        assert_eq!(
            Solver::new().count_up_to(&ours, 2).at_least(),
            expected,
            "the solvers disagree on {line}"
        );
        lines.push(line);
    }
    let input = tempfile::NamedTempFile::new()?;
    fs::write(&input, lines.join("\n") + "\n")?;

    let mut race = Race::default();
    race.call("sudoku crate", lines.len(), || {
        lines
            .iter()
            .for_each(|line| _ = black_box(their_count(line)))
    });
    for command in options.commands("check") {
        race.command(&command, input.path(), lines.len());
    }
    let dlx = format!("{} check {{}} --threads 1 --engine dlx", options.pavane);
    race.command(&dlx, input.path(), lines.len());
    for backend in Backend::available() {
        let (solver, lines) = (Solver::new().backend(backend), &lines);
        let name = &format!("Solver::check, {backend}");
        race.call(name, lines.len(), move || {
            lines
                .iter()
                .for_each(|line| _ = black_box(line.parse().map(|puzzle| solver.check(&puzzle))));
        });
    }
    race.run(options.rounds);
    Ok(())
}
