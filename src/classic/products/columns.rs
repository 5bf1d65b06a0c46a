//! All that one band has to know of the other two.

use crate::classic::lanes::{ALL, Saved, Triads};

/// The row triads that the clues leave, by band, box and line.
pub type Rows = [[[u16; 3]; 3]; 3];

/// The columns of each band.
pub type Leaf = [Columns; 3];

/// Which digits each column of a band's three boxes holds. Two columns of a box imply the third, so
/// that is six sets of nine bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Columns(u64);

impl Columns {
    /// For each band of a position whose stacks have no open digit; `None` if some digit has no
    /// column either.
    #[inline(always)]
    pub fn of_bands(position: &Triads) -> Option<Leaf> {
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

/// The column triads of a grid, by stack, box and line. The tree guesses nowhere else, so with the
/// clues they say all about a part of it.
#[derive(Default)]
pub struct Stacks([[[u16; 3]; 3]; 3]);

impl Stacks {
    pub fn allow_position(&mut self, position: &Saved) {
        for stack in 0..3 {
            for band in 0..3 {
                self.allow(stack, band, position.triads(3 + stack, band));
            }
        }
    }

    pub fn allow_leaf(&mut self, leaf: &Leaf) {
        for stack in 0..3 {
            for (band, columns) in leaf.iter().enumerate() {
                self.allow(stack, band, columns.in_box(stack));
            }
        }
    }

    fn allow(&mut self, stack: usize, band: usize, triads: [u16; 3]) {
        for (own, more) in self.0[stack][band].iter_mut().zip(triads) {
            *own |= more;
        }
    }

    /// Each cell's candidates, as bits, given the `rows`.
    pub fn candidates(&self, rows: &Rows) -> [u16; 81] {
        std::array::from_fn(|cell| {
            let (row, col) = (cell / 9, cell % 9);
            rows[row / 3][col / 3][row % 3] & self.0[col / 3][row / 3][col % 3]
        })
    }
}
