//! Why a puzzle is not a proper one, and what would mend it.

use super::{Solver, Verdict};
use crate::base::count::Count;
use crate::base::limits::Stopped;
use crate::base::work::Shard;
use crate::board::{Candidate, Clash, Grid, Puzzle};

/// When choosing the clue that leaves fewest solutions, counting stops here.
const LOOKAHEAD: u64 = 24;

/// A verdict with its reasons, from [`Solver::diagnose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    verdict: Verdict,
    clashes: Vec<Clash>,
    suspects: Vec<Candidate>,
    fixes: Vec<Candidate>,
}

impl Diagnosis {
    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The clues that break a rule outright.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// For an unsolvable puzzle, each clue whose removal makes it solvable. One mistyped clue is
    /// always among them.
    pub fn suspects(&self) -> &[Candidate] {
        &self.suspects
    }

    /// For a puzzle with several solutions, a few clues that together make the first one unique.
    /// None is spare.
    pub fn fixes(&self) -> &[Candidate] {
        &self.fixes
    }
}

impl Solver {
    /// Checks `puzzle`, and looks for the mistyped or missing clue if it is not unique.
    ///
    /// # Errors
    /// If a limit stopped the search. The timeout is for the whole diagnosis.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis, Stopped> {
        let solver = self
            .clone()
            .limits(self.core.limits.shared())
            .shard(Shard::WHOLE);
        let verdict = solver.check(puzzle)?;
        let (mut clashes, mut suspects, mut fixes) = Default::default();
        match &verdict {
            Verdict::Unsolvable => {
                (clashes, suspects) = (puzzle.clashes(), solver.suspects(puzzle)?)
            }
            Verdict::Unique(_) => {}
            Verdict::Multiple(solution, _) => fixes = solver.fixes(puzzle, solution)?,
        }
        Ok(Diagnosis {
            verdict,
            clashes,
            suspects,
            fixes,
        })
    }

    fn counts(
        &self,
        puzzles: impl Iterator<Item = Puzzle>,
        limit: u64,
    ) -> Result<Vec<u128>, Stopped> {
        let found = |count: Count| {
            count
                .stopped()
                .filter(|&why| why != Stopped::Enough)
                .map_or(Ok(count.at_least()), Err)
        };
        self.count_batch(&puzzles.collect::<Vec<_>>(), Some(limit))
            .into_iter()
            .map(found)
            .collect()
    }

    fn suspects(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, Stopped> {
        let counts = self.counts(
            puzzle
                .clues()
                .filled()
                .flat_map(|clue| puzzle.with_clue(clue.cell, None)),
            1,
        )?;
        Ok(puzzle
            .clues()
            .filled()
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .map(|(clue, _)| clue)
            .collect())
    }

    fn fixes(&self, puzzle: &Puzzle, solution: &Grid) -> Result<Vec<Candidate>, Stopped> {
        let with = |clues: &[Candidate]| {
            clues.iter().fold(puzzle.clone(), |puzzle, clue| {
                puzzle
                    .with_clue(clue.cell, Some(clue.digit))
                    .unwrap_or(puzzle)
            })
        };
        let mut fixes = Vec::new();
        while let Verdict::Multiple(a, b) = self.check(&with(&fixes))? {
            // Some clue must go where another solution differs.
            let other = if a == *solution { b } else { a };
            let mut choices: Vec<Candidate> = solution
                .filled()
                .filter(|clue| other.get(clue.cell) != Some(clue.digit))
                .collect();
            // Comparing them is cheap only in the lanes.
            if puzzle.classic_clues().is_none() {
                choices.truncate(1);
            }
            let counts = self.counts(
                choices
                    .iter()
                    .map(|&choice| with(&[&fixes[..], &[choice]].concat())),
                LOOKAHEAD,
            )?;
            fixes.extend(
                choices
                    .into_iter()
                    .zip(counts)
                    .min_by_key(|&(_, count)| count)
                    .map(|(choice, _)| choice),
            );
        }
        for index in (0..fixes.len()).rev() {
            let fix = fixes.remove(index);
            if let Verdict::Multiple(..) = self.check(&with(&fixes))? {
                fixes.insert(index, fix);
            }
        }
        fixes.sort();
        Ok(fixes)
    }
}
