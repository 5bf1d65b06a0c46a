//! Random paths to a cover, for an estimate of their number.

use super::tree::Tree;
use crate::base::random::Random;
use crate::base::sampling::{Paths, Step};

impl Paths for Tree {
    fn restart(&mut self) {
        Tree::restart(self);
    }

    fn descend(&mut self, random: &mut Random) -> Step {
        let Some(fork) = self.branch() else {
            return Step::Solution;
        };
        self.skip_children(random.below(fork.children as usize) as u32);
        match self.enter_child() {
            true => Step::OneOf(fork.children),
            false => Step::DeadEnd,
        }
    }

    fn take_work(&mut self) -> usize {
        Tree::take_work(self)
    }
}
