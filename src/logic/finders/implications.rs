//! What follows from assuming one candidate, each consequence by its cheapest proof.
//!
//! There are two inferences. A true candidate makes its *rivals* false: the others in its cell, and
//! the same digit in its peers. And a candidate is true once all the others in a *constraint* are
//! false: those of its cell, or its digit's other places in a house.
//!
//! A proof's cost is the number of literals in it, counted as a tree. Unlike a count of distinct
//! literals, the least such cost does not depend on the order in which things are tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use crate::board::{Cells, Digit};
use crate::logic::board::{Board, CellDigit};
use crate::logic::reason::Literal;

/// A candidate's or a node's neighbours in a graph. In 9x9 these are seldom more than a dozen, and
/// so seldom allocate.
pub type Indices = SmallVec<[usize; 12]>;

/// The cost of what has no proof.
pub const UNPROVED: u32 = u32::MAX;
/// The cost of the assumption itself, and of nothing else.
const ASSUMED: u32 = 1;

/// Which inferences are allowed.
#[derive(Clone, Copy, PartialEq)]
pub enum Chaining {
    /// Only from constraints that have two members to begin with.
    Static,
    /// From any constraint once it is down to one member.
    Dynamic,
    /// As `Dynamic`, but on one digit: nothing is inferred within a cell.
    Nishio,
}

/// Candidates of which exactly one is true.
pub struct Constraint {
    pub members: Indices,
    /// The house in which they are a digit's places; `None` for the candidates of a cell.
    pub house: Option<usize>,
}

/// The candidates, numbered, and how they bear on each other.
pub struct ImplicationGraph {
    pub candidates: Vec<CellDigit>,
    pub constraints: Vec<Constraint>,
    /// For each candidate, its constraints that may be inferred from.
    constraints_of: Vec<Indices>,
    rivals: Vec<Indices>,
}

/// The last step of a proof.
#[derive(Clone, Copy)]
pub struct Proof {
    pub cost: u32,
    /// A rival or a constraint, as the field that holds the proof says.
    pub cause: usize,
}

/// The consequences of one assumption.
pub struct Consequences {
    /// For each candidate, how it is proved false: by a true rival.
    pub falsity: Vec<Proof>,
    /// How it is proved true: by a constraint with no other member left.
    truth: Vec<Proof>,
    /// The cheapest proof that a constraint has no member left.
    pub contradiction: Option<Proof>,
}

/// The members of a constraint that are not yet false.
struct Survivors {
    count: usize,
    /// The sum of their numbers, which is the last one's number when one is left.
    sum: usize,
    /// The cost of the conclusion: that of ruling out the others, and one.
    cost: u32,
}

/// Turns candidates into their numbers in the graph.
struct Numbering<'a, const W: usize> {
    board: &'a Board<W>,
    /// By `cell * size + digit index`.
    numbers: Vec<usize>,
}

impl<'a, const W: usize> Numbering<'a, W> {
    fn new(board: &'a Board<W>, candidates: &[CellDigit]) -> Self {
        let mut numbers = vec![0; board.digits.len() * board.size];
        for (number, &(cell, digit)) in candidates.iter().enumerate() {
            numbers[cell * board.size + digit.index()] = number;
        }
        Numbering { board, numbers }
    }

    fn of(&self, cell: usize, digit: Digit) -> usize {
        self.numbers[cell * self.board.size + digit.index()]
    }

    fn in_cell(&self, cell: usize) -> impl Iterator<Item = usize> {
        let digits = self.board.digits[cell];
        digits.iter().map(move |digit| self.of(cell, digit))
    }

    fn of_digit(&self, digit: Digit, cells: Cells<W>) -> impl Iterator<Item = usize> {
        let places = cells & self.board.places(digit);
        places.iter().map(move |cell| self.of(cell, digit))
    }

    /// The constraints that leave a choice: those of cells, then those of houses.
    fn constraints(&self, chaining: Chaining) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        let mut add = |members: Indices, house| {
            if members.len() > 1 {
                constraints.push(Constraint { members, house });
            }
        };
        if chaining != Chaining::Nishio {
            for cell in self.board.open.iter() {
                add(self.in_cell(cell).collect(), None);
            }
        }
        for (house, &cells) in self.board.houses.iter().enumerate() {
            for digit in self.board.digits_in(cells) {
                add(self.of_digit(digit, cells).collect(), Some(house));
            }
        }
        constraints
    }

    fn rivals(&self, (cell, digit): CellDigit, chaining: Chaining) -> Indices {
        let mut rivals = Indices::new();
        if chaining != Chaining::Nishio {
            let own = self.of(cell, digit);
            rivals.extend(self.in_cell(cell).filter(|&other| other != own));
        }
        rivals.extend(self.of_digit(digit, self.board.peers[cell]));
        rivals
    }
}

