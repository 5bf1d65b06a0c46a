//! Grids of digits as rows, and grids of candidates in a frame or in slots.

use std::sync::LazyLock;

use crate::board::{CandidateGrid, Cell, Digit, DigitSet, Grid, Position, Rules};
use crate::format::Symbols;

/// The left, middle and right joints of each rule of a frame.
pub struct Joints {
    pub top: [&'static str; 3],
    pub inner: [&'static str; 3],
    pub bottom: [&'static str; 3],
}

pub fn rows(grid: &Grid, symbols: Symbols) -> String {
    let rows = grid.values().chunks(grid.size());
    rows.map(|row| symbols.join(row) + "\n").collect()
}

/// Given pencil marks as they are; otherwise what a player would pencil in.
pub fn pencilled(position: &Position) -> CandidateGrid {
    let mut grid = position.candidates();
    if !position.puzzle().has_marks() {
        grid.clear_peers(&position.filled());
    }
    grid
}

/// A slot for each digit of each cell of a 9x9 grid.
pub fn sukaku(grid: &CandidateGrid) -> String {
    // Files of these are written by the million, so each set of digits is spelled once.
    static SLOTS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let spell = |set: DigitSet| {
            let digits = Rules::classic().digits().iter();
            let slot = |digit| {
                if set.contains(digit) {
                    Digit::symbol(digit)
                } else {
                    '.'
                }
            };
            digits.map(slot).collect()
        };
        (0..1 << 9).map(DigitSet::of_bits).map(spell).collect()
    });
    let mut slots = String::with_capacity(729);
    for set in grid.sets() {
        slots += &SLOTS[set.bits() as usize][..9];
    }
    slots
}

pub fn candidates(grid: &CandidateGrid) -> String {
    let joints = Joints {
        top: [".", ".", "."],
        inner: [":", "+", ":"],
        bottom: ["'", "'", "'"],
    };
    framed(|cell| grid.get(cell), &joints)
}

/// The groups of a 9x9 grid, aligned in a frame.
pub fn framed(digits: impl Fn(Cell) -> DigitSet, joints: &Joints) -> String {
    let group = |cell| match digits(cell) {
        DigitSet::EMPTY => "()".to_string(),
        digits => digits.to_string(),
    };
    let groups: Vec<String> = Rules::classic().cells().map(group).collect();
    let mut widths = [0; 9];
    for (index, group) in groups.iter().enumerate() {
        widths[index % 9] = group.len().max(widths[index % 9]);
    }
    let rule = |[left, middle, right]: [&str; 3]| {
        // Each group has a space on either side.
        let bar = |stack: &[usize]| "-".repeat(stack.iter().map(|width| width + 2).sum());
        let bars: Vec<String> = widths.chunks(3).map(bar).collect();
        format!("{left}{}{right}\n", bars.join(middle))
    };
    let mut text = rule(joints.top);
    for (row, groups) in groups.chunks(9).enumerate() {
        if row == 3 || row == 6 {
            text += &rule(joints.inner);
        }
        for (col, (group, width)) in groups.iter().zip(widths).enumerate() {
            let wall = if col % 3 == 0 { "|" } else { "" };
            text += &format!("{wall} {group:width$} ");
        }
        text += "|\n";
    }
    text + &rule(joints.bottom)
}
