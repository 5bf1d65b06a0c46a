//! A short way to write a position: the empty 9x9 grid, less what a few facts take from it.
//!
//! `12r1c45 3r2c2` lists candidates: 1 and 2 in both r1c4 and r1c5, and 3 in r2c2.

use std::collections::BTreeSet;

use crate::base::limits::Limits;
use crate::board::{Candidate, Cell, Digit, DigitSet, Position, Puzzle, Rules};
use crate::logic::board::{Board, SMALL};
use crate::logic::finders::table::finder_of;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Goal, Sink};
use crate::logic::{Step, Technique, wording};

pub type Candidates = BTreeSet<Candidate>;

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    /// These cells have no other candidates.
    Cells(&'static str),
    /// These digits have no other places in their rows.
    Rows(&'static str),
    Columns(&'static str),
    Boxes(&'static str),
}

pub fn candidate(digit: usize, row: usize, col: usize) -> Candidate {
    Candidate {
        cell: Cell::new(row, col).unwrap(),
        digit: Digit::from_index(digit - 1),
    }
}

pub fn candidates(text: &str) -> Candidates {
    let numbers = |part: &str| -> Vec<usize> { part.bytes().map(|b| (b - b'0').into()).collect() };
    let mut all = Candidates::new();
    for term in text.split_whitespace() {
        let parts: Vec<Vec<usize>> = term.split(['r', 'c']).map(numbers).collect();
        for &digit in &parts[0] {
            for &row in &parts[1] {
                all.extend(parts[2].iter().map(|&col| candidate(digit, row, col)));
            }
        }
    }
    all
}

/// Candidates with the same key compete: for a cell, or for a digit's place in a house.
type Key = fn(&Candidate) -> (usize, usize);

/// The candidates that `facts` leave.
pub fn sketch(facts: &[Fact]) -> Candidates {
    let mut left = candidates("123456789r123456789c123456789");
    for fact in facts {
        let (text, key): (_, Key) = match *fact {
            Fact::Cells(text) => (text, |c| (c.cell.row(), c.cell.col())),
            Fact::Rows(text) => (text, |c| (c.digit.index(), c.cell.row())),
            Fact::Columns(text) => (text, |c| (c.digit.index(), c.cell.col())),
            Fact::Boxes(text) => (text, |c| (c.digit.index(), box_of(c.cell))),
        };
        let kept = candidates(text);
        let keys: BTreeSet<_> = kept.iter().map(key).collect();
        left.retain(|candidate| kept.contains(candidate) || !keys.contains(&key(candidate)));
    }
    left
}

fn box_of(cell: Cell) -> usize {
    (cell.row() - 1) / 3 * 3 + (cell.col() - 1) / 3
}

pub fn position(candidates: &Candidates, rules: Rules) -> Position {
    let mut position = Position::from(Puzzle::blank(rules.clone()));
    for cell in rules.cells() {
        let in_cell = candidates.iter().filter(|candidate| candidate.cell == cell);
        let digits: DigitSet = in_cell.map(|candidate| candidate.digit).collect();
        position.note(cell, digits).unwrap();
    }
    position
}

/// The finders are told that there is one solution, so that all of them run.
pub fn board(candidates: &Candidates) -> Board<SMALL> {
    Board::new(&position(candidates, Rules::classic()), true)
}

pub fn steps<const W: usize>(technique: Technique, board: &Board<W>) -> Vec<Step> {
    let mut watch = Limits::new().start();
    let mut sink = Sink::new(Goal::All, &mut watch);
    let _ = finder_of(technique)(board, &mut sink);
    let to_step = |finding| wording::to_step(board, technique, finding);
    sink.findings.iter().map(to_step).collect()
}

/// The rating of the cheapest finding.
pub fn rating(technique: Technique, board: &Board<SMALL>) -> Tenths {
    let mut watch = Limits::new().start();
    let mut sink = Sink::new(Goal::Cheapest { free: 0 }, &mut watch);
    let _ = finder_of(technique)(board, &mut sink);
    sink.bound()
}