impl ImplicationGraph {
    pub fn new<const W: usize>(board: &Board<W>, chaining: Chaining) -> ImplicationGraph {
        let candidates = board.candidates_in(board.open, board.all_digits());
        let numbering = Numbering::new(board, &candidates);
        let constraints = numbering.constraints(chaining);
        let mut constraints_of = vec![Indices::new(); candidates.len()];
        for (index, constraint) in constraints.iter().enumerate() {
            if chaining != Chaining::Static || constraint.members.len() == 2 {
                for &member in &constraint.members {
                    constraints_of[member].push(index);
                }
            }
        }
        let rivals = candidates
            .iter()
            .map(|&candidate| numbering.rivals(candidate, chaining))
            .collect();
        ImplicationGraph {
            candidates,
            constraints,
            constraints_of,
            rivals,
        }
    }

    /// Follows the assumption that `start` is true, cheapest consequence first, as in Dijkstra's
    /// algorithm. What is proved true only at `max_cost` or more is not followed.
    pub fn assume(&self, start: usize, max_cost: u32) -> Consequences {
        let unproved = Proof {
            cost: UNPROVED,
            cause: 0,
        };
        let mut found = Consequences {
            falsity: vec![unproved; self.candidates.len()],
            truth: vec![unproved; self.candidates.len()],
            contradiction: None,
        };
        let all_members = |constraint: &Constraint| Survivors {
            count: constraint.members.len(),
            sum: constraint.members.iter().sum(),
            cost: 1,
        };
        let mut survivors: Vec<Survivors> = self.constraints.iter().map(all_members).collect();

        found.truth[start].cost = ASSUMED;
        let mut queue = BinaryHeap::from([Reverse((ASSUMED, start))]);
        while let Some(Reverse((cost, candidate))) = queue.pop() {
            if cost >= max_cost {
                break;
            }
            // A cheaper proof was found after this one was queued.
            if cost > found.truth[candidate].cost {
                continue;
            }
            for &rival in &self.rivals[candidate] {
                if found.falsity[rival].cost != UNPROVED {
                    continue;
                }
                found.falsity[rival] = Proof {
                    cost: cost + 1,
                    cause: candidate,
                };
                for &constraint in &self.constraints_of[rival] {
                    let left = &mut survivors[constraint];
                    left.count -= 1;
                    left.sum -= rival;
                    left.cost += cost + 1;
                    let proof = Proof {
                        cost: left.cost,
                        cause: constraint,
                    };
                    if left.count == 1 && proof.cost < found.truth[left.sum].cost {
                        found.truth[left.sum] = proof;
                        queue.push(Reverse((proof.cost, left.sum)));
                    } else if left.count == 0
                        && found
                            .contradiction
                            .is_none_or(|best| proof.cost < best.cost)
                    {
                        found.contradiction = Some(proof);
                    }
                }
            }
        }
        found
    }

    /// The literals that prove all of `goals` false, in the order in which they follow.
    pub fn literals(&self, found: &Consequences, goals: &[usize]) -> Vec<Literal> {
        // Each is a cost, a truth value and a candidate. A cause costs less than its consequence,
        // so sorting puts them in order.
        let mut needed: Vec<(u32, bool, usize)> = Vec::new();
        let mut waiting: Vec<(bool, usize)> = goals.iter().map(|&goal| (false, goal)).collect();
        while let Some((is_true, candidate)) = waiting.pop() {
            let proofs = if is_true {
                &found.truth
            } else {
                &found.falsity
            };
            let Proof { cost, cause } = proofs[candidate];
            if needed.contains(&(cost, is_true, candidate)) {
                continue;
            }
            needed.push((cost, is_true, candidate));
            if !is_true {
                waiting.push((true, cause));
            } else if cost != ASSUMED {
                for &other in &self.constraints[cause].members {
                    if other != candidate {
                        waiting.push((false, other));
                    }
                }
            }
        }
        needed.sort_unstable();
        let to_literal = |(_, is_true, candidate): (u32, bool, usize)| {
            let (cell, digit) = self.candidates[candidate];
            Literal {
                is_true,
                digit,
                cells: vec![cell],
            }
        };
        needed.into_iter().map(to_literal).collect()
    }
}
