//! A position as 54 sets of digits.
//!
//! A *triad* is the three cells that a box shares with a line. Each box has three along rows and
//! three along columns, and the position keeps the digits that are possible in each. The same triad
//! of all nine boxes makes a *plane*, which has a lane for each box:
//!
//! ```text
//!        the triads of a box                the lanes of a plane
//!
//!            plane 3   4   5                +----+----+----+
//!                +---+---+---+              |  0 |  1 |  2 |  3
//!       plane 0  |   |   |   |              |  4 |  5 |  6 |  7      3, 7 and 11 to 15
//!       plane 1  |   |   |   |              |  8 |  9 | 10 | 11      are padding
//!       plane 2  |   |   |   |              +----+----+----+
//!                +---+---+---+
//! ```
//!
//! A cell's candidates are those that its two triads have in common. That loses nothing: a digit
//! leaves a cell either together with a whole triad, or because another digit has no other place in
//! the box, which the sweep sees afresh.

use super::portable;
use super::vector::BoxVector;

/// All nine digits.
pub const ALL: u16 = 0x1ff;

/// The lane of each box, in reading order.
pub const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// A plane of the empty grid.
const BLANK: [u16; 16] = [
    ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, 0, 0, 0, 0,
];

/// For each plane, the other two of its direction.
const BESIDE: [[usize; 2]; 6] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4]];

/// One puzzle's position, by plane and lane.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Triads(pub [[u16; 16]; 6]);

impl Triads {
    pub fn from_clues(clues: &[u8; 81]) -> Triads {
        Triads::of::<portable::Wide>(clues)
    }

    /// A clue takes its digit from the other two triads of its box, both ways.
    #[inline(always)]
    pub(super) fn of<V: BoxVector>(clues: &[u8; 81]) -> Triads {
        let mut given = [V::splat(0); 6];
        for row in 0..3 {
            // Eight bytes hold all of a row but its first cell, or its last.
            let from = |col: usize| {
                [0, 27, 54].map(|band| std::array::from_fn(|i| clues[band + 9 * row + col + i]))
            };
            let cells = [
                V::clue_bits::<0>(from(0)),
                V::clue_bits::<0>(from(1)),
                V::clue_bits::<1>(from(1)),
            ];
            for col in 0..3 {
                given[row] = given[row] | cells[col];
                given[3 + col] = given[3 + col] | cells[col];
            }
        }
        let mut planes = [[0; 16]; 6];
        for (plane, [one, other]) in BESIDE.into_iter().enumerate() {
            planes[plane] = V::load(&BLANK).without(given[one] | given[other]).words();
        }
        Triads(planes)
    }

    /// Writes a clue into a position made of clues alone, or takes it out again. `digit` is its
    /// bit.
    #[inline(always)]
    pub fn toggle_clue(&mut self, cell: usize, digit: u16) {
        let (lane, row, col) = (cell / 27 % 3 * 4 + cell % 9 / 3, cell / 9 % 3, cell % 3);
        for line in 0..3 {
            self.0[line][lane] ^= if line == row { 0 } else { digit };
            self.0[3 + line][lane] ^= if line == col { 0 } else { digit };
        }
    }

    /// The triads of a band (0 to 2) or a stack (3 to 5), by box and line.
    #[inline(always)]
    pub fn chute(&self, chute: usize) -> [[u16; 3]; 3] {
        let (plane, first, step) = match chute {
            0..3 => (0, 4 * chute, 1),
            _ => (3, chute - 3, 4),
        };
        let mut triads = [[0; 3]; 3];
        for i in 0..9 {
            triads[i / 3][i % 3] = self.0[plane + i % 3][first + step * (i / 3)];
        }
        triads
    }

    /// The digits of a band, with 0 where a cell has not just one candidate.
    #[inline(always)]
    pub fn band_digits(&self, band: usize) -> [u8; 27] {
        const DIGIT: [u8; 512] = {
            let mut digits = [0; 512];
            let mut index = 0;
            while index < 9 {
                digits[1 << index] = index as u8 + 1;
                index += 1;
            }
            digits
        };
        let mut digits = [0; 27];
        for stack in 0..3 {
            let lane = (4 * band + stack) % 16;
            for row in 0..3 {
                for col in 0..3 {
                    let bit = self.0[row][lane] & self.0[3 + col][lane] & ALL;
                    digits[9 * row + 3 * stack + col] = DIGIT[usize::from(bit)];
                }
            }
        }
        digits
    }

    /// The digits of a solved position.
    #[inline(always)]
    pub fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (band, digits) in digits.as_chunks_mut().0.iter_mut().enumerate() {
            *digits = self.band_digits(band);
        }
        digits
    }
}
