//! A finite automaton, unrolled along a line of cells.
//!
//! Each cell has a layer of edges, from the states before it to those after it. The digits obey the
//! rule if they lead from the start to the end. This is "the second digit lies between the other
//! two" on a 4x4 grid:
//!
//! ```text
//!             cell 1        cell 2         cell 3
//!     start ---1----> a ----2----> e ----3,4----> end
//!                       \---3----> f -----4----->
//!           ---2----> b ----3----/
//!           ---3----> c ----2----> g -----1----->
//!           ---4----> d ----2----/
//!                       \---3----> h ----1,2---->
//! ```
//!
//! Invariants: a digit leads from a state along one edge at most; every edge is on a path to the
//! end; no two states of a layer have the same future; and the start and the end are state 0.

use std::collections::HashMap;
use std::hash::Hash;

use crate::board::DigitSet;

/// The most steps, of one state by one digit, that unrolling a puzzle's automata may try. It takes
/// about half a second.
const MAX_STEPS: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// The bits of a [`DigitSet`].
    pub digits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Automaton {
    /// A cell may come twice.
    pub cells: Vec<usize>,
    /// For each cell, in the order of `from`. They are all empty if nothing is accepted.
    pub layers: Vec<Vec<Edge>>,
}

/// How many steps may still be tried.
#[derive(Clone, Copy, Debug)]
pub struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance(MAX_STEPS)
    }
}

impl Allowance {
    pub fn of(steps: usize) -> Allowance {
        Allowance(steps)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), String> {
        let passed = || format!("takes the rules' tables past the limit of {MAX_STEPS} entries");
        self.0 = self.0.checked_sub(steps).ok_or_else(passed)?;
        Ok(())
    }
}

impl Automaton {
    /// `step` takes a state, a place on the line from 0, and a digit. There is at least one cell.
    pub fn unroll<S: Clone + Eq + Hash>(
        cells: Vec<usize>,
        size: usize,
        start: S,
        step: impl Fn(&S, usize, u32) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        allowance: &mut Allowance,
    ) -> Result<Automaton, String> {
        let mut states = vec![start];
        // By layer, state and digit: the next state.
        let mut moves: Vec<Vec<Option<u32>>> = Vec::new();
        for place in 0..cells.len() {
            allowance.spend(states.len() * size)?;
            let (mut numbers, mut reached) = (HashMap::new(), Vec::new());
            let mut number = |state: S| {
                *numbers.entry(state).or_insert_with_key(|state| {
                    reached.push(state.clone());
                    reached.len() as u32 - 1
                })
            };
            let mut layer = Vec::with_capacity(states.len() * size);
            for state in &states {
                layer.extend((1..=size as u32).map(|d| step(state, place, d).map(&mut number)));
            }
            moves.push(layer);
            states = reached;
        }

        let ends = states.iter().map(|state| accepts(state).then_some(0));
        let (mut classes, mut layers) = (ends.collect::<Vec<_>>(), Vec::new());
        for layer in moves.iter().rev() {
            let edges;
            (classes, edges) = merge_states(layer, size, &classes);
            layers.push(edges);
        }
        layers.reverse();
        Ok(Automaton { cells, layers })
    }

    /// The most states that any layer leads to.
    pub fn width(&self) -> usize {
        let edges = self.layers.iter().flatten();
        edges.map(|edge| edge.to as usize + 1).max().unwrap_or(1)
    }

    pub fn admits(&self, sets: &[DigitSet]) -> bool {
        let mut reached = vec![true];
        for (&cell, edges) in self.cells.iter().zip(&self.layers) {
            // Each state has an edge that leads to it.
            let mut next = vec![false; edges.len()];
            for edge in edges {
                let is_open = edge.digits & sets[cell].bits() != 0;
                next[edge.to as usize] |= reached[edge.from as usize] && is_open;
            }
            reached = next;
        }
        reached.contains(&true)
    }
}

/// Gives the states of a layer one number if they have the same future, and none if they have no
/// future. `later` has those numbers for the next layer. Also returns the edges between them.
fn merge_states(
    moves: &[Option<u32>],
    size: usize,
    later: &[Option<u32>],
) -> (Vec<Option<u32>>, Vec<Edge>) {
    let (mut numbers, mut classes, mut edges) = (HashMap::new(), Vec::new(), Vec::new());
    for targets in moves.chunks(size) {
        let mut future: Vec<(u32, u32)> = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            let Some(to) = target.and_then(|target| later[target as usize]) else {
                continue;
            };
            match future.iter_mut().find(|(known, _)| *known == to) {
                Some((_, digits)) => *digits |= 1 << index,
                None => future.push((to, 1 << index)),
            }
        }
        let from = numbers.len() as u32;
        classes.push((!future.is_empty()).then(|| {
            *numbers.entry(future).or_insert_with_key(|future| {
                edges.extend(future.iter().map(|&(to, digits)| Edge { from, to, digits }));
                from
            })
        }));
    }
    (classes, edges)
}
