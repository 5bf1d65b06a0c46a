//! Counting exact covers.

use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use exact_covers::{DlSolver, Solver as _};
use pavane::cover::{DlxText, Problem, Solver};

use crate::Options;
use crate::race::Race;

fn their_count(problem: &Problem) -> u128 {
    let items: Vec<usize> = (0..problem.item_count()).collect();
    let (primary, secondary) = items.split_at(problem.primary_count());
    let mut solver: DlSolver<usize, ()> = DlSolver::new(primary, secondary);
    for option in 0..problem.option_count() {
        let (needed, optional): (Vec<_>, Vec<_>) = problem
            .option(option)
            .partition(|&item| item < primary.len());
        solver.add_option(
            needed,
            optional
                .into_iter()
                .map(|item| (item, None))
                .collect::<Vec<_>>(),
        );
    }
    let mut count = 0;
    solver.solve(|_| {
        count += 1;
        ControlFlow::Continue(())
    });
    count
}

pub fn compare(file: &Path, options: &Options) -> Result<(), Box<dyn Error>> {
    let bytes = fs::read_to_string(file)?;
    let text = DlxText::read(bytes.as_bytes())?;
    let (problem, mut race) = (text.model().problem(), Race::default());
    let expected = Solver::new().count(problem).exact();
    // The crate has no bounds, is given no colours here, and visits every cover.
    let is_plain = !bytes
        .split_whitespace()
        .any(|token| token.contains(':') || token.len() > 1 && token.contains('|'));
    if is_plain && expected.is_some_and(|count| count < 1_000_000) {
        race.call("exact-covers crate", 1, move || {
            assert_eq!(Some(their_count(problem)), expected)
        });
    }
    let ours =
        [1, 2].map(|threads| format!("{} cover count {{}} --threads {threads}", options.pavane));
    options
        .against
        .iter()
        .chain(&ours)
        .for_each(|command| race.command(command, file, 1));
    race.run(options.rounds);
    Ok(())
}
