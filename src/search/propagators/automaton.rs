//! An automaton along a line: a candidate stays if it is on a path from the start to the end.

use super::interface::{Context, Propagator, lock};
use super::lanes::all_if;
use crate::board::{Cells, relation};
use crate::search::state::{DeadEnd, State};

/// States are numbered through all the layers: the start is the first, and the end the last.
struct Edge {
    from: u32,
    to: u32,
    digits: u32,
}

pub struct Automaton<const W: usize> {
    /// Each with its cell.
    layers: Vec<(usize, Vec<Edge>)>,
    states: usize,
    /// The digits that are on every path.
    needed: u32,
    scope: Cells<W>,
    work: usize,
}

impl<const W: usize> Automaton<W> {
    pub fn new(automaton: &relation::Automaton) -> Automaton<W> {
        let mut layers = Vec::new();
        // For each state, the digits that are on every path to it.
        let mut needed = vec![0];
        let mut first = 0;
        for (&cell, edges) in automaton.cells.iter().zip(&automaton.layers) {
            let next = needed.len() as u32;
            let renumber = |edge: &relation::Edge| Edge {
                from: first + edge.from,
                to: next + edge.to,
                digits: edge.digits,
            };
            let edges: Vec<Edge> = edges.iter().map(renumber).collect();
            let last = edges.iter().map(|edge| edge.to).max().unwrap_or(next);
            needed.resize(last as usize + 1, u32::MAX);
            for edge in &edges {
                let forced = edge.digits & all_if(edge.digits.is_power_of_two());
                needed[edge.to as usize] &= needed[edge.from as usize] | forced;
            }
            layers.push((cell, edges));
            first = next;
        }
        Automaton {
            work: layers.iter().map(|(_, edges)| 1 + edges.len() / 2).sum(),
            layers,
            states: needed.len(),
            needed: needed[needed.len() - 1],
            scope: Cells::listed(&automaton.cells),
        }
    }

    pub fn scratch_len(&self) -> usize {
        2 * self.states
    }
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
        // For each state, all ones if there is such a path.
        let paths = &mut context.scratch[..2 * self.states];
        paths.fill(0);
        let (from_start, to_end) = paths.split_at_mut(self.states);
        to_end[self.states - 1] = u32::MAX;
        for (cell, edges) in self.layers.iter().rev() {
            let mask = state.mask(*cell);
            for edge in edges {
                let digits = edge.digits & mask & to_end[edge.to as usize];
                to_end[edge.from as usize] |= all_if(digits != 0);
            }
        }
        from_start[0] = u32::MAX;
        for (cell, edges) in &self.layers {
            let (mask, mut keep) = (state.mask(*cell), 0);
            for edge in edges {
                let digits = edge.digits & mask & from_start[edge.from as usize];
                from_start[edge.to as usize] |= all_if(digits != 0);
                keep |= digits & to_end[edge.to as usize];
            }
            state.narrow(*cell, keep)?;
        }
        lock(self.needed, self.scope, context.peers, state)
    }
}
