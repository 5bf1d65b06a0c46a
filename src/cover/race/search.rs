//! Finding covers one after another.
//!
//! The methods race for the first few. Each searches the whole problem, so it may find what another
//! has. Once covers prove easy to come by, the best of the plain walks goes on alone.

use super::heats::Race;
use super::lineup::{self, Entrant};
use super::means::Means;
use super::method::Workshop;
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::turn::Outcome;

/// After this many covers the race is over.
pub const FEW_COVERS: usize = 64;

/// What a turn of a [`Search`] came to.
pub enum Found<'a> {
    Cover(&'a [usize]),
    NothingYet,
    NoMore,
}

#[derive(Clone)]
pub struct Search {
    pub(super) race: Race,
    is_exhausted: bool,
    /// Found, and not yet looked at.
    waiting: Covers,
    latest: Vec<usize>,
    /// How many covers were given in all.
    found: u64,
}

impl Search {
    pub(in crate::cover) fn new(problem: &Problem, means: Means) -> Search {
        Search::with(problem, lineup::to_find(problem, means), means.workshop())
    }

    /// For the matrix of a Sudoku.
    pub fn of_sudoku(problem: &Problem, engine: Engine) -> Search {
        Search::with(
            problem,
            lineup::for_sudoku(engine),
            Workshop::new(Backend::portable(), 0),
        )
    }

    fn with(problem: &Problem, lineup: Vec<Entrant>, workshop: Workshop) -> Search {
        Search {
            race: Race::new(problem, lineup, workshop),
            is_exhausted: false,
            waiting: Covers::default(),
            latest: Vec::new(),
            found: 0,
        }
    }

    /// Runs to the next cover of the problem that it was made for, and gives its options in no
    /// particular order.
    pub fn next(
        &mut self,
        problem: &Problem,
        watch: &mut Watch,
    ) -> Result<Option<&[usize]>, Stopped> {
        loop {
            match self.advance(problem, watch)? {
                Found::Cover(_) => return Ok(Some(&self.latest)),
                Found::NothingYet => {}
                Found::NoMore => return Ok(None),
            }
        }
    }

    /// Whether it has found so many covers that the race is over.
    pub(super) fn has_many(&self) -> bool {
        self.race.known.count() >= FEW_COVERS
    }

    /// Looks at a cover that waits, or else takes a turn.
    pub fn advance(&mut self, problem: &Problem, watch: &mut Watch) -> Result<Found<'_>, Stopped> {
        if let Some(cover) = self.waiting.pop() {
            cover.clone_into(&mut self.latest);
            if !self.note_latest() {
                return Ok(Found::NothingYet);
            }
            self.found += 1;
            return Ok(Found::Cover(&self.latest));
        } else if self.is_exhausted || self.has_given_all() {
            return Ok(Found::NoMore);
        }
        if self.has_many()
            && self.race.entrants() > 1
            && let Some((favourite, _)) = self.race.favourite()
        {
            self.race.retain(|method| method == favourite);
        }
        self.waiting.clear();
        let outcome = self
            .race
            .take_turn(problem, Some(&mut self.waiting), watch)?;
        self.is_exhausted = outcome == Outcome::Exhausted;
        Ok(Found::NothingYet)
    }

    /// Whether a count has shown that there are no more, as it can at once for many a tiling.
    fn has_given_all(&self) -> bool {
        self.race
            .total()
            .is_some_and(|total| total.saturated() == self.found.into())
    }

    /// Whether the latest cover is new. It is kept if another method may yet find it.
    fn note_latest(&mut self) -> bool {
        let is_new = !self.race.known.has(&mut self.latest);
        let may_recur = self.race.entrants() > 1 || !self.has_many();
        if is_new && may_recur {
            self.race.exclude(&self.latest);
        }
        is_new
    }
}
