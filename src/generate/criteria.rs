//! What is asked of a puzzle, and how well one meets it.

use std::ops::RangeInclusive;

use super::error::GenerateError;
use super::symmetry::MAX_ORBIT;
use crate::base::limits::{Stopped, Watch};
use crate::board::{Puzzle, Rules};
use crate::logic::{Technique, Tutor, Unrated, can_apply, rate_unique};

/// No ordinary 9x9 puzzle has fewer clues (McGuire, Tugemann and Civario).
const FEWEST_CLUES: usize = 17;
/// The easiest puzzle's rating, in tenths.
const LOWEST_RATING_TENTHS: u8 = 10;

#[derive(Clone, Debug)]
pub struct Criteria {
    pub clues: RangeInclusive<usize>,
    pub rating: Option<RangeInclusive<f64>>,
    pub technique: Option<Technique>,
}

/// How well a puzzle meets the criteria, worst first. Only the technique can be met in part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// It needs the technique, but harder ones too.
    NeedsHarder,
    /// The technique finishes it, but its rating names another.
    RatedByAnother,
    Exact,
}

impl Match {
    /// After how many attempts a puzzle that matches so well will do. Some techniques are hardly
    /// ever the hardest in a puzzle, and the worse a match, the longer a better one is waited for.
    pub fn accepted_after(self) -> u64 {
        match self {
            Match::NeedsHarder => 20_000,
            Match::RatedByAnother => 2_000,
            Match::Exact => 0,
        }
    }
}

impl Criteria {
    pub const ANY: Criteria = Criteria {
        clues: 0..=usize::MAX,
        rating: None,
        technique: None,
    };

    /// Refuses at once what no number of attempts would find.
    pub fn check(&self, rules: &Rules, orbits: &[Vec<usize>]) -> Result<(), GenerateError> {
        self.check_rating(rules)
            .and_then(|()| self.check_clues(rules, orbits))
            .and_then(|()| self.check_technique(rules))
            .map_err(GenerateError::Impossible)
    }

    fn check_rating(&self, rules: &Rules) -> Result<(), String> {
        let Some(range) = &self.rating else {
            return Ok(());
        };
        if !rules.is_classic() {
            let cause = Unrated::OffScale;
            return Err(format!("there are no levels or ratings here: {cause}"));
        }
        let hardest = Technique::TrialAndError.rating();
        let mut scale = LOWEST_RATING_TENTHS..=(10.0 * hardest) as u8;
        if !scale.any(|tenths| range.contains(&(f64::from(tenths) / 10.0))) {
            return Err(format!("ratings go from 1.0 to {hardest}, in tenths"));
        }
        Ok(())
    }

    fn check_clues(&self, rules: &Rules, orbits: &[Vec<usize>]) -> Result<(), String> {
        if self.clues.is_empty() {
            Err("the range of clues is empty".into())
        } else if *self.clues.start() >= rules.size().pow(2) {
            Err("so many clues leave nothing to solve".into())
        } else if rules.is_classic() && *self.clues.end() < FEWEST_CLUES {
            Err(format!("no 9x9 puzzle has fewer than {FEWEST_CLUES} clues"))
        } else if !can_add_up_to(orbits, &self.clues) {
            Err("no pattern with that symmetry has that many clues".into())
        } else {
            Ok(())
        }
    }

    fn check_technique(&self, rules: &Rules) -> Result<(), String> {
        if self
            .technique
            .is_some_and(|technique| !can_apply(technique, rules))
        {
            return Err("that technique is for rules that the puzzle does not have".into());
        }
        Ok(())
    }

    /// Whether judging a hard puzzle takes a search for long chains.
    pub fn are_slow_to_judge(&self) -> bool {
        let reaches_nishio =
            |range: &RangeInclusive<f64>| *range.end() > Technique::Nishio.rating();
        self.rating.as_ref().is_some_and(reaches_nishio) || self.technique >= Some(Technique::Aic)
    }

    /// How well `puzzle`, which has one solution, matches; `None` if not at all. The cheap tests
    /// come first.
    pub fn judge(&self, puzzle: &Puzzle, watch: &mut Watch) -> Result<Option<Match>, Stopped> {
        if !self.clues.contains(&clue_count(puzzle)) {
            return Ok(None);
        }
        if let Some(range) = &self.rating {
            let rating = rate_unique(puzzle, *range.end(), watch)?;
            if !range.contains(&rating.value()) {
                return Ok(None);
            }
        }
        match self.technique {
            Some(wanted) => judge_technique(puzzle, wanted, watch),
            None => Ok(Some(Match::Exact)),
        }
    }
}

fn judge_technique(
    puzzle: &Puzzle,
    wanted: Technique,
    watch: &mut Watch,
) -> Result<Option<Match>, Stopped> {
    let all = Technique::ALL.iter().copied();
    let tutor = Tutor::new().techniques(all.filter(|&technique| technique <= wanted));
    let path = tutor.solve_path(puzzle, watch)?;
    if wanted == Technique::TrialAndError && !path.is_solved {
        return Ok(Some(Match::Exact));
    }
    if path.hardest != Some(wanted) {
        return Ok(None);
    }
    if !path.is_solved {
        return Ok(Some(Match::NeedsHarder));
    }
    let can_be_named = puzzle.rules().is_classic() && wanted.is_on_scale();
    if can_be_named && rate_unique(puzzle, f64::INFINITY, watch)?.technique() != Some(wanted) {
        return Ok(Some(Match::RatedByAnother));
    }
    Ok(Some(Match::Exact))
}

/// Whether some of `orbits` have a number of cells in `range` between them: a subset sum.
fn can_add_up_to(orbits: &[Vec<usize>], range: &RangeInclusive<usize>) -> bool {
    // Adding one orbit after another cannot jump over so wide a range.
    if range.end() - range.start() >= MAX_ORBIT {
        return true;
    }
    let mut is_a_total = vec![true];
    for orbit in orbits {
        is_a_total.resize(is_a_total.len() + orbit.len(), false);
        for total in (orbit.len()..is_a_total.len()).rev() {
            is_a_total[total] |= is_a_total[total - orbit.len()];
        }
    }
    range
        .clone()
        .any(|total| is_a_total.get(total) == Some(&true))
}

pub fn clue_count(puzzle: &Puzzle) -> usize {
    let values = puzzle.clues().values();
    values.iter().filter(|&&value| value != 0).count()
}
