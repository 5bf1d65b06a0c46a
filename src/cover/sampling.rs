//! Random paths to a cover, for an estimate of their number.

use super::tree::Tree;
use crate::base::random::Random;
use crate::base::sampling::{Paths, Step};

impl Paths for Tree {
    fn restart(&mut self) {
        self.retreat(0);
    }

    fn descend(&mut self, random: &mut Random) -> Step {
        let Some(item) = self.smallest_item() else {
            return Step::Solution;
        };
        let children = self.branch(item);
        self.skip_children(random.below(children as usize) as u32);
        match self.enter_child() {
            Ok(()) => Step::OneOf(children),
            Err(_) => Step::DeadEnd,
        }
    }

    fn take_work(&mut self) -> usize {
        Tree::take_work(self)
    }
}
