//! What is asked of a puzzle, and how well one fits.

use std::ops::RangeInclusive;

use super::GenerateError;
use crate::base::limits::{Stopped, Watch};
use crate::board::{Puzzle, Rule, Rules};
use crate::logic::{Technique, Tutor, Unrated, rate_unique};

#[derive(Clone, Debug)]
pub struct Wishes {
    pub clues: RangeInclusive<usize>,
    pub rating: Option<RangeInclusive<f64>>,
    pub technique: Option<Technique>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It needs the technique, but harder ones too.
    Loose,
    /// The technique finishes it, but its rating names another.
    Close,
    Exact,
}

impl Fit {
    /// After how many attempts a puzzle that fits so well will do.
    pub fn patience(self) -> u64 {
        [u64::MAX, 20_000, 2_000, 0][self as usize]
    }
}

/// No ordinary 9x9 puzzle has fewer clues (McGuire, Tugemann and Civario).
const FEWEST_CLUES: usize = 17;

impl Wishes {
    /// Refuses at once what no number of attempts would find.
    pub fn check(&self, rules: &Rules, orbits: &[Vec<usize>]) -> Result<(), GenerateError> {
        let refuse = |cause: &str| Err(GenerateError::Impossible(cause.into()));
        let lacks_rule = match self.technique {
            Some(Technique::CageSum) => rules.cages().is_empty(),
            Some(Technique::NonConsecutive) => !rules.has(Rule::NonConsecutive),
            _ => false,
        };
        let hardest = Technique::TrialAndError.rating();
        let is_a_rating = |range: &RangeInclusive<f64>| {
            (10..=(10.0 * hardest) as u8).any(|tenths| range.contains(&(f64::from(tenths) / 10.0)))
        };
        match &self.rating {
            Some(_) if !rules.is_classic() => refuse(&format!(
                "there are no levels or ratings here: {}",
                Unrated::OffScale
            )),
            Some(range) if !is_a_rating(range) => {
                refuse(&format!("ratings go from 1.0 to {hardest}, in tenths"))
            }
            _ if self.clues.is_empty() => refuse("the range of clues is empty"),
            _ if *self.clues.start() >= rules.size().pow(2) => {
                refuse("so many clues leave nothing to solve")
            }
            _ if rules.is_classic() && *self.clues.end() < FEWEST_CLUES => refuse(&format!(
                "no 9x9 puzzle has fewer than {FEWEST_CLUES} clues"
            )),
            _ if !self.can_count_up(orbits) => {
                refuse("no pattern with that symmetry has that many clues")
            }
            _ if lacks_rule => refuse("that technique is for rules that the puzzle does not have"),
            _ => Ok(()),
        }
    }

    fn can_count_up(&self, orbits: &[Vec<usize>]) -> bool {
        // No orbit has more than eight cells.
        let (least, most) = (*self.clues.start(), *self.clues.end());
        let mut totals = vec![true];
        for orbit in orbits.iter().filter(|_| most - least < 8) {
            totals.resize(totals.len() + orbit.len(), false);
            (orbit.len()..totals.len())
                .rev()
                .for_each(|total| totals[total] |= totals[total - orbit.len()]);
        }
        most - least >= 8
            || totals
                .iter()
                .take(most + 1)
                .skip(least)
                .any(|&is_possible| is_possible)
    }

    /// Whether judging a hard puzzle takes a search for long chains.
    pub fn are_slow_to_judge(&self) -> bool {
        self.rating
            .as_ref()
            .is_some_and(|range| *range.end() > Technique::Nishio.rating())
            || self.technique >= Some(Technique::Aic)
    }

    /// `puzzle` has one solution.
    pub fn fit(&self, puzzle: &Puzzle, watch: &mut Watch) -> Result<Fit, Stopped> {
        if !self.clues.contains(&clue_count(puzzle)) {
            return Ok(Fit::No);
        }
        if let Some(range) = &self.rating
            && !range.contains(&rate_unique(puzzle, *range.end(), watch)?.value())
        {
            return Ok(Fit::No);
        }
        let Some(wanted) = self.technique else {
            return Ok(Fit::Exact);
        };
        let tutor = Tutor::new().techniques(
            Technique::ALL
                .iter()
                .copied()
                .filter(|&technique| technique <= wanted),
        );
        Ok(match tutor.hardest_step(puzzle, watch)? {
            (_, false) if wanted == Technique::TrialAndError => Fit::Exact,
            (hardest, _) if hardest != Some(wanted) => Fit::No,
            (_, true) if !puzzle.rules().is_classic() || !wanted.is_on_scale() => Fit::Exact,
            (_, true) if rate_unique(puzzle, f64::INFINITY, watch)?.technique() == Some(wanted) => {
                Fit::Exact
            }
            (_, true) => Fit::Close,
            (_, false) => Fit::Loose,
        })
    }
}

pub fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle
        .clues()
        .values()
        .iter()
        .filter(|&&value| value != 0)
        .count()
}
