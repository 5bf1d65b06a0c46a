//! Taking the spare clues and rules out of given puzzles.

use super::lane_reduction::reduce_in_lanes;
use super::reduction::Reduction;
use super::symmetry::Symmetry;
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::base::random::Random;
use crate::board::{Grid, Puzzle};
use crate::solve::{Allowance, Solver, Verdict};

/// How many puzzles are reduced together: enough to keep the SIMD lanes full most of the time.
const BATCH_SIZE: usize = 512;

/// A seed has a stream for each of the two orders.
const CLUE_STREAM: u64 = 0;
const RULE_STREAM: u64 = 1;

/// Takes spare clues out of puzzles, in reading order or at random, until each one that is left is
/// needed. It can then do the same for their rules.
#[derive(Clone, Debug, Default)]
pub struct Minimizer {
    symmetry: Symmetry,
    seed: Option<u64>,
    drops_rules: bool,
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

    /// Tries the clues and rules in a random order, so that each seed may leave other ones. The
    /// order depends only on the seed and the puzzle.
    #[must_use]
    pub fn seed(self, seed: u64) -> Minimizer {
        let seed = Some(seed);
        Minimizer { seed, ..self }
    }

    /// Sets whether, after the clues, each [constraint](crate::Rules::constraints) goes without
    /// which the puzzle has the same one solution.
    #[must_use]
    pub fn drop_rules(self, drops_rules: bool) -> Minimizer {
        Minimizer {
            drops_rules,
            ..self
        }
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

    /// `puzzle` without its spare clues. Its pencil marks and caption stay, and its rules unless
    /// they are to be [dropped](Minimizer::drop_rules).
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
        let mut orbits = self.symmetry.orbits(puzzles[0].rules().size());
        self.shuffle(&mut orbits, CLUE_STREAM);
        let verdicts = self
            .solver(&self.limits)
            .check_batch(puzzles.iter().copied());

        // For each puzzle, the index of its reduction and its solution, or why it has none.
        let mut indices = Vec::with_capacity(puzzles.len());
        let mut reductions = Vec::with_capacity(puzzles.len());
        for (&puzzle, verdict) in puzzles.iter().zip(verdicts) {
            indices.push(match verdict {
                Ok(Verdict::Unique(solution)) => {
                    reductions.push(Reduction::new(puzzle.clone(), &orbits));
                    Ok((reductions.len() - 1, solution))
                }
                Ok(Verdict::Unsolvable) => Err(MinimizeError::Unsolvable),
                Ok(Verdict::Multiple(..)) => Err(MinimizeError::Multiple),
                Err(why) => Err(MinimizeError::Stopped(why)),
            });
        }

        let left_over = reduce_in_lanes(&mut reductions, self.backend, &self.limits);
        let mut finish = |(index, solution): (usize, Grid)| {
            let reduction = &mut reductions[index];
            if left_over.contains(&index) {
                self.reduce(reduction, &solution)?;
            }
            Ok(reduction.puzzle.clone())
        };
        for (index, puzzle) in indices.into_iter().zip(puzzles) {
            // The lanes give back only the clues.
            let captioned = |minimal: Puzzle| minimal.captioned(puzzle.caption().clone());
            results.push(index.and_then(&mut finish).map(captioned));
        }
    }

    /// For a puzzle that the lanes left, as they do any with constraints.
    fn reduce(&self, reduction: &mut Reduction, solution: &Grid) -> Result<(), Stopped> {
        let limits = &self.limits.shared();
        loop {
            reduction.run(Allowance::UNLIMITED, limits)?;
            // What was needed stays needed, unless a rule's going changes what others say.
            let has_context = reduction.puzzle.rules().has_context();
            let has_dropped = self.drops_rules
                && self.drop_spare_rules(&mut reduction.puzzle, solution, limits)?;
            if !(has_dropped && has_context) {
                return Ok(());
            }
        }
    }

    /// Tries each rule once. Returns whether any went.
    fn drop_spare_rules(
        &self,
        puzzle: &mut Puzzle,
        solution: &Grid,
        limits: &Limits,
    ) -> Result<bool, Stopped> {
        let solver = self.solver(limits);
        let mut order = puzzle.rules().constraints().to_vec();
        self.shuffle(&mut order, RULE_STREAM);
        for constraint in &order {
            if let Ok(index) = puzzle.rules().constraints().binary_search(constraint)
                && let Some(without) = solver.without_spare_rule(puzzle, solution, index)?
            {
                *puzzle = without;
            }
        }
        Ok(puzzle.rules().constraints().len() < order.len())
    }

    fn solver(&self, limits: &Limits) -> Solver {
        Solver::new().backend(self.backend).limits(limits.clone())
    }

    fn shuffle<T>(&self, order: &mut [T], stream: u64) {
        if let Some(seed) = self.seed {
            Random::new(seed, stream).shuffle(order);
        }
    }
}
