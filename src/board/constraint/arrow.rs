//! Arrows, with a circle or a pill.

use super::filled::Filled;
use crate::board::Cell;
use crate::board::relation::Lowering;

/// No line could reach a number with more places.
pub(super) const MAX_PILL: usize = 4;

/// A circle or a pill, and lines that each add up to the number in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrow {
    pill: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
}

impl Arrow {
    /// The digits in `pill` spell a number in decimal; a circle is a pill of one cell. Each line
    /// begins at the cell that it is drawn from, which does not count towards its sum.
    pub fn new(pill: Vec<Cell>, lines: Vec<Vec<Cell>>) -> Arrow {
        Arrow { pill, lines }
    }

    /// The cells that spell the number, in its order.
    pub fn pill(&self) -> &[Cell] {
        &self.pill
    }

    /// The lines, each with the cell that it is drawn from.
    pub fn lines(&self) -> &[Vec<Cell>] {
        &self.lines
    }

    pub(super) fn holds(&self, grid: Filled) -> bool {
        let spelled: String = grid.digits(&self.pill).iter().map(u32::to_string).collect();
        let mut lines = self.lines.iter();
        lines.all(|line| grid.sum(&line[1..]).to_string() == spelled)
    }

    pub(super) fn lower(&self, out: &mut Lowering) -> Result<(), String> {
        let pill = out.regions.indices(&self.pill);
        for line in &self.lines {
            let line = out.regions.indices(&line[1..]);
            if pill.len() > 1 && out.size > 9 {
                long_digits(&pill, &line, out)?;
                continue;
            }
            let places = pill.iter().rev().zip(0..);
            let number = places.map(|(&cell, place)| (cell, -10_i64.pow(place)));
            out.sum(
                line.iter().map(|&cell| (cell, 1)).chain(number).collect(),
                0,
            );
        }
        Ok(())
    }
}

/// A digit from 10 up takes two decimal places, so a pill is no weighted sum. The automaton spells
/// the number, and then counts it down to nothing.
fn long_digits(pill: &[usize], line: &[usize], out: &mut Lowering) -> Result<(), String> {
    let most = (line.len() * out.size) as u32;
    let step = |&number: &u32, place: usize, digit: u32| {
        if place < pill.len() {
            let shift = if digit < 10 { 10 } else { 100 };
            Some(number * shift + digit).filter(|&number| number <= most)
        } else {
            number.checked_sub(digit)
        }
    };
    out.automaton([pill, line].concat(), 0, step, |&left| left == 0)
}
