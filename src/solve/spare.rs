//! What a proper puzzle can do without.

use super::givens::{Given, Givens, given_cells};
use super::question::Check;
use super::solver::Solver;
use super::verdict::Verdict;
use super::{batch, denials, single};
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;
use crate::board::{Grid, Puzzle};
use crate::cover;

/// A verdict, and what the puzzle can do without, from [`Solver::spare`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spare {
    verdict: Verdict,
    givens: Givens,
}

impl Spare {
    fn nothing(verdict: Verdict) -> Spare {
        let givens = Givens::default();
        Spare { verdict, givens }
    }

    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Each clue, cell of pencil marks and rule without which the puzzle has the same one solution.
    /// Each can go alone, and not always two together. There are none unless the puzzle is unique.
    pub fn givens(&self) -> &Givens {
        &self.givens
    }

    /// Whether the puzzle is unique, and needs all that it gives.
    pub fn is_minimal(&self) -> bool {
        matches!(self.verdict, Verdict::Unique(_)) && self.givens.is_empty()
    }
}

impl Solver {
    /// Checks `puzzle` and, if it is unique, finds all that it can do without.
    ///
    /// ```
    /// use pavane::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "6..1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
    /// let spare = Solver::new().spare(&puzzle)?;
    /// assert!(spare.givens().clues().contains(&"r1c1=6".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a limit stopped the search. The timeout is for all of it.
    pub fn spare(&self, puzzle: &Puzzle) -> Result<Spare, Stopped> {
        alone(&self.core, puzzle)
    }

    /// [`Solver::spare`] for each puzzle.
    pub fn spare_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Spare, Stopped>> {
        all(&self.core, &Vec::from_iter(puzzles))
    }

    /// `puzzle` without the constraint at `index`, if that leaves it its one `solution`.
    pub(crate) fn without_spare_rule(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        index: usize,
    ) -> Result<Option<Puzzle>, Stopped> {
        without_spare_rule(&self.core, puzzle, solution, index)
    }
}

fn all(core: &cover::Solver, puzzles: &[&Puzzle]) -> Vec<Result<Spare, Stopped>> {
    let answers = batch::in_slices(core, puzzles, |puzzles, answers| {
        in_lanes(core.backend, puzzles, answers);
    });
    batch::complete(answers, puzzles, core, core.threads, alone)
}

fn in_lanes(backend: Backend, puzzles: &[&Puzzle], answers: &mut [Option<Result<Spare, Stopped>>]) {
    let mut verdicts = vec![None; puzzles.len()];
    batch::ask_slice(backend, puzzles, &Check::default(), &mut verdicts);
    let (mut proper, mut waiting) = (Vec::new(), Vec::new());
    for ((&puzzle, verdict), answer) in puzzles.iter().zip(verdicts).zip(answers) {
        match verdict {
            Some(Ok(verdict @ Verdict::Unique(_))) => {
                proper.push(puzzle);
                waiting.push((verdict, answer));
            }
            verdict => *answer = verdict.map(|verdict| verdict.map(Spare::nothing)),
        }
    }
    let needed = denials::solvable_in_lanes(backend, &proper);
    for ((puzzle, needed), (verdict, answer)) in proper.into_iter().zip(needed).zip(waiting) {
        let Some(needed) = needed else { continue };
        let is_spare = |&cell: &usize| puzzle.clues().at(cell).is_some() && needed >> cell & 1 == 0;
        let givens = Givens::of(puzzle, (0..81).filter(is_spare).map(Given::Cell));
        *answer = Some(Ok(Spare { verdict, givens }));
    }
}

fn alone(core: &cover::Solver, puzzle: &Puzzle) -> Result<Spare, Stopped> {
    let core = &core.for_one_answer();
    let verdict = single::ask(core, puzzle, Check::default())?;
    let Verdict::Unique(solution) = &verdict else {
        return Ok(Spare::nothing(verdict));
    };
    let mut cells = given_cells(puzzle);
    let needed = denials::solvable(core, puzzle, &cells)?;
    cells.retain(|cell| !needed.contains(cell));

    let indices = Vec::from_iter(0..puzzle.rules().constraints().len());
    let rules = batch::try_each(core, &indices, |core, &index| {
        let without = without_spare_rule(core, puzzle, solution, index)?;
        Ok(without.map(|_| Given::Rule(index)))
    })?;
    let cells = cells.into_iter().map(Given::Cell);
    let givens = Givens::of(puzzle, cells.chain(rules.into_iter().flatten()));
    Ok(Spare { verdict, givens })
}

fn without_spare_rule(
    core: &cover::Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    index: usize,
) -> Result<Option<Puzzle>, Stopped> {
    // Under a negative rule, the solution itself may depend on a dot.
    let without = Given::Rule(index).taken_from(puzzle);
    let Some(without) = without.filter(|without| without.is_solved_by(solution)) else {
        return Ok(None);
    };
    let verdict = single::ask(core, &without, Check::default())?;
    Ok(matches!(verdict, Verdict::Unique(_)).then_some(without))
}
