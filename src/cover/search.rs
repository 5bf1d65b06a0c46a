//! Algorithm X as a state machine that pauses at each cover.
//!
//! Where it finds nothing for long, it takes turns with [clause learning](super::learning). Each is
//! the faster by orders of magnitude on some problems, and whichever finishes first ends the
//! search.

use super::Problem;
use super::learning::{Learner, Outcome};
use super::links::Starved;
use super::tree::Tree;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;

/// The work of a turn of dancing links, in the units of a [`Watch`]. It is about a millisecond, so
/// an easy problem never pays for setting the learner up.
const LINKS_TURN: usize = 100_000;

/// The work of a turn of clause learning. It is the longer, as a problem that has outlasted a turn
/// of dancing links is likely to be of the learner's kind.
const LEARNING_TURN: usize = 8 * LINKS_TURN;

/// Past this many covers, dancing links goes on alone: they are evidently not hard to come by.
const FEW_COVERS: usize = 64;

/// What a dead end adds to the weight of the item that starved. Those that led there get 1 each.
const STARVED_WEIGHT: u16 = 4;

/// For each primary item, how much it has had to do with dead ends, as in the dom/wdeg heuristic of
/// constraint solvers. Breaking ties towards the heaviest item halves the search on hard Sudoku.
#[derive(Clone)]
struct FailureWeights(Vec<u16>);

impl FailureWeights {
    /// `starved` was left without an option, once `forced` had been down to their last.
    fn note_dead_end(&mut self, starved: usize, forced: &[u32]) {
        let weights = &mut self.0[..];
        for &item in forced {
            weights[item as usize] = weights[item as usize].saturating_add(1);
        }
        weights[starved] = weights[starved].saturating_add(STARVED_WEIGHT);
        if weights[starved] == u16::MAX {
            weights.iter_mut().for_each(|weight| *weight /= 2);
        }
    }

    /// Lower for a heavier item.
    #[inline]
    fn rank(&self, item: usize) -> u16 {
        u16::MAX - self.0[item]
    }
}

#[derive(Clone)]
pub(crate) struct Search {
    /// `None` once nothing more will come.
    tree: Option<Tree>,
    /// Whether the tree stands at a live node that has not been looked at.
    at_node: bool,
    weights: FailureWeights,
    may_learn: bool,
    /// Made for its first turn.
    learner: Option<Box<Learner>>,
    /// The covers found while learning was allowed, each in rising order. Both engines search the
    /// whole problem, so each must pass over what the other has found.
    covers: Vec<Vec<usize>>,
    /// How many of them the learner has excluded.
    excluded: usize,
}

impl Search {
    pub fn new(problem: &Problem, engine: Engine) -> Search {
        Search {
            tree: Tree::new(problem),
            at_node: true,
            weights: FailureWeights(vec![0; problem.primary_count()]),
            may_learn: engine == Engine::Auto && !problem.has_bounds(),
            learner: None,
            covers: Vec::new(),
            excluded: 0,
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
            self.may_learn &= self.covers.len() < FEW_COVERS;
            match self.dance(watch)? {
                Outcome::Cover if self.record_if_new() => {
                    return Ok(self.tree.as_ref().map(|tree| tree.links().chosen()));
                }
                Outcome::Exhausted => return Ok(None),
                Outcome::TurnOver if self.may_learn => match self.learn(problem, watch)? {
                    Outcome::Cover => return Ok(self.covers.last().map(Vec::as_slice)),
                    Outcome::Exhausted => self.tree = None,
                    Outcome::TurnOver => {}
                },
                Outcome::Cover | Outcome::TurnOver => {}
            }
        }
    }

    /// A turn of dancing links.
    fn dance(&mut self, watch: &mut Watch) -> Result<Outcome, Stopped> {
        let Some(tree) = &mut self.tree else {
            return Ok(Outcome::Exhausted);
        };
        let mut work = 0;
        // A turn ends only at a dead end: one descent is never long, however large the problem.
        while work < LINKS_TURN || self.at_node {
            if std::mem::take(&mut self.at_node) {
                let Some(item) = tree.smallest_item_by(|item| self.weights.rank(item)) else {
                    return Ok(Outcome::Cover);
                };
                tree.branch(item);
            }
            if !tree.backtrack(0) {
                return Ok(Outcome::Exhausted);
            }
            match tree.enter_child() {
                Ok(()) => self.at_node = true,
                Err(Starved(item)) => self
                    .weights
                    .note_dead_end(item, tree.links().urgent_items()),
            }
            watch.count_nodes(1);
            work += tree.check(watch)?;
        }
        Ok(Outcome::TurnOver)
    }

    /// Whether the learner has not already found the tree's cover. Keeps it, if the learner may yet
    /// have to exclude it.
    fn record_if_new(&mut self) -> bool {
        let has_rival = self.may_learn || self.learner.is_some();
        let (Some(tree), true) = (&self.tree, has_rival) else {
            return true;
        };
        let mut cover = tree.links().chosen().to_vec();
        cover.sort_unstable();
        let is_new = !self.covers.contains(&cover);
        if is_new && self.may_learn {
            self.covers.push(cover);
        }
        is_new
    }

    /// A turn of clause learning. A cover that it finds is the last of `self.covers`.
    fn learn(&mut self, problem: &Problem, watch: &mut Watch) -> Result<Outcome, Stopped> {
        let learner = self
            .learner
            .get_or_insert_with(|| Box::new(Learner::new(problem)));
        for cover in &self.covers[self.excluded..] {
            learner.exclude(cover);
        }
        self.excluded = self.covers.len();
        let fraction_done = self.tree.as_ref().map_or(0.0, Tree::fraction_done);
        let outcome = learner.run(problem, LEARNING_TURN, fraction_done, watch)?;
        if outcome == Outcome::Cover {
            self.covers.push(learner.cover());
        }
        Ok(outcome)
    }
}
