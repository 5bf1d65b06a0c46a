//! An automaton along a line: a candidate stays if it is on a path from the start to the end.
//!
//! A pass backwards finds the states that can reach the end, and a pass forwards those of them that
//! the start can reach. States are bits in words, and edges are followed a block at a time, one in
//! each SIMD lane.

use super::interface::{Context, Propagator, lock};
use super::lanes::{LANES, Lanes, all_if};
use crate::board::Cells;
use crate::board::relation::{self, Edge};
use crate::search::state::{DeadEnd, State};

/// Edges that lead from one word of states to another. An edge without digits is padding.
#[derive(Default)]
struct Block {
    from_word: usize,
    to_word: usize,
    from: Lanes,
    to: Lanes,
    digits: Lanes,
}

pub struct Automaton<const W: usize> {
    /// Each with its cell.
    layers: Vec<(usize, Vec<Block>)>,
    /// Words are numbered through all the layers: the start is alone in the first, and the end in
    /// the last.
    words: usize,
    /// The digits that are on every path.
    needed: u32,
    scope: Cells<W>,
    work: usize,
}

impl<const W: usize> Automaton<W> {
    pub fn new(automaton: &relation::Automaton) -> Automaton<W> {
        let mut layers = Vec::new();
        let (mut from_word, mut words) = (0, 1);
        // For each state of the latest layer, the digits that are on every path to it.
        let mut needed = vec![0];
        for (&cell, edges) in automaton.cells.iter().zip(&automaton.layers) {
            let states = 1 + edges.iter().map(|edge| edge.to).max().unwrap_or(0);
            let before = std::mem::replace(&mut needed, vec![u32::MAX; states as usize]);
            for edge in edges {
                let forced = edge.digits & all_if(edge.digits.is_power_of_two());
                needed[edge.to as usize] &= before[edge.from as usize] | forced;
            }
            layers.push((cell, blocks(edges, from_word, words)));
            from_word = words;
            words += states.div_ceil(u32::BITS) as usize;
        }
        Automaton {
            work: layers.iter().map(|(_, blocks)| 1 + blocks.len()).sum(),
            layers,
            words,
            needed: needed[0],
            scope: Cells::listed(&automaton.cells),
        }
    }

    pub fn scratch_len(&self) -> usize {
        2 * self.words
    }
}

/// The edges of a layer whose states start in the words `first_from` and `first_to`.
fn blocks(edges: &[Edge], first_from: usize, first_to: usize) -> Vec<Block> {
    let words = |edge: &Edge| [edge.from, edge.to].map(|state| (state / u32::BITS) as usize);
    let mut edges: Vec<&Edge> = edges.iter().collect();
    edges.sort_by_key(|edge| words(edge));
    let alike = edges.chunk_by(|a, b| words(a) == words(b));
    let block = |edges: &[&Edge]| {
        let [from_word, to_word] = words(edges[0]);
        let mut block = Block {
            from_word: first_from + from_word,
            to_word: first_to + to_word,
            ..Block::default()
        };
        for (i, edge) in edges.iter().enumerate() {
            block.from[i] = 1 << (edge.from % u32::BITS);
            block.to[i] = 1 << (edge.to % u32::BITS);
            block.digits[i] = edge.digits;
        }
        block
    };
    alike
        .flat_map(|edges| edges.chunks(LANES))
        .map(block)
        .collect()
}

impl<const W: usize> Propagator<W> for Automaton<W> {
    fn scope(&self) -> Cells<W> {
        self.scope
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.work
    }

    #[inline(always)]
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd> {
        let paths = &mut context.scratch[..2 * self.words];
        paths.fill(0);
        let (from_start, to_end) = paths.split_at_mut(self.words);
        to_end[self.words - 1] = 1;
        for (cell, blocks) in self.layers.iter().rev() {
            let mask = state.mask(*cell);
            for block in blocks {
                let (targets, mut sources) = (to_end[block.to_word], 0);
                for i in 0..LANES {
                    let is_open = all_if(block.digits[i] & mask != 0);
                    sources |= block.from[i] & is_open & all_if(block.to[i] & targets != 0);
                }
                to_end[block.from_word] |= sources;
            }
        }
        from_start[0] = 1;
        for (cell, blocks) in &self.layers {
            let (mask, mut keep) = (state.mask(*cell), 0);
            for block in blocks {
                let (sources, targets) = (from_start[block.from_word], to_end[block.to_word]);
                let mut reached = 0;
                for i in 0..LANES {
                    let to = block.to[i] & targets & all_if(block.from[i] & sources != 0);
                    reached |= to & all_if(block.digits[i] & mask != 0);
                    keep |= block.digits[i] & all_if(to != 0);
                }
                from_start[block.to_word] |= reached;
            }
            state.narrow(*cell, keep)?;
        }
        lock(self.needed, self.scope, context.peers, state)
    }
}
