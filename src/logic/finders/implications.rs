//! What follows from assuming one candidate, each consequence by its cheapest proof.
//!
//! A proof's cost is the number of claims in it, counted as a tree. Unlike a count of distinct
//! claims, the least such cost does not depend on the order in which things are tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Numbers;
use crate::board::Digit;
use crate::logic::board::{Board, Spot};
use crate::logic::cells::Cells;
use crate::logic::sink::Claim;

pub const NEVER: u32 = u32::MAX;

/// Candidates of which exactly one is true: those of a cell, or a digit's in a house.
pub struct Choice {
    pub members: Numbers,
    pub house: Option<usize>,
}

/// Which inferences are allowed.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Only choices that have two members to begin with.
    Plain,
    /// Any choice once it is down to one member, but on one digit.
    OneDigit,
    Dynamic,
}

/// The candidates, numbered, and how they bear on each other.
pub struct Web {
    pub spots: Vec<Spot>,
    pub choices: Vec<Choice>,
    /// For each candidate, the choices that may be inferred from, and the candidates that it rules
    /// out.
    choices_of: Vec<Numbers>,
    rivals: Vec<Numbers>,
}

/// The consequences of one assumption.
pub struct Consequences {
    /// For each candidate, the cost of proving it false, and the true candidate that does so.
    pub falsity: Vec<(u32, usize)>,
    /// The cost of proving it true, and the choice that does so.
    truth: Vec<(u32, usize)>,
    /// The cheapest choice with no member left, and that cost.
    pub contradiction: Option<(u32, usize)>,
}

impl Web {
    pub fn new<const W: usize>(board: &Board<W>, reach: Reach) -> Web {
        let spots = board.spots(board.open, board.all_digits());
        let mut numbers = vec![0; board.digits.len() * board.size];
        spots
            .iter()
            .enumerate()
            .for_each(|(number, (cell, digit))| {
                numbers[cell * board.size + digit.index()] = number
            });
        let number = |cell: usize, digit: Digit| numbers[cell * board.size + digit.index()];
        let in_cell = |cell: usize| {
            board.digits[cell]
                .iter()
                .filter(|_| reach != Reach::OneDigit)
                .map(move |digit| number(cell, digit))
        };
        let of_digit = |cells: Cells<W>, digit: Digit| {
            (cells & board.places(digit))
                .iter()
                .map(move |cell| number(cell, digit))
        };
        let mut choices: Vec<Choice> = board
            .open
            .iter()
            .map(|cell| Choice {
                members: in_cell(cell).collect(),
                house: None,
            })
            .collect();
        for (house, &cells) in board.houses.iter().enumerate() {
            let in_house = |digit| Choice {
                members: of_digit(cells, digit).collect(),
                house: Some(house),
            };
            choices.extend(board.digits_in(cells).iter().map(in_house));
        }
        choices.retain(|choice| choice.members.len() > 1);
        let mut choices_of = vec![Numbers::new(); spots.len()];
        for (index, choice) in choices
            .iter()
            .enumerate()
            .filter(|(_, choice)| reach != Reach::Plain || choice.members.len() == 2)
        {
            choice
                .members
                .iter()
                .for_each(|&member| choices_of[member].push(index));
        }
        let rivals_of = |(own, &(cell, digit)): (usize, &Spot)| {
            let others = in_cell(cell).filter(|&other| other != own);
            others.chain(of_digit(board.peers[cell], digit)).collect()
        };
        let rivals = spots.iter().enumerate().map(rivals_of).collect();
        Web {
            spots,
            choices,
            choices_of,
            rivals,
        }
    }

    /// Dijkstra's algorithm, in which a candidate becomes true once all its fellows in a choice are
    /// false. Nothing is proved at a cost above `most`.
    pub fn assume(&self, start: usize, most: u32) -> Consequences {
        let unproved = vec![(NEVER, 0); self.spots.len()];
        let mut found = Consequences {
            falsity: unproved.clone(),
            truth: unproved,
            contradiction: None,
        };
        // For each choice: its members not yet false, the sum of their numbers, and the cost of the
        // others.
        let mut left: Vec<(usize, usize, u32)> = self
            .choices
            .iter()
            .map(|c| (c.members.len(), c.members.iter().sum(), 1))
            .collect();
        found.truth[start].0 = 1;
        let mut queue = BinaryHeap::from([Reverse((1, start))]);
        while let Some(Reverse((cost, candidate))) = queue.pop().filter(|next| next.0.0 < most) {
            if cost > found.truth[candidate].0 {
                continue;
            }
            for &rival in &self.rivals[candidate] {
                if found.falsity[rival].0 != NEVER {
                    continue;
                }
                found.falsity[rival] = (cost + 1, candidate);
                for &choice in &self.choices_of[rival] {
                    let (count, last, total) = &mut left[choice];
                    (*count, *last, *total) = (*count - 1, *last - rival, *total + cost + 1);
                    if *count == 1 && *total < found.truth[*last].0 {
                        found.truth[*last] = (*total, choice);
                        queue.push(Reverse((*total, *last)));
                    } else if *count == 0
                        && found.contradiction.is_none_or(|(least, _)| *total < least)
                    {
                        found.contradiction = Some((*total, choice));
                    }
                }
            }
        }
        found
    }

    /// The claims that prove all of `goals` false, in the order in which they follow.
    pub fn proof(&self, found: &Consequences, goals: &[usize]) -> Vec<Claim> {
        let mut needed: Vec<(u32, bool, usize)> = Vec::new();
        let mut waiting: Vec<(bool, usize)> = goals.iter().map(|&goal| (false, goal)).collect();
        while let Some((holds, candidate)) = waiting.pop() {
            let (cost, cause) = if holds {
                found.truth[candidate]
            } else {
                found.falsity[candidate]
            };
            if needed.contains(&(cost, holds, candidate)) {
                continue;
            }
            needed.push((cost, holds, candidate));
            if !holds {
                waiting.push((true, cause));
            } else if cost > 1 {
                waiting.extend(
                    self.choices[cause]
                        .members
                        .iter()
                        .filter(|&&other| other != candidate)
                        .map(|&other| (false, other)),
                );
            }
        }
        needed.sort_unstable();
        needed
            .iter()
            .map(|&(_, holds, candidate)| Claim {
                holds,
                digit: self.spots[candidate].1,
                cells: vec![self.spots[candidate].0],
            })
            .collect()
    }
}
