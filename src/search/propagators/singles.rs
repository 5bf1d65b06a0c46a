//! Hidden singles: a digit with one place left in a house solves that cell.
//!
//! A digit's places are laid over all the houses at once, a house in each SIMD lane. The loop over
//! them has no branch, so that the compiler vectorises it.

use crate::board::Cells;
use crate::search::state::{State, digits};

/// The houses are repeated to a multiple of this, so that none is left over for a scalar loop.
const LANES: usize = 16;

pub struct HiddenSingles<const W: usize> {
    houses: Vec<Cells<W>>,
    /// For each word of a set of cells, that word of every house.
    words: [Vec<u64>; W],
}

impl<const W: usize> HiddenSingles<W> {
    /// Each of `houses` holds every digit once.
    pub fn new(houses: &[Cells<W>]) -> Self {
        let padded = || {
            houses
                .iter()
                .cycle()
                .take(houses.len().next_multiple_of(LANES))
        };
        HiddenSingles {
            houses: houses.to_vec(),
            words: std::array::from_fn(|word| padded().map(|house| house.words()[word]).collect()),
        }
    }

    /// About what a digit costs, in the units of a [`Watch`](crate::base::limits::Watch).
    #[inline(always)]
    pub fn work(&self) -> usize {
        self.words[0].len() * W / 32
    }

    /// Looks at the digits in `mask`. At a dead end, gives the house at fault.
    #[inline(always)]
    pub fn run(&self, mask: u32, state: &mut State<W>) -> Result<(), Cells<W>> {
        for digit in digits(mask) {
            let places = state.places(digit);
            let Some(singles) = self.singles(places) else {
                return Err(self.house_without(places));
            };
            let mut unsolved = singles & state.open;
            while let Some(cell) = unsolved.pop() {
                let placed = state.narrow(cell, 1 << digit);
                debug_assert!(placed.is_ok(), "the cell is one of the digit's places");
            }
        }
        Ok(())
    }

    /// Those of `places` that are alone in some house; `None` if some house has none.
    #[inline(always)]
    fn singles(&self, places: Cells<W>) -> Option<Cells<W>> {
        let places = places.words();
        let count = self.words[0].len();
        let words = self.words.each_ref().map(|words| &words[..count]);
        let (mut singles, mut empty) = ([0; W], 0);
        #[allow(clippy::needless_range_loop, reason = "it indexes each word's list")]
        for house in 0..count {
            // The words are folded into one, and `several` shows what that would hide.
            let (mut folded, mut several) = (0, 0);
            for word in 0..W {
                let here = places[word] & words[word][house];
                several |= folded & here;
                folded |= here;
            }
            let rest = folded.wrapping_sub(1);
            several |= folded & rest;
            // Only 0 gains its top bit by losing 1.
            empty |= rest & !folded;
            for word in 0..W {
                singles[word] |= if several == 0 { words[word][house] } else { 0 };
            }
        }
        (empty >> 63 == 0).then_some(Cells::of_words(singles) & Cells::of_words(places))
    }

    fn house_without(&self, places: Cells<W>) -> Cells<W> {
        let house = self.houses.iter().find(|house| !house.meets(places));
        house.copied().unwrap_or(Cells::NONE)
    }
}
