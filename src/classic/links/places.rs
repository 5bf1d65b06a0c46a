//! Which options are worth linking: those that *eliminate* and *only choice* leave.
//!
//! These are the strategies of [`propagate`](crate::propagate), on a word of 81 bits for each
//! digit. To link an option and then hide it costs more than to clear its bit.

/// A set of cells: bit `9 * row + column`.
type Cells = u128;

const GRID: Cells = (1 << 81) - 1;

/// Goes by halves, since a machine word is quicker to take apart.
#[inline(always)]
fn for_each_cell(cells: Cells, mut visit: impl FnMut(usize)) {
    for (first, mut half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
        while half != 0 {
            visit(first + half.trailing_zeros() as usize);
            half &= half - 1;
        }
    }
}

/// One kind of house. Each is three groups of three cells, from its first cell:
///
/// ```text
///   a row, steps 1 and 3          a box, 1 and 9      a column, 9 and 27
///
///    0 1 2   3 4 5   6 7 8          0  1  2           0 9 18   27 36 45   54 63 72
///                                   9 10 11
///                                  18 19 20
/// ```
struct Shape {
    steps: [u32; 2],
    /// The house that begins at cell 0. Times a first cell, it is the house that begins there.
    house: Cells,
    first_cells: Cells,
}

const ROWS: Shape = Shape::new([1, 3], [9, 27]);
const COLUMNS: Shape = Shape::new([9, 27], [1, 3]);
const BOXES: Shape = Shape::new([1, 9], [3, 27]);

impl Shape {
    /// From the steps within a house, and those from one house to the next.
    const fn new(steps: [u32; 2], between: [u32; 2]) -> Shape {
        const fn three(step: u32) -> Cells {
            1 | 1 << step | 1 << (2 * step)
        }
        Shape {
            steps,
            house: three(steps[0]) * three(steps[1]),
            first_cells: three(between[0]) * three(between[1]),
        }
    }

    /// All cells of the houses that have two or more of these.
    #[inline(always)]
    fn crowded(&self, cells: Cells) -> Cells {
        // Each round gathers three groups into the first one's bit.
        let (mut once, mut twice) = (cells, 0);
        for step in self.steps {
            let (a, b, c) = (once, once >> step, once >> (2 * step));
            twice |= twice >> step | twice >> (2 * step) | a & b | (a | b) & c;
            once = a | b | c;
        }
        (twice & self.first_cells) * self.house
    }
}

/// By cell: the cells of its three houses.
static SEEN_FROM: [Cells; 81] = {
    let mut seen = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let corner = row / 3 * 27 + column / 3 * 3;
        seen[cell] = ROWS.house << (9 * row) | COLUMNS.house << column | BOXES.house << corner;
        cell += 1;
    }
    seen
};

/// A grid that is partly filled, and where each digit may still go.
pub struct Places {
    /// In reading order, where 0 is a blank.
    pub values: [u8; 81],
    blanks: Cells,
    /// By digit, from 0: the cells that do not see it.
    unseen: [Cells; 9],
}

impl Places {
    /// The clues and every only choice that follows from them; `None` if two clues clash.
    pub fn new(clues: &[u8; 81]) -> Option<Places> {
        let mut places = Places {
            values: [0; 81],
            blanks: GRID,
            unseen: [GRID; 9],
        };
        let given = clues
            .iter()
            .rfold(0, |cells, &clue| cells << 1 | Cells::from(clue != 0));
        let mut clashes = 0;
        for_each_cell(given, |cell| {
            let digit = usize::from(clues[cell] - 1);
            clashes |= 1 << cell & !places.unseen[digit];
            places.fill(cell, digit);
        });
        if clashes != 0 {
            return None;
        }
        while places.fill_only_choices() {}
        Some(places)
    }

    pub fn blank_count(&self) -> usize {
        self.blanks.count_ones() as usize
    }

    /// Shows `visit` each cell and digit that may still go together.
    #[inline(always)]
    pub fn for_each_candidate(&self, mut visit: impl FnMut(usize, usize)) {
        for digit in 0..9 {
            for_each_cell(self.of(digit), |cell| visit(cell, digit));
        }
    }

    #[inline(always)]
    fn of(&self, digit: usize) -> Cells {
        self.unseen[digit] & self.blanks
    }

    #[inline(always)]
    fn fill(&mut self, cell: usize, digit: usize) {
        self.values[cell] = digit as u8 + 1;
        self.blanks &= !(1 << cell);
        self.unseen[digit] &= !SEEN_FROM[cell];
    }

    /// Puts each digit wherever it has one place in a house. Returns whether any did.
    fn fill_only_choices(&mut self) -> bool {
        let before = self.blanks;
        for digit in 0..9 {
            let cells = self.of(digit);
            let mut alone =
                cells & !(ROWS.crowded(cells) & COLUMNS.crowded(cells) & BOXES.crowded(cells));
            while alone != 0 {
                self.fill(alone.trailing_zeros() as usize, digit);
                // If two of them see each other, the second's house is left with no place.
                alone &= self.unseen[digit];
            }
        }
        self.blanks != before
    }
}
