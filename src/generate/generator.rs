//! Puzzles to order: make one at random, and keep it if it fits.
//!
//! Each attempt at each puzzle has a random stream of its own, and a puzzle is its first attempt
//! that fits. So attempts can be made in any batches, on any threads, with the same result.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::carving::Block;
use super::wishes::{Fit, Wishes, clue_count};
use super::{Symmetry, classic};
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::base::random::{Random, scramble};
use crate::board::{Grid, Puzzle, Rules};
use crate::logic::{Level, Technique};
use crate::solve::any_solution;

/// The 9x9 attempts that are made together.
const ROUND: u64 = 512;
/// The work, in the units of a `Watch`, that may go to filling a grid on the core.
const FILLING_WORK: u64 = 1 << 30;
/// And that which may go to one clue, times the square of the number of cells.
const CARVING_WORK: usize = 1 << 37;

/// Makes puzzles with exactly one solution. Puzzle number `i` of a seed is always the same within a
/// version.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    rules: Rules,
    symmetry: Symmetry,
    wishes: Wishes,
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
    /// were put back to reach [`Generator::clues`], and on large grids, where a clue stays if
    /// proving it spare would take long.
    pub fn is_minimal(&self) -> bool {
        self.is_minimal
    }
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request cannot be met, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// None of this many attempts fitted.
    #[error("no such puzzle turned up in {0} attempts")]
    NotFound(u64),
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The attempts at one puzzle so far.
struct Quest {
    number: u64,
    attempts: u64,
    best: Option<(Fit, Generated)>,
}

impl Quest {
    fn is_met(&self) -> bool {
        self.best
            .as_ref()
            .is_some_and(|(fit, _)| self.attempts >= fit.patience())
    }
}

