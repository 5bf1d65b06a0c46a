//! Taking the spare clues out of given puzzles.

use super::lane_reduction::reduce_in_lanes;
use super::reduction::Reduction;
use super::symmetry::Symmetry;
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::board::Puzzle;
use crate::solve::{Allowance, Solver, Verdict};

/// How many puzzles are reduced together: enough to keep the SIMD lanes full most of the time.
const BATCH_SIZE: usize = 512;

/// Takes spare clues out of puzzles, in reading order, until each one that is left is needed.
#[derive(Clone, Debug, Default)]
pub struct Minimizer {
    symmetry: Symmetry,
    backend: Backend,
    limits: Limits,
}

/// Why a puzzle was not minimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinimizeError {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// It has several.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Minimizer {
    /// A minimizer with no symmetry and no limits.
    pub fn new() -> Minimizer {
        Minimizer::default()
    }

    /// Takes clues out only together with their images, so that a puzzle with this symmetry keeps
    /// it.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Minimizer {
        Minimizer { symmetry, ..self }
    }

    /// Forces a set of SIMD instructions. The puzzles stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Minimizer {
        Minimizer { backend, ..self }
    }

    /// Sets when to give up on a puzzle. Beyond 16x16 that is wise.
    ///
    /// Where they count work, 9x9 puzzles are reduced without SIMD, and far more slowly.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Minimizer {
        Minimizer { limits, ..self }
    }

    /// `puzzle` without its spare clues. Its rules, pencil marks and caption stay.
    ///
    /// # Errors
    /// If it does not have exactly one solution, or a limit was reached.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, MinimizeError> {
        self.minimize_batch([puzzle]).remove(0)
    }

    /// [`Minimizer::minimize`] for each puzzle, many times faster.
    pub fn minimize_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Puzzle, MinimizeError>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let mut results = Vec::with_capacity(puzzles.len());
        for same_size in puzzles.chunk_by(|a, b| a.rules().size() == b.rules().size()) {
            for batch in same_size.chunks(BATCH_SIZE) {
                self.minimize_same_size(batch, &mut results);
            }
        }
        results
    }

    fn minimize_same_size(
        &self,
        puzzles: &[&Puzzle],
        results: &mut Vec<Result<Puzzle, MinimizeError>>,
    ) {
        let orbits = self.symmetry.orbits(puzzles[0].rules().size());
        let solver = Solver::new()
            .backend(self.backend)
            .limits(self.limits.clone());
        let verdicts = solver.check_batch(puzzles.iter().copied());

        // For each puzzle, the index of its reduction, or why it has none.
        let mut indices = Vec::with_capacity(puzzles.len());
        let mut reductions = Vec::with_capacity(puzzles.len());
        for (&puzzle, verdict) in puzzles.iter().zip(verdicts) {
            indices.push(match verdict {
                Ok(Verdict::Unique(_)) => {
                    reductions.push(Reduction::new(puzzle.clone(), &orbits));
                    Ok(reductions.len() - 1)
                }
                Ok(Verdict::Unsolvable) => Err(MinimizeError::Unsolvable),
                Ok(Verdict::Multiple(..)) => Err(MinimizeError::Multiple),
                Err(why) => Err(MinimizeError::Stopped(why)),
            });
        }

        let left_over = reduce_in_lanes(&mut reductions, self.backend, &self.limits);
        let mut finish = |index: usize| {
            let reduction = &mut reductions[index];
            if left_over.contains(&index) {
                reduction.run(Allowance::UNLIMITED, &self.limits.shared())?;
            }
            Ok(reduction.puzzle.clone())
        };
        for (index, puzzle) in indices.into_iter().zip(puzzles) {
            // The lanes give back only the clues.
            let captioned = |minimal: Puzzle| minimal.captioned(puzzle.caption().clone());
            results.push(index.and_then(&mut finish).map(captioned));
        }
    }
}
