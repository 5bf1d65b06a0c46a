//! Puzzles to order, by rejection sampling: make one at random, and keep it if it matches.
//!
//! Each attempt at each puzzle has a random stream of its own, and a puzzle is its first attempt
//! that matches. So attempts can be made in any batches, on any threads, with the same result.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::criteria::{Criteria, Match, clue_count};
use super::error::GenerateError;
use super::filling::fill;
use super::lane_reduction::reduce_in_lanes;
use super::reduction::{Reduction, allowance_under};
use super::symmetry::Symmetry;
use crate::base::cpu::Backend;
use crate::base::limits::Limits;
use crate::base::random::{Random, scramble};
use crate::board::{Grid, Puzzle, Rules};
use crate::logic::{Level, Technique};

/// How many 9x9 attempts are made together: enough to keep the SIMD lanes full most of the time.
const BATCH_SIZE: usize = 512;

// The default numbers of attempts, which are meant to give up within a minute.

/// For ordinary 9x9.
const CLASSIC_ATTEMPTS: u64 = 200_000;
/// For ordinary 9x9, where judging an attempt takes a search for long chains.
const SLOW_CLASSIC_ATTEMPTS: u64 = 20_000;
/// Under other rules, an attempt is taken to cost the seventh power of the size, out of this
/// budget. That allows some 2,000 attempts at 9x9, and 37 at 16x16.
const OTHER_ATTEMPTS_BUDGET: u64 = 10_000_000_000;
const MIN_OTHER_ATTEMPTS: u64 = 2;
const MAX_OTHER_ATTEMPTS: u64 = 50_000;

/// Makes puzzles with exactly one solution. Puzzle number `i` of a seed is always the same within a
/// version.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    rules: Rules,
    symmetry: Symmetry,
    criteria: Criteria,
    attempts: Option<u64>,
    backend: Backend,
    limits: Limits,
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    solution: Grid,
    is_minimal: bool,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether it is proved that no clue can go together with its images. That fails where clues
    /// were put back to reach [`Generator::clues`], and on large grids or under many rules,
    /// where a clue stays if proving it spare would take long.
    pub fn is_minimal(&self) -> bool {
        self.is_minimal
    }
}

impl Generator {
    /// A generator of minimal, ordinary 9x9 puzzles of any difficulty.
    pub fn new(seed: u64) -> Generator {
        Generator {
            seed,
            rules: Rules::default(),
            symmetry: Symmetry::default(),
            criteria: Criteria::ANY,
            attempts: None,
            backend: Backend::default(),
            limits: Limits::default(),
        }
    }

