//! Getting every candidate's count from as few searches as can be.
//!
//! Candidates that a symmetry exchanges have the same count, and form a *class*. And each solution
//! has exactly one candidate of a cell, and one place for a digit in a house, so those counts add up
//! to the total. An equation with one unknown class gives its count for nothing. On the empty grid,
//! the nine digits of a cell are one class, and no search is left.

use std::collections::HashMap;

use num_bigint::BigUint;

use crate::base::count::Count;
use crate::board::{Candidate, CandidateGrid, Cell, Puzzle};
use crate::canon::canonical;
use crate::solve::twins;

pub struct Equations {
    /// Every true candidate in order, with its class.
    members: Vec<(Candidate, usize)>,
    /// By class, its first candidate.
    leaders: Vec<Candidate>,
    /// Lists of classes whose counts add up to the total. A class may be in one several times.
    sums: Vec<Vec<usize>>,
    /// The classes that need a search.
    searched: Vec<usize>,
    /// Then the others, each with the sum that gives it, in an order in which that works.
    derived: Vec<(usize, usize)>,
}

impl Equations {
    /// `grid` has the true candidates of `puzzle`.
    pub fn new(puzzle: &Puzzle, grid: &CandidateGrid) -> Equations {
        let (members, leaders) = classes(puzzle, grid);
        let mut equations = Equations {
            sums: sums(&members, grid),
            members,
            leaders,
            searched: Vec::new(),
            derived: Vec::new(),
        };
        equations.plan(|candidate| !is_in_the_one_chute(candidate.cell, puzzle));
        equations
    }

    /// Always takes the sum with fewest unknowns, and searches for one of them unless it is the last.
    /// But a candidate that `is_dear` to search for waits for all others.
    fn plan(&mut self, is_dear: impl Fn(Candidate) -> bool) {
        let is_dear = Vec::from_iter(self.leaders.iter().copied().map(is_dear));
        let mut unknowns = self.sums.clone();
        for classes in &mut unknowns {
            classes.sort_unstable_by_key(|&class| (is_dear[class], class));
            classes.dedup();
        }
        let mut sums_with = vec![Vec::new(); self.leaders.len()];
        for (sum, classes) in unknowns.iter().enumerate() {
            classes.iter().for_each(|&class| sums_with[class].push(sum));
        }
        loop {
            let open = (0..unknowns.len()).filter(|&sum| !unknowns[sum].is_empty());
            let effort = |&sum: &usize| match unknowns[sum][..] {
                [first, _, ..] => (is_dear[first], unknowns[sum].len()),
                _ => (false, 1),
            };
            let Some(sum) = open.min_by_key(effort) else {
                return;
            };
            let class = unknowns[sum][0];
            match unknowns[sum].len() {
                1 => self.derived.push((class, sum)),
                _ => self.searched.push(class),
            }
            for &sum in &sums_with[class] {
                unknowns[sum].retain(|&other| other != class);
            }
        }
    }

    /// The candidates whose solutions must be counted.
    pub fn to_search(&self) -> Vec<Candidate> {
        let leader = |&class: &usize| self.leaders[class];
        self.searched.iter().map(leader).collect()
    }

    /// Each true candidate's count, from the exact `total` and the counts of those `searched`. One
    /// that rests on a count that was cut short is only known to be at least 1.
    pub fn solve(&self, total: &Count, searched: Vec<Count>) -> Vec<(Candidate, Count)> {
        let mut counts = vec![Count::ZERO; self.leaders.len()];
        for (&class, count) in self.searched.iter().zip(searched) {
            counts[class] = match count.at_least() {
                0 => Count::new(1u64, count.stopped()),
                _ => count,
            };
        }
        for &(class, sum) in &self.derived {
            let (own, others): (Vec<usize>, Vec<usize>) =
                self.sums[sum].iter().partition(|&&term| term == class);
            let others = Count::of_parts(others.iter().map(|&term| counts[term].clone()), None);
            counts[class] = match others.stopped() {
                Some(why) => Count::new(1u64, Some(why)),
                None => {
                    let rest = BigUint::from(total.found()) - BigUint::from(others.found());
                    Count::new(rest / own.len(), None)
                }
            };
        }
        let counted = |&(candidate, class): &(Candidate, usize)| (candidate, counts[class].clone());
        self.members.iter().map(counted).collect()
    }
}

/// Whether `cell` is in one band or stack with all the clues of a classic puzzle. With a clue there,
/// it is still counted at once.
fn is_in_the_one_chute(cell: Cell, puzzle: &Puzzle) -> bool {
    let shares = |line: fn(Cell) -> usize| {
        let mut clues = puzzle.clues().filled();
        clues.all(|clue| (line(clue.cell) - 1) / 3 == (line(cell) - 1) / 3)
    };
    puzzle.rules().is_classic() && (shares(Cell::row) || shares(Cell::col))
}

/// What the candidates of a class have in common.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// As further clues of a classic puzzle, they make equivalent puzzles.
    Form(Puzzle),
    /// They are twins in one cell, of which this is the first.
    Twin(Candidate),
}

/// Each candidate with its class, and the first of each class.
fn classes(puzzle: &Puzzle, grid: &CandidateGrid) -> (Vec<(Candidate, usize)>, Vec<Candidate>) {
    let twins = twins::by_digit(grid);
    let (mut members, mut leaders, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    for candidate @ Candidate { cell, digit } in grid.iter() {
        let digit = twins[digit.index()].first().unwrap_or(digit);
        let placed = puzzle.with_clue(cell, Some(digit)).ok();
        let form = placed.as_ref().and_then(canonical);
        let likeness = form.map_or(Likeness::Twin(Candidate { cell, digit }), Likeness::Form);
        let class = *known.entry(likeness).or_insert_with(|| {
            leaders.push(candidate);
            leaders.len() - 1
        });
        members.push((candidate, class));
    }
    (members, leaders)
}

/// A sum for each cell, and then for each digit of each house.
fn sums(members: &[(Candidate, usize)], grid: &CandidateGrid) -> Vec<Vec<usize>> {
    let layout = grid.rules().layout();
    let (size, cells) = (layout.size, grid.sets().len());
    let mut sums = vec![Vec::new(); cells + layout.houses.len() * size];
    for &(candidate, class) in members {
        let Some(cell) = candidate.cell.index_in(size) else {
            continue;
        };
        sums[cell].push(class);
        for house in &layout.houses_of[cell] {
            sums[cells + house * size + candidate.digit.index()].push(class);
        }
    }
    sums
}
