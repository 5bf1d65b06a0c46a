//! The puzzles that are one move away from another.

use std::slice;

use crate::base::random::Random;
use crate::board::{DigitSet, Grid, Puzzle};
use crate::generate::request::Request;
use crate::generate::symmetry::Orbit;

/// An orbit of many cells has too many fillings to try, and gets a sample of this many.
const MAX_FILLINGS: usize = 32;

/// Within an ordinary 9x9 pattern, so many moves are made together, to fill the lanes.
const MOVES_AT_ONCE: usize = 8;

pub struct Moves<'a> {
    /// For each move, the clues that it drops.
    drops: Vec<Vec<usize>>,
    /// How many of those are for any grid. The others drop two clues of a pattern, and are for
    /// proper puzzles, which seldom stay so when just one changes.
    for_any: usize,
    /// Where the new clues may go; `None` if only in the same cells.
    places: Option<&'a [Vec<usize>]>,
    at_once: usize,
}

impl<'a> Moves<'a> {
    pub fn new(request: &Request, orbits: &'a [Vec<usize>]) -> Moves<'a> {
        let Some(pattern) = &request.pattern else {
            return Moves {
                drops: orbits.to_vec(),
                for_any: orbits.len(),
                places: Some(orbits),
                at_once: 1,
            };
        };
        let cells: Vec<usize> = pattern.cells(request.rules.size()).collect();
        let mut moves = Moves {
            drops: cells.iter().map(|&cell| vec![cell]).collect(),
            for_any: cells.len(),
            places: None,
            at_once: 1,
        };
        if request.is_classic() {
            moves.at_once = MOVES_AT_ONCE;
            for (index, &first) in cells.iter().enumerate() {
                let pairs = cells[..index].iter().map(|&second| vec![first, second]);
                moves.drops.extend(pairs);
            }
        }
        moves
    }

    /// The numbers of those that `puzzle` allows, in a random order.
    pub fn from(&self, puzzle: &Puzzle, is_proper: bool, random: &mut Random) -> Vec<usize> {
        let count = if is_proper {
            self.drops.len()
        } else {
            self.for_any
        };
        let has_clue = |&number: &usize| puzzle.clues().at(self.drops[number][0]).is_some();
        let mut numbers: Vec<usize> = (0..count).filter(has_clue).collect();
        random.shuffle(&mut numbers);
        numbers
    }

    /// The neighbours by the last few of the `untried` moves, which it takes off that list.
    pub fn make(
        &self,
        puzzle: &Puzzle,
        untried: &mut Vec<usize>,
        random: &mut Random,
    ) -> Vec<Puzzle> {
        let mut found = Vec::new();
        for number in untried.drain(untried.len().saturating_sub(self.at_once)..) {
            let dropped = &self.drops[number];
            let places = self.places.unwrap_or(slice::from_ref(dropped));
            found.extend(neighbours(puzzle, dropped, places, random));
        }
        found
    }
}

/// `puzzle` without the clues of `dropped`, and with new ones in one of `places` that is then
/// blank. No new clue sees its like.
fn neighbours(
    puzzle: &Puzzle,
    dropped: &Orbit,
    places: &[Vec<usize>],
    random: &mut Random,
) -> Vec<Puzzle> {
    let rules = puzzle.rules();
    let mut rest = puzzle.clues().clone();
    for &cell in dropped {
        rest.put(cell, None);
    }
    let mut neighbours = Vec::new();
    for place in places.iter().filter(|place| rest.at(place[0]).is_none()) {
        let mut fillings: Vec<Grid> = vec![rest.clone()];
        for &cell in place {
            let mut longer = Vec::new();
            for grid in fillings {
                let peers = rules.layout().peers[cell].iter();
                let seen: DigitSet = peers.filter_map(|&peer| grid.at(peer)).collect();
                for digit in rules.digits() - seen {
                    let mut grid = grid.clone();
                    grid.put(cell, Some(digit));
                    longer.push(grid);
                }
            }
            if longer.len() > MAX_FILLINGS {
                random.shuffle(&mut longer);
                longer.truncate(MAX_FILLINGS);
            }
            fillings = longer;
        }
        let new = fillings.into_iter().filter(|grid| grid != puzzle.clues());
        neighbours.extend(new.map(|grid| Puzzle::under(rules.clone(), grid)));
    }
    neighbours
}
