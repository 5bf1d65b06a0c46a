//! The hot loop of the bitsets: sizing every item in a group of nodes at once.
//!
//! An item's words are folded into one before their bits are counted. That may undercount, but
//! never to zero, so a choice may be second best but a dead end is never mistaken.

use super::residue::{PADDING, Residue};
use super::words::{ITEM_BITS, Word, Words};
#[cfg(target_arch = "x86_64")]
use super::x86::{Eight, Sixteen};
use crate::base::cpu::{Backend, Kind};

/// The nodes of a block: as many as a byte can number.
pub const BLOCK: usize = 256;

/// The nodes of a group: enough that a mispredicted end of an item counts for little.
pub const GROUP: usize = 64;

/// One word of the live options of each node in a block. It is aligned so that no vector's load
/// straddles cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct LiveRow {
    pub nodes: [Word; BLOCK],
    padding: [Word; PADDING],
}

impl LiveRow {
    pub const EMPTY: LiveRow = LiveRow {
        nodes: [0; BLOCK],
        padding: [0; PADDING],
    };
}

/// What ranking says of each node of a group.
pub struct Ranks {
    /// The least key: see [`ITEM_BITS`].
    pub best: [Word; GROUP],
    /// How many items have an option.
    pub with_options: [Word; GROUP],
}

#[inline(always)]
pub fn rank(backend: Backend, residue: &Residue, live: &[LiveRow], group: usize) -> Ranks {
    match backend.0 {
        #[cfg(target_arch = "x86_64")]
        Kind::Avx512(cpu) => rank_with::<Sixteen, 16, 4>(cpu, residue, live, group),
        #[cfg(target_arch = "x86_64")]
        Kind::Avx2(cpu) => rank_with::<Eight, 8, 8>(cpu, residue, live, group),
        Kind::Portable => rank_with::<[Word; 4], 4, 16>((), residue, live, group),
    }
}

/// A group is `VECTORS` vectors of `N` nodes.
#[inline(always)]
fn rank_with<V: Words<N>, const N: usize, const VECTORS: usize>(
    cpu: V::Cpu,
    residue: &Residue,
    live: &[LiveRow],
    group: usize,
) -> Ranks {
    let mut best = [V::splat(cpu, Word::MAX); VECTORS];
    let mut with_options = [V::splat(cpu, residue.ends.len() as Word); VECTORS];
    let mut start = 0;
    for (item, &end) in residue.ends.iter().enumerate() {
        let mut folded = [V::splat(cpu, 0); VECTORS];
        for &(word, mask) in &residue.masks[start..end] {
            let (groups, _) = live[word].nodes.as_chunks::<GROUP>();
            let (vectors, _) = groups[group].as_chunks::<N>();
            let mask = V::splat(cpu, mask);
            for vector in 0..VECTORS {
                folded[vector] = folded[vector].fold(&vectors[vector], mask);
            }
        }
        start = end;
        let offset = V::splat(cpu, (item as Word).wrapping_sub(1 << ITEM_BITS));
        for vector in 0..VECTORS {
            best[vector] = best[vector].min(folded[vector].key(offset));
            with_options[vector] = with_options[vector].less_zeros_of(folded[vector]);
        }
    }
    let mut ranks = Ranks {
        best: [0; GROUP],
        with_options: [0; GROUP],
    };
    for vector in 0..VECTORS {
        ranks.best.as_chunks_mut().0[vector] = best[vector].words();
        ranks.with_options.as_chunks_mut().0[vector] = with_options[vector].words();
    }
    ranks
}
