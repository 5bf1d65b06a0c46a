//! The depth-first search, which pauses at each solution.

use super::matrix::{Mark, Matrix, Starved};
use super::numbers::{Item, Node};
use super::places::Places;
use super::weights::Weights;
use crate::base::limits::{Stopped, Watch};
use crate::board::{Grid, Puzzle};
use crate::propagate;

/// The work of entering a child, in the units of a [`Watch`], beside a unit for each option that it
/// hides.
const WORK_A_CHILD: usize = 4;

/// After this many dead ends, the search makes sure that no house has more digits than places for
/// them, which it might otherwise prove under each of millions of guesses. The test costs as much
/// as some dozens of dead ends, so the searches that end sooner are spared it.
const DEAD_ENDS_BEFORE_MATCHING: u64 = 512;

/// An item whose options, its children, are being tried in turn.
#[derive(Clone)]
struct Branch {
    children: u8,
    tried: u8,
    /// The node of the child that was tried last; at first, the item's head.
    node: Node,
    /// The state in which the branch was opened.
    mark: Mark,
}

/// The solutions of one puzzle.
#[derive(Clone)]
pub struct Search {
    clues: [u8; 81],
    matrix: Box<Matrix>,
    weights: Weights,
    branches: Vec<Branch>,
    /// Whether the matrix is at no dead end, and has not been looked at since it last moved.
    is_fresh: bool,
    dead_ends: u64,
}

impl Search {
    /// The root, with its forced moves made; `None` if those lead to a dead end. 0 is a blank.
    pub fn new(clues: &[u8; 81]) -> Option<Search> {
        let mut matrix = Matrix::new(&Places::new(clues)?)?;
        matrix.take_forced().ok()?;
        Some(Search {
            clues: *clues,
            matrix,
            weights: Weights::EVEN,
            branches: Vec::new(),
            is_fresh: true,
            dead_ends: 0,
        })
    }

    /// Runs to the next solution.
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<Grid>, Stopped> {
        loop {
            if std::mem::take(&mut self.is_fresh) {
                let Some(item) = self.weights.best_item(self.matrix.sizes()) else {
                    return Ok(Some(Grid::nine(self.matrix.values())));
                };
                self.open_branch(item);
            }
            let Some(node) = self.next_child() else {
                return Ok(None);
            };
            let hidden = self.matrix.hidden_count();
            match self.matrix.guess(node) {
                Ok(()) => self.is_fresh = true,
                Err(Starved(item)) => self.note_dead_end(item),
            }
            watch.count_nodes(1);
            if watch.is_due(WORK_A_CHILD + self.matrix.hidden_count() - hidden) {
                watch.look(self.fraction_done())?;
            }
        }
    }

    fn open_branch(&mut self, item: Item) {
        self.branches.push(Branch {
            children: self.matrix.sizes()[item],
            tried: 0,
            node: item.head(),
            mark: self.matrix.mark(),
        });
    }

    /// Goes back to the deepest branch that has a child left, and gives that child's node.
    fn next_child(&mut self) -> Option<Node> {
        loop {
            let branch = self.branches.last_mut()?;
            if branch.tried < branch.children {
                self.matrix.undo_to(&branch.mark);
                branch.tried += 1;
                branch.node = self.matrix.below(branch.node);
                return Some(branch.node);
            }
            self.branches.pop();
        }
    }

    fn note_dead_end(&mut self, starved: Item) {
        self.weights.note_dead_end(starved, self.matrix.forced());
        self.dead_ends += 1;
        if self.dead_ends == DEAD_ENDS_BEFORE_MATCHING && !self.houses_can_be_filled() {
            self.branches.clear();
        }
    }

    #[cold]
    fn houses_can_be_filled(&self) -> bool {
        let mut grid = Puzzle::new(Grid::nine(self.clues)).candidates();
        propagate::reduce_and_match(&mut grid)
    }

    /// The share of the tree that lies before the present child, if siblings have equal shares.
    fn fraction_done(&self) -> f64 {
        let mut done = 0.0;
        for branch in self.branches.iter().rev() {
            done = (f64::from(branch.tried - 1) + done) / f64::from(branch.children);
        }
        done
    }
}
