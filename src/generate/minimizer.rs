//! Taking the spare clues out of given puzzles.

use super::carving::Block;
use super::{Symmetry, classic};
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::board::Puzzle;
use crate::solve::{Solver, Verdict};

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
    #[must_use]
    pub fn limits(self, limits: Limits) -> Minimizer {
        Minimizer { limits, ..self }
    }

    /// `puzzle` without its spare clues. Its pencil marks stay.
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
        let same_size = puzzles.chunk_by(|a, b| a.rules().size() == b.rules().size());
        same_size
            .flat_map(|puzzles| puzzles.chunks(512))
            .flat_map(|puzzles| self.minimize_alike(puzzles))
            .collect()
    }

    fn minimize_alike(&self, puzzles: &[&Puzzle]) -> Vec<Result<Puzzle, MinimizeError>> {
        let orbits = self.symmetry.orbits(puzzles[0].rules().size());
        let verdicts = Solver::new()
            .backend(self.backend)
            .limits(self.limits.clone())
            .check_batch(puzzles.iter().copied());
        let mut blocks = Vec::new();
        let to_block = |(verdict, &puzzle): (Result<Verdict, Stopped>, &&Puzzle)| match verdict? {
            Verdict::Unsolvable => Err(MinimizeError::Unsolvable),
            Verdict::Multiple(..) => Err(MinimizeError::Multiple),
            Verdict::Unique(_) => {
                blocks.push(Block {
                    puzzle: puzzle.clone(),
                    order: orbits.iter().map(Vec::as_slice).collect(),
                });
                Ok(blocks.len() - 1)
            }
        };
        let indices: Vec<_> = verdicts.into_iter().zip(puzzles).map(to_block).collect();
        let left = classic::carve(&mut blocks, self.backend);
        let mut finish = |index: usize| {
            if left.contains(&index) {
                blocks[index].carve(usize::MAX, &self.limits.shared())?;
            }
            Ok(blocks[index].puzzle.clone())
        };
        indices.into_iter().map(|index| finish(index?)).collect()
    }
}
