//! One lane's position, set aside.

use super::triads::Triads;

/// A position is 54 triads, by chute, box and line; then its openness, and a word of padding.
pub const WORDS: usize = 56;

/// Where the [openness](super::guess) of the whole grid stands, as of its last sweep.
pub const OPENNESS: usize = 54;

/// The openness of a new position, so that its first sweep counts as a gain.
pub const UNSWEPT: u16 = u16::MAX;

/// Where the first of a box's three triads in a chute stands.
#[inline(always)]
pub const fn first_triad(chute: usize, place: usize) -> usize {
    9 * chute + 3 * place
}

/// Where a cell's row triad and its column triad stand.
#[inline(always)]
pub const fn triads_of(cell: usize) -> (usize, usize) {
    let (row, col) = (cell / 9 % 9, cell % 9);
    (
        first_triad(row / 3, col / 3) + row % 3,
        first_triad(3 + col / 3, row / 3) + col % 3,
    )
}

#[derive(Clone)]
#[repr(align(16))]
pub struct Saved(pub(super) [u16; WORDS]);

impl Saved {
    pub const EMPTY: Saved = Saved([0; WORDS]);

    /// A position that has not been swept, from its triads by chute, box and line.
    #[inline(always)]
    pub fn new(triads: &[[[u16; 3]; 3]; 6]) -> Saved {
        let mut words = [UNSWEPT; WORDS];
        words[..OPENNESS].copy_from_slice(triads.as_flattened().as_flattened());
        Saved(words)
    }

    pub fn of(triads: &Triads) -> Saved {
        Saved::new(&std::array::from_fn(|chute| triads.chute(chute)))
    }

    /// The triads of one box of a chute.
    pub fn triads(&self, chute: usize, place: usize) -> [u16; 3] {
        self.0.as_chunks().0[3 * chute + place]
    }
}
