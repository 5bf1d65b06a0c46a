//! The search under one node of dancing links, a block of nodes at a time.

use super::level::{Level, Untried};
use super::ranking::BLOCK;
use super::residue::{MAX_OPTIONS, Residue};
use super::words::ITEM_BITS;
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::cover::Problem;
use crate::cover::links::Links;
use crate::cover::tree::Tree;

/// Ranking a node costs about a unit of work for this many masks.
const MASKS_A_UNIT: usize = 64;

/// The work of loading an option into the bitsets. Where subtrees are tiny, that is most of it.
const WORK_AN_OPTION: usize = 4;

/// What a search has met, its root included.
#[derive(Default)]
pub struct Totals {
    pub covers: u64,
    pub nodes: u64,
}

pub struct Bitsets<'a> {
    problem: &'a Problem,
    backend: Backend,
    residue: Residue,
    /// The stack of the search. It is kept between searches, for its memory.
    levels: Vec<Level>,
    untried: Vec<Untried>,
}

impl<'a> Bitsets<'a> {
    /// `problem` has no bounds.
    pub fn new(problem: &'a Problem, backend: Backend) -> Bitsets<'a> {
        Bitsets {
            problem,
            backend,
            residue: Residue::new(problem),
            levels: Vec::new(),
            untried: Vec::new(),
        }
    }

    /// Whether what is left at this node is small enough.
    pub fn can_take(links: &Links) -> bool {
        links.live_count() <= MAX_OPTIONS && links.open_items().count_ones(..) < 1 << ITEM_BITS
    }

    /// Counts under the node at which `tree` stands, until `wanted` covers or more are found.
    pub fn count(
        &mut self,
        tree: &Tree,
        wanted: u64,
        watch: &mut Watch,
    ) -> (Totals, Result<(), Stopped>) {
        let mut totals = Totals::default();
        let outcome = self.backend.run(
            #[inline(always)]
            || self.search(tree, &mut totals, watch, |_, _, _, found| found < wanted),
        );
        (totals, outcome)
    }

    /// Shows `visitor` each cover under the node at which `tree` stands, for as long as it returns
    /// true.
    pub fn visit(
        &mut self,
        tree: &Tree,
        watch: &mut Watch,
        visitor: &mut dyn FnMut(&[usize]) -> bool,
    ) -> Result<(), Stopped> {
        let mut cover = Vec::new();
        let show_covers = |residue: &Residue, levels: &[Level], nodes: usize, _| {
            let block = &levels[levels.len() - 1];
            for node in (0..nodes).filter(|&node| block.open[node] == 0) {
                cover.clear();
                cover.extend_from_slice(tree.links().chosen());
                trace_back(residue, levels, node, &mut cover);
                if !visitor(&cover) {
                    return false;
                }
            }
            true
        };
        self.backend.run(
            #[inline(always)]
            || self.search(tree, &mut Totals::default(), watch, show_covers),
        )
    }

    /// `at_covers` hears of each block that has covers: the levels down to it, its number of nodes,
    /// and the covers found so far. It returns whether to go on.
    #[inline(always)]
    fn search(
        &mut self,
        tree: &Tree,
        totals: &mut Totals,
        watch: &mut Watch,
        mut at_covers: impl FnMut(&Residue, &[Level], usize, u64) -> bool,
    ) -> Result<(), Stopped> {
        self.residue.load(self.problem, tree.links());
        let (residue, levels, untried) = (&self.residue, &mut self.levels, &mut self.untried);
        if untried.len() <= BLOCK * residue.words {
            untried.resize(BLOCK * residue.words + 1, Untried::default());
        }
        // If a look is due, it is taken after the root.
        watch.is_due(WORK_AN_OPTION * residue.options.len());
        let work_a_node = 1 + residue.masks.len() / MASKS_A_UNIT;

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
            if covers > 0 && !at_covers(residue, &levels[..=depth], nodes, totals.covers) {
                return Err(Stopped::Enough);
            }
            if watch.is_due(nodes * work_a_node) {
                watch.look(tree.fraction_done())?;
            }

            let Some(parent) = levels[..=depth].iter().rposition(Level::has_moves) else {
                return Ok(());
            };
            depth = parent + 1;
            prepare_level(levels, depth, residue.words);
            let (above, below) = levels.split_at_mut(depth);
            nodes = below[0].make(residue, &mut above[parent]);
            watch.count_nodes(nodes as u64);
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

/// Adds to `cover` the options that lead from the root to `node` of the last level.
#[inline(always)]
fn trace_back(residue: &Residue, levels: &[Level], mut node: usize, cover: &mut Vec<usize>) {
    for level in levels[1..].iter().rev() {
        let step = level.made_by[node];
        cover.push(residue.options[usize::from(step.option)]);
        node = step.parent.into();
    }
}
