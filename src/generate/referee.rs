//! Saying whether a puzzle may be loosened: it must keep one solution, and not become too hard.

use super::criteria::Criteria;
use super::reduction::Reduction;
use super::request::Request;
use crate::base::limits::{Limits, Stopped};
use crate::board::Puzzle;
use crate::solve::count_within;

/// For one proof of uniqueness, in the units of a `Watch`. A puzzle that takes more is beyond what
/// people solve.
const WORK_A_PROOF: u64 = 1 << 20;

/// Finding a puzzle too hard takes a search by every technique allowed. By this many such clues,
/// it is about as hard as it may be.
const MAX_REFUSED_CLUES: usize = 32;

pub struct Referee<'a> {
    /// What limits the difficulty, if anything does.
    cap: Option<&'a Criteria>,
    limits: &'a Limits,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Allowed,
    Multiple,
    /// It may well be unique, but is too hard to solve or to prove so.
    TooHard,
}

impl<'a> Referee<'a> {
    pub fn new(request: &'a Request, limits: &'a Limits) -> Referee<'a> {
        let cap = request.caps_difficulty().then_some(&request.criteria);
        Referee { cap, limits }
    }

    /// `puzzle` has a solution.
    pub fn rule_on(&self, puzzle: &Puzzle) -> Result<Ruling, Stopped> {
        match count_within(puzzle, 2, WORK_A_PROOF, self.limits)? {
            None => Ok(Ruling::TooHard),
            Some(2) => Ok(Ruling::Multiple),
            Some(_) => match self.cap {
                Some(cap) if cap.is_too_hard(puzzle, &mut self.limits.start())? => {
                    Ok(Ruling::TooHard)
                }
                _ => Ok(Ruling::Allowed),
            },
        }
    }

    /// Takes out the clues that it allows to go. Returns whether that left the puzzle minimal.
    ///
    /// Nearly all of the first clues can go, so they are taken in strides, which halve at each
    /// refusal.
    pub fn reduce(&self, reduction: &mut Reduction) -> Result<bool, Stopped> {
        let mut rest = &reduction.order[..];
        let (mut stride, mut refused) = (rest.len().div_ceil(8), 0);
        while !rest.is_empty() && refused < MAX_REFUSED_CLUES {
            let (taken, later) = rest.split_at(stride.min(rest.len()));
            let mut clues = reduction.puzzle.clues().clone();
            for cell in taken.concat() {
                clues.put(cell, None);
            }
            if clues != *reduction.puzzle.clues() {
                let fewer = Puzzle::under(reduction.puzzle.rules().clone(), clues);
                match self.rule_on(&fewer)? {
                    Ruling::Allowed => reduction.puzzle = fewer,
                    _ if stride > 1 => {
                        stride /= 2;
                        continue;
                    }
                    Ruling::Multiple => {}
                    Ruling::TooHard => refused += 1,
                }
            }
            rest = later;
        }
        Ok(refused == 0)
    }
}