    /// Sets the size and the rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Generator {
        Generator { rules, ..self }
    }

    /// Gives the pattern of clues a symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { symmetry, ..self }
    }

    /// Asks for a level, in place of any range of ratings. Only ordinary 9x9 puzzles have one.
    #[must_use]
    pub fn level(self, level: Level) -> Generator {
        self.rating(level.ratings())
    }

    /// Asks for a rating in this range, in place of any level.
    #[must_use]
    pub fn rating(mut self, range: RangeInclusive<f64>) -> Generator {
        self.criteria.rating = Some(range);
        self
    }

    /// Asks for puzzles whose explanation needs `technique` and, unless those are very rare,
    /// nothing harder.
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Generator {
        self.criteria.technique = Some(technique);
        self
    }

    /// Asks for a number of clues in this range. A minimal puzzle that has too few gets some back.
    #[must_use]
    pub fn clues(mut self, range: RangeInclusive<usize>) -> Generator {
        self.criteria.clues = range;
        self
    }

    /// Gives up on a puzzle after this many attempts. The default takes under a minute: 200,000 for
    /// ordinary 9x9, and fewer for the hardest puzzles, other rules and larger sizes.
    #[must_use]
    pub fn attempts(self, attempts: u64) -> Generator {
        Generator {
            attempts: Some(attempts),
            ..self
        }
    }

    /// Forces a set of SIMD instructions. The puzzles stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Generator {
        Generator { backend, ..self }
    }

    /// Sets when to give up on a puzzle.
    ///
    /// Where they count work, 9x9 puzzles are made without SIMD: the same ones, far more slowly.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Generator {
        Generator { limits, ..self }
    }

    /// The seed's puzzle with this number.
    ///
    /// # Errors
    /// If the request cannot be met, no attempt matched, or a limit was reached.
    pub fn puzzle(&self, number: u64) -> Result<Generated, GenerateError> {
        let mut series = Series::new(self.clone(), 0..0);
        series.pending.push_back(PendingPuzzle::new(number));
        series.finish_first()
    }

    /// The seed's puzzles with these numbers, many times faster than one at a time. An error is the
    /// last item.
    pub fn puzzles(
        &self,
        numbers: Range<u64>,
    ) -> impl Iterator<Item = Result<Generated, GenerateError>> + use<> {
        Series::new(self.clone(), numbers)
    }

    fn max_attempts(&self) -> u64 {
        if let Some(attempts) = self.attempts {
            attempts
        } else if !self.rules.is_classic() {
            let cost = (self.rules.size() as u64).pow(7);
            (OTHER_ATTEMPTS_BUDGET / cost).clamp(MIN_OTHER_ATTEMPTS, MAX_OTHER_ATTEMPTS)
        } else if self.criteria.are_slow_to_judge() {
            SLOW_CLASSIC_ATTEMPTS
        } else {
            CLASSIC_ATTEMPTS
        }
    }

    /// Makes a puzzle from each stream, whether it matches or not.
    fn attempt(
        &self,
        mut randoms: Vec<Random>,
        orbits: &[Vec<usize>],
        limits: &Limits,
    ) -> Result<Vec<Generated>, GenerateError> {
        let solutions = fill(&self.rules, &mut randoms, self.backend, limits)?;
        let mut reductions = Vec::with_capacity(solutions.len());
        for (solution, random) in solutions.iter().zip(&mut randoms) {
            let full = Puzzle::under(self.rules.clone(), solution.clone());
            let mut reduction = Reduction::new(full, orbits);
            random.shuffle(&mut reduction.order);
            reductions.push(reduction);
        }

        let allowance = allowance_under(&self.rules);
        let mut are_minimal = vec![true; reductions.len()];
        for index in reduce_in_lanes(&mut reductions, self.backend, limits) {
            are_minimal[index] = reductions[index].run(allowance, limits)?;
        }

        let mut made = Vec::with_capacity(solutions.len());
        for (index, (mut reduction, solution)) in reductions.into_iter().zip(solutions).enumerate()
        {
            let has_too_few = clue_count(&reduction.puzzle) < *self.criteria.clues.start();
            if has_too_few {
                self.put_clues_back(&mut reduction, &solution, &mut randoms[index]);
            }
            made.push(Generated {
                puzzle: reduction.puzzle,
                solution,
                is_minimal: are_minimal[index] && !has_too_few,
            });
        }
        Ok(made)
    }

    /// Gives a puzzle that has too few clues a random number of them in the range.
    fn put_clues_back(&self, reduction: &mut Reduction, solution: &Grid, random: &mut Random) {
        let least = *self.criteria.clues.start();
        let most = *self.criteria.clues.end();
        // A range with no upper end asks for no more than its lower one.
        let has_upper_end = most < solution.values().len();
        let choices = if has_upper_end { most - least + 1 } else { 1 };
        let target = least + random.below(choices);

        let mut count = clue_count(&reduction.puzzle);
        let mut clues = reduction.puzzle.clues().clone();
        for &orbit in reduction.order.iter().rev() {
            let is_blank = clues.at(orbit[0]).is_none();
            if count < target && is_blank && count + orbit.len() <= most {
                for &cell in orbit {
                    clues.put(cell, solution.at(cell));
                }
                count += orbit.len();
            }
        }
        reduction.puzzle = Puzzle::under(self.rules.clone(), clues);
    }
}

/// The attempts at one puzzle so far.
struct PendingPuzzle {
    number: u64,
    attempts: u64,
    /// The first of those that match best.
    best: Option<(Match, Generated)>,
}

impl PendingPuzzle {
    fn new(number: u64) -> PendingPuzzle {
        PendingPuzzle {
            number,
            attempts: 0,
            best: None,
        }
    }

    fn best_match(&self) -> Option<Match> {
        self.best.as_ref().map(|&(quality, _)| quality)
    }

