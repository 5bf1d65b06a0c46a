//! A block of nodes at one depth: making them, choosing their items, and listing their children.
//!
//! Lists are filtered without a branch here: each entry is written, and the length grows only if it
//! is wanted.

use super::ranking::{self, BLOCK, GROUP, LiveRow, Ranks};
use super::residue::{MAX_OPTIONS, Residue};
use super::words::{ITEM_BITS, Word};
use crate::base::cpu::Backend;

/// In place of an item, for a node that has no children.
const LEAF: Word = Word::MAX;

/// An option to choose in a node of the level above.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub parent: u8,
    pub option: u16,
}

/// The options of one word that a node has yet to try.
#[derive(Clone, Copy, Default)]
pub struct Untried {
    options: Word,
    /// The option of the word's lowest bit.
    first: u16,
    parent: u8,
}

#[derive(Clone)]
pub struct Level {
    /// By word and then by node.
    live: Vec<LiveRow>,
    /// Each node's number of open items. A cover has none.
    pub open: [Word; BLOCK],
    /// How each node was reached.
    pub made_by: [Move; BLOCK],
    /// The children that have not been made.
    moves: Vec<Move>,
}

impl Level {
    pub fn new() -> Level {
        Level {
            live: Vec::new(),
            open: [0; BLOCK],
            made_by: [Move::default(); BLOCK],
            moves: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn make_room(&mut self, words: usize) {
        if self.live.len() < words {
            self.live.resize(words, LiveRow::EMPTY);
        }
    }

    #[inline(always)]
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Makes node 0 the one in which all of `residue` is left.
    #[inline(always)]
    pub fn make_root(&mut self, residue: &Residue) {
        for row in &mut self.live {
            row.nodes[0] = Word::MAX;
        }
        self.open[0] = residue.open_items as Word;
    }

    /// Fills the block from the last moves of `above`, and returns how many nodes it has.
    #[inline(always)]
    pub fn make(&mut self, residue: &Residue, above: &mut Level) -> usize {
        let rest = above.moves.len().saturating_sub(BLOCK);
        let moves = &above.moves[rest..];
        let nodes = moves.len();
        self.made_by[..nodes].copy_from_slice(moves);
        let rows = self.live.iter_mut().zip(&above.live);
        for ((row, parents), compatible) in rows.zip(&residue.compatible[..residue.words]) {
            for (live, step) in row.nodes.iter_mut().zip(moves) {
                // The remainder changes nothing, but spares a bounds check.
                let option = usize::from(step.option) % MAX_OPTIONS;
                *live = parents.nodes[usize::from(step.parent)] & compatible[option];
            }
        }
        for (open, step) in self.open.iter_mut().zip(moves) {
            let covered = residue.covered[usize::from(step.option)];
            *open = above.open[usize::from(step.parent)] - covered;
        }
        above.moves.truncate(rest);
        nodes
    }

    /// For each node an item with about the fewest options, or [`LEAF`] at a dead end or a cover. A
    /// covered item has no options, so a node is alive if as many items have some as are open.
    #[inline(always)]
    pub fn choose(&self, backend: Backend, residue: &Residue, nodes: usize) -> [Word; BLOCK] {
        let mut items = [LEAF; BLOCK];
        let (item_groups, _) = items.as_chunks_mut::<GROUP>();
        let (open_groups, _) = self.open.as_chunks::<GROUP>();
        let groups = item_groups.iter_mut().zip(open_groups);
        for (group, (items, open)) in groups.enumerate().take(nodes.div_ceil(GROUP)) {
            let Ranks { best, with_options } = ranking::rank(backend, residue, &self.live, group);
            for lane in 0..GROUP {
                let is_branch = (with_options[lane] == open[lane]) & (open[lane] != 0);
                let item = best[lane] % (1 << ITEM_BITS);
                items[lane] = if is_branch { item } else { LEAF };
            }
        }
        items
    }

    /// Lists a move for each live option of each node's item. `untried` is scratch space, with room
    /// for every word of the block and one more.
    #[inline(always)]
    pub fn spread(&mut self, residue: &Residue, items: &[Word], untried: &mut [Untried]) {
        let mut count = self.find_untried(residue, items, untried);
        // Each round takes one option from every word that has any left.
        self.moves.clear();
        while count > 0 {
            let round = &mut untried[..count];
            self.moves.extend(round.iter().map(|word| Move {
                parent: word.parent,
                option: word.first + word.options.trailing_zeros() as u16,
            }));
            count = 0;
            for index in 0..round.len() {
                let mut word = round[index];
                word.options &= word.options - 1;
                round[count] = word;
                count += usize::from(word.options != 0);
            }
        }
    }

    /// Lists the words in which a node's item has live options, and returns their number.
    #[inline(always)]
    fn find_untried(&self, residue: &Residue, items: &[Word], untried: &mut [Untried]) -> usize {
        // The nodes that branch, each with the start of its item's holders.
        let mut parents = [(0, 0); BLOCK];
        let mut branching = 0;
        for (node, &item) in items.iter().enumerate() {
            let holders = (item as usize).wrapping_mul(residue.words);
            parents[branching % BLOCK] = (node as u8, holders);
            branching += usize::from(item != LEAF);
        }
        let parents = &parents[..branching];

        let mut count = 0;
        for (word, row) in self.live[..residue.words].iter().enumerate() {
            for &(parent, holders) in parents {
                let options = row.nodes[usize::from(parent)] & residue.holders[holders + word];
                untried[count] = Untried {
                    options,
                    first: word as u16 * Word::BITS as u16,
                    parent,
                };
                count += usize::from(options != 0);
            }
        }
        count
    }
}
