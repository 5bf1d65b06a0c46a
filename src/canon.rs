//! The smallest of a 9x9 grid's 3,359,232 rearrangements, each relabelled.
//!
//! Rows are chosen from the top, keeping every way that ties for the smallest so far. Columns that
//! have been blank until now stay unordered, as do wholly blank stacks, so a sparse grid keeps few
//! ways.

use crate::board::{Grid, Puzzle};

/// The smallest puzzle, as a line with blanks lowest, that `puzzle` becomes by relabelling, by
/// swapping rows in a band, columns in a stack, bands or stacks, and by transposing. Two puzzles
/// are equivalent just if this is the same.
///
/// The puzzle may have any number of solutions. It gives `None` unless it is an ordinary 9x9
/// without pencil marks.
///
/// ```
/// let [a, b] = [format!("7{}", ".".repeat(80)), format!("{0}4{0}", ".".repeat(40))];
/// assert_eq!(pavane::canonical(&a.parse()?), pavane::canonical(&b.parse()?));
/// # Ok::<(), pavane::format::ReadError>(())
/// ```
pub fn canonical(puzzle: &Puzzle) -> Option<Puzzle> {
    let clues = puzzle.classic_clues()?;
    let line = |line: usize| {
        std::array::from_fn(|i| {
            clues[if line < 9 {
                9 * line + i
            } else {
                9 * i + line - 9
            }]
        })
    };
    let mut search = Search {
        lines: std::array::from_fn(line),
        best: [u64::MAX; 9],
    };
    if search
        .lines
        .iter()
        .all(|line| line.iter().fold(0, |digits, digit| digits | 1 << digit) == 0x3fe)
    {
        search.descend_full();
    } else {
        let columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        search.descend(
            &[Way {
                columns,
                unordered: [3; 3],
                labels: [0; 10],
                last_label: 0,
                taken: 0,
            }],
            0,
        );
    }
    let value = |cell: usize| (search.best[cell / 9] >> (4 * (8 - cell % 9)) & 15) as u8;
    Some(Puzzle::new(Grid::nine(std::array::from_fn(value))))
}

/// A rearrangement, as far as the rows so far decide it.
#[derive(Clone, Copy)]
struct Way {
    /// By stack and place, the column that goes there.
    columns: [[u8; 3]; 3],
    /// How many of each stack's first columns have been blank, and so may still change places.
    unordered: [u8; 3],
    labels: [u8; 10],
    last_label: u8,
    /// A bit for each line that has become a row.
    taken: u32,
}

impl Way {
    /// A bit for each line that may become the next row.
    fn choices(&self) -> u32 {
        const ROWS: u32 = 0x1ff;
        let direction = [(ROWS, ROWS << 9), (ROWS << 9, ROWS)]
            .into_iter()
            .filter(|(_, other)| self.taken & other == 0);
        let begun = (0..6)
            .map(|band| 7 << (3 * band))
            .find(|&band| self.taken & band != 0 && self.taken & band != band);
        begun.unwrap_or(direction.fold(0, |all, (lines, _)| all | lines)) & !self.taken
    }
}

struct Search {
    /// The rows, and then the columns.
    lines: [[u8; 9]; 18],
    /// The smallest rows yet, at four bits a cell.
    best: [u64; 9],
}

/// The orders of three things; the first two keep the first in place.
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

impl Search {
    fn descend(&mut self, ways: &[Way], row: usize) {
        // A grid of clashing clues can have millions of ties, so they go on in portions.
        for portion in ways.chunks(1 << 15).filter(|_| row < 9) {
            let mut ties = Vec::with_capacity(32);
            for way in portion {
                let mut choices = way.choices();
                while choices != 0 {
                    let line = choices.trailing_zeros();
                    choices &= choices - 1;
                    self.arrange(
                        Way {
                            taken: way.taken | 1 << line,
                            ..*way
                        },
                        line as usize,
                        row,
                        0,
                        0,
                        &mut ties,
                    );
                }
            }
            self.descend(&ties, row + 1);
        }
    }

    /// `way` makes `row` no larger than the best.
    fn enter(&mut self, way: Way, row: usize, cells: u64, ties: &mut Vec<Way>) {
        if cells < self.best[row] {
            self.best[row..].fill(u64::MAX);
            self.best[row] = cells;
            ties.clear();
        }
        ties.push(way);
    }

