//! Taking from a relation's cells the digits that it plainly cannot use.
//!
//! Each function leaves a cell empty if the relation cannot hold, which it is sure to notice
//! once each cell has one digit.

use smallvec::{SmallVec, smallvec};

use crate::board::relation::{Automaton, Pair, Sum, Table};
use crate::board::{DigitSet, MAX_SIZE};

/// The digits of the second cell that go with any of `digits` in the first.
pub fn with_partners(pair: &Pair, digits: DigitSet) -> DigitSet {
    let partners = digits.iter().map(|digit| pair.partners[digit.index()]);
    DigitSet::of_bits(partners.fold(0, |all, some| all | some))
}

pub fn pair(pair: &Pair, sets: &mut [DigitSet]) {
    let [first, second] = pair.cells;
    sets[second] &= with_partners(pair, sets[first]);
    let digits = sets[first].iter();
    let matched = digits.filter(|digit| pair.partners[digit.index()] & sets[second].bits() != 0);
    sets[first] = matched.collect();
}

/// A sum with just two cells in doubt is a relation between those.
pub fn last_two_terms(sum: &Sum, sets: &mut [DigitSet]) {
    let mut lack = sum.total;
    let mut open: SmallVec<[(usize, i64); 2]> = SmallVec::new();
    for (cell, weight) in sum.terms() {
        match sets[cell].single() {
            Some(digit) => lack -= weight * i64::from(digit.get()),
            None if open.len() == 2 => return,
            None => open.push((cell, weight)),
        }
    }
    let [(a, a_weight), (b, b_weight)] = open[..] else {
        return;
    };
    let mut kept = [DigitSet::EMPTY; 2];
    for x in sets[a] {
        let rest = lack - a_weight * i64::from(x.get());
        if let Some(y) = sets[b]
            .iter()
            .find(|y| b_weight * i64::from(y.get()) == rest)
        {
            kept = [kept[0] | x, kept[1] | y];
        }
    }
    [sets[a], sets[b]] = kept;
}

/// Whether each cell has a candidate in `row`, and each digit of the row a place.
pub fn may_hold_row(table: &Table, row: &[u32], sets: &[DigitSet]) -> bool {
    let (mut wanted, mut placed) = (0, 0);
    for (&cell, &digits) in table.cells.iter().zip(row) {
        let fitting = digits & sets[cell].bits();
        if fitting == 0 {
            return false;
        }
        wanted |= digits;
        placed |= fitting;
    }
    wanted == placed
}

/// The table with only the rows that may hold.
pub fn pruned(table: &Table, sets: &[DigitSet]) -> Table {
    let mut left = Table::new(table.cells.clone());
    for row in table.rows().filter(|row| may_hold_row(table, row, sets)) {
        left.add_row(|place| DigitSet::of_bits(row[place]));
    }
    left
}

pub fn table(table: &Table, sets: &mut [DigitSet]) {
    let mut kept = [0; MAX_SIZE];
    for row in table.rows().filter(|row| may_hold_row(table, row, sets)) {
        kept.iter_mut()
            .zip(row)
            .for_each(|(kept, digits)| *kept |= digits);
    }
    for (&cell, digits) in table.cells.iter().zip(kept) {
        sets[cell] &= DigitSet::of_bits(digits);
    }
}

/// Keeps the digits on the paths from the start to the end.
pub fn automaton(automaton: &Automaton, sets: &mut [DigitSet]) {
    // The states of all layers are numbered in a row. A layer has no more than edges lead to it.
    let count = 1 + automaton.layers.iter().map(Vec::len).sum::<usize>();
    let mut reached: SmallVec<[bool; 512]> = smallvec![false; count];
    let mut finishes = reached.clone();
    let mut starts: SmallVec<[usize; 32]> = smallvec![0, 1];
    reached[0] = true;
    for (layer, (&cell, edges)) in automaton.cells.iter().zip(&automaton.layers).enumerate() {
        for edge in edges
            .iter()
            .filter(|edge| edge.digits & sets[cell].bits() != 0)
        {
            reached[starts[layer + 1] + edge.to as usize] |=
                reached[starts[layer] + edge.from as usize];
        }
        starts.push(starts[layer + 1] + edges.len());
    }
    finishes[starts[automaton.cells.len()]..].fill(true);
    for (layer, (&cell, edges)) in automaton
        .cells
        .iter()
        .zip(&automaton.layers)
        .enumerate()
        .rev()
    {
        let mut kept = 0;
        for edge in edges
            .iter()
            .filter(|edge| edge.digits & sets[cell].bits() != 0)
        {
            let (from, to) = (
                starts[layer] + edge.from as usize,
                starts[layer + 1] + edge.to as usize,
            );
            if reached[from] && finishes[to] {
                finishes[from] = true;
                kept |= edge.digits;
            }
        }
        sets[cell] &= DigitSet::of_bits(kept);
    }
}
