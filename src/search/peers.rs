//! All the pairs of cells that are known to differ.
//!
//! The more there are, the more a solved cell or a locked digit removes, and the tighter are the
//! bounds of a sum.

use crate::board::relation::Pair;
use crate::board::{Cells, Layout};

/// For each cell, its peers. One that is its own peer can hold nothing.
pub fn peers<const W: usize>(layout: &Layout, pairs: &[&Pair]) -> Vec<Cells<W>> {
    let mut peers: Vec<Cells<W>> = (layout.peers.iter())
        .map(|cells| Cells::listed(cells))
        .collect();
    let mut above = vec![Cells::NONE; peers.len()];
    let mut equals = Vec::new();
    for pair in pairs {
        let [a, b] = pair.cells;
        // Whether no digit of `a` goes with any of the digits that `ruled_out` gives for it.
        let never = |ruled_out: fn(u32) -> u32| {
            let mut partners = pair.partners.iter().enumerate();
            partners.all(|(digit, partners)| partners & ruled_out(1 << digit) == 0)
        };
        if never(|digit| digit) {
            join(&mut peers, a, Cells::of(b));
        }
        if never(|digit| digit | (digit - 1)) {
            above[a].insert(b);
        }
        if never(|digit| !(digit - 1)) {
            above[b].insert(a);
        }
        if never(|digit| !digit) {
            equals.push([a, b]);
        }
    }
    // Cells that are far apart on a thermometer differ too.
    close(&mut above);
    for (cell, &above) in above.iter().enumerate() {
        join(&mut peers, cell, above);
    }
    // What differs from a cell differs from its clone.
    while equals.iter().any(|&[a, b]| peers[a] != peers[b]) {
        for &[a, b] in &equals {
            let all = peers[a] | peers[b];
            join(&mut peers, a, all);
            join(&mut peers, b, all);
        }
    }
    peers
}

fn join<const W: usize>(peers: &mut [Cells<W>], cell: usize, others: Cells<W>) {
    for other in (others - peers[cell]).iter() {
        peers[other].insert(cell);
    }
    peers[cell] |= others;
}

/// Warshall's transitive closure.
fn close<const W: usize>(above: &mut [Cells<W>]) {
    for middle in 0..above.len() {
        let higher = above[middle];
        if !higher.is_empty() {
            let lower = above.iter_mut().filter(|cells| cells.contains(middle));
            lower.for_each(|cells| *cells |= higher);
        }
    }
}
