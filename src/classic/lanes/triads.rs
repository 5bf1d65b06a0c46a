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

/// All nine digits.
pub const ALL: u16 = 0x1ff;

/// The lane of each box, in reading order.
pub const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// For each plane, the other two of its direction.
const BESIDE: [[usize; 2]; 6] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4]];

/// One puzzle's position, by plane and lane.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Triads(pub [[u16; 16]; 6]);

impl Triads {
    /// A clue takes its digit from the other two triads of its box, both ways.
    #[inline(always)]
    pub fn from_clues(clues: &[u8; 81]) -> Triads {
        // A 64-bit word holds the three boxes of a band. Indexing by any byte spares a bounds
        // check.
        const BIT: [[u64; 256]; 3] = {
            let mut bits = [[0; 256]; 3];
            let mut i = 0;
            while i < 27 {
                bits[i / 9][i % 9 + 1] = 1 << (16 * (i / 9) + i % 9);
                i += 1;
            }
            bits
        };
        const ALL_IN_BAND: u64 = ALL as u64 * 0x0001_0001_0001;
        let mut planes = [[0; 16]; 6];
        for band in 0..3 {
            let mut given = [0; 6];
            for row in 0..3 {
                for col in 0..3 {
                    let bit = |stack: usize| {
                        BIT[stack][usize::from(clues[27 * band + 9 * row + 3 * stack + col])]
                    };
                    let bits = bit(0) | bit(1) | bit(2);
                    given[row] |= bits;
                    given[3 + col] |= bits;
                }
            }
            for (plane, [one, other]) in BESIDE.into_iter().enumerate() {
                let possible = ALL_IN_BAND ^ (given[one] | given[other]);
                for stack in 0..4 {
                    planes[plane][4 * band + stack] = (possible >> (16 * stack)) as u16;
                }
            }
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

    /// The digits of a solved position.
    #[inline(always)]
    pub fn digits(&self) -> [u8; 81] {
        const DIGIT: [u8; 512] = {
            let mut digits = [0; 512];
            let mut index = 0;
            while index < 9 {
                digits[1 << index] = index as u8 + 1;
                index += 1;
            }
            digits
        };
        let mut digits = [0; 81];
        for (i, lane) in BOX_LANES.into_iter().enumerate() {
            for row in 0..3 {
                for col in 0..3 {
                    let bit = self.0[row][lane] & self.0[3 + col][lane] & ALL;
                    digits[27 * (i / 3) + 9 * row + 3 * (i % 3) + col] = DIGIT[usize::from(bit)];
                }
            }
        }
        digits
    }
}