    fn is_over(&self, max_attempts: u64) -> bool {
        let is_found = |quality: Match| self.attempts >= quality.accepted_after();
        self.best_match().is_some_and(is_found) || self.attempts >= max_attempts
    }

    /// The attempts to make next: as many as have been made, so that at most half are wasted.
    fn next_attempts(&self, max_attempts: u64) -> Range<u64> {
        let doubled = self.attempts.saturating_mul(2).max(1);
        self.attempts..doubled.min(max_attempts)
    }

    fn record(&mut self, made: Generated, quality: Option<Match>) {
        self.attempts += 1;
        if quality > self.best_match() {
            self.best = quality.map(|quality| (quality, made));
        }
    }
}

/// A seed's puzzles, in order. What room a batch of attempts has to spare goes to later puzzles.
struct Series {
    generator: Generator,
    orbits: Vec<Vec<usize>>,
    max_attempts: u64,
    pending: VecDeque<PendingPuzzle>,
    unstarted: Range<u64>,
}

impl Series {
    fn new(generator: Generator, numbers: Range<u64>) -> Series {
        Series {
            orbits: generator.symmetry.orbits(generator.rules.size()),
            max_attempts: generator.max_attempts(),
            pending: VecDeque::new(),
            unstarted: numbers,
            generator,
        }
    }

    /// Makes batches of attempts until the first puzzle is found or given up.
    fn finish_first(&mut self) -> Result<Generated, GenerateError> {
        let max_attempts = self.max_attempts;
        let limits = self.generator.limits.shared().unwatched();
        let is_over = |puzzle: &PendingPuzzle| puzzle.is_over(max_attempts);
        while !self.pending.front().is_some_and(is_over) {
            let generator = &self.generator;
            generator.criteria.check(&generator.rules, &self.orbits)?;
            // The first look only reports progress; the second has the limits that are running.
            generator.limits.start().look(self.progress())?;
            limits.check()?;
            self.run_batch(&limits)?;
        }
        match self.pending.pop_front().and_then(|first| first.best) {
            Some((_, made)) => Ok(made),
            None => Err(GenerateError::NotFound(max_attempts)),
        }
    }

    /// The share of its attempts that the first puzzle has used.
    fn progress(&self) -> f64 {
        match self.pending.front() {
            Some(first) => first.attempts as f64 / self.max_attempts as f64,
            None => 0.0,
        }
    }

    fn run_batch(&mut self, limits: &Limits) -> Result<(), GenerateError> {
        // Only the lanes gain from a batch. Nor may one puzzle's allowance of work go to another.
        let uses_lanes = self.generator.rules.is_classic() && !limits.counts_work();
        let room = if uses_lanes { BATCH_SIZE } else { 1 };
        let vacancies = room.saturating_sub(self.pending.len());
        let new = self.unstarted.by_ref().take(vacancies);
        self.pending.extend(new.map(PendingPuzzle::new));

        // Each attempt's stream, and the index of the pending puzzle that it is for.
        let mut randoms = Vec::new();
        let mut owners = Vec::new();
        let seed = scramble(self.generator.seed);
        for (index, puzzle) in self.pending.iter().enumerate() {
            if puzzle.is_over(self.max_attempts) {
                continue;
            }
            let attempts = puzzle.next_attempts(self.max_attempts);
            for attempt in attempts.take(room - owners.len()) {
                randoms.push(Random::new(seed ^ attempt, puzzle.number));
                owners.push(index);
            }
        }

        let batch = self.generator.attempt(randoms, &self.orbits, limits)?;
        for (index, made) in owners.into_iter().zip(batch) {
            let puzzle = &mut self.pending[index];
            if !puzzle.is_over(self.max_attempts) {
                let criteria = &self.generator.criteria;
                let quality = criteria.judge(&made.puzzle, &mut limits.start())?;
                puzzle.record(made, quality);
            }
        }
        Ok(())
    }
}

impl Iterator for Series {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.pending.is_empty() && self.unstarted.is_empty() {
            return None;
        }
        let next = self.finish_first();
        if next.is_err() {
            self.pending.clear();
            self.unstarted = 0..0;
        }
        Some(next)
    }
}
