//! Algorithm X on bitsets of options, a node in each SIMD lane.
//!
//! A node is its set of live options and its number of open items; nothing is undone. The search
//! takes a block of nodes at a time, in loops whose branches do not depend on the nodes, so the
//! compiler vectorises them and the CPU predicts them:
//!
//! ```text
//! moves --make--> block of nodes --choose--> an item each --spread--> moves of the next level
//! ```

mod ranking;
mod residue;

use ranking::{ITEM_BITS, LANES, Ranks};
use residue::{MAX_OPTIONS, Residue, Word};

use super::links::Links;
use super::tree::Tree;
use super::{Problem, Solver};
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Engine;

/// The nodes of a block, which a byte numbers.
const BLOCK: usize = 256;

type Row = [Word; BLOCK];

/// One word of each node's live options. A vector's load must not straddle cache lines, and the
/// spare line keeps the words of a node out of each other's cache set.
#[derive(Clone)]
#[repr(C, align(64))]
struct LiveRow(Row, [u8; 64]);

/// An option to choose in a node of the level above.
#[derive(Clone, Copy, Default)]
struct Move {
    parent: u8,
    option: u16,
}

/// The options of one word that a node has yet to try.
#[derive(Clone, Copy, Default)]
struct Untried {
    options: Word,
    first: u16,
    parent: u8,
}

/// A block of nodes at one depth.
struct Level {
    /// By word and then by node.
    live: Vec<LiveRow>,
    open: Row,
    /// How each node was reached.
    made_by: [Move; BLOCK],
    /// The children that have not been made.
    moves: Vec<Move>,
}

#[derive(Default)]
pub struct Tally {
    pub covers: u64,
    pub nodes: u64,
}

pub struct Bitsets<'a> {
    problem: &'a Problem,
    backend: Backend,
    residue: Residue,
    levels: Vec<Level>,
    untried: Vec<Untried>,
}

impl<'a> Bitsets<'a> {
    /// `None` if they may not or cannot take this problem.
    pub fn new(problem: &'a Problem, solver: &Solver) -> Option<Bitsets<'a>> {
        let suits = solver.engine == Engine::Auto && !problem.has_bounds();
        let (backend, levels, untried) = (solver.backend, Vec::new(), Vec::new());
        suits.then(|| Bitsets {
            problem,
            backend,
            residue: Residue::new(problem),
            levels,
            untried,
        })
    }

    /// Whether what is left at this node is small enough.
    pub fn can_take(links: &Links) -> bool {
        links.live_count() <= MAX_OPTIONS && links.open_items().count_ones(..) >> ITEM_BITS == 0
    }

    /// Counts under the node at which `tree` stands, until `wanted` covers or more are found.
    pub fn count(
        &mut self,
        tree: &Tree,
        wanted: u64,
        watch: &mut Watch,
    ) -> (Tally, Option<Stopped>) {
        let mut tally = Tally::default();
        let stopped = self.backend.run(
            #[inline(always)]
            || self.search(tree, &mut tally, watch, |_, _, _, found| found < wanted),
        );
        (tally, stopped.err())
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
        let mut show = |residue: &Residue, levels: &[Level], mut node: usize| {
            cover.clear();
            cover.extend_from_slice(tree.links().chosen());
            for level in levels[1..].iter().rev() {
                cover.push(residue.options[usize::from(level.made_by[node].option)]);
                node = level.made_by[node].parent.into();
            }
            visitor(&cover)
        };
        let show_all = |residue: &Residue, levels: &[Level], nodes: usize, _| {
            (0..nodes)
                .filter(|&node| levels[levels.len() - 1].open[node] == 0)
                .all(|node| show(residue, levels, node))
        };
        self.backend.run(
            #[inline(always)]
            || self.search(tree, &mut Tally::default(), watch, show_all),
        )
    }

    /// `at_covers` hears of each block that has covers, with the levels down to it, its length and
    /// the tally of covers.
    #[inline(always)]
    fn search(
        &mut self,
        tree: &Tree,
        tally: &mut Tally,
        watch: &mut Watch,
        mut at_covers: impl FnMut(&Residue, &[Level], usize, u64) -> bool,
    ) -> Result<(), Stopped> {
        self.residue.load(self.problem, tree.links());
        let Bitsets {
            backend,
            residue,
            levels,
            untried,
            ..
        } = self;
        untried.resize(
            untried.len().max(BLOCK * residue.words + 1),
            Untried::default(),
        );
        let (mut depth, mut nodes) = (0, 1);
        let root = level(levels, 0, residue.words);
        root.live.iter_mut().for_each(|row| row.0[0] = Word::MAX);
        root.open[0] = residue.open_items as Word;
        loop {
            let block = &mut levels[depth];
            let covers = block.open[..nodes]
                .iter()
                .filter(|&&open| open == 0)
                .count();
            let items = block.choose(*backend, residue, nodes);
            block.spread(residue, &items[..nodes], untried);
            tally.nodes += nodes as u64;
            tally.covers += covers as u64;
            if covers > 0 && !at_covers(residue, &levels[..=depth], nodes, tally.covers) {
                return Err(Stopped::Enough);
            }
            if watch.is_due(nodes * (1 + residue.masks.len() / 64)) {
                watch.look(tree.fraction_done())?;
            }
            let Some(parent) = levels[..=depth]
                .iter()
                .rposition(|level| !level.moves.is_empty())
            else {
                return Ok(());
            };
            depth = parent + 1;
            level(levels, depth, residue.words);
            let (above, below) = levels.split_at_mut(depth);
            nodes = below[0].make(residue, &mut above[parent]);
        }
    }
}

/// The level at `depth`, with room for `words`.
#[inline(always)]
fn level(levels: &mut Vec<Level>, depth: usize, words: usize) -> &mut Level {
    if depth == levels.len() {
        levels.push(Level {
            live: Vec::new(),
            open: [0; BLOCK],
            made_by: [Move::default(); BLOCK],
            moves: Vec::new(),
        });
    }
    let level = &mut levels[depth];
    if level.live.len() < words {
        level.live.resize(words, LiveRow([0; BLOCK], [0; 64]));
    }
    level
}

/// In place of an item, for a node that has no children.
const LEAF: Word = Word::MAX;

impl Level {
    /// Fills the block from the last moves of `above`, and returns how many nodes it has.
    #[inline(always)]
    fn make(&mut self, residue: &Residue, above: &mut Level) -> usize {
        let rest = above.moves.len().saturating_sub(BLOCK);
        let moves = &above.moves[rest..];
        let nodes = moves.len();
        self.made_by[..nodes].copy_from_slice(moves);
        for ((row, parents), compatible) in self
            .live
            .iter_mut()
            .zip(&above.live)
            .zip(&residue.compatible[..residue.words])
        {
            for (live, step) in row.0.iter_mut().zip(moves) {
                *live = parents.0[usize::from(step.parent)]
                    & compatible[usize::from(step.option) % MAX_OPTIONS];
            }
        }
        for (open, step) in self.open.iter_mut().zip(moves) {
            *open =
                above.open[usize::from(step.parent)] - residue.covered[usize::from(step.option)];
        }
        above.moves.truncate(rest);
        nodes
    }

