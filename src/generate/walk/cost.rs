//! How far a grid is from the puzzle that is wanted.

use std::cmp::Reverse;

use crate::base::limits::{Limits, Stopped};
use crate::base::random::Random;
use crate::base::signals::Statistics;
use crate::base::work::Engine;
use crate::board::Puzzle;
use crate::generate::criteria::clue_count;
use crate::generate::filling::with_lines_shuffled;
use crate::generate::request::Request;
use crate::propagate;
use crate::solve::{Solver, count_within};

/// Counting stops here: in the lanes, and on the other engines.
const CLASSIC_MANY: u64 = 1 << 10;
const MANY: u64 = 1 << 5;

/// Stands for any number of solutions from there up.
const UNCOUNTED: u64 = u64::MAX;

/// A neighbour with this many times the solutions is not worth coming back to.
const MAX_SETBACK: u64 = 8;

/// For one count beyond ordinary 9x9, in the units of a `Watch`.
const WORK_A_COUNT: u64 = 1 << 19;

/// The nodes of one search owe much to luck, so those of this many equivalent puzzles are added.
/// Dancing links tell more of the rating than the lanes do.
const EFFORT_SAMPLES: usize = 4;

/// What a whole point of rating is worth in such nodes. By effort alone, a walk ends among puzzles
/// that only a search finds hard; by rating alone, it has no slope to follow.
const EFFORT_A_POINT: f64 = 480.0;

/// Lower is better, and earlier fields come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    solutions: u64,
    /// If those are [`UNCOUNTED`], the candidates that propagation leaves.
    candidates: usize,
    clues_too_many: usize,
    /// For a top rating: the effort of a search, plus `for_rating`.
    hardness: Reverse<u64>,
    /// A rating takes a hundred times as long to find, so at first this is a neighbour's.
    for_rating: u64,
}

impl Cost {
    pub const WORST: Cost = Cost {
        solutions: UNCOUNTED,
        candidates: usize::MAX,
        clues_too_many: 0,
        hardness: Reverse(0),
        for_rating: 0,
    };

    /// The same, now that the puzzle's own rating is known.
    pub fn rated(self, rating: f64) -> Cost {
        let for_rating = (rating * EFFORT_A_POINT) as u64;
        Cost {
            hardness: Reverse(self.hardness.0 - self.for_rating + for_rating),
            for_rating,
            ..self
        }
    }

    /// Whether it is that of a puzzle with one solution, and few enough clues.
    pub fn is_proper(self) -> bool {
        self.solutions == 1 && self.clues_too_many == 0
    }
}

pub struct Assessor<'a> {
    pub request: &'a Request,
    pub limits: &'a Limits,
}

impl Assessor<'_> {
    /// How many solutions each neighbour of a grid that costs `near` has, perhaps [`UNCOUNTED`];
    /// `None` if it is of no use.
    pub fn solutions(&self, puzzles: &[Puzzle], near: Cost) -> Result<Vec<Option<u64>>, Stopped> {
        if self.request.pattern.is_none() {
            return Ok(vec![Some(1); puzzles.len()]);
        }
        let many = match self.request.is_classic() {
            true => CLASSIC_MANY,
            false => MANY,
        };
        let limit = near.solutions.saturating_mul(MAX_SETBACK).min(many);
        let useful = |count: Option<u64>| match count? {
            0 => None,
            count if count < limit => Some(count),
            _ => (near.solutions == UNCOUNTED).then_some(UNCOUNTED),
        };
        Ok(self
            .counts(puzzles, limit)?
            .into_iter()
            .map(useful)
            .collect())
    }

    /// The solutions of each, up to `limit`; `None` where counting takes too long.
    pub fn counts(&self, puzzles: &[Puzzle], limit: u64) -> Result<Vec<Option<u64>>, Stopped> {
        if !self.request.is_classic() {
            let count = |puzzle| count_within(puzzle, limit, WORK_A_COUNT, self.limits);
            return puzzles.iter().map(count).collect();
        }
        let counts = self
            .solver(self.limits.clone())
            .counts_up_to(puzzles, limit)?;
        Ok(counts.into_iter().map(Some).collect())
    }

    pub fn cost(
        &self,
        puzzle: &Puzzle,
        solutions: u64,
        near: Cost,
        random: &mut Random,
    ) -> Result<Cost, Stopped> {
        let mut cost = Cost {
            solutions,
            candidates: match solutions {
                UNCOUNTED => open_candidates(puzzle),
                _ => 0,
            },
            clues_too_many: clue_count(puzzle).saturating_sub(*self.request.criteria.clues.end()),
            ..Cost::WORST
        };
        if cost.is_proper() && self.request.wants_top_rating() {
            cost.hardness = Reverse(self.effort(puzzle, random)? + near.for_rating);
            cost.for_rating = near.for_rating;
        }
        Ok(cost)
    }

    fn effort(&self, puzzle: &Puzzle, random: &mut Random) -> Result<u64, Stopped> {
        let statistics = Statistics::new();
        let solver = self.solver(self.limits.clone().statistics(statistics.clone()));
        let solver = solver.engine(Engine::Dlx);
        for _ in 0..EFFORT_SAMPLES {
            solver.check(&Puzzle::new(with_lines_shuffled(puzzle.clues(), random)))?;
        }
        Ok(statistics.nodes())
    }

    fn solver(&self, limits: Limits) -> Solver {
        Solver::new().backend(self.request.backend).limits(limits)
    }
}

fn open_candidates(puzzle: &Puzzle) -> usize {
    let mut grid = puzzle.candidates();
    propagate::reduce_and_match(&mut grid);
    grid.sets().iter().map(|digits| digits.len()).sum()
}
