//! The plain walk: depth first, past every cover. It pauses at covers, or only counts them.

use super::finisher::Finisher;
use super::tree::Tree;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::position::Position;
use crate::cover::turn::{Outcome, Turn};

#[derive(Clone)]
pub struct Walker {
    tree: Tree,
    /// Whether the tree stands at a live node that has not been looked at.
    is_at_node: bool,
    pub finisher: Option<Box<Finisher>>,
    /// The covers passed. At a billion a second, 64 bits last for centuries.
    pub found: u64,
}

impl Walker {
    pub fn new(root: Box<dyn Position>, finisher: Option<Box<Finisher>>) -> Walker {
        let mut walker = Walker {
            tree: Tree::new(root),
            is_at_node: true,
            finisher,
            found: 0,
        };
        walker.restart();
        walker
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// See [`Position::limit_cost`].
    pub fn limit_cost(&mut self, limit: f64) {
        self.tree.limit_cost(limit);
    }

    /// Goes back to the root. What was learned on the way stays.
    pub fn restart(&mut self) {
        self.tree.restart();
        self.is_at_node = true;
        if let Some(finisher) = &mut self.finisher {
            finisher.forget_branches();
        }
    }

    /// Walks until the turn is over or, if there is an empty queue for `covers`, it has some.
    pub fn run(
        &mut self,
        problem: &Problem,
        mut covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<Outcome, Stopped> {
        loop {
            if std::mem::take(&mut self.is_at_node) {
                let found = self.visit_node(problem, covers.as_deref_mut(), turn)?;
                self.found += found;
                if found > 0 && covers.is_some() {
                    return Ok(Outcome::Cover);
                }
            }
            // A descent may be all that it takes, so a turn ends on the way back if it can.
            let is_going_back = !self.tree.has_child();
            while !self.tree.has_child() {
                if self.tree.depth() == 0 {
                    return Ok(Outcome::Exhausted);
                }
                self.tree.close_branch();
                if let Some(finisher) = &mut self.finisher {
                    finisher.note_closed();
                }
            }
            if is_going_back && turn.is_over() || turn.is_long_over() {
                return Ok(Outcome::TurnOver);
            }
            self.is_at_node = self.tree.step(turn)?;
            if let Some(finisher) = &mut self.finisher {
                finisher.note_node();
            }
        }
    }

    /// Finds all covers under a live node at once, or else opens a branch. Returns how many.
    #[inline]
    fn visit_node(
        &mut self,
        problem: &Problem,
        mut covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<u64, Stopped> {
        if let Some(finisher) = &mut self.finisher
            && let Some(found) =
                finisher.finish(problem, self.tree.position(), covers.as_deref_mut(), turn)?
        {
            return Ok(found);
        }
        let Some(fork) = self.tree.branch() else {
            if let Some(covers) = covers {
                covers.push(self.tree.position().chosen(), &[]);
            }
            return Ok(1);
        };
        if let Some(finisher) = &mut self.finisher {
            finisher.note_opened(self.tree.position().live_count(), fork);
        }
        Ok(0)
    }
}
