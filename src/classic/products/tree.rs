//! The search that guesses in stacks alone, and gives its leaves in depth-first order.
//!
//! Lanes need many searches at once, and a listing needs one order. So the tree is kept as a row of
//! parts, from left to right. In each round the leftmost branches get a few guesses each, and give
//! way to the leaves that they found and the branches that they left:
//!
//! ```text
//!     before     A              B        C    D   ...
//!     after      a a a  A1  A2  b  B1    c c  D   ...         a, b, c: leaves
//!                \___/
//!                ready
//! ```
//!
//! A branch is searched alike wherever it was cut off. So the order depends on the puzzle alone,
//! and not on the lanes, the threads or the size of a round.

use std::ops::Range;
use std::slice;

use super::columns::{Columns, Leaf, Stacks};
use super::jobs::{Crew, SLICE};
use crate::base::limits::Stopped;
use crate::classic::lanes::{End, Feed, Saved, Sharing, Sink, Start, Triads};

/// A branch's turn lasts for this many. More would leave lanes idle for longer at the end of a round.
const BACKTRACKS_IN_TURN: u32 = 128;

/// The most branches of a round, for each thread.
const WIDEST_ROUND: usize = 4 * SLICE;

#[derive(Clone)]
pub struct Tree {
    /// What is still to come, with the leftmost part last.
    parts: Vec<Part>,
    /// The branches in the next round. It starts small, for callers who want few solutions.
    width: usize,
    fraction_done: f64,
}

#[derive(Clone)]
enum Part {
    Leaves(Vec<Leaf>),
    /// With its share of the tree, roughly.
    Branch(Saved, f64),
}

impl Tree {
    pub fn new(clues: &Triads) -> Tree {
        Tree {
            parts: vec![Part::Branch(Saved::of(clues), 1.0)],
            width: 1,
            fraction_done: 0.0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn fraction_done(&self) -> f64 {
        self.fraction_done
    }

    /// The leaves that are ready, up to `most`.
    pub fn take_leaves(&mut self, most: usize) -> Vec<Leaf> {
        let mut ready = Vec::with_capacity(most);
        while ready.len() < most
            && let Some(Part::Leaves(leaves)) = self.parts.last_mut()
        {
            ready.extend(leaves.drain(..leaves.len().min(most - ready.len())));
            if leaves.is_empty() {
                self.parts.pop();
            }
        }
        ready
    }

    /// Runs a round, unless leaves are ready. Returns the number of its guesses.
    pub fn search(&mut self, crew: Crew) -> usize {
        if let Some(Part::Leaves(_)) = self.parts.last() {
            return 0;
        }
        let (mut start, mut turns) = (self.parts.len(), Vec::new());
        while start > 0 && turns.len() < self.width {
            start -= 1;
            if let Part::Branch(position, _) = &self.parts[start] {
                turns.push((position.clone(), Turn::for_leaves(self.width)));
            }
        }
        self.width = (2 * self.width).min(WIDEST_ROUND * crew.threads);
        crew.search(&mut turns, |slice| Turns(slice.iter_mut()));

        let guesses = turns.iter().map(|(_, turn)| turn.guesses).sum();
        for part in self.parts.split_off(start) {
            if let Part::Branch(_, share) = part
                && let Some((_, turn)) = turns.pop()
            {
                self.push(turn, share);
            } else {
                self.parts.push(part);
            }
        }
        guesses
    }

    /// Adds the parts that come in place of a branch.
    fn push(&mut self, turn: Turn, mut share: f64) {
        for position in turn.untried {
            share /= 2.0;
            self.parts.push(Part::Branch(position, share));
        }
        self.fraction_done += share;
        if !turn.leaves.is_empty() {
            self.parts.push(Part::Leaves(turn.leaves));
        }
    }

    /// Drops the leftmost parts, as far as they have no solution between them.
    ///
    /// The parts of an impossible subtree may be thousands. But together they allow no more than
    /// its root did, so a bisection finds their end with few questions.
    pub fn prune(
        &mut self,
        mut has_solution: impl FnMut(&Stacks) -> Result<bool, Stopped>,
    ) -> Result<(), Stopped> {
        let mut step = 1;
        let mut has_overshot = false;
        while step > 0 && !self.is_done() {
            let start = self.parts.len().saturating_sub(step);
            let mut union = Stacks::default();
            for part in &self.parts[start..] {
                match part {
                    Part::Branch(position, _) => union.allow_position(position),
                    Part::Leaves(leaves) => leaves.iter().for_each(|leaf| union.allow_leaf(leaf)),
                }
            }
            if has_solution(&union)? {
                has_overshot = true;
            } else {
                for part in self.parts.drain(start..) {
                    if let Part::Branch(_, share) = part {
                        self.fraction_done += share;
                    }
                }
            }
            step = if has_overshot { step / 2 } else { 2 * step };
        }
        Ok(())
    }
}

/// What comes of a branch in one round.
struct Turn {
    leaves: Vec<Leaf>,
    /// It ends early with this many, which tells only in the first rounds.
    enough: usize,
    untried: Vec<Saved>,
    guesses: usize,
}

impl Turn {
    fn for_leaves(enough: usize) -> Turn {
        Turn {
            leaves: Vec::new(),
            enough,
            untried: Vec::new(),
            guesses: 0,
        }
    }
}

impl Sink for &mut Turn {
    #[inline(always)]
    fn take(&mut self, position: impl FnOnce() -> Triads) -> bool {
        self.leaves.extend(Columns::of_bands(&position()));
        self.leaves.len() < self.enough
    }

    #[inline(always)]
    fn close(&mut self, backtracks: u32, untried: &[Saved]) {
        self.guesses = backtracks as usize + untried.len();
        self.untried = untried.to_vec();
    }
}

struct Turns<'a>(slice::IterMut<'a, (Saved, Turn)>);

impl<'a> Feed for Turns<'a> {
    type Sink = &'a mut Turn;
    const SHARING: Sharing = Sharing::Never;
    const MAX_BACKTRACKS: u32 = BACKTRACKS_IN_TURN;
    const CHUTES: Range<usize> = 3..6;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start<'_>, &'a mut Turn)> {
        let (position, turn) = self.0.next()?;
        Some((Start::Saved(position), turn))
    }

    #[inline(always)]
    fn finish(&mut self, _: &mut Turn, _: End) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::cpu::Backend;

    #[test]
    fn pruning_keeps_all_from_the_first_part_that_has_a_solution() {
        let crew = Crew::new(Backend::portable(), 1);
        let mut tree = Tree::new(&Triads::from_clues(&[0; 81]));
        for _ in 0..5 {
            tree.take_leaves(1000);
            tree.search(crew);
        }
        let rows = [[[u16::MAX; 3]; 3]; 3];
        for (index, part) in tree.parts.iter().enumerate() {
            let Part::Leaves(leaves) = part else { continue };
            let mut only = Stacks::default();
            only.allow_leaf(&leaves[0]);
            let mut pruned = tree.clone();
            let has_it = |stacks: &Stacks| {
                let cells = stacks.candidates(&rows).into_iter();
                Ok(cells
                    .zip(only.candidates(&rows))
                    .all(|(all, own)| own & !all == 0))
            };
            pruned.prune(has_it).unwrap();
            assert!(pruned.parts.len() > index, "part {index} is lost");
            assert!(index + 50 > tree.parts.len() || pruned.parts.len() < tree.parts.len());
        }
        assert!(tree.parts.len() > 50);
        tree.prune(|_| Ok(false)).unwrap();
        assert!(tree.is_done() && tree.fraction_done() > 0.999);
    }
}
