//! What is known of each candidate while the search goes on.

use super::answer::TrueCandidates;
use crate::base::limits::Stopped;
use crate::board::{CandidateGrid, Digit, DigitSet, Grid, Puzzle, Rules};
use crate::solve::listing::reduced;
use crate::solve::twins;

/// A candidate is confirmed, or unknown, or in neither set and so ruled out. Twins are always in
/// the same set, since what holds for one holds for all.
pub struct Findings {
    rules: Rules,
    confirmed: Vec<DigitSet>,
    unknown: Vec<DigitSet>,
    /// By digit.
    twins: Vec<DigitSet>,
}

impl Findings {
    /// All is unknown that propagation leaves.
    pub fn new(puzzle: &Puzzle) -> Findings {
        let rules = puzzle.rules().clone();
        let nothing = vec![DigitSet::EMPTY; rules.size().pow(2)];
        let grid = reduced(puzzle);
        let grid = grid.unwrap_or_else(|| CandidateGrid::from_sets(rules.clone(), nothing.clone()));
        Findings {
            twins: twins::by_digit(&grid),
            unknown: grid.sets().into(),
            confirmed: nothing,
            rules,
        }
    }

    /// By cell.
    pub fn unknown(&self) -> &[DigitSet] {
        &self.unknown
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown.iter().map(|set| set.len()).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.unknown.iter().all(|set| set.is_empty())
    }

    /// The candidates that are not ruled out. Their solutions are those of the puzzle.
    pub fn possible(&self) -> CandidateGrid {
        let sets = self.confirmed.iter().zip(&self.unknown);
        let sets = sets.map(|(&confirmed, &unknown)| confirmed | unknown);
        CandidateGrid::from_sets(self.rules.clone(), sets.collect())
    }

    pub fn confirm(&mut self, solution: &Grid) {
        let cells = self.confirmed.iter_mut().zip(&mut self.unknown);
        for ((confirmed, unknown), &value) in cells.zip(solution.values()) {
            *confirmed |= self.twins[usize::from(value) - 1];
            *unknown -= *confirmed;
        }
    }

    pub fn rule_out(&mut self, cell: usize, digit: Digit) {
        self.unknown[cell] -= self.twins[digit.index()];
        if (self.unknown[cell] | self.confirmed[cell]).is_empty() {
            self.rule_out_the_rest();
        }
    }

    /// Rules out all but these candidates, by cell. `None` has none.
    pub fn keep_only(&mut self, sets: Option<Vec<DigitSet>>) {
        let Some(sets) = sets else {
            return self.rule_out_the_rest();
        };
        for (cell, set) in sets.into_iter().enumerate() {
            for digit in self.unknown[cell] - set {
                self.rule_out(cell, digit);
            }
        }
    }

    /// For when every solution has been confirmed.
    pub fn rule_out_the_rest(&mut self) {
        self.unknown.fill(DigitSet::EMPTY);
    }

    /// Unless the search was `stopped`, nothing is unknown.
    pub fn into_answer(self, stopped: Option<Stopped>) -> TrueCandidates {
        let stopped = stopped.filter(|_| !self.is_complete());
        let answer = TrueCandidates::complete(self.rules, self.confirmed);
        match stopped {
            Some(why) => answer.cut_short(self.unknown, why),
            None => answer,
        }
    }
}
