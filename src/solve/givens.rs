//! The things that a setter gives, and could take away again.

use std::fmt;

use crate::board::{Candidate, CandidateGrid, Cell, Constraint, Puzzle};

/// One thing that a puzzle gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Given {
    /// The clue or the pencil marks of the cell with this index.
    Cell(usize),
    /// The constraint with this index.
    Rule(usize),
}

impl Given {
    /// All of a puzzle's, in order.
    pub fn all(puzzle: &Puzzle) -> Vec<Given> {
        let cells = given_cells(puzzle).into_iter().map(Given::Cell);
        let rules = (0..puzzle.rules().constraints().len()).map(Given::Rule);
        cells.chain(rules).collect()
    }

    /// The puzzle as it would be written without this. That is not always a looser one: without its
    /// dot, a pair of cells falls under any negative rule.
    pub fn taken_from(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let rules = puzzle.rules();
        match self {
            Given::Cell(cell) => puzzle.with_clue(Cell::at(cell, rules.size()), None).ok(),
            Given::Rule(index) => puzzle.clone().with_rules(rules.without(index)?).ok(),
        }
    }
}

/// The indices of the cells with a clue or pencil marks.
pub fn given_cells(puzzle: &Puzzle) -> Vec<usize> {
    let (grid, digits) = (puzzle.candidates(), puzzle.rules().digits());
    let is_given = |&cell: &usize| grid.sets()[cell] != digits;
    (0..grid.sets().len()).filter(is_given).collect()
}

/// `grid` with these cells open to every digit.
pub fn opened(grid: &CandidateGrid, cells: impl IntoIterator<Item = usize>) -> CandidateGrid {
    let mut grid = grid.clone();
    let (rules, sets) = grid.parts_mut();
    for cell in cells {
        sets[cell] = rules.digits();
    }
    grid
}

/// Some of the clues, pencil marks and rules of a puzzle. It prints as a list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Givens {
    clues: Vec<Candidate>,
    marks: Vec<Cell>,
    rules: Vec<Constraint>,
}

impl Givens {
    pub(super) fn of(puzzle: &Puzzle, givens: impl IntoIterator<Item = Given>) -> Givens {
        let (size, constraints) = (puzzle.rules().size(), puzzle.rules().constraints());
        let mut sorted = Vec::from_iter(givens);
        sorted.sort_unstable();
        let mut givens = Givens::default();
        for given in sorted {
            match given {
                Given::Cell(cell) => match puzzle.clues().at(cell) {
                    Some(digit) => givens.clues.push(Candidate::at(cell, digit, size)),
                    None => givens.marks.push(Cell::at(cell, size)),
                },
                Given::Rule(index) => givens.rules.push(constraints[index].clone()),
            }
        }
        givens
    }

    /// The clues, in reading order.
    pub fn clues(&self) -> &[Candidate] {
        &self.clues
    }

    /// The cells whose given pencil marks are meant, in reading order.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
    }

    /// The rules, in the order of [`Rules::constraints`](crate::Rules::constraints).
    pub fn rules(&self) -> &[Constraint] {
        &self.rules
    }

    /// How many there are of all three kinds.
    pub fn len(&self) -> usize {
        self.clues.len() + self.marks.len() + self.rules.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// Prints as `r1c1=3 r2c5=4; the marks of r3c3; the cage of 9 at r1c1`.
impl fmt::Display for Givens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clues = Vec::from_iter(self.clues.iter().map(Candidate::to_string));
        let marks = Vec::from_iter(self.marks.iter().map(Cell::to_string));
        let mut parts = Vec::new();
        if !clues.is_empty() {
            parts.push(clues.join(" "));
        }
        if !marks.is_empty() {
            parts.push(format!("the marks of {}", marks.join(" ")));
        }
        parts.extend(self.rules.iter().map(Constraint::to_string));
        f.write_str(&parts.join("; "))
    }
}
