//! Many questions about grids that differ in a few cells, put to one clause learner.
//!
//! The matrix is that of a *loose* grid, which lacks the clues in doubt. Each question narrows it
//! by assumptions, so the matrix is built once, and what is learnt for one question serves the
//! next. The more clues are in doubt, the larger the matrix and the longer its clauses: so an
//! inquiry is for a few clues, and then makes way for another.

use super::listing::{any_solution, reduced};
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::work::Engine;
use crate::board::{Candidate, CandidateGrid, DigitSet, Grid, Puzzle, Rules};
use crate::cover::{Learner, Outcome, Turn};
use crate::encode::{Encoding, MatrixTooLarge};
use crate::search::is_small;

/// An inquiry has one clue in doubt for this many that are given.
const CLUES_A_DOUBT: usize = 8;

/// Whether the learner alone beats the race that [`any_solution`] would run.
pub fn suits_learner(rules: &Rules) -> bool {
    !is_small(rules.size()) && rules.layout().has_only_pairs()
}

/// Whether an inquiry is allowed, and is better than a search for each question.
pub fn suits_inquiry(engine: Engine, rules: &Rules) -> bool {
    engine == Engine::Auto && suits_learner(rules)
}

/// How many of so many clues one inquiry should have in doubt.
pub fn clues_in_doubt(clues: usize) -> usize {
    (clues / CLUES_A_DOUBT).max(1)
}

pub struct Inquiry {
    loose: CandidateGrid,
    /// Built for the first question that propagation leaves open.
    matrix: Option<Result<Option<Matrix>, MatrixTooLarge>>,
}

impl Inquiry {
    pub fn new(loose: CandidateGrid) -> Inquiry {
        Inquiry {
            loose,
            matrix: None,
        }
    }

    /// A solution of `grid`, all of whose candidates are among those of the loose grid.
    pub fn solve(
        &mut self,
        grid: &CandidateGrid,
        watch: &mut Watch,
    ) -> Result<Option<Grid>, Stopped> {
        self.solve_toward(grid, &[], watch)
    }

    /// The same, and the learner leans to the `preferred` digits of each cell.
    pub fn solve_toward(
        &mut self,
        grid: &CandidateGrid,
        preferred: &[DigitSet],
        watch: &mut Watch,
    ) -> Result<Option<Grid>, Stopped> {
        let puzzle = Puzzle::from_candidates(grid);
        if !suits_learner(grid.rules()) {
            return any_solution(&puzzle, None, watch);
        }
        // This also finds a house that cannot be filled, for which clauses have no short proof.
        if reduced(&puzzle).is_none() {
            return Ok(None);
        }
        let build = || Matrix::new(&Puzzle::from_candidates(&self.loose), None);
        match self.matrix.get_or_insert_with(build) {
            Ok(Some(matrix)) => {
                matrix.assume(grid);
                matrix.prefer(preferred, grid.rules().size());
                matrix.solve(watch)
            }
            Ok(None) => Ok(None),
            // The masks need no matrix.
            Err(MatrixTooLarge { .. }) => any_solution(&puzzle, None, watch),
        }
    }
}

/// [`any_solution`], by the learner alone.
pub fn learn_any(
    puzzle: &Puzzle,
    random: Option<&mut Random>,
    watch: &mut Watch,
) -> Result<Option<Grid>, Stopped> {
    match Matrix::new(puzzle, random)? {
        Some(mut matrix) => matrix.solve(watch),
        None => Ok(None),
    }
}

struct Matrix {
    encoding: Encoding,
    learner: Learner,
}

impl Matrix {
    /// `None` if propagation shows that `puzzle` has no solution.
    fn new(puzzle: &Puzzle, random: Option<&mut Random>) -> Result<Option<Matrix>, MatrixTooLarge> {
        let Some(grid) = reduced(puzzle) else {
            return Ok(None);
        };
        let mut encoding = Encoding::of_unsolved(&grid)?;
        if let Some(random) = random {
            encoding = encoding.shuffled(random);
        }
        let learner = Learner::new(encoding.problem());
        Ok(Some(Matrix { encoding, learner }))
    }

    /// Narrows the search to `grid`. That agrees with the cells that the matrix leaves out, or
    /// propagation would have refuted it.
    fn assume(&mut self, grid: &CandidateGrid) {
        let (mut chosen, mut dropped) = (Vec::new(), Vec::new());
        for option in 0..self.encoding.problem().option_count() {
            let Some(candidate) = self.encoding.candidate(option) else {
                continue;
            };
            let digits = grid.get(candidate.cell);
            match (digits.contains(candidate.digit), digits.single()) {
                (true, Some(_)) => chosen.push(option),
                (false, None) => dropped.push(option),
                // A clue drops the other digits of its cell by itself.
                _ => {}
            }
        }
        self.learner.assume(&chosen, &dropped);
    }

    fn prefer(&mut self, sets: &[DigitSet], size: usize) {
        if sets.is_empty() {
            return;
        }
        for option in 0..self.encoding.problem().option_count() {
            if let Some(Candidate { cell, digit }) = self.encoding.candidate(option)
                && let Some(index) = cell.index_in(size)
                && sets[index].contains(digit)
            {
                self.learner.prefer(option);
            }
        }
    }

    fn solve(&mut self, watch: &mut Watch) -> Result<Option<Grid>, Stopped> {
        let endless = &mut Turn::new(watch, usize::MAX, 0.0);
        let outcome = self.learner.run(self.encoding.problem(), endless)?;
        Ok((outcome == Outcome::Cover).then(|| self.encoding.decode(&self.learner.cover())))
    }
}
