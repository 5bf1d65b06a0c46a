//! A position as 54 sets of digits, and how to branch on it.
//!
//! A *triad* is the three cells that a box shares with a line. The position keeps the digits
//! possible in each:
//!
//! ```text
//!              plane 3   4   5          A cell's candidates are those that its two triads have in common. That loses
//!                  +---+---+---+        nothing: a digit leaves a cell either together with a whole triad, or because
//!         plane 0  |   |   |   |        another digit has no other place in the box, which the sweep sees afresh.
//!         plane 1  |   |   |   |
//!         plane 2  |   |   |   |        Each plane has a lane for every box: 0 1 2 / 4 5 6 / 8 9 10.
//!                  +---+---+---+        The other seven lanes are padding.
//! ```
//!
//! A *chute* is a band (0 to 2) or a stack (3 to 5): three boxes, with nine triads that run along
//! it.

/// All nine digits.
pub const ALL: u16 = 0x1ff;

/// The lane of each box, in reading order.
pub const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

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
            for (plane, others) in [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4]]
                .into_iter()
                .enumerate()
            {
                let possible =
                    (u64::from(ALL) * 0x0001_0001_0001) ^ (given[others[0]] | given[others[1]]);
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

/// Ranks a chute for branching: the lowest key wins. `count` is the number of digits in its triads,
/// summed, which is 27 once it is settled; the key of a settled chute wraps round to [`SETTLED`] or
/// more.
#[inline(always)]
pub const fn chute_key(chute: usize, count: u16) -> u16 {
    count
        .wrapping_sub(28)
        .wrapping_mul(8)
        .wrapping_add(chute as u16)
}

/// The lowest key of a chute with nothing left to decide.
pub const SETTLED: u16 = chute_key(0, 27);

/// The chute that a key stands for.
#[inline(always)]
pub const fn chute_of(key: u16) -> usize {
    key as usize % 8
}

/// A two-way split: `digit` lies in one triad, or in another of the same box and direction.
pub struct Guess {
    /// The box, as an index into the chute.
    pub place: usize,
    /// The triad, as an index into the box.
    pub line: usize,
    /// The digit, as a bit.
    pub digit: u16,
}

impl Guess {
    /// Picks a digit with as few ways through an unsettled chute as any, given the chute's triads
    /// by box and line.
    ///
    /// A digit crosses a chute as a permutation, so with two ways left, either branch settles it in
    /// all three boxes.
    #[inline(always)]
    pub fn within(chute: [[u16; 3]; 3]) -> Guess {
        let [(open0, wide0), (open1, wide1), (open2, wide2)] =
            chute.map(|[a, b, c]| (a & b | c & (a | b), a & b & c));
        let open = open0 | open1 | open2;
        let two_ways = open & !(wide0 | wide1 | wide2);
        let up_to_three_ways = open & !(wide0 & wide1 | wide2 & (wide0 | wide1));
        let first_of =
            |best: u16, next: u16| std::hint::select_unpredictable(best != 0, best, next);
        let digits = first_of(two_ways, first_of(up_to_three_ways, open));
        let digit = digits & digits.wrapping_neg();
        // The first box where it has two triads; failing that it has three in all of them.
        let index_of = |in_first: u16, in_second: u16| {
            let (past_first, past_second) = (in_first & digit == 0, in_second & digit == 0);
            usize::from(past_first) + usize::from(past_first & past_second)
        };
        let place = index_of(open0 & !wide0, open1 & !wide1);
        Guess {
            place,
            line: index_of(chute[place][0], chute[place][1]),
            digit,
        }
    }
}
