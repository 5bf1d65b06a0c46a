//! A random full grid under any rules, or word that there is none.
//!
//! Most rules let a plain search fill the grid at once. Where they do not, either there are many
//! grids and the search is lost among dead ends, as in a 25x25 windoku, or there are few or none.
//! So each of these is tried in turn, for a bounded amount of work:
//!
//! 1. A plain search.
//! 2. Searches within [scaffolds](super::scaffold), whose grid is then [stirred](super::stirring).
//! 3. Long searches of all grids but for relabellings, which can show that there is none.

use super::error::GenerateError;
use super::scaffold::scaffold;
use super::stirring::stirred;
use crate::base::limits::{Limits, Stopped, Watch};
use crate::base::random::Random;
use crate::board::relation::Relation;
use crate::board::{CandidateGrid, Constraint, Digit, DigitSet, Grid, Puzzle, Rule, Rules};
use crate::search::is_small;
use crate::solve::{any_solution, learn_any};

// Work is in the units of a `Watch`.

/// A plain search that outlasts this seldom ends soon.
const PLAIN_WORK: u64 = 1 << 23;

/// A scaffold is mostly filled or refuted at once, so it pays to try many.
const SCAFFOLDS_WORK: u64 = 1 << 25;
/// One gets this much for each candidate of the grid: enough for a search with a few dead ends.
const SCAFFOLD_WORK_A_CANDIDATE: u64 = 80;
/// What a scaffold is charged for being made.
const SCAFFOLD_SETUP_WORK: u64 = 1 << 15;

/// On a large grid, more scaffolds are a better hope than the last search.
const MORE_SCAFFOLDS_WORK: u64 = 1 << 27;

/// Alone, the learner settles some rules many times sooner than with its share of a race.
const LEARNER_WORK: u64 = 1 << 25;

/// Rules may allow no grid and yet take for ever to refute.
const LAST_WORK: u64 = 1 << 30;

type Found = Result<Option<Grid>, Stopped>;
const GAVE_UP: Found = Err(Stopped::Enough);

type Search = fn(&Puzzle, Option<&mut Random>, &mut Watch) -> Found;

pub fn fill_variant(
    rules: &Rules,
    random: &mut Random,
    limits: &Limits,
) -> Result<Grid, GenerateError> {
    let mut filler = Filler {
        rules,
        random,
        limits,
    };
    let found = match are_named(rules) {
        true => filler.in_stages(),
        false => filler.search(any_solution, &Puzzle::blank(rules.clone()), LAST_WORK),
    };
    let cause = match found {
        Ok(Some(grid)) => return Ok(grid),
        Ok(None) => "no grid obeys these rules",
        Err(Stopped::Enough) => "a long search found no grid that obeys these rules",
        Err(why) => return Err(why.into()),
    };
    Err(GenerateError::Impossible(format!("{cause}: {rules}")))
}

/// Whether names and the shape of a box say all there is to the rules. What a setter draws
/// has no reason to suit a scaffold.
fn are_named(rules: &Rules) -> bool {
    let is_named = |constraint: &Constraint| match constraint {
        Constraint::Named(_) => true,
        Constraint::ExtraRegion(_) => rules.has(Rule::Windoku),
        _ => false,
    };
    let is_jigsaw = rules.layout().box_shape().is_none() && !rules.has(Rule::Latin);
    !is_jigsaw && rules.constraints().iter().all(is_named)
}

struct Filler<'a> {
    rules: &'a Rules,
    random: &'a mut Random,
    limits: &'a Limits,
}

impl Filler<'_> {
    fn in_stages(&mut self) -> Found {
        let blank = Puzzle::blank(self.rules.clone());
        let mut found = self.search(any_solution, &blank, PLAIN_WORK);
        if found == GAVE_UP {
            found = self.within_scaffolds(SCAFFOLDS_WORK);
        }
        if found != GAVE_UP {
            return found;
        }
        let start = self.blank_but_for_relabelling();
        found = self.search(learn_any, &start, LEARNER_WORK);
        if found == GAVE_UP && !is_small(self.rules.size()) {
            found = self.within_scaffolds(MORE_SCAFFOLDS_WORK);
        }
        if found == GAVE_UP {
            found = self.search(any_solution, &start, LAST_WORK);
        }
        found
    }

    fn search(&mut self, search: Search, start: &Puzzle, work: u64) -> Found {
        search(
            start,
            Some(self.random),
            &mut self.limits.start().within(work),
        )
    }

    /// Never finds that there is no grid, since scaffolds hold only some.
    fn within_scaffolds(&mut self, work: u64) -> Found {
        let each = SCAFFOLD_WORK_A_CANDIDATE * (self.rules.size() as u64).pow(3);
        let mut spent = 0;
        while spent < work {
            self.limits.check()?;
            let start = Puzzle::from_candidates(&scaffold(self.rules, self.random));
            let mut watch = self.limits.start().within(each);
            match any_solution(&start, Some(self.random), &mut watch) {
                Ok(Some(grid)) => {
                    return stirred(grid, self.rules, self.random, self.limits).map(Some);
                }
                Ok(None) | Err(Stopped::Enough) => {}
                Err(why) => return Err(why),
            }
            spent += SCAFFOLD_SETUP_WORK + each - watch.work_left();
        }
        GAVE_UP
    }

    /// A puzzle that has a solution if the rules have any, but fewer that differ only in their
    /// digits' names. A proof that there is none would be repeated for each of those.
    fn blank_but_for_relabelling(&mut self) -> Puzzle {
        let (layout, size) = (self.rules.layout(), self.rules.size());
        let mut grid = CandidateGrid::new(self.rules.clone());
        let (_, sets) = grid.parts_mut();
        if layout.treats_digits_alike() {
            let mut digits: Vec<Digit> = self.rules.digits().iter().collect();
            self.random.shuffle(&mut digits);
            for (set, digit) in sets.iter_mut().zip(digits) {
                *set = digit.into();
            }
        } else if layout
            .parts
            .iter()
            .all(|part| is_reversible(&part.relation))
        {
            // The middle is where a search begins, since the most rules meet there.
            sets[size / 2 * (size + 1)] = DigitSet::up_to(size.div_ceil(2));
        }
        Puzzle::from_candidates(&grid)
    }
}

/// Whether it would still hold with the digits in reverse order throughout the grid.
fn is_reversible(relation: &Relation) -> bool {
    let Relation::Pair(pair) = relation else {
        return relation.treats_digits_alike();
    };
    let unused_bits = u32::BITS as usize - pair.partners.len();
    let reversed = pair.partners.iter().rev();
    let reversed = reversed.map(|partners| partners.reverse_bits() >> unused_bits);
    reversed.eq(pair.partners.iter().copied())
}
