//! Algorithm X as a state machine that pauses at each cover.
//!
//! Where it finds nothing for long, it takes turns with [clause learning](super::learning). Each is
//! the faster by orders of magnitude on some problems, and whichever finishes first ends the
//! search.

use super::Problem;
use super::learning::{Learner, Outcome};
use super::tree::{Starved, Tree};
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;

/// The work of a turn of dancing links, in the units of a [`Watch`], and that of a turn of clause
/// learning.
const TURN: usize = 100_000;
const LEARNING_TURN: usize = 8 * TURN;
/// Past this many covers, dancing links goes on alone: they are evidently not hard to come by.
const FEW_COVERS: usize = 64;

/// For each primary item, how much it has had to do with dead ends. Branching where the trouble is
/// halves the search on hard Sudoku.
#[derive(Clone)]
struct Blame(Vec<u16>);

impl Blame {
    /// `starved` was left without an option, once `forced` had been down to their last.
    fn charge(&mut self, starved: usize, forced: &[u32]) {
        for &item in forced {
            self.0[item as usize] = self.0[item as usize].saturating_add(1);
        }
        self.0[starved] = self.0[starved].saturating_add(4);
        if self.0[starved] == u16::MAX {
            self.0.iter_mut().for_each(|blame| *blame /= 2);
        }
    }
}

#[derive(Clone)]
pub(crate) struct Search {
    /// `None` once nothing more will come.
    tree: Option<Tree>,
    /// Whether the tree stands at a live node that has not been looked at.
    at_node: bool,
    blame: Blame,
    /// The first covers, each in rising order, while clause learning may still be called on.
    covers: Vec<Vec<usize>>,
    may_learn: bool,
    /// With how many of the covers it has been told of.
    learner: Option<Box<(Learner, usize)>>,
}

enum Turn {
    Cover,
    Exhausted,
    Over,
}

impl Search {
    pub fn new(problem: &Problem, engine: Engine) -> Search {
        let (blame, may_learn) = (
            Blame(vec![0; problem.primary_count()]),
            engine == Engine::Auto && !problem.has_bounds(),
        );
        Search {
            tree: Tree::new(problem),
            at_node: true,
            blame,
            covers: Vec::new(),
            may_learn,
            learner: None,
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
                Turn::Cover if self.is_news() => {
                    return Ok(self.tree.as_ref().map(|tree| tree.links().chosen()));
                }
                Turn::Exhausted => return Ok(None),
                Turn::Over if self.may_learn => match self.learn(problem, watch)? {
                    Outcome::Cover => return Ok(self.covers.last().map(Vec::as_slice)),
                    Outcome::Exhausted => self.tree = None,
                    Outcome::OutOfWork => {}
                },
                Turn::Cover | Turn::Over => {}
            }
        }
    }

    fn dance(&mut self, watch: &mut Watch) -> Result<Turn, Stopped> {
        let Some(tree) = &mut self.tree else {
            return Ok(Turn::Exhausted);
        };
        // One descent never counts as long, however large the problem.
        let mut work = 0;
        while work < TURN || self.at_node {
            if std::mem::take(&mut self.at_node) {
                let Some(item) = tree.smallest_item_by(|item| !self.blame.0[item]) else {
                    return Ok(Turn::Cover);
                };
                tree.branch(item);
            }
            if !tree.backtrack(0) {
                return Ok(Turn::Exhausted);
            }
            match tree.enter_child() {
                Ok(()) => self.at_node = true,
                Err(Starved(item)) => self.blame.charge(item, tree.links().urgent_items()),
            }
            work += tree.check(watch)?;
        }
        Ok(Turn::Over)
    }

    /// Whether the tree's cover was not already found by learning.
    fn is_news(&mut self) -> bool {
        let Some(tree) = self
            .tree
            .as_ref()
            .filter(|_| self.may_learn || self.learner.is_some())
        else {
            return true;
        };
        let mut cover = tree.links().chosen().to_vec();
        cover.sort_unstable();
        let is_news = !self.covers.contains(&cover);
        self.covers
            .extend((is_news && self.may_learn).then_some(cover));
        is_news
    }

    fn learn(&mut self, problem: &Problem, watch: &mut Watch) -> Result<Outcome, Stopped> {
        let (learner, told) = &mut **self
            .learner
            .get_or_insert_with(|| Box::new((Learner::new(problem), 0)));
        self.covers[std::mem::replace(told, self.covers.len())..]
            .iter()
            .for_each(|cover| learner.exclude(cover));
        let outcome = learner.run(
            problem,
            LEARNING_TURN,
            self.tree.as_ref().map_or(0.0, Tree::fraction_done),
            watch,
        )?;
        if let Outcome::Cover = outcome {
            self.covers.push(learner.cover());
        }
        Ok(outcome)
    }
}
