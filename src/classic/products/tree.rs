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

use super::columns::Columns;
use super::jobs::{Crew, SLICE};
use crate::base::limits::{Stopped, Watch};
use crate::classic::lanes::{End, Feed, Saved, Sharing, Sink, Start, Triads};

/// A branch's turn lasts for this many. More would leave lanes idle for longer at the end of a round.
const BACKTRACKS_IN_TURN: u32 = 64;

/// The most branches of a round, for each thread.
const WIDEST_ROUND: usize = 2 * SLICE;

/// Sweeps can take very long to see that a sparse grid is impossible. So a branch is put to the
/// [`Oracle`] if it has found nothing in its turn, and nor did this many of its ancestors in a row.
const MAX_BARREN_TURNS: u8 = 2;

/// The units of work in a guess, with its sweeps.
pub const WORK_OF_GUESS: usize = 6;

/// Tells by a stronger engine whether a position has a solution.
pub type Oracle = fn(&Saved, &mut Watch) -> Result<bool, Stopped>;

/// The columns of each band.
pub type Leaf = [Columns; 3];

#[derive(Clone)]
pub struct Tree {
    /// What is still to come, with the leftmost part last.
    parts: Vec<Part>,
    /// The branches in the next round. It starts small, for callers who want few solutions.
    width: usize,
    fraction_done: f64,
    oracle: Oracle,
}

#[derive(Clone)]
enum Part {
    Leaves(Vec<Leaf>),
    Branch(Branch),
}

#[derive(Clone)]
struct Branch {
    position: Saved,
    /// Its share of the tree, roughly.
    share: f64,
    barren_turns: u8,
}

impl Tree {
    pub fn new(clues: &Triads, oracle: Oracle) -> Tree {
        let root = Branch {
            position: Saved::of(clues),
            share: 1.0,
            barren_turns: MAX_BARREN_TURNS,
        };
        Tree {
            parts: vec![Part::Branch(root)],
            width: 1,
            fraction_done: 0.0,
            oracle,
        }
    }

    pub fn fraction_done(&self) -> f64 {
        self.fraction_done
    }

    /// The next leaves, up to `most`. There are none only at the end.
    pub fn next_leaves(
        &mut self,
        most: usize,
        crew: Crew,
        watch: &mut Watch,
    ) -> Result<Vec<Leaf>, Stopped> {
        let mut ready = Vec::with_capacity(most);
        while ready.len() < most {
            match self.parts.last_mut() {
                Some(Part::Leaves(leaves)) if leaves.is_empty() => drop(self.parts.pop()),
                Some(Part::Leaves(leaves)) => {
                    ready.extend(leaves.drain(..leaves.len().min(most - ready.len())));
                }
                Some(Part::Branch(_)) if ready.is_empty() => self.round(crew, watch)?,
                _ => break,
            }
        }
        Ok(ready)
    }

    fn round(&mut self, crew: Crew, watch: &mut Watch) -> Result<(), Stopped> {
        let (mut start, mut turns) = (self.parts.len(), Vec::new());
        while start > 0 && turns.len() < self.width {
            start -= 1;
            if let Part::Branch(branch) = &self.parts[start] {
                turns.push((branch.position.clone(), Turn::default()));
            }
        }
        self.width = (2 * self.width).min(WIDEST_ROUND * crew.threads);
        crew.search(&mut turns, |slice| Turns(slice.iter_mut()));

        let guesses: usize = turns.iter().map(|(_, turn)| turn.guesses).sum();
        for part in self.parts.split_off(start) {
            if let Part::Branch(branch) = &part
                && let Some((_, turn)) = turns.pop()
            {
                self.replace(branch, turn, watch)?;
            } else {
                self.parts.push(part);
            }
        }
        watch.count_nodes(2 * guesses as u64);
        watch.spend(guesses * WORK_OF_GUESS, self.fraction_done)
    }

    /// Adds the parts that come in place of `branch`.
    fn replace(&mut self, branch: &Branch, turn: Turn, watch: &mut Watch) -> Result<(), Stopped> {
        let (mut untried, mut barren_turns) = (turn.untried, 0);
        if turn.leaves.is_empty() && !untried.is_empty() {
            if branch.barren_turns < MAX_BARREN_TURNS {
                barren_turns = branch.barren_turns + 1;
            } else if !(self.oracle)(&branch.position, watch)? {
                untried.clear();
            }
        }
        let mut share = branch.share;
        for position in untried {
            share /= 2.0;
            self.parts.push(Part::Branch(Branch {
                position,
                share,
                barren_turns,
            }));
        }
        self.fraction_done += share;
        if !turn.leaves.is_empty() {
            self.parts.push(Part::Leaves(turn.leaves));
        }
        Ok(())
    }
}

/// What comes of a branch in one round.
#[derive(Default)]
struct Turn {
    leaves: Vec<Leaf>,
    untried: Vec<Saved>,
    guesses: usize,
}

impl Sink for &mut Turn {
    #[inline(always)]
    fn take(&mut self, position: impl FnOnce() -> Triads) -> bool {
        self.leaves.extend(Columns::of_bands(&position()));
        true
    }

    #[inline(always)]
    fn close(&mut self, backtracks: u32, untried: &[Saved]) {
        self.guesses = backtracks as usize + untried.len() - 1;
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
