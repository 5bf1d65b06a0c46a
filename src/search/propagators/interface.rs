//! What every propagator is, and what they share.

use super::sets::SetsBySum;
use crate::board::Cells;
use crate::search::state::{DeadEnd, State, digits};

pub trait Propagator<const W: usize> {
    /// The cells that it reads.
    fn scope(&self) -> Cells<W>;

    /// About what a run costs, in the units of a [`Watch`](crate::base::limits::Watch).
    fn work(&self) -> usize;

    /// Each solved cell has had its digit taken from its peers, and is no longer open.
    ///
    /// Implementations are `#[inline(always)]`, to be compiled for each SIMD backend.
    fn run(&self, context: &mut Context<W>, state: &mut State<W>) -> Result<(), DeadEnd>;
}

pub struct Context<'a, const W: usize> {
    /// For each cell, all that are known to hold another digit.
    pub peers: &'a [Cells<W>],
    pub sets: &'a SetsBySum,
    /// Room for a run, so that none allocates.
    pub scratch: &'a mut [u32],
}

/// Each digit of `needed` stands somewhere in `cells`, and so in no cell that sees all its places
/// there.
#[inline(always)]
pub fn lock<const W: usize>(
    needed: u32,
    cells: Cells<W>,
    peers: &[Cells<W>],
    state: &mut State<W>,
) -> Result<(), DeadEnd> {
    for digit in digits(needed) {
        let mut places = state.places(digit) & cells;
        let first = places.pop().ok_or(DeadEnd)?;
        if places.is_empty() {
            state.narrow(first, 1 << digit)?;
            continue;
        }
        let mut seen = peers[first];
        while let Some(cell) = places.pop() {
            seen &= peers[cell];
        }
        state.clear(seen, digit)?;
    }
    Ok(())
}