    /// For each node an item with about the fewest options, or [`LEAF`] at a dead end or a cover. A
    /// covered item has no options, so a node is alive if as many items have some as are open.
    #[inline(always)]
    fn choose(&self, backend: Backend, residue: &Residue, nodes: usize) -> Row {
        let mut items = [LEAF; BLOCK];
        let groups = items
            .as_chunks_mut::<LANES>()
            .0
            .iter_mut()
            .zip(self.open.as_chunks::<LANES>().0);
        for (group, (items, open)) in groups.enumerate().take(nodes.div_ceil(LANES)) {
            let Ranks { best, with_options } = ranking::rank(backend, residue, &self.live, group);
            for lane in 0..LANES {
                let is_branch = (with_options[lane] == open[lane]) & (open[lane] != 0);
                items[lane] = if is_branch {
                    best[lane] % (1 << ITEM_BITS)
                } else {
                    LEAF
                };
            }
        }
        items
    }

    /// Lists a move for each live option of each node's item.
    #[inline(always)]
    fn spread(&mut self, residue: &Residue, items: &[Word], untried: &mut [Untried]) {
        let (mut parents, mut count) = ([(0, 0); BLOCK], 0);
        for (node, &item) in items.iter().enumerate() {
            parents[count % BLOCK] = (node as u8, (item as usize).wrapping_mul(residue.words));
            count += usize::from(item != LEAF);
        }
        let (parents, mut count) = (&parents[..count], 0);
        for (word, row) in self.live[..residue.words].iter().enumerate() {
            for &(parent, holders) in parents {
                let options = row.0[usize::from(parent)] & residue.holders[holders + word];
                untried[count] = Untried {
                    options,
                    first: word as u16 * Word::BITS as u16,
                    parent,
                };
                count += usize::from(options != 0);
            }
        }
        // Each round takes one option from every word that has any left.
        self.moves.clear();
        while count > 0 {
            let round = &mut untried[..std::mem::take(&mut count)];
            self.moves.extend(round.iter().map(|word| Move {
                parent: word.parent,
                option: word.first + word.options.trailing_zeros() as u16,
            }));
            for index in 0..round.len() {
                let word = Untried {
                    options: round[index].options & (round[index].options - 1),
                    ..round[index]
                };
                round[count] = word;
                count += usize::from(word.options != 0);
            }
        }
    }
}