    /// Tries each worthwhile way to fill the stacks of `row` from `stack` on with `line`. Those
    /// before made `start`.
    fn arrange(
        &mut self,
        way: Way,
        line: usize,
        row: usize,
        stack: usize,
        start: u64,
        ties: &mut Vec<Way>,
    ) {
        if stack == 3 {
            return self.enter(way, row, start, ties);
        }
        let values = self.lines[line];
        let value = |column: u8| usize::from(values[usize::from(column)]);
        let end = stack
            + way.unordered[stack..]
                .iter()
                .take_while(|&&count| count == 3)
                .count()
                .max(1);
        let blank = (stack..end).find(|&other| way.columns[other].map(value) == [0; 3]);
        for other in blank.map_or(stack..end, |blank| blank..blank + 1) {
            let mut way = way;
            way.columns.swap(stack, other);
            let (mut columns, unordered, mut blanks) =
                (way.columns[stack], usize::from(way.unordered[stack]), 0);
            for place in 0..unordered {
                if value(columns[place]) == 0 {
                    columns.swap(blanks, place);
                    blanks += 1;
                }
            }
            way.unordered[stack] = blanks as u8;
            let orders: &[[usize; 3]] = match (blanks, unordered) {
                (0, 3) => &ORDERS,
                (1, 3) => &ORDERS[..2],
                (0, 2) => &[ORDERS[0], ORDERS[2]],
                _ => &ORDERS[..1],
            };
            for order in orders {
                let (mut way, mut start) = (way, start);
                way.columns[stack] = order.map(|place| columns[place]);
                for digit in way.columns[stack].map(value) {
                    let is_new = (digit != 0) & (way.labels[digit] == 0);
                    way.last_label += u8::from(is_new);
                    way.labels[digit] |= way.last_label * u8::from(is_new);
                    start = start << 4 | u64::from(way.labels[digit]);
                }
                if start <= self.best[row] >> (12 * (2 - stack)) {
                    self.arrange(way, line, row, stack + 1, start, ties);
                }
            }
        }
    }
}

/// An order of the columns in the making.
#[derive(Clone, Copy, Default)]
struct Seating {
    columns: [Option<u8>; 9],
    places: [Option<u8>; 9],
    /// For each stack of places, the stack of columns that goes there.
    stacks: [Option<u8>; 3],
}

impl Seating {
    fn allows(&self, column: usize, place: usize) -> bool {
        let stack = Some(column as u8 / 3);
        let is_its_stack = self.stacks[place / 3] == stack
            || self.stacks[place / 3].is_none() && !self.stacks.contains(&stack);
        self.columns[place] == Some(column as u8)
            || self.columns[place].is_none() && self.places[column].is_none() && is_its_stack
    }

    fn seat(&mut self, column: usize, place: usize) {
        (self.columns[place], self.places[column]) = (Some(column as u8), Some(place as u8));
        self.stacks[place / 3] = Some(column as u8 / 3);
    }
}

/// In a full grid the first row is 123456789 in every way, so the second orders the columns: each
/// of its cells is the place of the column that has its digit in the first.
impl Search {
    fn descend_full(&mut self) {
        let mut ties = Vec::new();
        self.best[0] = 0x1_2345_6789;
        for (first, second) in
            (0..18).flat_map(|line| [1, 2].map(|step| (line, line / 3 * 3 + (line + step) % 3)))
        {
            let above = self.lines[second].map(|digit| {
                self.lines[first]
                    .iter()
                    .position(|&own| own == digit)
                    .unwrap_or(0)
            });
            self.seat_from(0, Seating::default(), 0, [first, second], &above, &mut ties);
        }
        self.descend(&ties, 2);
    }

    fn seat_from(
        &mut self,
        place: usize,
        seating: Seating,
        start: u64,
        lines: [usize; 2],
        above: &[usize; 9],
        ties: &mut Vec<Way>,
    ) {
        if place == 9 {
            let mut labels = [0; 10];
            (0..9).for_each(|column| {
                labels[usize::from(self.lines[lines[0]][column])] =
                    seating.places[column].unwrap_or(0) + 1
            });
            let columns = [0, 3, 6]
                .map(|stack| [0, 1, 2].map(|place| seating.columns[stack + place].unwrap_or(0)));
            let taken = 1 << lines[0] | 1 << lines[1];
            return self.enter(
                Way {
                    columns,
                    unordered: [0; 3],
                    labels,
                    last_label: 9,
                    taken,
                },
                1,
                start,
                ties,
            );
        }
        let choices = seating.columns[place]
            .map_or(0..9, |column| usize::from(column)..usize::from(column) + 1);
        for column in choices.filter(|&column| seating.allows(column, place)) {
            let (mut seating, source) = (seating, above[column]);
            seating.seat(column, place);
            let earliest = seating.places[source]
                .map(usize::from)
                .or_else(|| (place..9).find(|&place| seating.allows(source, place)));
            let Some(earliest) = earliest else { continue };
            seating.seat(source, earliest);
            let start = start << 4 | (earliest as u64 + 1);
            if start <= self.best[1] >> (4 * (8 - place)) {
                self.seat_from(place + 1, seating, start, lines, above, ties);
            }
        }
    }
}
