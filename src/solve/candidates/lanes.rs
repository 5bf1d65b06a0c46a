//! The true candidates of classic puzzles, in the SIMD lanes. Where those cannot take a puzzle or
//! give up on it, its answer is left missing.

use std::collections::VecDeque;

use super::answer::TrueCandidates;
use super::findings::Findings;
use super::tally::Tally;
use crate::base::cpu::Backend;
use crate::board::{Digit, DigitSet, Grid, Puzzle, Rules};
use crate::solve::batch::ask_slice;
use crate::solve::question::Few;
use crate::solve::trials::{self, Examiner, Outcome, Trial};

/// Listing this many solutions costs about as much as the probes that it would spare.
const MAX_LISTED: usize = 64;

/// So many puzzles have their solutions in memory together. It is enough to keep the lanes full.
const PUZZLES_AT_ONCE: usize = 512;

/// Shows `visit` the index of each puzzle, some of its solutions, and whether those are all.
fn list(backend: Backend, puzzles: &[&Puzzle], mut visit: impl FnMut(usize, &[Grid], bool)) {
    let few = Few::up_to(MAX_LISTED);
    for (number, puzzles) in puzzles.chunks(PUZZLES_AT_ONCE).enumerate() {
        let mut listed = vec![None; puzzles.len()];
        ask_slice(backend, puzzles, &few, &mut listed);
        for (place, listed) in listed.into_iter().enumerate() {
            if let Some((solutions, are_all)) = listed {
                visit(number * PUZZLES_AT_ONCE + place, &solutions, are_all);
            }
        }
    }
}

fn union(solutions: &[Grid]) -> TrueCandidates {
    let mut sets = vec![DigitSet::EMPTY; 81];
    for solution in solutions {
        for (set, &value) in sets.iter_mut().zip(solution.values()) {
            *set |= DigitSet::of_bits(1 << (value - 1));
        }
    }
    TrueCandidates::complete(Rules::classic(), sets)
}

/// Answers, with counts, for the puzzles that have few solutions.
pub fn count_few(
    backend: Backend,
    puzzles: &[&Puzzle],
    limit: Option<u64>,
    answers: &mut [Option<TrueCandidates>],
) {
    list(backend, puzzles, |index, solutions, are_all| {
        if are_all {
            let (found, mut tally) = (union(solutions), Tally::new(9));
            solutions.iter().for_each(|solution| tally.note(solution));
            let counts = tally.counts(found.confirmed(), DigitSet::EMPTY, None);
            answers[index] = Some(found.with_counts(counts, limit));
        }
    });
}

/// Answers without counts.
pub fn find(backend: Backend, puzzles: &[&Puzzle], answers: &mut [Option<TrueCandidates>]) {
    let mut cases = Vec::new();
    list(backend, puzzles, |index, solutions, are_all| {
        if are_all {
            answers[index] = Some(union(solutions));
        } else {
            cases.extend(Case::new(index, puzzles[index], solutions));
        }
    });
    let waiting = (0..cases.len()).collect();
    let mut probes = Probes { cases, waiting };
    trials::run(backend, &mut probes);
    for case in probes.cases {
        if case.findings.is_complete() {
            answers[case.index] = Some(case.findings.into_answer(None));
        }
    }
}

/// A puzzle with too many solutions to list.
struct Case<'a> {
    index: usize,
    clues: &'a [u8; 81],
    findings: Findings,
    /// The cell in hand, and the digits that it has been probed for.
    cell: usize,
    probed: DigitSet,
}

impl<'a> Case<'a> {
    fn new(index: usize, puzzle: &'a Puzzle, solutions: &[Grid]) -> Option<Case<'a>> {
        let mut findings = Findings::new(puzzle);
        for solution in solutions {
            findings.confirm(solution);
        }
        Some(Case {
            index,
            clues: puzzle.classic_clues()?,
            findings,
            cell: 0,
            probed: DigitSet::EMPTY,
        })
    }

    fn next_unknown(&mut self) -> Option<(usize, Digit)> {
        loop {
            let unknown = *self.findings.unknown().get(self.cell)?;
            if let Some(digit) = (unknown - self.probed).first() {
                self.probed |= digit;
                return Some((self.cell, digit));
            }
            (self.cell, self.probed) = (self.cell + 1, DigitSet::EMPTY);
        }
    }
}

/// The cases take turns, so that a probe's solution is known before the next is chosen.
struct Probes<'a> {
    cases: Vec<Case<'a>>,
    waiting: VecDeque<usize>,
}

impl Examiner for Probes<'_> {
    fn next(&mut self) -> Option<(Trial, &[u8; 81])> {
        loop {
            let puzzle = self.waiting.pop_front()?;
            if let Some((cell, digit)) = self.cases[puzzle].next_unknown() {
                self.waiting.push_back(puzzle);
                let trial = Trial {
                    puzzle,
                    cell,
                    digit,
                    is_placed: true,
                };
                return Some((trial, self.cases[puzzle].clues));
            }
        }
    }

    fn hear(&mut self, trial: Trial, outcome: Outcome) {
        let findings = &mut self.cases[trial.puzzle].findings;
        match outcome {
            Outcome::Solvable(Some(solution)) => findings.confirm(&Grid::nine(solution.digits())),
            Outcome::Unsolvable => findings.rule_out(trial.cell, trial.digit),
            Outcome::Solvable(None) | Outcome::Unknown => {}
        }
    }
}
