//! Digits that break a rule outright.

use std::fmt;

use super::layout::Layout;
use super::{Cell, Digit, DigitSet, Grid, House, Rule};
use crate::base::words;

/// Clues that contradict each other. It prints as `two 1s in row 1: r1c1 and r1c2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    cause: Cause,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Repeated(Digit, House),
    Move(Digit, Rule),
    Consecutive,
    Sum(House, u32),
}

impl Clash {
    /// The cells of the clues, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn all(layout: &Layout, grid: &Grid) -> Vec<Clash> {
        let mut clashes: Vec<Clash> = Vec::new();
        let mut add = |cause: Cause, cells: &[usize], digits: DigitSet| {
            let holders = cells
                .iter()
                .filter(|&&cell| grid.at(cell).is_some_and(|digit| digits.contains(digit)));
            let cells: Vec<Cell> = holders.map(|&cell| Cell::at(cell, layout.size)).collect();
            // Neighbours that share a line and a box are one mistake, not two.
            if clashes.iter().all(|earlier| earlier.cells != cells) {
                clashes.push(Clash { cause, cells });
            }
        };
        let digits_in = |cells: &[usize]| {
            cells
                .iter()
                .filter_map(|&cell| grid.at(cell))
                .collect::<DigitSet>()
        };
        for (house, cells) in layout.houses.iter().chain(&layout.groups) {
            let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for digit in cells.iter().filter_map(|&cell| grid.at(cell)) {
                repeated |= seen & digit;
                seen |= digit;
            }
            repeated
                .iter()
                .for_each(|digit| add(Cause::Repeated(digit, *house), cells, digit.into()));
        }
        for (rule, pair) in &layout.moves {
            if let Some(digit) = grid
                .at(pair[0])
                .filter(|&digit| grid.at(pair[1]) == Some(digit))
            {
                add(Cause::Move(digit, *rule), pair, digit.into());
            }
        }
        for pair in &layout.neighbours {
            if grid
                .at(pair[0])
                .zip(grid.at(pair[1]))
                .is_some_and(|(a, b)| a.get().abs_diff(b.get()) == 1)
            {
                add(Cause::Consecutive, pair, digits_in(pair));
            }
        }
        for sum in &layout.sums {
            let given = digits_in(&sum.cells);
            if sum
                .combinations
                .iter()
                .all(|&combination| !(given - combination).is_empty())
            {
                add(Cause::Sum(sum.name, sum.total), &sum.cells, given);
            }
        }
        clashes
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, cells) = (words::number(self.cells.len()), words::and(&self.cells));
        match self.cause {
            Cause::Repeated(digit, house) => write!(f, "{count} {digit}s in {house}: {cells}"),
            Cause::Move(digit, Rule::AntiKing) => {
                write!(f, "two {digit}s a king's move apart: {cells}")
            }
            Cause::Move(digit, _) => write!(f, "two {digit}s a knight's move apart: {cells}"),
            Cause::Consecutive => write!(f, "consecutive digits side by side: {cells}"),
            Cause::Sum(cage, total) => write!(f, "{cage} cannot add up to {total} with {cells}"),
        }
    }
}
