//! The clues that stand outside the grid.

use std::iter::successors;

use super::entry::{self, Entry, Place, cell_at, place_of};
use crate::board::constraint::{Direction, Outside, Side};
use crate::board::{Cell, Constraint};

const DIRECTIONS: [Direction; 4] = [
    Direction::DownRight,
    Direction::DownLeft,
    Direction::UpRight,
    Direction::UpLeft,
];

pub fn name_of(direction: Direction) -> &'static str {
    match direction {
        Direction::UpLeft => "UL",
        Direction::UpRight => "UR",
        Direction::DownLeft => "DL",
        Direction::DownRight => "DR",
    }
}

/// Where a clue stands, beside a grid of side `size`.
pub fn place_beside(side: Side, size: usize) -> Place {
    let (row, col) = match side {
        Side::Top(col) => (0, col),
        Side::Bottom(col) => (size + 1, col),
        Side::Left(row) => (row, 0),
        Side::Right(row) => (row, size + 1),
    };
    (row as isize, col as isize)
}

pub fn clue(entry: Entry, with: fn(u32) -> Outside) -> Result<Vec<Constraint>, String> {
    let Some(value) = entry.having(&["cell", "value"])?.number("a whole number")? else {
        return Ok(Vec::new());
    };
    let (size, place @ (row, col)) = (entry.size, entry.place()?);
    let mut sides =
        (1..=size).flat_map(|i| [Side::Top(i), Side::Bottom(i), Side::Left(i), Side::Right(i)]);
    match sides.find(|&side| place_beside(side, size) == place) {
        Some(side) => Ok(vec![Constraint::Outside(with(value), side)]),
        None => Err(format!(
            "R{row}C{col} is not just outside a row or a column of the {size}x{size} grid"
        )),
    }
}

/// Programs differ in whether they write the `cells`, the `direction`, or both.
pub fn little_killer(entry: Entry) -> Result<Vec<Constraint>, String> {
    let known = ["cell", "cells", "direction", "value"];
    let Some(sum) = entry.having(&known)?.number("a sum")? else {
        return Ok(Vec::new());
    };
    let stated = direction(entry)?;
    let (cells, direction) = match (entry::list(entry.fields, "cells")?, stated) {
        ([], None) => return Err("it has neither `cells` nor a `direction`".into()),
        ([], Some(direction)) => (diagonal(entry.place()?, direction, entry.size), direction),
        _ => orient(
            entry.cells("cells")?,
            entry.place().ok(),
            stated,
            entry.size,
        ),
    };
    if cells.is_empty() {
        return Err("it points away from the grid".into());
    }
    Ok(vec![Constraint::LittleKiller(cells, direction, sum)])
}

fn direction(entry: Entry) -> Result<Option<Direction>, String> {
    let Some(name) = entry
        .fields
        .get("direction")
        .filter(|name| !entry::is_unused(name))
    else {
        return Ok(None);
    };
    let is_it = |&direction: &Direction| entry::text(name).eq_ignore_ascii_case(name_of(direction));
    let unknown = || {
        format!(
            "the direction {} is not UL, UR, DL or DR",
            entry::quoted(name)
        )
    };
    DIRECTIONS
        .into_iter()
        .find(is_it)
        .map(Some)
        .ok_or_else(unknown)
}

/// The cells that lie this way from `start`, up to the edge.
fn diagonal(start: Place, direction: Direction, size: usize) -> Vec<Cell> {
    let (down, across) = direction.step();
    let places = successors(Some(start), |(row, col)| Some((row + down, col + across)));
    let inside = |place| cell_at(place).filter(|cell| cell.index_in(size).is_some());
    places.skip(1).map_while(inside).collect()
}

/// The cells are what is added up. The clue's place and direction only tell which end is first.
fn orient(
    mut cells: Vec<Cell>,
    clue: Option<Place>,
    stated: Option<Direction>,
    size: usize,
) -> (Vec<Cell>, Direction) {
    let possible = || {
        DIRECTIONS
            .into_iter()
            .filter(|&way| stated.is_none_or(|stated| stated == way))
    };
    let is_seen = |cells: &[Cell], way: Direction| {
        let ((row, col), (down, across)) = (place_of(cells[0]), way.step());
        diagonal(clue.unwrap_or((row - down, col - across)), way, size) == cells
    };
    // After two turns the cells are as they were written.
    for _ in 0..2 {
        if let Some(way) = possible().find(|&way| is_seen(&cells, way)) {
            return (cells, way);
        }
        cells.reverse();
    }
    (cells, stated.unwrap_or(Direction::DownRight))
}