impl Generator {
    /// A generator of minimal, ordinary 9x9 puzzles of any difficulty.
    pub fn new(seed: u64) -> Generator {
        let (rules, symmetry, backend, limits) = Default::default();
        let wishes = Wishes {
            clues: 0..=usize::MAX,
            rating: None,
            technique: None,
        };
        Generator {
            seed,
            rules,
            symmetry,
            wishes,
            attempts: None,
            backend,
            limits,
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
        self.wishes.rating = Some(range);
        self
    }

    /// Asks for puzzles whose explanation needs `technique` and, unless those are very rare,
    /// nothing harder.
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Generator {
        self.wishes.technique = Some(technique);
        self
    }

    /// Asks for a number of clues in this range. A minimal puzzle that has too few gets some back.
    #[must_use]
    pub fn clues(mut self, range: RangeInclusive<usize>) -> Generator {
        self.wishes.clues = range;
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
    #[must_use]
    pub fn limits(self, limits: Limits) -> Generator {
        Generator { limits, ..self }
    }

    /// The seed's puzzle with this number.
    ///
    /// # Errors
    /// If the request cannot be met, no attempt fitted, or a limit was reached.
    pub fn puzzle(&self, number: u64) -> Result<Generated, GenerateError> {
        let mut quests = [Quest {
            number,
            attempts: 0,
            best: None,
        }]
        .into();
        self.settle_first(
            &mut quests,
            &mut (0..0),
            &self.symmetry.orbits(self.rules.size()),
        )
    }

    /// The seed's puzzles with these numbers, many times faster than one at a time. An error is the
    /// last item.
    pub fn puzzles(
        &self,
        mut numbers: Range<u64>,
    ) -> impl Iterator<Item = Result<Generated, GenerateError>> + use<> {
        let (generator, orbits, mut quests) = (
            self.clone(),
            self.symmetry.orbits(self.rules.size()),
            VecDeque::new(),
        );
        std::iter::from_fn(move || {
            let next = (!quests.is_empty() || !numbers.is_empty())
                .then(|| generator.settle_first(&mut quests, &mut numbers, &orbits))?;
            if next.is_err() {
                (quests, numbers) = Default::default();
            }
            Some(next)
        })
    }

    fn most_attempts(&self) -> u64 {
        let on_core = (10_000_000_000 / (self.rules.size() as u64).pow(7)).clamp(2, 50_000);
        let in_lanes = if self.wishes.are_slow_to_judge() {
            20_000
        } else {
            200_000
        };
        self.attempts.unwrap_or(if self.rules.is_classic() {
            in_lanes
        } else {
            on_core
        })
    }

    /// Makes rounds of attempts until the first quest ends. What room a round has to spare goes to
    /// later ones.
    fn settle_first(
        &self,
        quests: &mut VecDeque<Quest>,
        numbers: &mut Range<u64>,
        orbits: &[Vec<usize>],
    ) -> Result<Generated, GenerateError> {
        let (limits, most) = (self.limits.shared().unwatched(), self.most_attempts());
        let is_over = |quest: &Quest| quest.is_met() || quest.attempts >= most;
        while !quests.front().is_some_and(is_over) {
            self.wishes.check(&self.rules, orbits)?;
            self.limits.start().look(
                quests
                    .front()
                    .map_or(0.0, |quest| quest.attempts as f64 / most as f64),
            )?;
            limits.check()?;
            let room = if self.rules.is_classic() { ROUND } else { 1 };
            let new = numbers.take((room as usize).saturating_sub(quests.len()));
            quests.extend(new.map(|number| Quest {
                number,
                attempts: 0,
                best: None,
            }));
            let next_attempts = |(index, quest): (usize, &Quest)| {
                (quest.attempts..most.min(quest.attempts + quest.attempts.max(1)))
                    .map(move |attempt| (index, attempt))
            };
            let open = quests
                .iter()
                .enumerate()
                .filter(|(_, quest)| !is_over(quest));
            let round: Vec<(usize, u64)> =
                open.flat_map(next_attempts).take(room as usize).collect();
            let stream = |&(index, attempt): &(usize, u64)| {
                Random::new(scramble(self.seed) ^ attempt, quests[index].number)
            };
            let made = self.attempt(round.iter().map(stream).collect(), orbits, &limits)?;
            for ((index, _), made) in round.into_iter().zip(made) {
                let quest = &mut quests[index];
                if !quest.is_met() {
                    let fit = self.wishes.fit(&made.puzzle, &mut limits.start())?;
                    quest.attempts += 1;
                    if fit > quest.best.as_ref().map_or(Fit::No, |(best, _)| *best) {
                        quest.best = Some((fit, made));
                    }
                }
            }
        }
        quests
            .pop_front()
            .and_then(|quest| quest.best)
            .map(|(_, made)| made)
            .ok_or(GenerateError::NotFound(most))
    }

    /// A puzzle from each stream.
    fn attempt(
        &self,
        mut randoms: Vec<Random>,
        orbits: &[Vec<usize>],
        limits: &Limits,
    ) -> Result<Vec<Generated>, GenerateError> {
        let solutions = match self.rules.is_classic() {
            true => classic::fill(&mut randoms, self.backend),
            false => randoms
                .iter_mut()
                .map(|random| self.fill(random, limits))
                .collect::<Result<_, _>>()?,
        };
        let block = |(solution, random): (&Grid, &mut Random)| {
            let mut order: Vec<&[usize]> = orbits.iter().map(Vec::as_slice).collect();
            random.shuffle(&mut order);
            Block {
                puzzle: Puzzle::under(self.rules.clone(), solution.clone()),
                order,
            }
        };
        let mut blocks: Vec<Block> = solutions.iter().zip(&mut randoms).map(block).collect();
        let mut are_minimal = vec![true; blocks.len()];
        for index in classic::carve(&mut blocks, self.backend) {
            are_minimal[index] =
                blocks[index].carve(CARVING_WORK / self.rules.size().pow(4), limits)?;
        }
        let finish =
            |(((mut block, solution), mut random), is_minimal): (((Block, Grid), Random), bool)| {
                let is_minimal = !self.top_up(&mut block, &solution, &mut random) && is_minimal;
                Generated {
                    puzzle: block.puzzle,
                    solution,
                    is_minimal,
                }
            };
        Ok(blocks
            .into_iter()
            .zip(solutions)
            .zip(randoms)
            .zip(are_minimal)
            .map(finish)
            .collect())
    }

    fn fill(&self, random: &mut Random, limits: &Limits) -> Result<Grid, GenerateError> {
        let cause = match any_solution(
            &Puzzle::blank(self.rules.clone()),
            Some(random),
            &mut limits.start().within(FILLING_WORK),
        ) {
            Ok(Some(grid)) => return Ok(grid),
            Ok(None) => "no grid obeys these rules",
            Err(Stopped::Enough) => "a long search found no grid that obeys these rules",
            Err(why) => return Err(why.into()),
        };
        Err(GenerateError::Impossible(format!(
            "{cause}: {}",
            self.rules
        )))
    }

    /// Puts clues back into a puzzle that has too few, up to a random number in the range. Returns
    /// whether it had.
    fn top_up(&self, block: &mut Block, solution: &Grid, random: &mut Random) -> bool {
        let (mut count, least) = (clue_count(&block.puzzle), *self.wishes.clues.start());
        if count >= least {
            return false;
        }
        // A range with no upper end asks for no more than its lower one.
        let most = Some(*self.wishes.clues.end()).filter(|&most| most < solution.values().len());
        let target = least + random.below(most.unwrap_or(least) - least + 1);
        let mut clues = block.puzzle.clues().clone();
        for orbit in block.order.iter().rev() {
            if count < target
                && clues.at(orbit[0]).is_none()
                && most.is_none_or(|most| count + orbit.len() <= most)
            {
                orbit
                    .iter()
                    .for_each(|&cell| clues.put(cell, solution.at(cell)));
                count += orbit.len();
            }
        }
        block.puzzle = Puzzle::under(self.rules.clone(), clues);
        true
    }
}
