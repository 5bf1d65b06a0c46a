//! Clues outside the grid.

use super::kind::Kind;
use crate::board::relation::{Lowering, Table, combinations};
use crate::board::{Cell, Digit, DigitSet};

/// A table knows that the digits of a line differ, and so is the stronger. But on a large grid a
/// clue may have more sets of digits than this, and then gets an automaton that only adds up.
const MAX_SETS: usize = 2_000;

/// A clue beside a row or a column, on a grid of side `n`. It looks inward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outside {
    /// The digits between 1 and `n` add up to this.
    Sandwich(u32),
    /// The first X digits add up to this, where X is the first.
    XSum(u32),
    /// This many digits are higher than all before them.
    Skyscraper(u32),
}

/// Where a clue stands. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
    /// To the left of this row.
    Left(usize),
    /// To the right of this row.
    Right(usize),
}

/// The way that a little killer's arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up and to the left.
    UpLeft,
    /// Up and to the right.
    UpRight,
    /// Down and to the left.
    DownLeft,
    /// Down and to the right.
    DownRight,
}

impl Direction {
    /// One step, in rows down and columns across.
    pub(crate) fn step(self) -> (isize, isize) {
        match self {
            Direction::UpLeft => (-1, -1),
            Direction::UpRight => (-1, 1),
            Direction::DownLeft => (1, -1),
            Direction::DownRight => (1, 1),
        }
    }
}

impl Side {
    /// The cells that a clue looks at, nearest first; none if the grid has no such line.
    pub(crate) fn cells(self, size: usize) -> Vec<Cell> {
        let cell = |depth: usize| match self {
            Side::Top(col) => Cell::new(depth, col),
            Side::Bottom(col) => Cell::new(size + 1 - depth, col),
            Side::Left(row) => Cell::new(row, depth),
            Side::Right(row) => Cell::new(row, size + 1 - depth),
        };
        let cells = (1..=size).filter_map(cell);
        cells.filter(|cell| cell.index_in(size).is_some()).collect()
    }
}

impl Outside {
    pub(super) fn kind(self) -> Kind {
        match self {
            Outside::Sandwich(_) => Kind::Sandwich,
            Outside::XSum(_) => Kind::XSum,
            Outside::Skyscraper(_) => Kind::Skyscraper,
        }
    }

    pub(crate) fn value(self) -> u32 {
        let (Outside::Sandwich(value) | Outside::XSum(value) | Outside::Skyscraper(value)) = self;
        value
    }

    /// The clue of a line with these digits, if it has a lowest or a highest.
    pub(crate) fn sandwich_of(digits: &[u32]) -> Option<Outside> {
        let mut pieces = digits.split(|&digit| digit == 1 || digit == digits.len() as u32);
        Some(Outside::Sandwich(pieces.nth(1)?.iter().sum()))
    }

    /// `digits` are those of the line, nearest first.
    pub(super) fn holds(self, digits: &[u32]) -> bool {
        match self {
            Outside::Sandwich(_) => Outside::sandwich_of(digits) == Some(self),
            Outside::XSum(sum) => digits[..digits[0] as usize].iter().sum::<u32>() == sum,
            Outside::Skyscraper(count) => {
                let is_seen = |&i: &usize| digits[..i].iter().all(|&nearer| nearer < digits[i]);
                (0..digits.len()).filter(is_seen).count() == count as usize
            }
        }
    }

    pub(super) fn lower(self, cells: Vec<usize>, out: &mut Lowering) -> Result<(), String> {
        match self {
            Outside::Sandwich(sum) => match sandwich_table(&cells, sum) {
                Some(table) => out.table(table),
                None => sandwich_automaton(cells, sum, out),
            },
            Outside::XSum(sum) => match x_sum_table(&cells, sum) {
                Some(table) => out.table(table),
                None => x_sum_automaton(cells, sum, out),
            },
            Outside::Skyscraper(count) => skyscraper(cells, count, out),
        }
    }
}

/// A row for each filling, at each place.
fn sandwich_table(cells: &[usize], sum: u32) -> Option<Table> {
    let size = cells.len();
    let crust = DigitSet::such_that(size, |digit| digit == 1 || digit as usize == size);
    let inner = DigitSet::up_to(size) - crust;
    let (mut table, mut sets) = (Table::new(cells.to_vec()), 0);
    for length in 0..=size - 2 {
        for filling in combinations(inner, length, sum, MAX_SETS - sets)? {
            sets += 1;
            for start in 0..size - 1 - length {
                let end = start + length + 1;
                table.add_row(|place| match place {
                    _ if place == start || place == end => crust,
                    _ if start < place && place < end => filling,
                    _ => inner - filling,
                });
            }
        }
    }
    Some(table)
}

fn sandwich_automaton(cells: Vec<usize>, sum: u32, out: &mut Lowering) -> Result<(), String> {
    let size = out.size as u32;
    // The state is the number of crusts so far, and what the filling still lacks.
    let step = |&(crusts, lack): &(u32, u32), _, digit: u32| match crusts {
        0 if digit == 1 || digit == size => Some((1, lack)),
        _ if digit == 1 || digit == size => (crusts == 1 && lack == 0).then_some((2, 0)),
        1 => Some((1, lack.checked_sub(digit)?)),
        _ => Some((crusts, lack)),
    };
    out.automaton(cells, (0, sum), step, |&(crusts, _)| crusts == 2)
}

/// A row for each first digit, with each set of those that are added to it.
fn x_sum_table(cells: &[usize], sum: u32) -> Option<Table> {
    let size = cells.len();
    let mut table = Table::new(cells.to_vec());
    for x in 1..=size.min(sum as usize) {
        let first = DigitSet::from(Digit::from_index(x - 1));
        let others = DigitSet::up_to(size) - first;
        let limit = MAX_SETS - table.rows().len();
        for added in combinations(others, x - 1, sum - x as u32, limit)? {
            table.add_row(|place| match place {
                0 => first,
                _ if place < x => added,
                _ => others - added,
            });
        }
    }
    Some(table)
}

fn x_sum_automaton(cells: Vec<usize>, sum: u32, out: &mut Lowering) -> Result<(), String> {
    let size = out.size as u32;
    // The state is the number of digits that are still to be added, and what they must make.
    let step = |&(count, lack): &(u32, u32), place: usize, digit: u32| {
        let count = match (place, count) {
            (0, _) => digit - 1,
            (_, 0) => return Some((0, 0)),
            _ => count - 1,
        };
        let least = count * (count + 1) / 2;
        let possible = least..=least + count * (size - count);
        let lack = lack.checked_sub(digit)?;
        possible.contains(&lack).then_some((count, lack))
    };
    out.automaton(cells, (0, sum), step, |_| true)
}

fn skyscraper(cells: Vec<usize>, count: u32, out: &mut Lowering) -> Result<(), String> {
    let size = out.size as u32;
    // The digits differ, so the tallest is at least as high as the number of those so far.
    let step = |&(tallest, seen): &(u32, u32), place: usize, digit: u32| match digit {
        _ if digit > tallest => Some((digit, seen + 1)),
        _ => (digit < tallest && tallest as usize > place).then_some((tallest, seen)),
    };
    out.automaton(cells, (0, 0), step, |&end| end == (size, count))
}
