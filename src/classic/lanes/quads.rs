//! A frame in an order that makes its lanes quick to save.
//!
//! A lane's words lie a vector apart, so saving it moves them one by one. If many lanes guess at
//! once, it pays to interleave each four vectors first. Then a move takes four words:
//!
//! ```text
//!     a0 a1 a2 a3 a4 a5 a6 a7          a0 b0 c0 d0  a1 b1 c1 d1
//!     b0 b1 b2 b3 b4 b5 b6 b7    =>    a2 b2 c2 d2  a3 b3 c3 d3       and so for each
//!     c0 c1 c2 c3 c4 c5 c6 c7          a4 b4 c4 d4  a5 b5 c5 d5       further eight lanes
//!     d0 d1 d2 d3 d4 d5 d6 d7          a6 b6 c6 d6  a7 b7 c7 d7
//! ```

use super::saved::{Saved, WORDS};
use super::vector::Vector;

/// With fewer lanes than this, too few guess at once for interleaving to pay.
pub const MIN_LANES: usize = 16;

#[repr(align(64))]
pub struct Quads<const N: usize>([[[u16; N]; 4]; WORDS / 4]);

impl<const N: usize> Quads<N> {
    pub const EMPTY: Quads<N> = Quads([[[0; N]; 4]; WORDS / 4]);

    #[inline(always)]
    pub fn fill<V: Vector<N>>(&mut self, frame: &[[u16; N]; WORDS]) {
        for (quads, [a, b, c, d]) in self.0.iter_mut().zip(frame.as_chunks().0) {
            let [ac_low, ac_high] = V::load(a).interleave(V::load(c));
            let [bd_low, bd_high] = V::load(b).interleave(V::load(d));
            let [first, second] = ac_low.interleave(bd_low);
            let [third, fourth] = ac_high.interleave(bd_high);
            *quads = [first.words(), second.words(), third.words(), fourth.words()];
        }
    }

    #[inline(always)]
    pub fn save(&self, lane: usize, saved: &mut Saved) {
        let (vector, quad) = (lane % 8 / 2, lane / 8 * 2 + lane % 2);
        for (words, quads) in saved.0.as_chunks_mut::<4>().0.iter_mut().zip(&self.0) {
            *words = quads[vector].as_chunks().0[quad];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::lanes::portable::Wide;

    #[test]
    fn each_lane_gets_its_own_words() {
        let number = |word: usize, lane: usize| (100 * word + lane) as u16;
        let frame = std::array::from_fn(|word| std::array::from_fn(|lane| number(word, lane)));
        let (mut quads, mut saved) = (Quads::<16>::EMPTY, Saved::EMPTY);
        quads.fill::<Wide>(&frame);
        for lane in 0..16 {
            quads.save(lane, &mut saved);
            assert_eq!(saved.0, std::array::from_fn(|word| number(word, lane)));
        }
    }
}
