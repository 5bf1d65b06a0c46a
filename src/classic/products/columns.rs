//! All that one band has to know of the other two.

use crate::classic::lanes::{ALL, Triads};

/// Which digits each column of a band's three boxes holds. Two columns of a box imply the third, so
/// that is six sets of nine bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Columns(u64);

impl Columns {
    /// For each band of a position whose stacks have no open digit; `None` if some digit has no
    /// column either.
    #[inline(always)]
    pub fn of_bands(position: &Triads) -> Option<[Columns; 3]> {
        let (mut bands, mut housed) = ([0; 3], ALL);
        for stack in 0..3 {
            for (band, [left, middle, right]) in bands.iter_mut().zip(position.chute(3 + stack)) {
                *band |= (u64::from(left) | u64::from(middle) << 9) << (18 * stack);
                housed &= left | middle | right;
            }
        }
        (housed == ALL).then_some(bands.map(Columns))
    }

    /// The column triads of the box in `stack`.
    #[inline(always)]
    pub fn in_box(self, stack: usize) -> [u16; 3] {
        let pair = self.0 >> (18 * stack);
        let (left, middle) = (pair as u16 & ALL, (pair >> 9) as u16 & ALL);
        [left, middle, ALL ^ left ^ middle]
    }
}
