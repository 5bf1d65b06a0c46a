//! One search, split into trees that can run side by side.
//!
//! The search goes in *rounds*: each tree takes a turn of fixed work, and then the forest is
//! [tended](Forest::tend). How many trees there are depends only on how long the search has run,
//! and never on the threads. So any number of them finds the same solutions in the same order.

use std::sync::Arc;

use super::model::Model;
use super::state::State;
use super::tree::Tree;
use crate::base::cpu::Backend;
use crate::base::random::Random;
use crate::board::{CandidateGrid, DigitSet};

/// There is a tree for every so many turns so far. A short search is then never split, and a round
/// adds little to one that has just found what it wanted.
const TURNS_A_TREE: usize = 8;

/// Enough for a large machine. Each tree learns alone, so more would guess worse.
const MAX_TREES: usize = 64;

/// The first guesses are made blindly, and shape the whole tree. So after this many turns, and
/// again each time that they have grown by this factor, the search may start afresh.
const FIRST_RESTART: usize = 2;
const RESTART_FACTOR: usize = 3;

/// It does not if, since its last chance, it has done this share of what was then left. Earlier
/// headway counts for nothing, since the easy branches fall first.
const HEADWAY: f64 = 0.2;

#[derive(Clone)]
pub struct Forest<const W: usize> {
    size: usize,
    trees: Vec<Tree<W>>,
    turns: usize,
    next_restart: usize,
    /// The share of the search that was left after the last chance to restart.
    left_before: f64,
}

impl<const W: usize> Forest<W> {
    /// With `random`, ties between guesses fall at random.
    pub fn new(grid: &CandidateGrid, backend: Backend, random: Option<&mut Random>) -> Forest<W> {
        let model = Model::new(grid.rules().layout());
        let mut trees = Vec::new();
        if let Ok(root) = model.root(grid) {
            let mut tree = Tree::new(Arc::new(model), backend);
            tree.plant(root);
            if let Some(random) = random {
                tree.shuffle(random);
            }
            trees.push(tree);
        }
        Forest {
            size: grid.rules().size(),
            trees,
            turns: 0,
            next_restart: FIRST_RESTART,
            left_before: 1.0,
        }
    }

    /// None are left once the search is over.
    pub fn trees(&mut self) -> &mut [Tree<W>] {
        &mut self.trees
    }

    /// The turns that all trees have taken.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// A rough guess, since the last restart.
    pub fn fraction_done(&self) -> f64 {
        (1.0 - self.share_left()).max(0.0)
    }

    fn share_left(&self) -> f64 {
        self.trees.iter().map(Tree::share_left).sum()
    }

    /// For each cell, the digits that it may have in a solution that is still to be found.
    pub fn candidates(&self) -> Vec<DigitSet> {
        let mut sets = vec![DigitSet::EMPTY; self.size * self.size];
        for state in self.trees.iter().flat_map(Tree::states) {
            for (cell, set) in sets.iter_mut().enumerate() {
                *set |= DigitSet::of_bits(state.mask(cell));
            }
        }
        sets
    }

    /// Gets ready for the next round, once every tree has had its turn. After a restart, solutions
    /// come again.
    pub fn tend(&mut self, may_restart: bool) {
        self.turns += self.trees.len();
        self.trees.retain(|tree| !tree.is_done());
        if self.turns >= self.next_restart {
            self.next_restart = self.turns.saturating_mul(RESTART_FACTOR);
            if may_restart && self.share_left() > (1.0 - HEADWAY) * self.left_before {
                self.restart();
            }
            self.left_before = self.share_left();
        }
        while self.trees.len() < (self.turns / TURNS_A_TREE).min(MAX_TREES) {
            let donors = self.trees.iter_mut();
            let offers = donors.filter_map(|tree| Some((tree.spare_share()?, tree)));
            let Some((_, donor)) = offers.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                break;
            };
            let tree = donor.split();
            self.trees.push(tree);
        }
    }

    fn restart(&mut self) {
        let masks = self.candidates().into_iter().map(DigitSet::bits);
        if let Ok(root) = State::new(self.size, masks) {
            self.trees.truncate(1);
            self.trees[0].plant(root);
        }
    }
}
