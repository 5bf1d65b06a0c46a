//! Choosing the rows from the top, and keeping the arrangements that tie.

use std::array::from_fn;

/// A row is packed into a number, with its first cell highest, so that rows compare as numbers.
pub const BITS_OF_CELL: usize = 4;

/// A grid of clashing clues can have millions of ties. Going on with this many at a time caps the
/// memory.
const TIES_AT_ONCE: usize = 1 << 15;

/// Room for the ties of a typical puzzle.
const USUAL_TIES: usize = 32;

/// The orders of three things; the first two keep the first in place.
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// A rearrangement and relabelling, as far as the rows so far decide it.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// By stack and place, the column that goes there.
    pub columns: [[u8; 3]; 3],
    /// How many of each stack's first columns have been blank, and so may still change places.
    pub unordered: [u8; 3],
    /// By digit, what it is called now; 0 if it has not appeared.
    pub labels: [u8; 10],
    pub last_label: u8,
    /// A bit for each line that has become a row.
    pub taken: u32,
}

impl Arrangement {
    pub const UNDECIDED: Arrangement = Arrangement {
        columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        unordered: [3; 3],
        labels: [0; 10],
        last_label: 0,
        taken: 0,
    };

    /// A bit for each line that may become the next row.
    fn next_lines(&self) -> u32 {
        const ROWS: u32 = 0x1ff;
        const COLUMNS: u32 = ROWS << 9;
        for chute in 0..6 {
            let lines = 0b111 << (3 * chute);
            let is_begun = self.taken & lines != 0 && self.taken & lines != lines;
            if is_begun {
                return lines & !self.taken;
            }
        }
        match self.taken {
            0 => ROWS | COLUMNS,
            taken if taken & ROWS != 0 => ROWS & !taken,
            taken => COLUMNS & !taken,
        }
    }

    /// The label of `digit`, which is the next free one if the digit is new. A blank stays 0.
    fn label(&mut self, digit: usize) -> u8 {
        // Without a branch, which would be mispredicted half the time.
        let is_new = (digit != 0) & (self.labels[digit] == 0);
        self.last_label += u8::from(is_new);
        self.labels[digit] |= self.last_label * u8::from(is_new);
        self.labels[digit]
    }

    /// Moves those of a stack's unordered columns that are blank in `line` to its front, where they
    /// stay unordered. Returns the orders in which the others can follow.
    fn put_blanks_first(&mut self, stack: usize, line: &[u8; 9]) -> &'static [[usize; 3]] {
        let columns = &mut self.columns[stack];
        let unordered = usize::from(self.unordered[stack]);
        let mut blanks = 0;
        for place in 0..unordered {
            if line[usize::from(columns[place])] == 0 {
                columns.swap(blanks, place);
                blanks += 1;
            }
        }
        self.unordered[stack] = blanks as u8;
        match (blanks, unordered) {
            (0, 3) => &ORDERS,
            (1, 3) => &ORDERS[..2],
            (0, 2) => &[ORDERS[0], ORDERS[2]],
            _ => &ORDERS[..1],
        }
    }
}

pub struct Search {
    /// The grid's rows, and then its columns.
    pub lines: [[u8; 9]; 18],
    /// The smallest rows yet, packed.
    pub best: [u64; 9],
}

impl Search {
    pub fn new(clues: &[u8; 81]) -> Search {
        let line = |line: usize| match line {
            0..9 => from_fn(|col| clues[9 * line + col]),
            _ => from_fn(|row| clues[9 * row + line - 9]),
        };
        Search {
            lines: from_fn(line),
            best: [u64::MAX; 9],
        }
    }

    /// The cells of the smallest grid found.
    pub fn smallest(&self) -> [u8; 81] {
        from_fn(|cell| (self.best[cell / 9] >> (BITS_OF_CELL * (8 - cell % 9)) & 0xf) as u8)
    }

    /// Finds the smallest rows from `row` on, given the arrangements that tie above it.
    pub fn descend(&mut self, above: &[Arrangement], row: usize) {
        if row == 9 {
            return;
        }
        for portion in above.chunks(TIES_AT_ONCE) {
            let mut ties = Vec::with_capacity(USUAL_TIES);
            for arrangement in portion {
                let mut lines = arrangement.next_lines();
                while lines != 0 {
                    let line = lines.trailing_zeros() as usize;
                    lines &= lines - 1;
                    let mut next = *arrangement;
                    next.taken |= 1 << line;
                    self.arrange(next, line, row, 0, 0, &mut ties);
                }
            }
            self.descend(&ties, row + 1);
        }
    }

    /// Notes an arrangement that makes `row` into `cells`, which is no larger than the best.
    pub fn enter(
        &mut self,
        found: Arrangement,
        row: usize,
        cells: u64,
        ties: &mut Vec<Arrangement>,
    ) {
        if cells < self.best[row] {
            self.best[row..].fill(u64::MAX);
            self.best[row] = cells;
            ties.clear();
        }
        ties.push(found);
    }

    /// Tries each worthwhile way to fill the stacks of `row` from `stack` on with `line`. Those
    /// before made `prefix`.
    fn arrange(
        &mut self,
        so_far: Arrangement,
        line: usize,
        row: usize,
        stack: usize,
        prefix: u64,
        ties: &mut Vec<Arrangement>,
    ) {
        if stack == 3 {
            return self.enter(so_far, row, prefix, ties);
        }
        let digits = self.lines[line];
        let digit_in = |column: u8| usize::from(digits[usize::from(column)]);

        // Stacks that have been wholly blank may still change places. One that stays blank is
        // smaller than any other.
        let unordered = so_far.unordered[stack..].iter();
        let mut rivals = stack..stack + unordered.take_while(|&&count| count == 3).count().max(1);
        let is_blank = |&rival: &usize| so_far.columns[rival].map(digit_in) == [0; 3];
        if let Some(blank) = rivals.clone().find(is_blank) {
            rivals = blank..blank + 1;
        }

        for rival in rivals {
            let mut swapped = so_far;
            swapped.columns.swap(stack, rival);
            for order in swapped.put_blanks_first(stack, &digits) {
                let (mut next, mut prefix) = (swapped, prefix);
                next.columns[stack] = order.map(|place| swapped.columns[stack][place]);
                for digit in next.columns[stack].map(digit_in) {
                    prefix = prefix << BITS_OF_CELL | u64::from(next.label(digit));
                }
                if prefix <= self.best[row] >> (3 * BITS_OF_CELL * (2 - stack)) {
                    self.arrange(next, line, row, stack + 1, prefix, ties);
                }
            }
        }
    }
}
