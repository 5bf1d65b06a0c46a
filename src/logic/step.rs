//! One deduction, put into words.

use std::fmt;

use super::Technique;
use super::board::{Board, Spot};
use super::cells::Cells;
use super::sink::{Claim, Effect, Reason, Term};
use crate::base::words;
use crate::board::{Candidate, CandidateGrid, Cell, Digit, DigitSet};

/// One use of a technique. It prints as the technique's name, the reason and the effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) pattern: Vec<Candidate>,
    pub(crate) place: String,
    pub(crate) reason: String,
}

impl Step {
    pub(super) fn new<const W: usize>(
        board: &Board<W>,
        technique: Technique,
        effect: &Effect,
        reason: &Reason,
    ) -> Step {
        let candidates = |spots: &[Spot]| spots.iter().map(|&spot| board.candidate(spot)).collect();
        let mut pattern = reason.pattern.clone();
        pattern.retain(|spot| !effect.eliminations.contains(spot));
        pattern.sort_unstable();
        pattern.dedup();
        let fill = |sentence: String, (index, term): (usize, &Term)| {
            sentence.replace(&format!("{{{index}}}"), &phrase(board, term))
        };
        Step {
            technique,
            placements: candidates(&effect.placements),
            eliminations: candidates(&effect.eliminations),
            pattern: candidates(&pattern),
            place: place(board, effect, reason),
            reason: reason
                .terms
                .iter()
                .enumerate()
                .fold(reason.sentence.into(), fill),
        }
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places. That each then leaves its peers is not listed among the
    /// eliminations.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The candidates that make the pattern, for marking on a grid.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// Where to look, giving nothing else away: `box 1`, `the 4s`.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Why the step holds, in a sentence or two.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Makes the step's changes to `grid`, and takes each placed digit from its peers.
    pub fn apply(&self, grid: &mut CandidateGrid) {
        // On a grid of another size, cells that it lacks are passed over.
        for gone in &self.eliminations {
            let _ = grid.set(gone.cell, grid.get(gone.cell) - gone.digit);
        }
        for placed in &self.placements {
            grid.place(*placed);
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let placed = self
            .placements
            .iter()
            .map(|c| format!("{} is {}", c.cell, c.digit));
        let digits: DigitSet = self.eliminations.iter().map(|c| c.digit).collect();
        let cells = |digit: Digit| {
            words::and(
                self.eliminations
                    .iter()
                    .filter(|c| c.digit == digit)
                    .map(|c| c.cell),
            )
        };
        let effects: Vec<String> = placed
            .chain(
                digits
                    .iter()
                    .map(|digit| format!("{digit} goes from {}", cells(digit))),
            )
            .collect();
        write!(
            f,
            "{}: {}. So {}.",
            self.technique.title(),
            self.reason,
            effects.join("; ")
        )
    }
}

fn phrase<const W: usize>(board: &Board<W>, term: &Term) -> String {
    let names = |cells: &[usize]| {
        cells
            .iter()
            .map(|&cell| Cell::at(cell, board.size).to_string())
            .collect::<Vec<_>>()
    };
    let claim = |claim: &Claim| {
        format!(
            "{}{}{}",
            names(&claim.cells).join("/"),
            if claim.holds { '=' } else { '≠' },
            claim.digit
        )
    };
    let chain = |claims: &Vec<Claim>| claims.iter().map(claim).collect::<Vec<_>>().join(" → ");
    match term {
        Term::Digits(digits) => words::and(*digits),
        Term::Cells(cells) => words::and(names(cells)),
        Term::Houses(houses) => words::and(houses.iter().map(|&house| board.house_name(house))),
        Term::Sum(total) => total.to_string(),
        Term::Chains(chains) => chains.iter().map(chain).collect::<Vec<_>>().join("; "),
    }
}

fn place<const W: usize>(board: &Board<W>, effect: &Effect, reason: &Reason) -> String {
    let cells: Cells<W> = reason
        .pattern
        .iter()
        .chain(&effect.placements)
        .map(|spot| spot.0)
        .collect();
    let digits: DigitSet = reason.pattern.iter().map(|spot| spot.1).collect();
    let changed = effect
        .placements
        .iter()
        .chain(&effect.eliminations)
        .map(|spot| Cells::of(spot.0))
        .next();
    match (
        reason.terms.first(),
        board.houses_with(cells).last(),
        digits.single(),
    ) {
        (Some(Term::Houses(houses)), ..) if houses.len() == 1 => {
            board.house_name(houses[0]).to_string()
        }
        (_, Some(house), _) => board.house_name(house).to_string(),
        (_, None, Some(digit)) => format!("the {digit}s"),
        (_, None, None) => {
            let house = changed
                .and_then(|cell| board.houses_with(cell).last())
                .unwrap_or(0);
            format!("the candidates in and around {}", board.house_name(house))
        }
    }
}
