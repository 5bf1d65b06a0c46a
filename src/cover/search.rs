//! Algorithm X as a state machine that pauses at each cover.

use super::Problem;
use super::tree::{Starved, Tree};
use crate::limits::{Stopped, Watch};

/// For each primary item, how much it has had to do with dead ends. Branching where the trouble is halves the
/// search on hard Sudoku.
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
    /// `None` if the forced moves alone lead to a dead end.
    tree: Option<Tree>,
    started: bool,
    blame: Blame,
}

impl Search {
    pub fn new(problem: &Problem) -> Search {
        Search { tree: Tree::new(problem), started: false, blame: Blame(vec![0; problem.primary_count()]) }
    }

    /// Runs to the next cover, and gives its options in the order they were chosen.
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<&[usize]>, Stopped> {
        let Some(tree) = &mut self.tree else { return Ok(None) };
        let mut alive = !std::mem::replace(&mut self.started, true);
        loop {
            if alive {
                let Some(item) = tree.smallest_item_by(|item| !self.blame.0[item]) else {
                    return Ok(Some(tree.links().chosen()));
                };
                tree.branch(item);
            }
            if !tree.backtrack(0) {
                return Ok(None);
            }
            let entered = tree.enter_child();
            alive = entered.is_ok();
            if let Err(Starved(item)) = entered {
                self.blame.charge(item, tree.links().urgent_items());
            }
            tree.check(watch)?;
        }
    }
}
