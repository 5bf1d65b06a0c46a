//! Thermometers and arrows.
//!
//! A line is a random walk that keeps straight by preference, never turns sharply, and starts where
//! the grid is emptiest. No two lines share a cell or cross. Many walks are tried on the grid as it
//! is; if it suits none, the grid is filled again to suit one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::canvas::Canvas;
use crate::board::constraint::{Arrow, Line};
use crate::board::{Cell, Constraint, RulesBuilder};
use crate::generate::error::GenerateError;

/// A king's moves, clockwise from straight up. The odd ones are diagonal.
const HEADINGS: [(isize, isize); 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];

/// For each line: the walks that are tried on the grid as it is, and then on new grids. A large
/// grid is not filled again, and so gets more of the former.
const WALKS: usize = 256;
const WALKS_ON_LARGE_GRID: usize = 16_384;
const REFILLS: usize = 6;

/// Drawing ends when so many lines have found no place.
const MAX_FAILURES: usize = 8;

/// A line starts at the emptiest of this many free cells.
const STARTS: usize = 3;

pub struct LineKind {
    /// The share of the cells that it covers when it is alone.
    cover: f64,
    /// Its lengths in cells, with the bulb or circle, for a size of grid.
    lengths: fn(usize) -> RangeInclusive<usize>,
    /// One line in so many may take diagonal steps.
    diagonal_one_in: usize,
    holds: fn(&[u32]) -> bool,
    constraint: fn(Vec<Cell>) -> Constraint,
}

pub const THERMOMETERS: LineKind = LineKind {
    cover: 0.5,
    lengths: |size| 3..=(size * 2 / 3 + 1).min(7),
    diagonal_one_in: 3,
    holds: |digits| digits.is_sorted_by(|a, b| a < b),
    constraint: |cells| Constraint::Line(Line::Thermometer, cells),
};

pub const ARROWS: LineKind = LineKind {
    cover: 0.42,
    lengths: |size| 3..=if size < 8 { 3 } else { 4 },
    diagonal_one_in: 2,
    holds: |digits| digits[0] == digits[1..].iter().sum::<u32>(),
    constraint: |cells| Constraint::Arrow(Arrow::new(vec![cells[0]], vec![cells])),
};

/// Draws lines until they cover their `share` of what they would alone. Returns whether there is
/// any.
pub fn draw(canvas: &mut Canvas, kind: &LineKind, share: f64) -> Result<bool, GenerateError> {
    let wanted = (kind.cover * share * (canvas.size * canvas.size) as f64) as usize;
    let lengths = (kind.lengths)(canvas.size);
    let (shortest, mut longest) = lengths.into_inner();
    let (mut covered, mut failures) = (0, 0);
    while covered < wanted && failures < MAX_FAILURES {
        // The longer of two, since long lines are the more telling.
        let mut pick = || shortest + canvas.random.below(longest - shortest + 1);
        let length = pick().max(pick());
        match place(canvas, kind, length)? {
            Some(lines) => {
                for cell in lines.concat() {
                    canvas.is_lined[cell] = true;
                    covered += 1;
                }
            }
            None => {
                failures += 1;
                longest = (length - 1).max(longest - 1).max(shortest);
            }
        }
    }
    Ok(covered > 0)
}

/// Adds a line and its images to the rules, and returns them.
fn place(
    canvas: &mut Canvas,
    kind: &LineKind,
    length: usize,
) -> Result<Option<Vec<Vec<usize>>>, GenerateError> {
    let (walks, mut refills) = match canvas.can_refill() {
        true => (WALKS, REFILLS),
        false => (WALKS_ON_LARGE_GRID, 0),
    };
    let may_slant = canvas.random.below(kind.diagonal_one_in) == 0;
    let mut unsuited = Vec::new();
    for _ in 0..walks {
        let Some(lines) =
            walk(canvas, length, may_slant).and_then(|line| with_images(canvas, &line))
        else {
            continue;
        };
        let holds = |line: &Vec<usize>| {
            let digits: Vec<u32> = line.iter().map(|&cell| canvas.digit(cell)).collect();
            (kind.holds)(&digits)
        };
        if lines.iter().all(holds) {
            canvas.set_rules(rules_with(canvas, kind, &lines));
            return Ok(Some(lines));
        } else if refills > 0 {
            refills -= 1;
            unsuited.push(lines);
        }
    }
    for lines in unsuited {
        if canvas.refill(rules_with(canvas, kind, &lines))? {
            return Ok(Some(lines));
        }
    }
    Ok(None)
}

fn rules_with(canvas: &Canvas, kind: &LineKind, lines: &[Vec<usize>]) -> RulesBuilder {
    let constraints = (lines.iter()).map(|line| (kind.constraint)(canvas.cells(line)));
    canvas.rules_with(constraints)
}

/// `None` if it leaves the grid, or meets a line.
fn walk(canvas: &mut Canvas, length: usize, may_slant: bool) -> Option<Vec<usize>> {
    let mut line = vec![start(canvas)?];
    // Turns are in eighths of a circle.
    let turn = if may_slant { 1 } else { 2 };
    let mut heading = canvas.random.below(HEADINGS.len() / turn) * turn;
    while line.len() < length {
        let next = canvas.step(line[line.len() - 1], HEADINGS[heading])?;
        if canvas.is_lined[next] || line.contains(&next) {
            return None;
        }
        line.push(next);
        heading += [0, 0, 0, turn, HEADINGS.len() - turn][canvas.random.below(5)];
        heading %= HEADINGS.len();
    }
    Some(line)
}

fn start(canvas: &mut Canvas) -> Option<usize> {
    let cells = [(); STARTS].map(|()| canvas.random.below(canvas.is_lined.len()));
    let lined_around = |&cell: &usize| {
        let around = HEADINGS.iter().filter_map(|&step| canvas.step(cell, step));
        around.filter(|&other| canvas.is_lined[other]).count()
    };
    let free = cells.into_iter().filter(|&cell| !canvas.is_lined[cell]);
    free.min_by_key(lined_around)
}

/// `None` if they would overlap, or slip diagonally between two cells that have lines.
fn with_images(canvas: &Canvas, line: &[usize]) -> Option<Vec<Vec<usize>>> {
    let size = canvas.size;
    let lines = canvas.symmetry.images_of(line, size);
    let cells: HashSet<usize> = lines.iter().flatten().copied().collect();
    let is_taken = |cell: usize| canvas.is_lined[cell] || cells.contains(&cell);
    let may_cross = |step: &[usize]| {
        let (from, to) = (step[0], step[1]);
        let corners = [
            from / size * size + to % size,
            to / size * size + from % size,
        ];
        !corners.contains(&from) && corners.into_iter().all(is_taken)
    };
    let is_clear = cells.len() == lines.len() * line.len() && !line.windows(2).any(may_cross);
    is_clear.then_some(lines)
}
