//! The search under one node of a tree, a block of nodes at a time.

use std::sync::Arc;

use super::level::{Level, Untried};
use super::ranking::{BLOCK, GROUP};
use super::residue::Residue;
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::palette::Palette;
use crate::cover::turn::Turn;

/// Ranking a node costs about a unit of work for this many masks.
const MASKS_A_UNIT: usize = 64;

/// Loading this many entries of the matrix is a unit of work.
const ENTRIES_A_UNIT: usize = 1;

/// What a search has met, its root included.
#[derive(Default)]
pub struct Totals {
    pub covers: u64,
    pub nodes: u64,
    pub is_complete: bool,
}

/// The options chosen on the way to a node, and where to put the covers under it.
pub type Listing<'a> = (&'a [usize], &'a mut Covers);

#[derive(Clone)]
pub struct Lanes {
    backend: Backend,
    residue: Residue,
    /// The stack of the search. It is kept between searches, for its memory.
    levels: Vec<Level>,
    untried: Vec<Untried>,
}

impl Lanes {
    /// `problem` has no bounds.
    pub fn new(problem: &Problem, palette: Arc<Palette>, backend: Backend) -> Lanes {
        Lanes {
            backend,
            residue: Residue::new(problem, palette),
            levels: Vec::new(),
            untried: Vec::new(),
        }
    }

    /// Searches under the live node that has these `options` left, for about `max_work` at most.
    pub fn search(
        &mut self,
        problem: &Problem,
        options: &[usize],
        max_work: usize,
        listing: Option<Listing>,
        turn: &mut Turn,
    ) -> Result<Totals, Stopped> {
        self.backend.run(
            #[inline(always)]
            || {
                if !self.residue.load(problem, options) {
                    return Ok(Totals::default());
                }
                turn.spend(self.residue.entries() / ENTRIES_A_UNIT)?;
                self.walk(options, max_work, listing, turn)
            },
        )
    }

    #[inline(always)]
    fn walk(
        &mut self,
        options: &[usize],
        max_work: usize,
        mut listing: Option<Listing>,
        turn: &mut Turn,
    ) -> Result<Totals, Stopped> {
        let (residue, levels, untried) = (&self.residue, &mut self.levels, &mut self.untried);
        if untried.len() <= BLOCK * residue.words {
            untried.resize(BLOCK * residue.words + 1, Untried::default());
        }
        let ranking = residue.masks.len() + 3 * residue.ends.len() + 12 * residue.words + 32;
        let (mut totals, mut path) = (Totals::default(), Vec::new());

        let last_work = turn.spent().saturating_add(max_work);
        let (mut depth, mut nodes) = (0, 1);
        prepare_level(levels, 0, residue.words);
        levels[0].make_root(residue);
        loop {
            let block = &mut levels[depth];
            let covers = block.open[..nodes]
                .iter()
                .filter(|&&open| open == 0)
                .count();
            let items = block.choose(self.backend, residue, nodes);
            block.spread(residue, &items[..nodes], untried);
            totals.nodes += nodes as u64;
            totals.covers += covers as u64;
            if let (1.., Some((chosen, covers))) = (covers, &mut listing) {
                for node in (0..nodes).filter(|&node| levels[depth].open[node] == 0) {
                    trace_back(options, &levels[..=depth], node, &mut path);
                    covers.push(chosen, &path);
                }
            }
            turn.spend(nodes.next_multiple_of(GROUP) * ranking / MASKS_A_UNIT / 2)?;

            let parent = levels[..=depth].iter().rposition(Level::has_moves);
            let Some(parent) = parent.filter(|_| turn.spent() < last_work) else {
                totals.is_complete = parent.is_none();
                return Ok(totals);
            };
            depth = parent + 1;
            prepare_level(levels, depth, residue.words);
            let (above, below) = levels.split_at_mut(depth);
            nodes = below[0].make(residue, &mut above[parent]);
            turn.count_nodes(nodes as u64);
        }
    }
}

/// Sees to it that there is a level at `depth`, with room for `words`.
#[inline(always)]
fn prepare_level(levels: &mut Vec<Level>, depth: usize, words: usize) {
    if depth == levels.len() {
        levels.push(Level::new());
    }
    levels[depth].make_room(words);
}

/// Makes `path` the options that lead from the root to `node` of the last level.
#[inline(always)]
fn trace_back(options: &[usize], levels: &[Level], mut node: usize, path: &mut Vec<usize>) {
    path.clear();
    for level in levels[1..].iter().rev() {
        let step = level.made_by[node];
        path.push(options[usize::from(step.option)]);
        node = step.parent.into();
    }
}
