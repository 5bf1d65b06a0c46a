//! Which clues keep a solution out.
//!
//! To *deny* a clue is to ask for any other digit in its cell. A solution of that is one that only
//! the clue forbids. So in an unsolvable puzzle the clue is a suspect, and in a proper one it is
//! needed. The same goes for a cell's pencil marks.

use super::givens::opened;
use super::inquiry::{Inquiry, clues_in_doubt, suits_inquiry};
use super::question::{HowMany, unless_cut_short};
use super::trials::{self, Examiner, Outcome, Trial};
use super::{batch, single};
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;
use crate::board::{CandidateGrid, Digit, Puzzle};
use crate::cover;

/// A set of the cells of a classic grid, as bits.
pub type Cells = u128;

/// Those of `cells` whose denial has a solution. The limits of `core` are shared.
pub fn solvable(
    core: &cover::Solver,
    puzzle: &Puzzle,
    cells: &[usize],
) -> Result<Vec<usize>, Stopped> {
    let in_lanes = batch::in_slices(core, &[puzzle], |puzzles, answers| {
        answers.copy_from_slice(&solvable_in_lanes(core.backend, puzzles));
    });
    if let [Some(found)] = in_lanes[..] {
        let cells = cells.iter().copied();
        return Ok(cells.filter(|cell| found >> cell & 1 == 1).collect());
    }
    let given = puzzle.candidates();
    let found = if suits_inquiry(core.engine, puzzle.rules()) {
        let groups = Vec::from_iter(cells.chunks(clues_in_doubt(cells.len())));
        batch::try_each(core, &groups, |core, group| inquire(core, &given, group))?.concat()
    } else {
        batch::try_each(core, cells, |core, &cell| {
            let denied = Puzzle::from_candidates(&denial(&given, cell));
            let count = single::ask(core, &denied, HowMany::up_to(Some(1)));
            unless_cut_short(count.at_least() > 0, count.stopped())
        })?
    };
    let judged = cells.iter().zip(found);
    Ok(Vec::from_iter(judged.filter_map(|(&cell, is_solvable)| {
        is_solvable.then_some(cell)
    })))
}

fn denial(given: &CandidateGrid, cell: usize) -> CandidateGrid {
    let mut denied = given.clone();
    let (rules, sets) = denied.parts_mut();
    sets[cell] = rules.digits() - sets[cell];
    denied
}

/// Whether the denial of each `doubted` cell has a solution, by one clause learner.
fn inquire(
    core: &cover::Solver,
    given: &CandidateGrid,
    doubted: &[usize],
) -> Result<Vec<bool>, Stopped> {
    let mut inquiry = Inquiry::new(opened(given, doubted.iter().copied()));
    let is_solvable = |&cell: &usize| {
        core.limits.check()?;
        let found = inquiry.solve(&denial(given, cell), &mut core.limits.start())?;
        Ok(found.is_some())
    };
    doubted.iter().map(is_solvable).collect()
}

/// For each puzzle, the clues whose denial has a solution; `None` where the lanes cannot take it or
/// give up on it.
pub fn solvable_in_lanes(backend: Backend, puzzles: &[&Puzzle]) -> Vec<Option<Cells>> {
    let nothing_yet = |puzzle: &&Puzzle| puzzle.classic_clues().map(|_| 0);
    let mut denials = Denials {
        puzzles,
        found: puzzles.iter().map(nothing_yet).collect(),
        puzzle: 0,
        cell: 0,
    };
    trials::run(backend, &mut denials);
    denials.found
}

struct Denials<'a> {
    puzzles: &'a [&'a Puzzle],
    found: Vec<Option<Cells>>,
    /// Where to look for the next clue.
    puzzle: usize,
    cell: usize,
}

impl Examiner for Denials<'_> {
    fn next(&mut self) -> Option<(Trial, &[u8; 81])> {
        loop {
            if let Some(clues) = self.puzzles.get(self.puzzle)?.classic_clues()
                && let Some((cell, digit)) =
                    (self.cell..81).find_map(|cell| Some((cell, Digit::new(clues[cell])?)))
            {
                self.cell = cell + 1;
                let trial = Trial {
                    puzzle: self.puzzle,
                    cell,
                    digit,
                    is_placed: false,
                };
                return Some((trial, clues));
            }
            (self.puzzle, self.cell) = (self.puzzle + 1, 0);
        }
    }

    fn hear(&mut self, trial: Trial, outcome: Outcome) {
        let found = &mut self.found[trial.puzzle];
        match outcome {
            Outcome::Solvable(_) => *found = found.map(|cells| cells | 1 << trial.cell),
            Outcome::Unsolvable => {}
            Outcome::Unknown => *found = None,
        }
    }
}
